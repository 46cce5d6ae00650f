from holeinone.cli.options import (
    File,
    GameName,
    Json,
    Language,
    NamingMoves,
    Number,
    Pysol,
    Seed,
    Strict,
    chosen_deal,
)
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.coach.advice import advise

_KEYS = ("move", "win_chance", "expected_strokes", "reason", "run", "strategy", "exact")
_HOPELESS = 0.0005


def hint(
    file: File = None,
    number: Number = None,
    pysol: Pysol = None,
    moves: NamingMoves = "",
    game: GameName = None,
    strict: Strict = False,
    seed: Seed = 0,
    language: Language = "en",
    as_json: Json = False,
) -> None:
    """Ask the coach, who sees only what a player sees. A board may have ?? for unseen cards."""
    view = chosen_deal(file, number, pysol, game, strict).start().replay(moves).view()
    advice = advise(view, seed=seed, language=language)
    if as_json:
        figures = {key: getattr(advice, key) for key in _KEYS}
        runs = {"runs": list(map(vars, advice.runs)), "against": advice.against}
        print_json({**figures, **runs, **rules_as_json(view.game)})
        return
    print(
        rules_in_words(view.game), view, "", advice.reason, f"Run: {' '.join(advice.run)}", sep="\n"
    )
    odds = f"{advice.win_chance:.1%}, {advice.expected_strokes:.1f} strokes expected"
    print(f"Chance of winning {odds}{' (exact)' * advice.exact}")
    if advice.exact and advice.win_chance < _HOPELESS:
        print("The game is as good as lost, so the coach plays for the fewest strokes.")
    if len(advice.runs) > 1:
        print("", "   Win  Strokes  Every run, the best first", sep="\n")
        for run in advice.runs:
            print(f"{run.win_chance:6.1%}  {run.expected_strokes:7.1f}  {' '.join(run.moves)}")
