"""Gives a trained student a sentence embedding, for grouping repeated questions.

A ridge regression from the student's early states to the stock encoder's embedding leaves the
scores untouched and adds almost nothing to the time a post takes.
"""

from collections.abc import Sequence
from dataclasses import replace

import torch
from torch import Tensor
from torch.nn import functional
from transformers import AutoConfig

from trainer import loop
from trainer.batches import Pieces, load_tokenizer
from trainer.network import Meaning, Transformer, linear
from trainer.posts import Post
from trainer.recipes import Recipe, Size

WIDTH = 128
# A word piece that makes up this share of all text counts half (smooth inverse frequency).
COMMON = 3e-3
RIDGE = 1e-3


def examples(posts: Sequence[Post], recipe: Recipe) -> Pieces:
    """Return the forum posts that ask for something."""
    asking = [post.text for post in posts if "?" in post.text or post.labels.get("blocked")]
    return Pieces.encode(asking[: recipe.most_posts], load_tokenizer(recipe.encoder), recipe.window)


def targets(recipe: Recipe, pieces: Pieces) -> Tensor:
    """Return the stock embeddings, along the directions in which they differ most."""
    config = AutoConfig.from_pretrained(recipe.encoder)
    size = Size(config.num_attention_heads, config.intermediate_size)
    stock = Transformer(replace(recipe, layers=(size,) * config.num_hidden_layers))
    width = stock.readout.in_features
    stock.readout = linear(torch.eye(width), torch.zeros(width))
    vectors = functional.normalize(loop.predict(stock, pieces))
    vectors -= vectors.mean(0)
    axes = torch.linalg.eigh(vectors.T.cov()).eigenvectors[:, -WIDTH:]
    # A rotation spreads the variance evenly, so that the sign of every number tells something.
    rotation = torch.linalg.qr(torch.randn(axes.shape[1], axes.shape[1])).Q
    return functional.normalize(vectors @ axes @ rotation)


def fit(student: Transformer, pieces: Pieces, wanted: Tensor) -> Meaning:
    """Return the part that maps the student's states to the wanted embeddings."""
    ids = pieces.ids.cpu()[torch.arange(pieces.ids.shape[1]) < pieces.lengths[:, None]]
    shares = ids.bincount(minlength=student.words.num_embeddings) / len(ids)
    meaning = Meaning(COMMON / (COMMON + shares))

    def summarise(ids: Tensor, mask: Tensor) -> Tensor:
        return meaning.to(ids.device).summarise(ids, mask, student.states(ids, mask))

    x = loop.predict(student, pieces, summarise).double()
    centre, y = x.mean(0), wanted.double()
    x -= centre
    weight = torch.linalg.solve(x.T @ x + RIDGE * len(x) * torch.eye(len(centre)), x.T @ y).T
    meaning.projection = linear(weight.float(), (y.mean(0) - weight @ centre).float())
    return meaning
