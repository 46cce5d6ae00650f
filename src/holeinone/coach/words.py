"""The page's message files, as the package reads them. A new language is one more file."""

import json
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal
from functools import cache
from pathlib import Path

from holeinone.rules.errors import MalformedInput, quoted

_MESSAGES = Path(__file__).parents[1] / "web" / "static" / "messages"

LANGUAGES = tuple(sorted(file.stem for file in _MESSAGES.glob("*.json")))


@cache
def _messages(language: str) -> dict[str, str | dict[str, str]]:
    return dict(json.loads((_MESSAGES / f"{language}.json").read_bytes()))


def rounded(value: float, digits: int) -> Decimal:
    """As the page rounds it: a half goes away from zero."""
    return Decimal(repr(float(value))).quantize(Decimal(10) ** -digits, ROUND_HALF_UP)


@dataclass(frozen=True)
class Words:
    language: str = "en"

    def __post_init__(self) -> None:
        if self.language not in LANGUAGES:
            known = " or ".join(LANGUAGES)
            raise MalformedInput(f"there is no language {quoted(self.language)}: choose {known}")

    def template(self, key: str, count: object = None) -> str:
        """A message with its `{values}` still open. `count` picks a plural form."""
        message = _messages(self.language)[key]
        return message if isinstance(message, str) else message["one" if count == 1 else "other"]

    def say(self, key: str, **values: object) -> str:
        return self.template(key, values.get("count")).format(**values)

    def figure(self, value: float, digits: int = 1) -> str:
        """Without its sign."""
        return str(abs(rounded(value, digits))).replace(".", self.say("words.point"))

    def percent(self, share: float, digits: int = 0) -> str:
        """Never rounds a doubt to 0% or 100%."""
        step = 10.0 ** -(digits + 2)
        bound = "<" if 0 < share < step / 2 else ">" if 1 - step / 2 <= share < 1 - 1e-6 else ""
        shown = {"<": step, ">": 1 - step}.get(bound, share)
        figure = self.figure(float(100 * rounded(shown, digits + 2)), digits)
        return bound + self.say("words.percent", figure=figure)
