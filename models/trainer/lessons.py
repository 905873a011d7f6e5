"""What the student trains on, and its training."""

from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from trainer import heads, loop, noise, pruning
from trainer.batches import Batch, Pieces, load_tokenizer
from trainer.posts import Post
from trainer.recipes import Recipe
from trainer.student import Student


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


def learn(student: Student, lessons: Lessons, wanted: Tensor, recipe: Recipe) -> Student:
    """Train a student on each post's targets."""
    pieces = lessons.pieces
    wanted = wanted[lessons.sources].to(pieces.ids.device)

    def loss(batch: Batch) -> Tensor:
        return heads.loss(student(batch.ids, batch.mask), wanted[batch.rows])

    follow(student, pieces, loss, recipe)
    return student


def follow(
    student: Student, pieces: Pieces, loss: Callable[[Batch], Tensor], recipe: Recipe
) -> None:
    """Minimise a loss, pruning first if the recipe says so."""
    if recipe.pruning:
        pruning.prune(student, recipe.layers, pieces, loss, recipe.pruning)
    loop.fit(student, pieces, loss, recipe.training)
