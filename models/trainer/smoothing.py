"""Readies a trained network for int8, which gives all of a layer's inputs one scale.

A few channels of the feed-forward inputs reach fifteen times the size of the rest, and so coarsen
them all. Those are damped, and the weights that read them are raised to match (SmoothQuant).
"""

from collections.abc import Sequence
from random import Random

import torch
from tokenizers import Tokenizer
from torch import Tensor, nn

from trainer import loop
from trainer.batches import Pieces
from trainer.network import Transformer

# The share of a channel's excess, in logarithms, that is moved into the weights.
MOVED = 0.5
SAMPLE = 128


class Damped(nn.Linear):
    """The same function as a linear layer, with some inputs scaled down first."""

    def __init__(self, layer: nn.Linear, peaks: Tensor) -> None:
        super().__init__(layer.in_features, layer.out_features, device="meta")
        self.damping = nn.Buffer((peaks.median() / peaks).clamp(max=1) ** MOVED)
        self.weight, self.bias = nn.Parameter(layer.weight.detach() / self.damping), layer.bias

    def forward(self, input: Tensor) -> Tensor:
        """Return what the original layer would."""
        return super().forward(input * self.damping)


def smooth(network: Transformer, texts: Sequence[str], tokenizer: Tokenizer) -> None:
    """Damp each feed-forward input by its peak on a sample of the texts."""
    peaks: dict[nn.Module, list[Tensor]] = {}

    def observe(layer: nn.Module, inputs: tuple[Tensor, ...]) -> None:
        peaks.setdefault(layer, []).append(inputs[0].abs().amax((0, 1)))

    for layer in network.layers:
        layer.expand.register_forward_pre_hook(observe)
        layer.contract.register_forward_pre_hook(observe)
    sample = Random(0).sample(texts, min(SAMPLE, len(texts)))
    loop.predict(network, Pieces.encode(sample, tokenizer, len(network.places)))
    for layer in network.layers:
        layer.expand, layer.contract = (
            Damped(part, torch.stack(peaks[part]).mean(0))
            for part in (layer.expand, layer.contract)
        )
    network.cpu()
