"""ConvL and the paper's two baselines, each of which lacks one of its layers."""

from dataclasses import dataclass
from typing import Literal

import torch
from torch import Tensor, nn
from torch.nn import functional

FILTER_WIDTH = 5
LAYERS = ("embedding", "convolution", "lstm", "readout")

type Kind = Literal["CNN", "LSTM", "ConvL"]


@dataclass(frozen=True)
class Shape:
    """A network's sizes. `pool` tokens become one step after the convolution."""

    window: int
    embedding: int
    filters: int
    hidden: int
    pool: int = 1
    dropout: float = 0.25


class Network(nn.Module):
    """Maps a batch, padded on the right, to raw outputs. Padding changes no output."""

    def __init__(self, kind: Kind, shape: Shape, vectors: Tensor, outputs: int) -> None:
        super().__init__()
        self.pool = {"CNN": 2, "LSTM": 1, "ConvL": shape.pool}[kind]
        self.embedding = nn.Embedding.from_pretrained(vectors.clone(), freeze=False)
        self.dropout = nn.Dropout(shape.dropout)
        self.convolution = (
            None
            if kind == "LSTM"
            else nn.Conv1d(shape.embedding, shape.filters, FILTER_WIDTH, padding="same")
        )
        width = shape.embedding if kind == "LSTM" else shape.filters
        self.lstm = None if kind == "CNN" else nn.LSTM(width, shape.hidden, batch_first=True)
        self.readout = nn.Linear(
            shape.hidden if self.lstm else width * shape.window // self.pool, outputs
        )
        if self.lstm:
            # As in Keras, the forget gate starts open.
            nn.init.ones_(self.lstm.get_parameter("bias_ih_l0")[shape.hidden : 2 * shape.hidden])

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Return one row a post."""
        x = self.dropout(self.embedding(ids)) * mask[..., None]
        if self.convolution:
            x = self.convolution(x.mT).relu() * mask[:, None]
            x = (functional.max_pool1d(x, self.pool, ceil_mode=True) if self.pool > 1 else x).mT
        if self.lstm:
            last = (mask[:, :: self.pool].sum(1) - 1).clamp(min=0)
            features = self.lstm(x)[0][torch.arange(len(x)), last]
        else:
            features = x.flatten(1)
        # The CNN has weights for a whole window, of which a short batch needs only the first.
        weight = self.readout.weight[:, : features.shape[1]]
        return functional.linear(self.dropout(features), weight, self.readout.bias)

    def freeze(self, layers: int) -> None:
        """Stop the first of the four layers from learning."""
        for name, parameter in self.named_parameters():
            parameter.requires_grad_(name.partition(".")[0] not in LAYERS[:layers])
