"""Texts as word pieces on the training device, served in batches of similar length."""

from collections.abc import Iterator, Sequence
from itertools import batched
from typing import NamedTuple, Self

import numpy as np
import torch
from tokenizers import Tokenizer
from torch import Tensor
from transformers import AutoTokenizer

# Batches are cut from this many batches' worth of rows, sorted by length.
SORTED_TOGETHER = 40


def device() -> torch.device:
    """Return the GPU if there is one."""
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def load_tokenizer(name: str) -> Tokenizer:
    """Return a pretrained model's tokenizer, with padding and truncation off."""
    tokenizer: Tokenizer = AutoTokenizer.from_pretrained(name).backend_tokenizer
    tokenizer.no_padding()
    tokenizer.no_truncation()
    return tokenizer


class Batch(NamedTuple):
    """Some rows of a Pieces, padded on the right."""

    rows: Tensor
    ids: Tensor
    mask: Tensor


class Pieces:
    """A padded table of word-piece ids."""

    def __init__(self, ids: Tensor, lengths: Tensor) -> None:
        self.ids = ids.to(device())
        self.lengths = lengths
        self._masks = (torch.arange(ids.shape[1]) < lengths[:, None]).to(device())

    @classmethod
    def encode(cls, texts: Sequence[str], tokenizer: Tokenizer, window: int) -> Self:
        """Tokenise texts. A long one keeps its start and more of its end, where questions are."""
        ids = np.full((len(texts), window), tokenizer.token_to_id("<pad>") or 0, np.int32)
        lengths = np.zeros(len(texts), np.int64)
        start = window // 3
        encoded = (e for part in batched(texts, 50_000) for e in tokenizer.encode_batch_fast(part))
        for row, encoding in enumerate(encoded):
            pieces = encoding.ids
            if len(pieces) > window:
                pieces = pieces[:start] + pieces[start - window :]
            ids[row, : len(pieces)] = pieces
            lengths[row] = len(pieces)
        return cls(torch.from_numpy(ids), torch.from_numpy(lengths))

    def __len__(self) -> int:
        return len(self.lengths)

    def shuffled(self, size: int) -> Iterator[Batch]:
        """Yield random batches without end, each row once an epoch."""
        while True:
            spans = torch.randperm(len(self)).split(size * SORTED_TOGETHER)
            order = torch.cat([span[self.lengths[span].argsort()] for span in spans])
            yield from self._batches(order, size, shuffle=True)

    def shortest_first(self, size: int) -> Iterator[Batch]:
        """Yield every row once."""
        return self._batches(self.lengths.argsort(), size, shuffle=False)

    def _batches(self, order: Tensor, size: int, *, shuffle: bool) -> Iterator[Batch]:
        # Widths come from the CPU's copy, so that the GPU is never waited for.
        here, there = order.split(size), order.to(device()).split(size)
        for i in torch.randperm(len(here)).tolist() if shuffle else range(len(here)):
            width = -(-int(self.lengths[here[i]].max()) // 8) * 8
            rows = there[i]
            yield Batch(rows, self.ids[rows, :width].long(), self._masks[rows, :width])
