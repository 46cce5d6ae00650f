"""Choosing the facts that explain a choice. A big cost needs a reason of its size."""

from dataclasses import replace
from typing import TYPE_CHECKING

from holeinone.coach.reasons.aftermath import Aftermath
from holeinone.coach.reasons.facts import Comparison, Weighed, concession
from holeinone.coach.reasons.reason import Fact, FactKind, Hidden, Naming, Reason
from holeinone.coach.reasons.rivals import Moves, parting, playing_on, tempting_rival
from holeinone.coach.values import Value, are_equal
from holeinone.rules.cards import RANK_OF, UNSEEN
from holeinone.rules.moves import DRAW
from holeinone.rules.view import View, without

if TYPE_CHECKING:
    from holeinone.coach.thinking import Survey

BIG_GAP = 0.5  # from here on, the facts must account for half of it
# For each kind: how plainly it speaks to a player, what it is about, and its strategy.
# A second fact must be about something else than the first.
_KINDS: dict[FactKind, tuple[float, str, str]] = {
    "clears": (2.0, "length", "runs"),
    "stranded": (1.4, "partners", "blockers"),
    "finish": (1.35, "next", "runs"),
    "length": (1.3, "length", "runs"),
    "sight": (1.3, "length", "runs"),
    "turns": (1.25, "hidden", "hole"),
    "next": (1.15, "next", "runs"),
    "ready": (1.05, "next", "runs"),
    "kept": (1.05, "partners", "blockers"),
    "scarce": (1.0, "scarce", "blockers"),
    "frees": (0.95, "scarce", "blockers"),
    "digs": (1.0, "hidden", "hole"),
    "near": (0.9, "hidden", "hole"),
    "wanted": (0.8, "partners", "hole"),
    "fits": (0.75, "next", "stock"),
    "covers": (0.7, "covers", "blockers"),
}
_KEEPING = (
    "stranded",
    "finish",
    "next",
    "ready",
    "kept",
    "wanted",
)  # these say what a card is kept for


def why_best(survey: "Survey", best: Moves) -> Reason:
    """Against the most tempting other run."""
    rival = tempting_rival(survey, best)
    return Reason("forced", (), best) if rival is None else why_not(survey, best, rival)


def why_not(survey: "Survey", best: Moves, rival: Moves) -> Reason:
    shared, rival = parting(survey.view, best, rival)
    figures = survey.figures(best), survey.figures(rival)
    return why_better(survey, best[:shared], best[shared:], rival[shared:], figures, is_own=False)


def why_better(
    survey: "Survey",
    shared: Moves,
    run: Moves,
    rival: Moves,
    figures: tuple[Value, Value],
    is_own: bool,
) -> Reason:
    """Both go on from `shared`, and part at once. The figures have the strokes still to come."""
    reason = _compared(survey, shared, run, rival, figures, is_own)
    whole = (*shared, *run)
    longer = None if run[0] == DRAW else playing_on(survey, whole)
    if longer is None:
        return reason
    figures, cards = (survey.figures(whole), survey.figures(longer)), whole[:-1]
    stopping = _compared(survey, cards, (DRAW,), longer[len(cards) :], figures, is_own=False)
    # An aside has room for one fact, and names a price only if that one accounts for it.
    is_doubtful = stopping.verdict == "better" and figures[0].utility < figures[1].utility
    if len(stopping.facts) > 1 or is_doubtful:
        stopping = replace(stopping, facts=stopping.facts[:1], figures=None)
    if set(stopping.facts) & set(reason.facts):  # it has just been said
        stopping = replace(stopping, facts=(), figures=None)
    return replace(reason, stopping=stopping)


def _compared(
    survey: "Survey",
    shared: Moves,
    run: Moves,
    rival: Moves,
    figures: tuple[Value, Value],
    is_own: bool,
) -> Reason:
    view = survey.view
    ours, theirs = Aftermath(survey, shared, run), Aftermath(survey, shared, rival)
    in_all = [Value(win, view.strokes + strokes) for win, strokes in figures]
    reason = Reason(
        "equal",
        shared,
        run,
        rival,
        "own" if is_own else _naming(theirs),
        figures=(in_all[0], in_all[1]),
        is_opening=not view.waste and not shared,
        hidden=_hidden(view),
    )
    clears_sooner = theirs.table.occupied and not ours.table.occupied
    if are_equal(*figures) and not (is_own or clears_sooner):
        return reason
    comparison = Comparison(ours, theirs, figures)
    facts = _chosen(comparison.facts(), comparison.gap, reason)
    reason = replace(reason, verdict="better", facts=facts, concession=concession(ours, theirs))
    return replace(reason, strategy=_strategy(reason))


def _hidden(view: View) -> Hidden:
    if UNSEEN not in view.tableau:
        return "none"
    return "several" if view.game.hole is None else "hole"


def _naming(rival: Aftermath) -> Naming:
    """A card's name stands for a run only if no longer one begins with it."""
    if not rival.cards:
        return "card"
    after = without(rival.survey.view, (*rival.shared, rival.cards[0]))
    onward = rival.survey.longest(after.occupied, RANK_OF[rival.cards[0]])
    return "card" if onward is not None and rival.length_in_sight == 1 + onward else "span"


def _chosen(weighed: list[Weighed], gap: float, reason: Reason) -> tuple[Fact, ...]:
    """One fact if that is enough, two if they are, and else none."""
    ranked = sorted((each for each in weighed if each[0] > 0), key=_appeal, reverse=True)
    if reason.rival == (DRAW,) and len(ranked) > 1:  # that a card is cleared goes without saying
        ranked = [each for each in ranked if each[1] != Fact("length", 1)]
    if not ranked:
        return ()
    on_point = (each for each in ranked if reason.draws_early and _says_what_for(each[1], reason))
    worth, first = next(on_point, ranked[0])
    others = (each for each in ranked if not _overlap(each[1], first))
    more, second = next(others, (0.0, None))
    if gap >= BIG_GAP and worth + more < gap / 2:
        return ()
    says_too_little = reason.rival == (DRAW,) and first.kind == "length"
    is_enough = first.kind == "clears" or worth >= 0.7 * gap or (gap < BIG_GAP and worth >= more)
    if second is None or (not says_too_little and (is_enough or (worth >= gap / 2 > 3 * more))):
        return (first,)
    return (second, first) if _KINDS[second.kind][1] == "length" else (first, second)


def _appeal(weighed: Weighed) -> float:
    return weighed[0] * _KINDS[weighed[1].kind][0]


def _says_what_for(fact: Fact, reason: Reason) -> bool:
    """Whether it tells what the card that could be played next is kept for."""
    return fact.kind in _KEEPING and fact.card in ("", reason.rival[0])


def _overlap(one: Fact, other: Fact) -> bool:
    """Facts about different ranks of blockers add up. Others of one subject say the same twice."""
    if one.needy and other.needy:
        return one.needy[0][0] == other.needy[0][0] or one.card == other.card != ""
    return _KINDS[one.kind][1] == _KINDS[other.kind][1]


def _strategy(reason: Reason) -> str | None:
    if reason.rival == (DRAW,):
        return "stock"
    if not reason.facts:
        return None
    _, subject, strategy = _KINDS[reason.facts[0].kind]
    if reason.is_opening and subject == "length":
        return "opening"
    return "stock" if reason.draws_early and subject == "next" else strategy
