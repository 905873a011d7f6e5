"""The paper's training: learn on source courses, then tune on a few of the target's posts."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from papers import epochs
from papers.binary import Example
from papers.convl.network import Kind, Network, Shape
from trainer import loop
from trainer.batches import Batch, Pieces, device
from trainer.heads import NEUTRAL

BATCH = 32
# The paper asks for an L2 penalty on the last layer and gives no strength. This is Keras's.
PENALTY = 0.01


def positive(examples: Sequence[Example], task: str) -> Tensor:
    """Tell which ratings are 4 or more, the cut that matches the paper's class shares."""
    return torch.tensor([float(e.labels[task]) >= NEUTRAL for e in examples])


def share(examples: Sequence[Example], part: float) -> list[Example]:
    """Return a random part. A larger part holds every smaller one."""
    return Random(0).sample(examples, len(examples))[: max(1, round(part * len(examples)))]


@dataclass(frozen=True)
class Learner:
    """Trains networks of one size, from one set of word vectors, for one task."""

    task: str
    shape: Shape
    tokenizer: Tokenizer
    vectors: Tensor

    def train(self, kind: Kind, examples: Sequence[Example], passes: int) -> Network:
        """Return a new network with every layer trained."""
        torch.manual_seed(0)
        return self._fit(Network(kind, self.shape, self.vectors, 1), examples, passes)

    def transfer(
        self, source: Network, examples: Sequence[Example], passes: int, frozen: int
    ) -> Network:
        """Return a tuned copy of a network, with its first layers left as they were."""
        torch.manual_seed(0)
        target = copy.deepcopy(source)
        target.freeze(frozen)
        return self._fit(target, examples, passes)

    def accuracy(self, network: Network, examples: Sequence[Example]) -> float:
        """Return the share of posts that a network gets right."""
        said = loop.predict(network, self._pieces(examples))[:, 0] > 0
        return float((said == positive(examples, self.task)).float().mean())

    def _fit(self, network: Network, examples: Sequence[Example], passes: int) -> Network:
        network.to(device()).train()
        wanted = positive(examples, self.task).float().to(device())

        def loss(batch: Batch) -> Tensor:
            cost = functional.binary_cross_entropy_with_logits(
                network(batch.ids, batch.mask)[:, 0], wanted[batch.rows]
            )
            return cost + PENALTY * network.readout.weight.square().sum()

        # Keras's defaults for RMSprop.
        optimiser = torch.optim.RMSprop(network.parameters(), lr=1e-3, alpha=0.9)
        epochs.run(optimiser, loss, self._pieces(examples), BATCH, passes)
        return network

    def _pieces(self, examples: Sequence[Example]) -> Pieces:
        pieces = Pieces.encode([e.text for e in examples], self.tokenizer, self.shape.window)
        # A post of punctuation alone is read as one empty word.
        return Pieces(pieces.ids, pieces.lengths.clamp(min=1))
