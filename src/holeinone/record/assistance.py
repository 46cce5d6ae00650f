"""Why a game is assisted. The page's `record/assistance.js` mirrors it."""

from math import inf

from holeinone.record.items import Attempt, Help, is_blank, is_head_start
from holeinone.record.story import Story
from holeinone.record.table import BACK, Step, first_of, position_of
from holeinone.rules.cards import Card


def assists_of(story: Story, family: list[Story], helps: list[Help]) -> set[str]:
    """`family` is every game with these cards. Only what came before the ending counts."""
    until, own = story.ending.at if story.ending else inf, (None, story.heading["of"])
    steps = [step for step in story.steps if step.at <= until]
    others = [other for other in family if other is not story]
    assists = {h["what"] if h["of"] in own else "repeat" for h in helps if h["at"] <= until}
    assists |= {step.action[1:] for step in steps if step.action[0] == "+"}
    has_restarted = any(step.before["restarted"] and _is_choice(step) for step in steps)
    if has_restarted or any(_told_at(other) < story.began for other in others):
        assists.add("repeat")
    if any(step.action.startswith(("undo", BACK)) and _turns_down(step) for step in steps):
        assists.add("undo")
    # Most games are one line on a deal of their own, and need no look at the cards.
    if (not others and len(story.attempts) == 1) or assists & {"repeat", "undo"}:
        return assists
    knew = _knew_hidden_card(story, steps, _sightings(family, until))
    return assists | {"repeat"} if knew else assists


def _told_at(story: Story) -> float:
    """When a game first told the player something of its deal."""
    first = story.attempts[0]
    marks = (step for step in story.steps if step.action[0] == "+")
    helped = (step.at for step in marks if not step.action.startswith(("+repeat", "+undo")))
    return min(story.began, first["at"] if is_head_start(first) else inf, *helped)


def _is_choice(step: Step) -> bool:
    return step.action == "give-up" or step.move is not None


def _hidden_at(attempt: Attempt, moves: str) -> tuple[Card, ...]:
    return position_of(attempt, moves).view().unseen


def _turns_down(step: Step) -> bool:
    before, after = (_hidden_at(step.attempt, each["moves"]) for each in (step.before, step.after))
    return len(after) > len(before)


def _sightings(family: list[Story], until: float) -> dict[Card | None, int]:
    """When each card was first seen."""
    seen: dict[Card | None, int] = {}
    for story in family:
        opened = (each for each in story.attempts if not is_blank(each))
        shown = [(a, first_of(a["start"]["moves"], a["given"]), a["at"]) for a in opened]
        shown += [
            (s.attempt, s.after["moves"], s.at) for s in story.steps if s.move and s.at <= until
        ]
        for attempt, moves, at in shown:
            view = position_of(attempt, moves).view()
            seen |= {card: at for card in (*view.tableau, *view.waste) if at < seen.get(card, inf)}
    return seen


def _knew_hidden_card(story: Story, steps: list[Step], seen: dict[Card | None, int]) -> bool:
    """Whether the player had a choice to make while the table hid a card that they had seen."""
    choices = [(step.before, float(step.at)) for step in steps if _is_choice(step)]
    if not (story.ending or story.table["restarted"]):  # a restart that is undone costs nothing
        choices.append((story.table, inf))
    return any(
        seen.get(card, inf) < at
        for table, at in choices
        for card in _hidden_at(story.heading, table["moves"])
    )
