from dataclasses import asdict

from holeinone.cli.options import (
    Json,
    NamingMoves,
    OneDeal,
    Seed,
    Winnable,
)
from holeinone.cli.output import print_json, rules_as_json, rules_in_words
from holeinone.coach.words import Words
from holeinone.reviewing import account
from holeinone.reviewing.account import Review

_WORDS = Words("en")
_FIGURES = ("strokes", "expected_strokes", "skill", "luck", "residual")
_DECISION = ("move", "played", "best", "cost", "win_cost", "label", "strategy", "reason")


def review(
    source: OneDeal,
    moves: NamingMoves = "",
    seed: Seed = 0,
    winnable: Winnable = False,
    as_json: Json = False,
) -> None:
    """Review a finished game: what was luck, and what was skill. A board may have ?? in it."""
    position = source.deal().start().replay(moves)
    found = account.review(position, seed=seed, winnable=winnable)
    if not as_json:
        print(found.summary(), "", *_table(found, position.moves), "", *_hindsight(found), sep="\n")
        print(rules_in_words(position.deal.game))
        return
    values = {key: getattr(found, key) for key in _FIGURES}
    values["decisions"] = [{key: getattr(d, key) for key in _DECISION} for d in found.decisions]
    values["turns"] = [asdict(turn) for turn in found.turns]
    values |= {**rules_as_json(position.deal.game), "winnable": winnable}
    print_json({**values, "summary": found.summary(), "lost_at": found.lost_at})


def _table(found: Review, moves: tuple[str, ...]) -> list[str]:
    lines = ["Move   Win  Expected  Skill   Luck  Played"]
    for step in found.steps:
        decision, turned = step.decision, "".join(f"={turn.card}" for turn in step.turns)
        skill = f"{decision.cost:+z.2f}" if decision else ""
        luck = f"{sum(turn.luck for turn in step.turns):+z.2f}" if step.turns else ""
        lines.append(
            f"{step.start + 1:4}  {_WORDS.percent(step.win_chance):>4}"
            f"  {_WORDS.figure(step.expected_strokes):>8}"
            f"  {skill:>5}  {luck:>5}  {' '.join(moves[step.start : step.end])}{turned}"
        )
        if decision and decision.reason:
            better = " ".join(decision.best)
            lines.append(
                f"      {decision.label.capitalize()} at move {decision.move}; better: {better}"
            )
            lines.append(f"      {decision.reason}")
    return lines


def _hindsight(found: Review) -> list[str]:
    if found.lost_at is None:
        return []
    end = f"move {found.lost_at} gave up the win" if found.lost_at else "this deal could not be won"
    return [f"In hindsight, with every card known: {end}."]
