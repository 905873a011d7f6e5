"""Distillation that a CPU can afford: a fine-tuned network is pruned, and imitates what it was."""

import copy
from collections.abc import Sequence
from random import Random

import numpy as np
import onnxruntime
import torch
from torch import Tensor
from torch.nn import functional

from trainer import heads, lessons, teacher
from trainer.batches import Batch, Pieces, load_tokenizer
from trainer.graph import Int8Graph
from trainer.posts import Post
from trainer.recipes import Recipe
from trainer.remix import Remixer
from trainer.student import Student

REMIXED_SHARE = 0.15
# The share of a target that is the post's own label, where it has one.
LABEL_SHARE = {"real": 0.5, "invented": 0.8}
# Matching the parent's features teaches more from each post than its sixteen columns do.
FEATURE_WEIGHT = 4.0


def examples(posts: Sequence[Post]) -> list[Post]:
    """Return the forum posts, some of them again amid calm text, and some remixed."""
    rng = Random(5)
    remixer = Remixer(posts, rng)
    unlabelled = [post for post in posts if post.kind == "real" and not post.labels]
    chosen = teacher.examples(posts, rng) + unlabelled
    return chosen + [remixer.any() for _ in range(int(REMIXED_SHARE * len(chosen)))]


def rows(parent: Student, posts: Sequence[Post], recipe: Recipe) -> Tensor:
    """Return the parent's scores and features, from its int8 graph, which is the faster."""
    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = torch.get_num_threads()
    session = onnxruntime.InferenceSession(Int8Graph().build(parent).SerializeToString(), options)
    pieces = Pieces.encode([p.text for p in posts], load_tokenizer(recipe.encoder), recipe.window)
    found = []
    for padded, length in zip(pieces.ids.long().cpu().numpy(), pieces.lengths, strict=True):
        ids = padded[None, :length]
        found += session.run(None, {"input_ids": ids, "attention_mask": np.ones_like(ids)})
    return torch.from_numpy(np.concatenate(found))


def shrink(parent: Student, posts: Sequence[Post], parents: Tensor, recipe: Recipe) -> Student:
    """Return a pruned copy of the parent, trained on the parent's rows and the posts' labels."""
    student = copy.deepcopy(parent)
    del student.stack[len(recipe.layers) :]
    for layer in student.layers:
        layer.dropout.p = recipe.dropout
    showings = [2.5 if p.kind == "invented" else 1.5 if p.labels else 1 for p in posts]
    pieces, sources = lessons.prepare(posts, showings, recipe)
    scores, features = parents.tensor_split([len(heads.COLUMNS)], 1)
    labels = heads.targets([post.labels for post in posts])
    shares = torch.tensor([[LABEL_SHARE[post.kind]] for post in posts])
    wanted = torch.where(labels.isnan(), scores, scores.lerp(labels, shares))
    wanted, features = (part[sources].to(pieces.ids.device) for part in (wanted, features))

    def loss(batch: Batch) -> Tensor:
        got = student.features(batch.ids, batch.mask).float()
        unlike = functional.mse_loss(got, features[batch.rows])
        return heads.loss(student.readout(got), wanted[batch.rows]) + FEATURE_WEIGHT * unlike

    lessons.follow(student, pieces, loss, recipe)
    return student
