"""Makes probabilities honest, and picks the urgent threshold, on posts that a network never saw."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor

from trainer import heads
from trainer.heads import COLUMNS, NEUTRAL, URGENCY_RATING, URGENT
from trainer.network import Transformer, linear
from trainer.posts import Post

# Besides its own output, a column may read the rating that it was cut from.
READS_RATING = {
    "urgent": "urgency_rating",
    "unconfused": "confusion_rating",
    "confused": "confusion_rating",
    "negative": "sentiment_rating",
}
# Keeps a column that has few labels close to what the network said.
PRIOR = 2.0
ENOUGH_REAL_LABELS = 100


class Calibration(NamedTuple):
    """A linear map from raw outputs to calibrated ones."""

    matrix: Tensor
    bias: Tensor

    def __call__(self, raw: Tensor) -> Tensor:
        """Return calibrated raw outputs."""
        return raw @ self.matrix.T + self.bias

    def fold_into(self, student: Transformer) -> None:
        """Make the student's own outputs the calibrated ones."""
        readout = student.cpu().readout
        student.readout = linear(self.matrix @ readout.weight, self(readout.bias))


class UrgencyScale(NamedTuple):
    """Where urgent begins, and the rating points for each unit of log-odds from there."""

    threshold: float
    slope: float


def fit(raw: Tensor, posts: Sequence[Post]) -> tuple[Calibration, UrgencyScale]:
    """Calibrate a network from its raw outputs for posts that it did not train on."""
    wanted = heads.targets([post.labels for post in posts])
    # Invented posts have unnatural class shares, so real ones alone calibrate what they can.
    # They hold too few blocked or distressed authors for that.
    real = torch.tensor([post.kind == "real" for post in posts])
    covered = (~wanted[real].isnan()).sum(0) >= ENOUGH_REAL_LABELS
    covered[[COLUMNS.index("blocked"), COLUMNS.index("distress")]] = False
    wanted[~real[:, None] & covered] = torch.nan
    calibrated = _platt(raw, wanted)
    return calibrated, _urgency_scale(calibrated(raw), wanted)


def _platt(raw: Tensor, wanted: Tensor) -> Calibration:
    """Fit Platt scaling to every column at once."""
    identity = torch.eye(len(COLUMNS))
    free = identity.clone()
    for column, rating in READS_RATING.items():
        free[COLUMNS.index(column), COLUMNS.index(rating)] = 1
    change = torch.zeros_like(identity, requires_grad=True)
    bias = torch.zeros(len(COLUMNS), requires_grad=True)
    optimiser = torch.optim.LBFGS([change, bias], max_iter=300, line_search_fn="strong_wolfe")

    def cost() -> Tensor:
        optimiser.zero_grad()
        total = heads.loss(Calibration(identity + change * free, bias)(raw), wanted) * len(raw)
        total = total + PRIOR * (change.square().sum() + bias.square().sum())
        torch.autograd.backward(total)
        return total

    optimiser.step(cost)
    return Calibration((identity + change * free).detach(), bias.detach())


def _urgency_scale(calibrated: Tensor, wanted: Tensor) -> UrgencyScale:
    """Choose the threshold for the best F1, and fit the ratings around it."""
    rated = ~wanted[:, URGENT].isnan()
    odds, wanted = calibrated[rated, URGENT], wanted[rated]
    found = wanted[odds.argsort(descending=True), URGENT].cumsum(0)
    best_f1 = (2 * found / (torch.arange(1, len(found) + 1) + found[-1])).max()
    # Calibrated probabilities reach the best F1 at half its value, which is steadier than the
    # place of the peak itself.
    threshold = (best_f1 / 2).clamp(min=0.05)
    distance = odds - threshold.logit()
    slope = distance @ (wanted[:, URGENCY_RATING] - NEUTRAL) / distance.square().sum()
    return UrgencyScale(round(float(threshold), 3), max(float(slope), 0.1))
