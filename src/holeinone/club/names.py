"""Names that people choose, and that others are shown."""

import unicodedata

from holeinone.rules.errors import MalformedInput

LONGEST_NICKNAME = 24
# Control, format, surrogate and private characters hide things or turn the text about.
_UNPRINTABLE = ("Cc", "Cf", "Cs", "Co")
_JOINERS = "\u200c\u200d"  # Persian, Indic scripts and emoji need these two
_BLANKS = "\u115f\u1160\u2800\u3164\uffa0"


def read_nickname(text: str) -> str:
    return read_name(text, LONGEST_NICKNAME, "a nickname", "nickname")


def read_name(text: str, longest: int, what: str, code: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", text).split())
    if len(name) > longest:
        raise MalformedInput(f"{what} has at most {longest} characters", code)
    hidden = (c for c in name if unicodedata.category(c) in _UNPRINTABLE and c not in _JOINERS)
    if any(hidden) or (name and not name.strip(f" {_JOINERS}{_BLANKS}")):
        raise MalformedInput(f"{what} cannot hold invisible characters", code)
    return name


def folded(name: str) -> str:
    """The same for names that look the same."""
    plain = unicodedata.normalize("NFKC", name).casefold()
    return plain.translate(dict.fromkeys(map(ord, _JOINERS)))
