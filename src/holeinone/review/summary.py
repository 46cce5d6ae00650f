"""A review's headline: the player's luck and choices, in the figures of the account."""

from collections.abc import Sequence
from typing import get_args

from holeinone.coach.words import Phrase, Words, rounded
from holeinone.review.steps import Decision, Label

_PHRASES: dict[str, Phrase] = {
    "luck.cost": ("Bad luck cost you {strokes} strokes.", "Uflaks kostet deg {strokes} slag."),
    "luck.saved": (
        "Good luck saved you {strokes} strokes.",
        "Flaks sparte deg for {strokes} slag.",
    ),
    "luck.none": ("Your luck evened out.", "Flaks og uflaks gikk opp i opp."),
    "clean.cost": (
        "You made no mistake, but small slips cost {strokes} strokes.",
        "Du gjorde ingen feil, men små glipper kostet {strokes} slag.",
    ),
    "clean.saved": (
        "You made no mistake, and your choices saved {strokes} strokes.",
        "Du gjorde ingen feil, og valgene dine sparte {strokes} slag.",
    ),
    "clean.none": ("You made no mistake.", "Du gjorde ingen feil."),
    "errors.cost": (
        "Your choices cost {strokes} strokes, {worst}.",
        "Valgene dine kostet {strokes} slag, {worst}.",
    ),
    "errors.saved": (
        "Your choices saved {strokes} strokes, but there was {error} at move {move}.",
        "Valgene dine sparte {strokes} slag, men trekk {move} var {error}.",
    ),
    "errors.none": (
        "Your choices cost no strokes in all, but there was {error} at move {move}.",
        "Valgene dine kostet ingen slag i alt, men trekk {move} var {error}.",
    ),
    "worst.only": ("with {error} at move {move}", "med {error} i trekk {move}"),
    "worst.of": ("and the worst was {error} at move {move}", "og verst var {error} i trekk {move}"),
    "inaccuracy": ("an inaccuracy", "en unøyaktighet"),
    "mistake": ("a mistake", "en feil"),
    "blunder": ("a blunder", "en tabbe"),
}


def summarise(luck: float, skill: float, decisions: Sequence[Decision], language: str) -> str:
    """Both are in strokes lost. The larger comes first."""
    words = Words(language)

    def say(key: str, strokes: float = 0, **values: object) -> str:
        return words.pick(_PHRASES[key]).format(strokes=words.figure(strokes), **values)

    choices = say(f"clean.{_effect(skill)}", skill)
    if errors := [each for each in decisions if each.label != "fine"]:
        first = max(errors, key=lambda each: (get_args(Label).index(each.label), each.cost))
        error, move = say(first.label), first.move
        worst = say("worst.of" if len(errors) > 1 else "worst.only", error=error, move=move)
        choices = say(f"errors.{_effect(skill)}", skill, worst=worst, error=error, move=move)
    parts = [choices, say(f"luck.{_effect(luck)}", luck)]
    return " ".join(reversed(parts) if abs(luck) > abs(skill) else parts)


def _effect(strokes: float) -> str:
    shown = rounded(strokes, 1)
    return "cost" if shown > 0 else "saved" if shown < 0 else "none"
