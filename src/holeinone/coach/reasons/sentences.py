"""A reason in words, from the message files. `js/text/reasons.js` fills the same messages."""

from holeinone.coach.reasons.reason import Reason
from holeinone.coach.words import Words
from holeinone.rules.cards import RANK_OF, RANKS, Card
from holeinone.rules.view import View


def _word(words: Words, list_name: str, place: int) -> str:
    return words.say(f"words.{list_name}").split(",")[place]


def _by_suit(words: Words, card: Card) -> str:
    name = words.say("card", rank=words.say(f"rank.{card[0]}"), suit=words.say(f"suit.{card[1]}"))
    return words.say("reason.card", card=name)


def _by_place(words: Words, view: View, card: Card) -> str:
    game, slot = view.game, view.tableau.index(card)
    if slot == game.hole:
        return words.say("lies.hole")
    number, line = next((at, line) for at, line in enumerate(game.lines, 1) if slot in line)
    alike = [place for place in line if (view.tableau[place] or "?")[0] == card[0]]
    return words.say(
        f"lies.{game.line_name}.at" if len(alike) > 1 else f"lies.{game.line_name}",
        rank=_word(words, "the", RANK_OF[card]),
        line=_word(words, "counts", number),
        at=_word(words, "counts", line.index(slot) + 1),
    )


def sentence(reason: Reason, language: str = "en", by_place: bool = False) -> str:
    """What to do and why. `by_place` is for cards whose suits are made up."""
    words, needy = Words(language), reason.needy
    cards = {"card": reason.run[:1], "other": reason.rival[:1], "last": reason.shared[-1:]}
    values = {
        name: _by_place(words, reason.view, card) if by_place else _by_suit(words, card)
        for name, some in {**cards, "subject": [reason.subject], "needy": needy[:1]}.items()
        for card in some
        if card in RANK_OF
    }
    if len(needy) > 1:
        values["needy"] = _word(words, "all", RANK_OF[needy[0]])
    if coming := [_word(words, "any", RANKS.index(rank)) for rank in reason.coming]:
        either = words.say("reason.or", first=coming[0], second=coming[-1])
        values["coming"] = either if len(coming) > 1 else coming[0]
    if reason.fact:
        template = words.template(f"reason.why.{reason.fact}", reason.count)
        why = template.format(count=_word(words, "counts", reason.count), **values)
        is_partial = reason.is_general and reason.fact != "none"
        values["why"] = words.say("reason.partly", why=why) if is_partial else why
    key = f"reason.{reason.choice}"
    return words.say(f"{key}.after" if reason.shared else key, **values)
