"""The message files, held to the code that speaks from them."""

import re

from holeinone import GAMES
from holeinone.coach.players import STRATEGIES
from holeinone.rules.view import _REFUSALS
from holeinone.web.page_files import STATIC
from tests.browser.table import MESSAGES

PACKAGE = STATIC.parents[1]
SOURCE = "\n".join(
    path.read_text(encoding="utf-8")
    for path in [*PACKAGE.rglob("*.py"), *STATIC.rglob("*.js"), STATIC / "lessons.json"]
)
# A string, or a name in an object or a record.
NAMES = {a or b for a, b in re.findall(r'"([\w.-]+)"|\b(\w+):', SOURCE)} | set("A23456789TJQKCDHS")
GAP = r"\$?\{[^{}]*\}"
TEMPLATES = [
    re.compile("([\\w.-]*)".join(map(re.escape, re.split(GAP, text))))
    for text in set(re.findall(rf'(?:`|f")((?:{GAP})?[\w.]+(?:{GAP}[\w.]*)+)[`"]', SOURCE))
]


def is_used(key):
    """It is named whole, or a template makes it from names that the code has."""
    fits = filter(None, (template.fullmatch(key) for template in TEMPLATES))
    return key in NAMES or any(
        all(part in NAMES or set(part.split(".")) <= NAMES | {""} for part in fit.groups())
        for fit in fits
    )


def gaps(message):
    text = " ".join(message.values()) if isinstance(message, dict) else message
    return set(re.findall(r"\{(\w+)\}", text))


def test_every_message_is_used():
    assert [key for key in MESSAGES["en"] if not is_used(key)] == []
    assert not is_used("error.no-such-code")


def test_every_message_that_the_code_names_is_there():
    calls = re.findall(r'\b(?:t|say)\((?:[^()"`]*\? )?"([\w.-]+)"(?: : "([\w.-]+)")?', SOURCE)
    codes = set(re.findall(r'new Refused\("([\w-]+)"', SOURCE)) - {"dropped"}
    named = {key for call in calls for key in call if key} | {f"error.{code}" for code in codes}
    assert len(named) > 200
    for game in GAMES:
        named |= {f"game.{game}", f"game.{game}.brief", f"rules.game.{game}"}
    named |= {key for name in STRATEGIES for key in (f"strategy.{name}.text", f"lesson.{name}")}
    assert named - set(MESSAGES["en"]) == set()


def test_the_languages_have_the_same_messages_with_the_same_gaps():
    english, norwegian = ({k: gaps(v) for k, v in MESSAGES[n].items()} for n in ("en", "nb"))
    assert english == norwegian


def test_every_refusal_has_a_message():
    patterns = (
        r'problem\(\s*\d+,\s*"([a-z-]+)"',
        r'\(\d{3}, "([a-z-]+)"\)',
        r'raise (?:IllegalMove|MalformedInput|Refused)\([^\n]*\n?[^\n]*", "([a-z-]+)"\s*\)',
    )
    codes = {code for pattern in patterns for code in re.findall(pattern, SOURCE)} | set(_REFUSALS)
    assert len(codes) > 25
    assert {f"error.{code}" for code in codes} - MESSAGES["en"].keys() == set()
