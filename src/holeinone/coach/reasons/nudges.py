"""The first step of a hint: what to think about. It names no move."""

from holeinone.coach.reasons.reason import Reason
from holeinone.coach.words import Phrase, Words
from holeinone.rules.moves import DRAW

_RUNS = (
    "Trace each run through the cards that it frees. How far does each go?",
    "Følg hver sekvens gjennom kortene den frigjør. Hvor langt når de?",
)
_NEXT = (
    "Think one draw ahead. Which table gives the next card the most to do?",
    "Tenk på neste kort du snur. Hvilket bord gir det mest å gjøre?",
)
_HIDDEN = (
    "Think about what lies face down. Which run gets you closer?",
    "Tenk på det som ligger skjult. Hvilken sekvens bringer deg nærmest?",
)
_PARTNERS = (
    "Look at {needy}. What is left for {them} to go on?",
    "Se på {needy}. Hva kan {them} fortsatt legges på?",
)
_SCARCE = (
    "Which cards have the fewest neighbours left to go on?",
    "Hvilke kort har færrest naboer igjen å legges på?",
)
_NUDGES: dict[str, Phrase] = {
    "clears": (
        "The whole table can be cleared in one run. Find the order.",
        "Hele bordet kan tømmes i én sekvens. Finn rekkefølgen.",
    ),
    "length": _RUNS,
    "sight": _RUNS,
    "turns": _HIDDEN,
    "digs": _HIDDEN,
    "near": _HIDDEN,
    "wanted": (
        "Think about what lies face down. Which card might it need to go on?",
        "Tenk på det som ligger skjult. Hvilket kort kan det trenge å legges på?",
    ),
    "next": _NEXT,
    "finish": _NEXT,
    "ready": _NEXT,
    "fits": _NEXT,
    "kept": _PARTNERS,
    "stranded": _PARTNERS,
    "scarce": _SCARCE,
    "frees": _SCARCE,
    "covers": (
        "Look at what lies under each card that fits.",
        "Se på hva som ligger under hvert kort som passer.",
    ),
    "play": (
        "Look along the free cards. What fits, and what would that open?",
        "Se over de frie kortene. Hva passer, og hva åpner det for?",
    ),
    "equal": (
        "More than one choice is good here. Trace each to its end.",
        "Her er flere valg gode. Følg hvert av dem til ende.",
    ),
    "general": (
        "No simple rule decides here. Compare the tables that your runs would leave.",
        "Ingen enkel regel avgjør her. Sammenlign bordene som sekvensene etterlater.",
    ),
    "stop": (
        "Not every card that fits should be played.",
        "Ikke alle kort som passer, bør spilles.",
    ),
}


def nudge(reason: Reason, language: str = "en") -> str:
    """For a reason that has a rival."""
    words = Words(language)
    needy = reason.facts[0].needy if reason.facts else ()
    them = words.pick(("it", "kortet") if len(needy) == 1 else ("them", "de"))
    keys = [_subject(reason)]
    for part in (reason, reason.stopping):
        keys += ["stop"] * bool(part and part.draws_early and part.verdict == "better")
    return " ".join(
        words.pick(_NUDGES[key]).format(needy=words.all_of(needy), them=them) for key in keys
    )


def _subject(reason: Reason) -> str:
    if not reason.facts:
        return "equal" if reason.verdict == "equal" else "general"
    kind = reason.facts[0].kind
    return "play" if reason.rival == (DRAW,) and not reason.shared and kind != "clears" else kind
