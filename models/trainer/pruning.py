"""Narrows a network's layers in rounds, training in between so that it recovers."""

from collections.abc import Callable

import torch
from torch import Tensor, nn

from trainer import loop
from trainer.batches import Batch, Pieces, device
from trainer.network import Layer, linear
from trainer.recipes import Recipe, Size

# The share of the surplus that is left after each round. The last cuts hurt most, so are smallest.
SURPLUS_LEFT = (0.65, 0.4, 0.2, 0.08, 0.0)


class Importance:
    """Sums how much the loss would change, to first order, without each head and each unit."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.heads = torch.zeros(layer.heads, device=device())
        self.units = torch.zeros(layer.contract.in_features, device=device())

    def observe(self) -> None:
        """Add the gradients of the latest batch."""
        self.heads += _saliency(self.layer.merge).view(self.layer.heads, -1).sum(1).abs()
        self.units += _saliency(self.layer.contract).abs()


def _saliency(reader: nn.Linear) -> Tensor:
    assert reader.weight.grad is not None
    return (reader.weight.detach() * reader.weight.grad).sum(0)


def keep(layer: Layer, heads: Tensor, units: Tensor) -> None:
    """Cut a layer down to the heads and units with these indexes."""
    width = layer.merge.in_features
    inner = torch.arange(width, device=heads.device).view(layer.heads, -1)[heads].flatten()
    qkv = torch.cat([inner + part * width for part in range(3)])
    layer.qkv = linear(layer.qkv.weight[qkv], layer.qkv.bias[qkv])
    layer.merge = linear(layer.merge.weight[:, inner], layer.merge.bias)
    layer.expand = linear(layer.expand.weight[units], layer.expand.bias[units])
    layer.contract = linear(layer.contract.weight[:, units], layer.contract.bias)


def prune(
    network: nn.Module, recipe: Recipe, pieces: Pieces, loss: Callable[[Batch], Tensor]
) -> None:
    """Bring each layer down to its size, if the recipe prunes."""
    if not recipe.pruning:
        return
    layers = [part for part in network.modules() if isinstance(part, Layer)]
    starts = [Size(layer.heads, layer.contract.in_features) for layer in layers]
    for left in SURPLUS_LEFT:
        watched = [Importance(layer) for layer in layers]

        def observe(watched: list[Importance] = watched) -> None:
            for importance in watched:
                importance.observe()

        loop.fit(network, pieces, loss, recipe.pruning, observe)
        for importance, start, end in zip(watched, starts, recipe.layers, strict=True):
            heads = end.heads + round(left * (start.heads - end.heads))
            units = end.units + round(left * (start.units - end.units) / 32) * 32
            keep(
                importance.layer,
                importance.heads.topk(heads).indices,
                importance.units.topk(units).indices,
            )
