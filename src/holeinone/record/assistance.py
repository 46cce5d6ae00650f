"""Why, and from when, a game is assisted. The page's `record/assistance.js` mirrors it."""

from collections.abc import Iterator
from math import inf

from holeinone.record.items import Attempt, Help, is_blank, is_head_start
from holeinone.record.story import Story
from holeinone.record.table import BACK, Step, first_of, position_of
from holeinone.rules.cards import Card


def assists_of(story: Story, family: list[Story], helps: list[Help]) -> Iterator[tuple[str, float]]:
    """`family` is every game with these cards."""
    others = [other for other in family if other is not story]
    for taken in helps:
        yield taken["what"] if taken["of"] in (None, story.heading["of"]) else "repeat", taken["at"]
    if any(_told_at(other) < story.began for other in others):
        yield "repeat", 0
    for step in story.steps:
        if step.action[0] == "+":
            yield step.action[1:], step.at
        if step.before["restarted"] and _is_choice(step):
            yield "repeat", step.at
    backs = [step for step in story.steps if step.action.startswith(("undo", BACK))]
    # Most games are one line on a deal of their own, and need no look at the cards.
    if not (others or backs or len(story.attempts) > 1):
        return
    if undone := next(filter(_turns_down, backs), None):
        yield "undo", undone.at
    knew = _first_knew(story, _sightings(family))
    if knew is not None and not (undone and undone.at <= knew):
        yield "repeat", knew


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


def _sightings(family: list[Story]) -> dict[Card | None, int]:
    """When each card was first seen."""
    seen: dict[Card | None, int] = {}
    for story in family:
        opened = (each for each in story.attempts if not is_blank(each))
        shown = [(a, first_of(a["start"]["moves"], a["given"]), a["at"]) for a in opened]
        shown += [(s.attempt, s.after["moves"], s.at) for s in story.steps if s.move]
        for attempt, moves, at in shown:
            view = position_of(attempt, moves).view()
            seen |= {card: at for card in (*view.tableau, *view.waste) if at < seen.get(card, inf)}
    return seen


def _first_knew(story: Story, seen: dict[Card | None, int]) -> float | None:
    """When the player first had a choice to make while the table hid a card that they had seen."""
    choices = [(step.before, float(step.at)) for step in story.steps if _is_choice(step)]
    if not story.table["restarted"]:  # a restart that is undone at once has cost nothing
        choices.append((story.table, inf))
    for table, at in choices:
        if any(seen.get(card, inf) < at for card in _hidden_at(story.heading, table["moves"])):
            return at
    return None
