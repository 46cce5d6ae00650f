"""The games as a Gymnasium environment. Importing this registers `HoleInOne-v0`."""

from collections import Counter
from typing import Any

import numpy as np
from numpy.typing import NDArray

from holeinone.rules.cards import RANK_OF, RANKS, SUITS, UNSEEN
from holeinone.rules.deals import LAST_DEAL, deal
from holeinone.rules.errors import IllegalMove, MalformedInput, quoted, whole_number
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.rules.moves import DRAW, Move

try:
    import gymnasium
except ImportError:
    raise ImportError("holeinone.gym needs Gymnasium: install holeinone's gym extra") from None

Observation = dict[str, Any]

_NO_CARD, _FACE_DOWN = 0, len(RANKS) + 1  # ranks lie between these
_ILLEGAL = -1.0
_MOST_STEPS = 200  # a game has at most 52 moves, so only illegal actions get this far


class HoleInOneEnv(gymnasium.Env[Observation, np.int64]):
    """An action is a slot of the tableau, and the last one is a draw. It observes only a view."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}  # noqa: RUF012 (Gymnasium's way)

    def __init__(
        self,
        game: str = DEFAULT_GAME,
        strict: bool = False,
        goal: str = "strokes",
        render_mode: str | None = None,
    ) -> None:
        if goal not in ("strokes", "wins"):
            raise MalformedInput(f"there is no goal {quoted(goal)}: choose wins or strokes")
        self._game, self._goal, self.render_mode = game_named(game, strict), goal, render_mode
        self._position = deal(1, game, strict=strict).start()
        slots, spaces = len(self._game.slots), gymnasium.spaces
        self.action_space = spaces.Discrete(slots + 1)
        self.observation_space = spaces.Dict(
            tableau=spaces.MultiDiscrete([_FACE_DOWN + 1] * slots),
            top=spaces.Discrete(len(RANKS) + 1),
            unseen=spaces.MultiDiscrete([len(SUITS) + 1] * len(RANKS)),
            stock=spaces.Discrete(self._game.stock_size + 1),
            action_mask=spaces.MultiBinary(slots + 1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The option `deal` names one. Without it, the deal is drawn at random."""
        super().reset(seed=None if seed is None else whole_number(seed, "a seed"))
        if unknown := set(options or ()) - {"deal"}:
            raise MalformedInput(f"there is no option {quoted(unknown.pop())}: there is only deal")
        number = (options or {}).get("deal", 1 + self.np_random.integers(LAST_DEAL))
        self._position = deal(number, self._game.name, strict=self._game.strict).start()
        return self._observation(), self._info()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action leaves the table as it is, and is rewarded with -1."""
        if not self.action_space.contains(action):
            raise IllegalMove(f"an action is a number from 0 to {len(self._game.slots)}")
        before, move, reward = self._position, self._moves()[int(action)], _ILLEGAL
        if move in before.legal:
            self._position = after = before.play(str(move))
            is_over = after.status != "playing"
            strokes = after.strokes - before.strokes + is_over  # the first is charged at the end
            reward = float(after.status == "won" if self._goal == "wins" else -strokes)
        is_over = self._position.status != "playing"
        return self._observation(), reward, is_over, False, self._info()

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. Libraries of masked learning ask for it by this name."""
        legal = self._position.legal
        return np.array([move in legal for move in self._moves()], np.int8)

    def render(self) -> Any:
        return str(self._position.view()) if self.render_mode == "ansi" else None

    def _moves(self) -> tuple[Move | None, ...]:
        return (*self._position.view().tableau, DRAW)

    def _observation(self) -> Observation:
        view = self._position.view()
        unseen = Counter(card[0] for card in view.unseen)
        return {
            "tableau": np.array([_coded(card) for card in view.tableau], np.int64),
            "top": np.int64(_coded(view.top)),
            "unseen": np.array([unseen[rank] for rank in RANKS], np.int64),
            "stock": np.int64(view.stock_left),
            "action_mask": self.action_masks(),
        }

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "view": self._position.view()}


def _coded(card: str | None) -> int:
    return _NO_CARD if card is None else _FACE_DOWN if card == UNSEEN else 1 + RANK_OF[card]


gymnasium.register("HoleInOne-v0", f"{__name__}:HoleInOneEnv", max_episode_steps=_MOST_STEPS)
