from dataclasses import asdict

from holeinone.cli.options import (
    File,
    GameName,
    Json,
    NamingMoves,
    Number,
    Pysol,
    Seed,
    Strict,
    chosen_deal,
)
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.review import account
from holeinone.review.account import Review

_FIGURES = ("strokes", "expected_strokes", "skill", "luck", "residual")
_DECISION = ("move", "played", "best", "cost", "win_cost", "label", "strategy", "reason")


def review(
    file: File = None,
    number: Number = None,
    pysol: Pysol = None,
    moves: NamingMoves = "",
    game: GameName = None,
    strict: Strict = False,
    seed: Seed = 0,
    as_json: Json = False,
) -> None:
    """Review a finished game: what was luck, and what was skill. A board may have ?? in it."""
    position = chosen_deal(file, number, pysol, game, strict).start().replay(moves)
    found = account.review(position, seed=seed)
    if not as_json:
        print(found.summary(), "", *_table(found, position.moves), "", *_totals(found), sep="\n")
        print(rules_in_words(position.deal.game))
        return
    values = {key: getattr(found, key) for key in _FIGURES}
    values["decisions"] = [{key: getattr(d, key) for key in _DECISION} for d in found.decisions]
    values["turns"] = [asdict(turn) for turn in found.turns]
    values |= rules_as_json(position.deal.game)
    print_json({**values, "summary": found.summary(), "lost_at": found.lost_at})


def _table(found: Review, moves: tuple[str, ...]) -> list[str]:
    lines = ["Move   Win  Expected  Skill   Luck  Played"]
    ends = [*(step.start for step in found.steps[1:]), len(moves)]
    for step, end in zip(found.steps, ends, strict=True):
        decision, turned = step.decision, "".join(f"={turn.card}" for turn in step.turns)
        skill = f"{decision.cost:+z.2f}" if decision else ""
        luck = f"{sum(turn.luck for turn in step.turns):+z.2f}" if step.turns else ""
        lines.append(
            f"{step.start + 1:4}  {step.win_chance:4.0%}  {step.expected_strokes:8.1f}"
            f"  {skill:>5}  {luck:>5}  {' '.join(moves[step.start : end])}{turned}"
        )
        if decision and decision.reason:
            better = " ".join(decision.best)
            lines.append(
                f"      {decision.label.capitalize()} at move {decision.move}; better: {better}"
            )
            lines.append(f"      {decision.reason}")
    return lines


def _totals(found: Review) -> list[str]:
    parts = f"{found.skill:+z.1f} skill {found.luck:+z.1f} luck {found.residual:+z.1f} residual"
    lines = [f"{found.strokes} strokes = {found.expected_strokes:.1f} expected {parts}"]
    if found.lost_at == 0:
        lines.append("In hindsight, with every card known: this deal could not be won.")
    elif found.lost_at:
        lines.append(f"In hindsight, with every card known: move {found.lost_at} gave up the win.")
    return lines
