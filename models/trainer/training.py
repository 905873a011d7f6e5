"""A whole run: from cleaned posts to a calibrated student."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random

import torch

from trainer import calibration, embedding, heads, lessons, loop, shrinking, teacher
from trainer.batches import Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.distillation import Faculty
from trainer.posts import Post
from trainer.recipes import Recipe, Schedule
from trainer.remix import Remixer, weight
from trainer.student import Student

RECALIBRATING_POSTS = 1500


def train(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints, jobs: int
) -> tuple[Student, UrgencyScale]:
    """Train by the recipe, using what the checkpoints already hold."""
    student, scale = checkpoints.keep("student", lambda: _student(recipe, posts, checkpoints, jobs))
    if recipe.finishing or recipe.parent:
        _recalibrate(student, recipe, posts, checkpoints)
    pieces = embedding.examples(posts, recipe)
    wanted = checkpoints.keep("embeddings", lambda: embedding.targets(recipe, pieces))
    student.meaning = embedding.fit(student, pieces, wanted)
    return student, scale


def _student(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints, jobs: int
) -> tuple[Student, UrgencyScale]:
    torch.manual_seed(0)
    if recipe.distillation:
        faculty = Faculty(recipe.distillation, posts, checkpoints)
        faculty.train(jobs)
        scores, scale = faculty.scores()
        student = lessons.learn(Student(recipe), distilled_lessons(faculty, recipe), scores, recipe)
    elif source := recipe.parent:
        parent, scale = checkpoints.keep(
            "parent", lambda: _student(source, posts, checkpoints, jobs)
        )
        examples = shrinking.examples(posts)
        rows = checkpoints.keep("parent-rows", lambda: shrinking.rows(parent, examples, recipe))
        student = checkpoints.keep(
            "shrunk", lambda: shrinking.shrink(parent, examples, rows, recipe)
        )
    else:
        student, scale = _calibrated(recipe, posts, checkpoints)
    if recipe.finishing:
        _finish(student, recipe, recipe.finishing, posts)
    return student.cpu(), scale


def distilled_lessons(faculty: Faculty, recipe: Recipe) -> lessons.Lessons:
    """Return every text that the teachers score, the scarce kinds most often."""
    forum, extra = faculty.forum(), faculty.extra()
    showings = [6 * weight(post) for post in forum]
    showings += [1 if post.kind == "question" else 3 for post in extra]
    return lessons.prepare(forum + extra, showings, recipe)


def _calibrated(
    recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints
) -> tuple[Student, UrgencyScale]:
    return checkpoints.keep("calibrated", lambda: _from_labels(recipe, posts))


def _from_labels(recipe: Recipe, posts: Sequence[Post]) -> tuple[Student, UrgencyScale]:
    """Fine-tune on all folds but the first, which calibrates."""
    rng = Random(0)
    labelled = [post for post in posts if post.labels]
    rng.shuffle(labelled)
    labelled = labelled[: recipe.most_posts]
    examples = teacher.examples([post for post in labelled if post.fold], rng)
    student = _learn_labels(Student(recipe), examples, recipe)

    unseen = [post for post in labelled if not post.fold]
    pieces = Pieces.encode([p.text for p in unseen], load_tokenizer(recipe.encoder), recipe.window)
    calibrated, scale = calibration.fit(loop.predict(student, pieces), unseen)
    calibrated.fold_into(student)
    return student, scale


def _finish(student: Student, recipe: Recipe, schedule: Schedule, posts: Sequence[Post]) -> None:
    """Go on with every fold. Confusion is the slowest to learn, so its real posts count twice."""
    examples = teacher.examples(posts, Random(1))
    examples += [post for post in posts if post.kind == "real" and "confusion" in post.labels]
    _learn_labels(student, examples, replace(recipe, pruning=None, training=schedule))


def _learn_labels(student: Student, examples: Sequence[Post], recipe: Recipe) -> Student:
    material = lessons.prepare(examples, [1.1] * len(examples), recipe)
    return lessons.learn(student, material, heads.targets([p.labels for p in examples]), recipe)


def _recalibrate(
    student: Student, recipe: Recipe, posts: Sequence[Post], checkpoints: Checkpoints
) -> None:
    """Undo the overconfidence of a student that has seen every label.

    It takes the scale of the earlier, calibrated network, on posts with no urgency label or, when
    there are few of those, on remixed ones.
    """
    rng = Random(6)
    unseen = [post for post in posts if post.kind == "real" and "urgency" not in post.labels]
    rng.shuffle(unseen)
    remixer = Remixer(posts, rng)
    unseen += [remixer.reworded() for _ in range(RECALIBRATING_POSTS - len(unseen))]
    texts = [post.text for post in unseen[:RECALIBRATING_POSTS]]
    pieces = Pieces.encode(texts, load_tokenizer(recipe.encoder), recipe.window)
    earlier, _ = _calibrated(recipe.parent or recipe, posts, checkpoints)
    trusted = checkpoints.keep("trusted", lambda: loop.predict(earlier, pieces))
    calibration.borrow(loop.predict(student, pieces), trusted).fold_into(student)
