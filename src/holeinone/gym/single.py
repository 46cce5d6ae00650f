"""One game at a time, by the package's own rules."""

from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from holeinone.gym.starts import asked_for, filled_in
from holeinone.rules.cards import DECK, RANKS, SUITS
from holeinone.rules.deals import deal
from holeinone.rules.errors import IllegalMove, MalformedInput, quoted, whole_number
from holeinone.rules.games import DEFAULT_GAME, game_named
from holeinone.study.encoding import FACE_DOWN, Observation, actions_of, observed

ILLEGAL = -1.0  # as a reward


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
        self.game, self._goal, self.render_mode = game_named(game, strict), goal, render_mode
        self._position = deal(1, game, strict=strict).start()
        slots, spaces = len(self.game.slots), gymnasium.spaces
        self.action_space = spaces.Discrete(slots + 1)
        self.observation_space = spaces.Dict(
            tableau=spaces.MultiDiscrete([FACE_DOWN + 1] * slots),
            top=spaces.Discrete(len(RANKS) + 1),
            unseen=spaces.MultiDiscrete([len(SUITS) + 1] * len(RANKS)),
            stock=spaces.Discrete(self.game.stock_size + 1),
            action_mask=spaces.MultiBinary(slots + 1),
        )

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """The option `deal`, `position` or `board` says where. What it leaves open is shuffled."""
        super().reset(seed=None if seed is None else whole_number(seed, "a seed"))
        order = self.np_random.random(len(DECK)).argsort().tolist()
        self._position = filled_in(asked_for(self.game, options), order)
        return self._seen()

    def step(self, action: np.int64) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """An illegal action leaves the table as it is, and is rewarded with -1."""
        if not self.action_space.contains(action):
            raise IllegalMove(f"an action is a number from 0 to {len(self.game.slots)}")
        before, reward = self._position, ILLEGAL
        if (move := actions_of(before.view())[int(action)]) in before.legal:
            self._position = after = before.play(str(move))
            is_over = after.status != "playing"
            strokes = after.strokes - before.strokes + is_over  # the first is charged at the end
            reward = float(after.status == "won" if self._goal == "wins" else -strokes)
        observation, info = self._seen()
        return observation, reward, self._position.status != "playing", False, info

    def action_masks(self) -> NDArray[np.int8]:
        """1 for each legal action. Libraries of masked learning ask for it by this name."""
        return np.asarray(observed(self._position.view())["action_mask"])

    def render(self) -> Any:
        return str(self._position.view()) if self.render_mode == "ansi" else None

    def _seen(self) -> tuple[Observation, dict[str, Any]]:
        observation = observed(view := self._position.view())
        return observation, {"action_mask": observation["action_mask"].copy(), "view": view}
