from holeinone.cli.options import (
    File,
    GameName,
    Json,
    NamingMoves,
    Number,
    Pysol,
    Strict,
    chosen_deal,
)
from holeinone.cli.output import counted, print_json, rules_as_json, rules_in_words


def replay(
    file: File = None,
    number: Number = None,
    pysol: Pysol = None,
    moves: NamingMoves = "",
    game: GameName = None,
    strict: Strict = False,
    as_json: Json = False,
) -> None:
    """Check a line of play and show the table."""
    view = chosen_deal(file, number, pysol, game, strict).start().replay(moves).view()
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
