"""A player's private code, which people read out and type."""

import hashlib
import re
import secrets

from holeinone.rules.cards import plain

# Crockford's base 32, which has no letter that looks like a digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LOOKALIKES = str.maketrans("OIL", "011")
PLAYER_CODE_LENGTH, _CHECKS = 24, 3


def grouped(code: str) -> str:
    return "-".join(code[at : at + 4] for at in range(0, len(code), 4))


def bare(code: str) -> str:
    """A code as typed, without its dashes, spaces or slips of case."""
    return re.sub(r"[\s\-–—]", "", plain(code)).upper().translate(_LOOKALIKES)


def new_player_code() -> str:
    return _with_checks(
        "".join(secrets.choice(_DIGITS) for _ in range(PLAYER_CODE_LENGTH - _CHECKS))
    )


def _with_checks(secret: str) -> str:
    digest = hashlib.sha256(secret.encode()).digest()
    return secret + "".join(_DIGITS[byte % len(_DIGITS)] for byte in digest[:_CHECKS])


def checks_out(code: str) -> bool:
    """Tells a slip from the code of a player who has stored nothing yet. Older codes do not."""
    return is_player_code(code) and code == _with_checks(code[:-_CHECKS])


def is_player_code(code: str) -> bool:
    return len(code) == PLAYER_CODE_LENGTH and set(code) <= set(_DIGITS)


def digest_of(code: str) -> str:
    """Only this is stored, so a copy of the database lets nobody in."""
    return hashlib.sha256(code.encode()).hexdigest()
