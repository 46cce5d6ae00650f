from holeinone.cli.options import Json, NamingMoves, OneDeal
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.rules.errors import counted


def replay(
    source: OneDeal,
    moves: NamingMoves = "",
    as_json: Json = False,
) -> None:
    """Check a line of play and show the table."""
    view = source.deal().start().replay(moves).view()
    if as_json:
        keys = ("status", "draws", "left", "strokes", "legal")
        print_json({key: getattr(view, key) for key in keys} | rules_as_json(view.game))
        return
    print(rules_in_words(view.game), view, sep="\n")
    print(
        f"{view.status.capitalize()}: {counted(view.strokes, 'stroke')},"
        f" {counted(view.draws, 'draw')}, {counted(view.left, 'card')} left"
    )
    if view.legal:
        print("Legal:", *view.legal)
