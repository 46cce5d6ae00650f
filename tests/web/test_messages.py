import re
from string import Formatter

from holeinone import GAMES
from holeinone.coach.players import STRATEGIES
from holeinone.rules.view import _REFUSALS
from holeinone.web.page_files import STATIC
from tests.browser.table import MESSAGES
from tests.helpers import ROOT

SCRIPTS = "\n".join(file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js"))


def names_in(message):
    forms = message.values() if isinstance(message, dict) else [message]
    return {name for form in forms for _, name, _, _ in Formatter().parse(form) if name}


def test_both_languages_have_every_message_with_the_same_values():
    english, norwegian = MESSAGES.values()
    assert english.keys() == norwegian.keys()
    for key in english:
        assert names_in(english[key]) == names_in(norwegian[key]), key
        assert isinstance(english[key], dict) == isinstance(norwegian[key], dict), key


def test_every_message_that_the_page_asks_for_exists():
    asked = set(re.findall(r'\bt\("([^"]+)"', SCRIPTS))
    assert len(asked) > 150
    asked |= {
        key
        for game in GAMES
        for key in (f"game.{game}", f"game.{game}.brief", f"rules.game.{game}")
    }
    asked |= {key for name in STRATEGIES for key in (f"strategy.{name}.text", f"lesson.{name}")}
    assert asked - MESSAGES["en"].keys() == set()


def test_every_refusal_has_a_message():
    source = "\n".join(file.read_text(encoding="utf-8") for file in (ROOT / "src").rglob("*.py"))
    patterns = (
        r'problem\(\s*\d+,\s*"([a-z-]+)"',
        r'\(\d{3}, "([a-z-]+)"\)',
        r'raise (?:IllegalMove|MalformedInput|Refused)\([^\n]*\n?[^\n]*", "([a-z-]+)"\s*\)',
    )
    codes = {code for pattern in patterns for code in re.findall(pattern, source)} | set(_REFUSALS)
    assert len(codes) > 25
    assert {f"error.{code}" for code in codes} - MESSAGES["en"].keys() == set()
