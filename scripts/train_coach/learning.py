"""`coach.network` in PyTorch, and a step of gradient descent on it."""

from typing import Any

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from holeinone.coach.features import BUCKETS, HEAD, ROUGH_ROWS, ROWS, mirrored_rows
from holeinone.coach.network import LAYERS, NETWORK, POOLING, STROKE_UNIT, Network, network_from
from holeinone.coach.packed_view import RANK_COUNT
from holeinone.native.arrays import Floats, Records
from holeinone.native.compiling import kernel
from holeinone.native.vectors import FLOATS, load, store

Weights = dict[str, Tensor]

_MATRICES = ("head", *(f"layer{layer}" for layer in range(LAYERS)))
_MATRIX_RATE, _ROW_RATE, _OTHER_RATE, _DECAY = 0.01, 0.015, 0.002, 0.02
_WIN_WEIGHT, _NEARLY_SURE = 1.2, 2e-3
_MIRRORED_ROWS = torch.tensor(mirrored_rows())


@kernel
def _add_rows(samples: Records, rows: Floats, buckets: Floats, is_backward: bool) -> None:
    """Adds each feature's row to its bucket or, going backward, the bucket to the row."""
    for place in range(len(samples)):
        sample = samples[place]
        for index in range(sample.count):
            row, bucket = divmod(sample.features[index], BUCKETS)
            bucket = bucket * len(samples) + place
            total = load(rows, row) + load(buckets, bucket)
            if is_backward:
                store(rows, row, total)
            else:
                store(buckets, bucket, total)


class _Buckets(torch.autograd.Function):
    """What `embedding_bag` does, in a tenth of its time."""

    @staticmethod
    def forward(context: Any, rows: Tensor, samples: Records) -> Tensor:
        context.samples, buckets = samples, torch.zeros(HEAD + 1, len(samples), FLOATS)
        _add_rows(samples, rows.detach().numpy(), buckets.numpy(), False)
        return buckets.bfloat16()

    @staticmethod
    def backward(context: Any, *slopes: Tensor) -> tuple[Tensor, None]:
        rows = torch.zeros(ROWS, FLOATS)
        _add_rows(context.samples, rows.numpy(), slopes[0].float().contiguous().numpy(), True)
        return rows, None


def first_weights() -> Weights:
    weights = {name: 0.07 * torch.randn(3 * FLOATS, FLOATS) for name in _MATRICES}
    weights["head"] = 0.1 * torch.randn(FLOATS, FLOATS)
    weights["output"] = 0.01 * torch.randn(2, 2 * FLOATS)
    weights["rows"], weights["bias"] = torch.zeros(ROWS, FLOATS), torch.zeros(LAYERS, FLOATS)
    weights["rows"][ROUGH_ROWS:] = 0.05 * torch.randn(ROWS - ROUGH_ROWS, FLOATS)
    weights["rows"][:2] = 0.05  # one of these is in every rank, which starts all channels alive
    weights["trust"] = torch.diag(torch.tensor([STROKE_UNIT, 1.0]))  # the rough values as they are
    return weights


def _symmetric(weights: Weights) -> Weights:
    """Where ranks form a ring, up is as good as down. Holding to that doubles what a game teaches.

    The mirror image of a network swaps the directions, and the two halves of every vector.
    """
    half = FLOATS // 2
    mirror = {
        "rows": weights["rows"][_MIRRORED_ROWS].roll(half, 1),
        "bias": weights["bias"].roll(half, 1),
        "head": weights["head"].roll((half, half), (0, 1)),
        "output": weights["output"].view(2, 2, FLOATS).roll(half, 2),
        "trust": weights["trust"],
    }
    for name in _MATRICES[1:]:
        mirror[name] = weights[name].view(3, FLOATS, FLOATS).flip(0).roll((half, half), (1, 2))
    return {name: (each + mirror[name].view_as(each)) / 2 for name, each in weights.items()}


class Learner:
    def __init__(self, weights: Weights, wraps: bool) -> None:
        self._wraps = wraps
        self._free = {
            name: each.detach().clone().requires_grad_() for name, each in weights.items()
        }
        others = [self._free[name] for name in ("bias", "output", "trust")]
        groups = [
            {"params": [self._free["rows"]], "lr": _ROW_RATE, "weight_decay": _DECAY},
            {"params": others, "lr": _OTHER_RATE, "weight_decay": 0},
        ]
        self._optimisers = (
            torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True),
            torch.optim.Muon([self._free[name] for name in _MATRICES], _MATRIX_RATE, _DECAY),
        )
        self._groups = [(g, g["lr"]) for each in self._optimisers for g in each.param_groups]

    @property
    def weights(self) -> Weights:
        return _symmetric(self._free) if self._wraps else self._free

    @property
    def network(self) -> Network:
        """In half precision, as it is stored."""
        arrays = {name: each.detach().half().numpy() for name, each in self.weights.items()}
        # A kernel's rank sends to its neighbours, where here a rank takes from them.
        layers = np.array([arrays[name].reshape(3, FLOATS, FLOATS) for name in _MATRICES[1:]])
        arrays["mixing"] = layers[:, ::-1].swapaxes(1, 2)
        arrays["trust"] = np.pad(arrays["trust"], ((0, 0), (0, NETWORK["trust"].shape[1] - 2)))
        return network_from(arrays)

    def drop_unused_rows(self) -> None:
        """Those of another game would take room in the file."""
        rows = self._free["rows"]
        rows.detach()[self._optimisers[0].state[rows]["exp_avg_sq"].sum(1) == 0] = 0

    def judge(self, samples: Records) -> tuple[Tensor, Tensor]:
        """The log odds of winning, and the strokes to come."""
        weights, rough = self.weights, torch.tensor(samples["rough"])
        ranks, every, head = _Buckets.apply(weights["rows"], samples).split([RANK_COUNT, 1, 1])
        from_rough = rough @ weights["rows"][ROUGH_ROWS:].view(2, 2 * FLOATS)
        ranks = (ranks + (every + from_rough[:, :FLOATS]).bfloat16()).relu_()
        for name, bias in zip(_MATRICES[1:], weights["bias"].bfloat16(), strict=True):
            below, above = ranks.roll(1, 0), ranks.roll(-1, 0)
            if not self._wraps:
                below[0] = above[-1] = 0
            beside = torch.cat([below, ranks, above], 2)
            ranks = ranks + functional.linear(beside, weights[name].bfloat16().T, bias).relu_()
        pooled = ranks.sum(0).float() * POOLING
        head = (head[0] + from_rough[:, FLOATS:] + pooled @ weights["head"]).relu()
        figures = torch.cat([pooled, head], 1) @ weights["output"].T + rough @ weights["trust"].T
        return figures[:, 0], figures[:, 1] * STROKE_UNIT

    def step(self, samples: Records, pace: float) -> None:
        """`pace` is a share of the full rates of learning."""
        (odds, strokes), targets = self.judge(samples), torch.tensor(samples["target"])
        wins = targets[:, 0].clamp(0, 1)
        # Near a sure win or a sure loss, small differences decide moves, so they weigh more.
        # The weight must not depend on the target, or rare losses would be underrated.
        chance = odds.detach().sigmoid()
        weight = _WIN_WEIGHT * (chance * (1 - chance) + _NEARLY_SURE) ** -0.75
        loss = functional.binary_cross_entropy_with_logits(odds, wins, weight)
        (loss + functional.huber_loss(strokes, targets[:, 1])).backward()
        for group, rate in self._groups:
            group["lr"] = rate * pace
        for optimiser in self._optimisers:
            optimiser.step()
            optimiser.zero_grad()
