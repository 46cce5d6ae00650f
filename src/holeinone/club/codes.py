"""A player's private code, which people read out and type."""

import hashlib
import re
import secrets

from holeinone.rules.cards import plain

# Crockford's base 32, which has no letter that looks like a digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
PLAYER_CODE_LENGTH = 24


def grouped(code: str) -> str:
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def bare(code: str) -> str:
    """A code as typed, without its dashes, spaces or slips of case."""
    return re.sub(r"[\s\-–—]", "", plain(code)).upper().translate(_LOOKALIKES)


def new_player_code() -> str:
    return "".join(secrets.choice(_DIGITS) for _ in range(PLAYER_CODE_LENGTH))


def is_player_code(code: str) -> bool:
    return len(code) == PLAYER_CODE_LENGTH and set(code) <= set(_DIGITS)


def digest_of(code: str) -> str:
    """Only this is stored, so a copy of the database lets nobody in."""
    return hashlib.sha256(code.encode()).hexdigest()
