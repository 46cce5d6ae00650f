"""Names that people choose, and that others are shown."""

import re
import unicodedata

from holeinone.rules.errors import MalformedInput

LONGEST_NICKNAME = 24
# Control, format, surrogate and private characters hide things or turn the text about.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two
# These draw nothing: fillers, variation selectors, the joiners and the blank of Braille.
_UNSEEN = re.compile(
    "[\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200c\u200d\u2065\u2800\u3164\ufe00-\ufe0f"
    "\uffa0\ufff0-\ufff8\U0001d159\U000e0000-\U000e0fff]"
)


def read_nickname(text: str) -> str:
    return read_name(text, LONGEST_NICKNAME, "a nickname", "nickname")


def read_name(text: str, longest: int, what: str, code: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > longest:
        raise MalformedInput(f"{what} has at most {longest} characters", code)
    hidden = (c for c in name if unicodedata.category(c) in _UNPRINTABLE and c not in _JOINERS)
    if any(hidden) or (name and not folded(name)):
        raise MalformedInput(f"{what} cannot hold invisible characters", code)
    return name


def folded(name: str) -> str:
    """The same for names that look the same."""
    return " ".join(unicodedata.normalize("NFKC", _UNSEEN.sub("", name)).casefold().split())
