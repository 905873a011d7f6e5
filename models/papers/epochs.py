"""A training loop for the papers' own optimisers."""

import math
from collections.abc import Callable
from itertools import islice

import torch
from torch import Tensor

from trainer.batches import Batch, Pieces


def steps(pieces: Pieces, batch: int, epochs: int) -> int:
    """Return how many batches these epochs take."""
    return epochs * math.ceil(len(pieces) / batch)


def run(
    optimiser: torch.optim.Optimizer,
    loss: Callable[[Batch], Tensor],
    pieces: Pieces,
    batch: int,
    epochs: int,
) -> None:
    """Minimise a loss over whole epochs, each shuffled anew."""
    for rows in islice(pieces.shuffled(batch), steps(pieces, batch, epochs)):
        optimiser.zero_grad()
        torch.autograd.backward(loss(rows))
        optimiser.step()
