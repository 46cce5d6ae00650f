"""Many games at once. It behaves as Gymnasium's `sync` mode does, but gives no views."""

import sys
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium.utils.seeding import np_random
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space

from holeinone.gym.single import HoleInOneEnv
from holeinone.gym.starts import asked_for, filled_in
from holeinone.gym.stepping import (
    DECKS_AHEAD,
    TABLE,
    Outcomes,
    Seen,
    begin_all,
    rules_of,
    step_all,
)
from holeinone.native.arrays import Integers
from holeinone.rules.cards import DECK, RANKS, rank
from holeinone.rules.errors import HoleInOneError, IllegalMove, MalformedInput, whole_number
from holeinone.rules.games import DEFAULT_GAME
from holeinone.study.encoding import NO_CARD, Observation


class HoleInOneVectorEnv(VectorEnv[Observation, Integers, Any]):
    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012 (Gymnasium's way)

    def __init__(
        self,
        num_envs: int = 1,
        game: str = DEFAULT_GAME,
        strict: bool = False,
        goal: str = "strokes",
        max_episode_steps: int | None = None,
    ) -> None:
        single = HoleInOneEnv(game, strict, goal)
        self.num_envs, self._game = num_envs, single.game
        self._limits = goal == "wins", max_episode_steps or sys.maxsize
        self.single_action_space = single.action_space
        self.single_observation_space = single.observation_space
        self.action_space = batch_space(single.action_space, num_envs)
        self.observation_space = batch_space(single.observation_space, num_envs)
        self._tables = np.zeros(num_envs, TABLE)
        self._chances: dict[int, np.random.Generator] = {}

    def reset(
        self,
        *,
        seed: int | Sequence[int | None] | None = None,
        options: dict[str, Any] | None = None,
    ) -> tuple[Observation, dict[str, Any]]:
        """Game `i` gets the seed plus `i`, and every game gets the options."""
        position = asked_for(self._game, options)
        for at, own in enumerate(self._seeds(seed)):
            if own is not None or at not in self._chances:
                self._chances[at], self._tables["dealt"][at] = np_random(own)[0], DECKS_AHEAD
        self._shuffle_ahead()
        for table in self._tables if options else ():
            laid = filled_in(position, table["decks"][table["dealt"]].tolist())
            view, table["ranks"] = laid.view(), list(map(rank, laid.deal.cards))
            table["occupied"], table["stock"] = view.occupied, view.stock_left
            table["top"], table["dealt"] = (
                rank(view.top) if view.top else NO_CARD,
                table["dealt"] + 1,
            )
        begin_all(rules_of(self._game), self._tables, seen := self._blank(), bool(options))
        return seen._asdict(), self._info(seen)

    def step(self, actions: Integers) -> tuple[Observation, Any, Any, Any, dict[str, Any]]:
        actions, count, last = np.asarray(actions), self.num_envs, len(self._game.slots)
        if not self._chances:
            raise HoleInOneError("call reset before step")
        is_shaped = actions.shape == (count,) and actions.dtype.kind in "iu"
        if not (is_shaped and actions.min() >= 0 and actions.max() <= last):
            raise IllegalMove(f"the actions are {count} numbers from 0 to {last}")
        self._shuffle_ahead()
        seen = self._blank()
        outcomes = Outcomes(np.empty(count), np.empty(count, bool), np.empty(count, bool))
        given = actions.astype(np.int64)
        step_all(rules_of(self._game), self._tables, given, self._limits, seen, outcomes)
        return seen._asdict(), *outcomes, self._info(seen)

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if not isinstance(seed, Sequence):
            seed = [None if seed is None else seed + at for at in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise MalformedInput(f"give one seed, or one for each of the {self.num_envs} games")
        return [None if each is None else whole_number(each, "a seed") for each in seed]

    def _shuffle_ahead(self) -> None:
        """The same decks as the single environment shuffles one by one."""
        for at in np.flatnonzero(self._tables["dealt"] == DECKS_AHEAD).tolist():
            table = self._tables[at]
            table["decks"] = self._chances[at].random((DECKS_AHEAD, len(DECK))).argsort()
            table["dealt"] = 0

    def _blank(self) -> Seen:
        """Fresh arrays, since a caller may keep those of an earlier step."""
        count, slots = self.num_envs, len(self._game.slots)
        shapes = (count, slots), count, (count, len(RANKS)), count
        tableau, top, unseen, stock = (np.empty(shape, np.int64) for shape in shapes)
        return Seen(tableau, top, unseen, stock, np.empty((count, slots + 1), np.int8))

    def _info(self, seen: Seen) -> dict[str, Any]:
        return {
            "action_mask": seen.action_mask.copy(),
            "_action_mask": np.ones(self.num_envs, bool),
        }
