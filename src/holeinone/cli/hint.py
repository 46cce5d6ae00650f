from holeinone.cli.options import (
    Json,
    Language,
    NamingMoves,
    OneDeal,
    Seed,
    Winnable,
)
from holeinone.cli.output import complain, print_json, rules_as_json, rules_in_words
from holeinone.coach.advice import advise
from holeinone.coach.words import Words

_KEYS = ("move", "win_chance", "expected_strokes", "reason", "run", "strategy", "exact")
_HOPELESS = 0.0005


def hint(
    source: OneDeal,
    moves: NamingMoves = "",
    seed: Seed = 0,
    winnable: Winnable = False,
    language: Language = "en",
    as_json: Json = False,
) -> None:
    """Ask the coach, who sees only what a player sees. A board may have ?? for unseen cards."""
    position = source.deal().start().replay(moves)
    view, error = position.view(), 0.0
    advice = advise(view, seed=seed, language=language, by_place=position.deal.is_suitless)
    if winnable:
        from holeinone.odds.winnable import advice_allowing, allowance_at

        advice = advice_allowing(advice, position)
        error = 0.0 if advice.exact else advice.win_chance * float(allowance_at(position)["error"])
    if source.file and not set(view.unseen).isdisjoint(position.deal.cards):
        complain("hint does not look at the hidden cards that the board names: plan uses them")
    if as_json:
        figures = {key: getattr(advice, key) for key in _KEYS}
        runs = {"runs": list(map(vars, advice.runs)), "against": advice.against}
        figures |= {"winnable": winnable, "sampling_error": error}
        print_json({**figures, **runs, **rules_as_json(view.game)})
        return
    print(
        rules_in_words(view.game), view, "", advice.reason, f"Run: {' '.join(advice.run)}", sep="\n"
    )
    words, exact = Words(), " (exact)" if advice.exact else ""
    win, strokes = words.percent(advice.win_chance, 1), words.figure(advice.expected_strokes)
    print(f"Chance of winning {win}, {strokes} strokes expected{exact}")
    if advice.win_chance < _HOPELESS:
        print("The game is as good as lost, so the coach plays for the fewest strokes.")
    elif error:
        points = words.figure(100 * error)
        print(f"Sampled for a winnable deal, with a standard error of {points} points.")
    if len(advice.runs) > 1:
        print("", "   Win  Strokes  Every run, the best first", sep="\n")
        for run in advice.runs:
            win, strokes = words.percent(run.win_chance, 1), words.figure(run.expected_strokes)
            print(f"{win:>6}  {strokes:>7}  {' '.join(run.moves)}")
