"""The messages, and figures, as the package reads them."""

import re

import pytest

from holeinone import MalformedInput, advise, deal
from holeinone.coach.words import LANGUAGES, Words
from holeinone.web.page_files import STATIC

EN, NB = Words("en"), Words("nb")


def test_a_doubt_is_never_rounded_away():
    shares = (0, 0.0001, 0.005, 0.125, 0.994, 0.995, 0.99999, 1 - 1e-7, 1)
    assert " ".join(map(EN.percent, shares)) == "0% <1% 1% 13% 99% >99% >99% 100% 100%"
    assert [EN.percent(share, 1) for share in (0.0004, 0.1235, 0.9996)] == [
        "<0.1%",
        "12.4%",
        ">99.9%",
    ]


def test_a_half_is_rounded_up_as_in_the_page():
    assert [EN.figure(value) for value in (12.25, 12.35, 0.04)] == ["12.3", "12.4", "0.0"]
    assert (NB.percent(0.5), NB.figure(-2.25)) == ("50\N{NO-BREAK SPACE}%", "2,3")


def test_a_language_with_no_file_is_refused():
    with pytest.raises(MalformedInput, match=r"no language .*sv.*en or nb"):
        advise(deal(1).start().view(), language="sv")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_sentence_that_the_messages_can_make_is_too_long(language):
    """A card is one word where it is drawn, and up to four where it is spelt out."""
    words = Words(language)
    keys = re.findall(
        r'"(reason\.[\w.]+)"', (STATIC / f"messages/{language}.json").read_text("utf-8")
    )
    forms = {words.template(key, count): key for key in keys for count in (1, 2)}
    facts = [form for form, key in forms.items() if key.startswith("reason.why.")]
    choices = [form for form, key in forms.items() if "{why}" in form and key != "reason.partly"]
    assert len(facts) > 20 and len(choices) > 6
    for card, most in (("C", 20), ("the six of clubs", 30)):
        names = dict.fromkeys(("card", "other", "last", "subject"), card)
        names |= {"needy": max(card, "the sixes", key=len), "coming": "a six or a ten", "count": 2}
        for fact in facts:
            why = words.say("reason.partly", why=fact.format(**names))
            assert fact.count("{count}") <= 1
            assert max(len(each.format(why=why, **names).split()) for each in choices) <= most, why
