from holeinone.cli.options import (
    File,
    GameName,
    Json,
    Language,
    NamingMoves,
    Number,
    Seed,
    Strict,
    chosen_deal,
)
from holeinone.cli.output import drawn_table, print_json
from holeinone.coach.advice import advise
from holeinone.rules.real_deck import view_after


def hint(
    file: File = None,
    number: Number = None,
    moves: NamingMoves = "",
    game: GameName = None,
    strict: Strict = False,
    seed: Seed = 0,
    language: Language = "en",
    as_json: Json = False,
) -> None:
    """Ask the coach, who sees only what a player sees. A board may have ?? for unseen cards."""
    view = view_after(chosen_deal(file, number, game, strict, allow_unseen=True), moves)
    advice = advise(view, seed=seed, language=language)
    if as_json:
        keys = ("move", "win_chance", "expected_strokes", "reason", "run", "strategy", "exact")
        print_json({key: getattr(advice, key) for key in keys})
        return
    print(drawn_table(view), "", advice.reason, f"Run: {' '.join(advice.run)}", sep="\n")
    odds = f"{advice.win_chance:.1%}, {advice.expected_strokes:.1f} strokes expected"
    print(f"Chance of winning {odds}{' (exact)' * advice.exact}")
