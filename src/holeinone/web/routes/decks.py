"""A game with real cards. Nothing of it is stored: each request tells the whole game."""

from asyncio import to_thread
from contextlib import suppress
from typing import Annotated

from fastapi import APIRouter
from pydantic import BaseModel, Field

from holeinone.review.account import review
from holeinone.rules.boards.reading import MAX_BOARD_SIZE, read_board
from holeinone.rules.cards import DECK, UNSEEN
from holeinone.rules.errors import MalformedInput
from holeinone.rules.games import game_named
from holeinone.rules.position import Deal, Position
from holeinone.rules.seen import checked_deal
from holeinone.solver.solving import solve
from holeinone.web.context import CardName, GameName, MyGames, MyOrders
from holeinone.web.routes.learning import Account

router = APIRouter(prefix="/decks")
Cards = Annotated[
    list[CardName | None],
    Field(min_length=len(DECK), max_length=len(DECK), description="As dealt; null if unknown."),
]
Pile = Annotated[
    list[Annotated[int, Field(ge=0, lt=len(DECK))]],
    Field(max_length=len(DECK), description="If under way: the waste's places, the top one last."),
]


class PastedBoard(BaseModel):
    board: str = Field(max_length=MAX_BOARD_SIZE)
    game: GameName | None = Field(
        default=None, description="A board of another shape overrules it."
    )


class ReadDeck(BaseModel):
    game: str
    cards: Cards
    pile: Pile


class RealGame(BaseModel):
    game: GameName
    strict: bool = False
    cards: Cards
    pile: Pile = []
    moves: list[Annotated[str, Field(max_length=4)]] = Field(default=[], max_length=len(DECK))

    def position(self) -> Position:
        dealt = checked_deal(game_named(self.game, self.strict), self.cards, self.pile)
        return dealt.start().replay(self.moves)


class BestMoves(BaseModel):
    moves: list[str]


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


@router.post("/best-line")
async def decks_best_line(game: RealGame, games: MyGames, orders: MyOrders) -> BestMoves:
    """The player's unfinished games with these cards become assisted."""
    position = game.position()
    best = await orders.now(solve, position)
    await to_thread(games.note_analysis, position.view())
    return BestMoves(moves=list(best.moves))


@router.post("/review")
async def decks_review(game: RealGame, games: MyGames, orders: MyOrders) -> Account:
    """Of a finished game. The player's unfinished games with these cards become assisted."""
    end = game.position()
    found = await orders.soon(review, end)
    await to_thread(games.note_analysis, end.deal.start().view())
    return Account.of(found, is_played_out=True)
