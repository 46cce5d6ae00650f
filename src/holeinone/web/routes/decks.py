"""Reading a pasted board, for a game with real cards. Nothing of it is stored."""

from contextlib import suppress

from fastapi import APIRouter
from pydantic import BaseModel, Field

from holeinone.rules.boards.reading import MAX_BOARD_SIZE, read_board
from holeinone.rules.cards import UNSEEN
from holeinone.rules.errors import MalformedInput
from holeinone.rules.position import Deal
from holeinone.web.context import GameName

router = APIRouter(prefix="/decks")


class PastedBoard(BaseModel):
    board: str = Field(max_length=MAX_BOARD_SIZE)
    game: GameName | None = Field(
        default=None, description="A board of another shape overrules it."
    )


class ReadDeck(BaseModel):
    game: str
    cards: list[str | None] = Field(description="As dealt; null if unknown.")
    pile: list[int] = Field(description="If under way: the waste's places, the top one last.")


@router.post("/read")
def read_deck(pasted: PastedBoard) -> ReadDeck:
    """Any board that the command line reads."""
    dealt = _in_any_game(pasted)
    cards = [None if card == UNSEEN else card for card in dealt.cards]
    return ReadDeck(game=dealt.game.name, cards=cards, pile=list(map(cards.index, dealt.pile)))


def _in_any_game(pasted: PastedBoard) -> Deal:
    try:
        return read_board(pasted.board, pasted.game)
    except MalformedInput:
        with suppress(MalformedInput):
            return read_board(pasted.board)
        raise
