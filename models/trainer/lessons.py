"""The texts that a network trains on."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from trainer import noise
from trainer.batches import Pieces, load_tokenizer
from trainer.posts import Post
from trainer.recipes import Recipe


class Lessons(NamedTuple):
    """Texts, and the post that each is a version of."""

    pieces: Pieces
    sources: Tensor


def prepare(posts: Sequence[Post], showings: Sequence[float], recipe: Recipe) -> Lessons:
    """Show each post about as often as asked, every second time roughened."""
    rng = Random(3)
    texts, sources = [], []
    for source, (post, times) in enumerate(zip(posts, showings, strict=True)):
        for showing in range(int(times + rng.random())):
            texts.append(noise.roughen(post.text, rng) if showing % 2 else post.text)
            sources.append(source)
    pieces = Pieces.encode(texts, load_tokenizer(recipe.encoder), recipe.window)
    return Lessons(pieces, torch.tensor(sources))
