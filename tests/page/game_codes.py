"""A game's code, written apart from the page's so that each checks the other."""

import zlib

from holeinone.club.private_code import bare, grouped
from holeinone.rules.deals import LAST_DEAL, deck
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import GAMES, MOST_GAMES, game_named
from holeinone.rules.position import Deal, Position

# Crockford's base 32, which has no letter that looks like a digit.
_DIGITS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
_LONGEST = 100

_FORMAT = 1
_BASES = (8, MOST_GAMES, 2, 2, LAST_DEAL, 64)
_CHECKSUM = 1 << 20


def code_of(position: Position) -> str:
    game, number = position.deal.game, position.deal.number or 1
    face_up = game != game_named(game.name, game.strict)
    head = (
        _FORMAT,
        game.number,
        game.strict,
        face_up,
        number - 1,
        len(position.moves),
    )
    choices = zip(position.history(), position.moves, strict=False)
    digits = [
        *zip(head, _BASES, strict=True),
        *((p.legal.index(m), len(p.legal)) for p, m in choices),
    ]
    value = 0
    for digit, base in reversed(digits):
        value = value * base + digit
    value, text = value * _CHECKSUM + _checksum(value), ""
    while value:
        value, digit = divmod(value, len(_DIGITS))
        text += _DIGITS[digit]
    return grouped(text)


def read_code(code: str) -> Position:
    text, value = bare(code[: 4 * _LONGEST]), 0
    if not 0 < len(text) <= _LONGEST or not set(text) <= set(_DIGITS):
        raise MalformedInput("that is not a game's code, which has only letters and digits")
    for letter in reversed(text):
        value = value * len(_DIGITS) + _DIGITS.index(letter)

    def take(base: int) -> int:
        nonlocal value
        value, digit = divmod(value, base)
        return digit

    mistyped = MalformedInput("the game's code has a mistake in it, or is cut short")
    if take(_CHECKSUM) != _checksum(value):
        raise mistyped
    version, game, strict, face_up, number, moves = map(take, _BASES)
    name = next((name for name, each in GAMES.items() if each.number == game), None)
    if version != _FORMAT or name is None:
        raise MalformedInput("the game's code is from a newer Hole in One")
    rules = game_named(name, bool(strict), bool(face_up))
    position = Deal(rules, deck(number + 1), number + 1).start()
    for _ in range(moves):
        if not position.legal:
            raise mistyped
        position = position.play(position.legal[take(len(position.legal))])
    return position


def _checksum(value: int) -> int:
    return zlib.crc32(str(value).encode()) % _CHECKSUM
