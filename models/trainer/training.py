"""A whole run: from cleaned posts to a calibrated student."""

from collections.abc import Sequence
from random import Random

import torch

from trainer import calibration, embedding, heads, lessons, loop, teacher
from trainer.batches import Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.distillation import Faculty
from trainer.posts import Post
from trainer.recipes import Recipe
from trainer.remix import weight
from trainer.student import Student, linear


def train(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints, jobs: int
) -> tuple[Student, UrgencyScale]:
    """Train by the recipe, using what the checkpoints already hold."""

    def make() -> tuple[Student, UrgencyScale]:
        torch.manual_seed(0)
        if recipe.distillation:
            faculty = Faculty(recipe.distillation, posts, checkpoints)
            faculty.train(jobs)
            scores, scale = faculty.scores()
            return lessons.learn(distilled_lessons(faculty, recipe), scores, recipe).cpu(), scale
        return _from_labels(recipe, posts)

    student, scale = checkpoints.keep("student", make)
    pieces, asks = embedding_examples(posts, recipe)
    wanted = checkpoints.keep("embeddings", lambda: embedding.targets(recipe, pieces, asks))
    student.meaning = embedding.fit(student, pieces, wanted)
    return student, scale


def embedding_examples(posts: Sequence[Post], recipe: Recipe) -> tuple[Pieces, list[bool]]:
    """Return a sample of the texts, and which of them are forum posts that ask something."""
    sample = Random(4).sample(posts, min(len(posts), recipe.embedded_posts))
    pieces = Pieces.encode([p.text for p in sample], load_tokenizer(recipe.encoder), recipe.window)
    return pieces, [post.kind != "question" and "?" in post.text for post in sample]


def distilled_lessons(faculty: Faculty, recipe: Recipe) -> lessons.Lessons:
    """Return every text that the teachers score, the scarce kinds most often."""
    forum, extra = faculty.forum(), faculty.extra()
    showings = [6 * weight(post) for post in forum]
    showings += [1 if post.kind == "question" else 3 for post in extra]
    return lessons.prepare(forum + extra, showings, recipe)


def _from_labels(recipe: Recipe, posts: Sequence[Post]) -> tuple[Student, UrgencyScale]:
    """Fine-tune on all folds but the first, which calibrates."""
    rng = Random(0)
    labelled = [post for post in posts if post.labels]
    rng.shuffle(labelled)
    labelled = labelled[: recipe.most_posts]
    examples = teacher.examples([post for post in labelled if post.fold], rng)
    wanted = heads.targets([post.labels for post in examples])
    student = lessons.learn(
        lessons.prepare(examples, [1.1] * len(examples), recipe), wanted, recipe
    )

    unseen = [post for post in labelled if not post.fold]
    pieces = Pieces.encode([p.text for p in unseen], load_tokenizer(recipe.encoder), recipe.window)
    calibrated, scale = calibration.fit(loop.predict(student, pieces), unseen)
    readout = student.cpu().readout
    student.readout = linear(calibrated.matrix @ readout.weight, calibrated(readout.bias))
    return student, scale
