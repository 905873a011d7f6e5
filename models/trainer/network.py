"""A BERT or RoBERTa encoder whose layers can be narrowed: the teachers, and what ships."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import cast

import torch
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModel

from trainer.heads import COLUMNS
from trainer.recipes import Recipe


def linear(weight: Tensor, bias: Tensor) -> nn.Linear:
    """Return a linear layer that starts from copies of these values."""
    layer = nn.Linear(weight.shape[1], weight.shape[0], device="meta")
    layer.weight = nn.Parameter(weight.detach().clone())
    layer.bias = nn.Parameter(bias.detach().clone())
    return layer


class Layer(nn.Module):
    """One transformer layer, made from a pretrained BERT layer."""

    def __init__(self, source: nn.Module, heads: int, dropout: float) -> None:
        super().__init__()
        part = source.get_submodule
        qkv = [
            cast(nn.Linear, part(f"attention.self.{name}")) for name in ("query", "key", "value")
        ]
        self.qkv = linear(torch.cat([p.weight for p in qkv]), torch.cat([p.bias for p in qkv]))
        self.merge = cast(nn.Linear, part("attention.output.dense"))
        self.attention_norm = cast(nn.LayerNorm, part("attention.output.LayerNorm"))
        self.expand = cast(nn.Linear, part("intermediate.dense"))
        self.contract = cast(nn.Linear, part("output.dense"))
        self.output_norm = cast(nn.LayerNorm, part("output.LayerNorm"))
        self.dropout = nn.Dropout(dropout)
        self.head_width = self.merge.in_features // heads

    @property
    def heads(self) -> int:
        """The attention heads that are left."""
        return self.merge.in_features // self.head_width

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        """Return the new hidden states."""
        q, k, v = self.qkv(x).unflatten(2, (3, self.heads, -1)).permute(2, 0, 3, 1, 4)
        # On a CPU in bfloat16, scaled_dot_product_attention trains five times slower than this.
        likeness = (q * self.head_width**-0.5) @ k.mT
        attended = likeness.masked_fill_(~mask[:, None, None, :], -torch.inf).softmax(3) @ v
        x = self.attention_norm(x + self.dropout(self.merge(attended.transpose(1, 2).flatten(2))))
        change = self.contract(functional.gelu(self.expand(x)))
        return cast(Tensor, self.output_norm(x + self.dropout(change)))


class Meaning(nn.Module):
    """A sentence embedding, read from means of the first states in which rare words count most."""

    STATES = 2
    projection: nn.Linear

    def __init__(self, rarity: Tensor) -> None:
        super().__init__()
        self.rarity = nn.Buffer(rarity)

    def summarise(self, ids: Tensor, mask: Tensor, states: Iterable[Tensor]) -> Tensor:
        """Return what the projection reads."""
        shares = functional.normalize(self.rarity[ids] * mask, p=1)[..., None]
        return torch.cat([(x * shares).sum(1) for x in islice(states, self.STATES)], 1)


class Transformer(nn.Module):
    """Maps word pieces to the raw columns."""

    def __init__(self, recipe: Recipe) -> None:
        """Start from the recipe's encoder at full width, with its first layers if not all."""
        super().__init__()
        bert = AutoModel.from_pretrained(recipe.encoder)
        self.config = bert.config
        width, heads = bert.config.hidden_size, bert.config.num_attention_heads
        self.words: nn.Embedding = bert.embeddings.word_embeddings
        self.words.requires_grad_(False)
        # RoBERTa numbers its places from after the padding's.
        first = getattr(bert.embeddings, "padding_idx", -1) + 1
        places = bert.embeddings.position_embeddings.weight[first : first + recipe.window]
        self.places = nn.Parameter(
            (places + bert.embeddings.token_type_embeddings.weight[0]).detach()
        )
        self.norm: nn.LayerNorm = bert.embeddings.LayerNorm
        self.stack = nn.ModuleList(
            Layer(bert.encoder.layer[i], heads, recipe.dropout) for i in range(len(recipe.layers))
        )
        if recipe.frozen_layers:
            for part in (self.places, self.norm, *self.layers[: recipe.frozen_layers]):
                part.requires_grad_(False)
        # Each slice of the features chooses its own tokens, so that a short plea is not averaged
        # away by the calm text around it. Zeros make it start as mean pooling.
        self.readout_focus = linear(torch.zeros(heads, width), torch.zeros(heads))
        self.readout = nn.Linear(width, len(COLUMNS))
        self.meaning: Meaning | None = None

    @property
    def layers(self) -> Sequence[Layer]:
        """The layers, first to last."""
        return cast(Sequence[Layer], self.stack)

    def states(self, ids: Tensor, mask: Tensor) -> Iterator[Tensor]:
        """Yield the embedded tokens, then each layer's output."""
        x = self.norm(self.words(ids) + self.places[: ids.shape[1]])
        if torch.is_autocast_enabled(ids.device.type):
            x = x.bfloat16()  # Autocast alone would convert the states back after every sum.
        yield x
        for layer in self.layers:
            x = layer(x, mask)
            yield x

    def features(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Return the pooled state that the columns are read from."""
        *_, x = self.states(ids, mask)
        focus = self.readout_focus(x).masked_fill(~mask[..., None], -torch.inf).softmax(1)
        weighted: Tensor = x.unflatten(2, (focus.shape[2], -1)) * focus[..., None]
        return weighted.sum(1).flatten(1)

    def read(self, features: Tensor) -> Tensor:
        """Return the raw columns, in full precision."""
        with torch.autocast(features.device.type, enabled=False):
            row: Tensor = self.readout(features.float())
        return row

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Return one row a post."""
        return self.read(self.features(ids, mask))
