"""A whole run: from cleaned posts to a calibrated network with an embedding."""

from collections.abc import Sequence

from trainer import distillation, embedding, faculty, supervised
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.network import Transformer
from trainer.posts import Post
from trainer.recipes import Recipe


def train(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints, jobs: int
) -> tuple[Transformer, UrgencyScale]:
    """Train by the recipe, using what the checkpoints already hold."""
    student, scale = checkpoints.keep("student", lambda: _student(recipe, posts, checkpoints, jobs))
    pieces = embedding.examples(posts, recipe)
    wanted = checkpoints.keep("embeddings", lambda: embedding.targets(recipe, pieces))
    student.meaning = embedding.fit(student, pieces, wanted)
    return student, scale


def _student(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints, jobs: int
) -> tuple[Transformer, UrgencyScale]:
    if not recipe.distillation:
        return supervised.train(recipe, posts, fold=0)
    teachers = faculty.Faculty(recipe.distillation, posts, checkpoints)
    opinion = faculty.agree(teachers.opinions(jobs))
    return distillation.distil(recipe, teachers.texts(), opinion), opinion.scale
