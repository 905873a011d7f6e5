"""Turns a few thousand labels into scores for a quarter of a million texts.

Teacher k never sees the labels of fold k, so its predictions there are honest, and they calibrate
the teachers.
"""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor

from trainer import calibration, heads, loop, teacher
from trainer.batches import Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.posts import Post
from trainer.recipes import Distillation
from trainer.remix import Remixer


@dataclass(frozen=True)
class Faculty:
    """The teachers, and the texts that they score."""

    plan: Distillation
    posts: Sequence[Post]
    checkpoints: Checkpoints

    def forum(self) -> list[Post]:
        """Return the real and invented posts, which every teacher scores."""
        return [post for post in self.posts if post.kind != "question"]

    def extra(self) -> list[Post]:
        """Return the questions and remixed posts. One teacher scores each, which is enough,
        because the student averages over many similar ones."""
        remixer = Remixer(self.posts, Random(2))
        questions = [post for post in self.posts if post.kind == "question"]
        return questions + [remixer.any() for _ in range(self.plan.remixed_posts)]

    def opinions(self, fold: int) -> tuple[Tensor, Tensor]:
        """Return one teacher's raw outputs for the forum posts and its share of the extra ones."""

        def make() -> tuple[Tensor, Tensor]:
            torch.manual_seed(fold)
            tokenizer = load_tokenizer(self.plan.teacher)

            def encode(posts: Sequence[Post]) -> Pieces:
                return Pieces.encode([post.text for post in posts], tokenizer, teacher.WINDOW)

            network = teacher.Teacher(self.plan.teacher)
            examples = teacher.examples([p for p in self.posts if p.fold != fold], Random(fold))
            wanted = heads.targets([post.labels for post in examples])
            teacher.teach(network, encode(examples), wanted, self.plan.teaching)
            forum = loop.predict(network, encode(self.forum()))
            return forum, loop.predict(network, encode(self.extra()[fold :: self.plan.teachers]))

        return self.checkpoints.keep(f"teacher-{fold}", make)

    def train(self, jobs: int) -> None:
        """Checkpoint every teacher's opinions, this many teachers at a time."""
        with ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn")) as pool:
            list(pool.map(self.opinions, range(self.plan.teachers)))

    def scores(self) -> tuple[Tensor, UrgencyScale]:
        """Return calibrated scores for the forum posts followed by the extra ones."""
        forum = self.forum()
        opinions, shares = zip(*map(self.opinions, range(self.plan.teachers)), strict=True)
        rows = [i for i, post in enumerate(forum) if post.fold < self.plan.teachers]
        unseen = torch.stack(opinions)[[forum[i].fold for i in rows], rows]
        calibrated, scale = calibration.fit(unseen, [forum[i] for i in rows])
        agreed = torch.stack([heads.scores(calibrated(raw)) for raw in opinions]).mean(0)
        extra = torch.empty(sum(map(len, shares)), len(heads.COLUMNS))
        for fold, share in enumerate(shares):
            extra[fold :: self.plan.teachers] = heads.scores(calibrated(share))
        return torch.cat([agreed, extra]), scale
