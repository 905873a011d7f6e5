"""Turns a few thousand labels into scores for every forum post, and for many remixed ones."""

import multiprocessing
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import NamedTuple

import torch
from torch import Tensor

from trainer import heads, loop, supervised
from trainer.batches import Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.posts import Post
from trainer.recipes import Distillation
from trainer.remix import Remixer


class Opinion(NamedTuple):
    """What one teacher makes of some texts. The rows of those that it did not read are NaN."""

    scores: Tensor
    features: Tensor
    scale: UrgencyScale


@dataclass(frozen=True)
class Faculty:
    """The teachers. Teacher k never sees the labels of fold k, which calibrate it."""

    plan: Distillation
    posts: Sequence[Post]
    checkpoints: Checkpoints

    def texts(self) -> list[Post]:
        """Return the posts, which every teacher reads, and then the remixed ones.

        One teacher reads each of those, because the student averages over many that are alike.
        """
        remixer = Remixer(self.posts, Random(2))
        return [*self.posts, *(remixer.mixed() for _ in range(self.plan.remixed_posts))]

    def opinions(self, jobs: int) -> list[Opinion]:
        """Return each teacher's opinion of the texts, training this many teachers at a time."""
        threads = max(torch.get_num_threads() // jobs, 1)
        spawn = multiprocessing.get_context("spawn")
        with ProcessPoolExecutor(jobs, spawn, torch.set_num_threads, (threads,)) as pool:
            return list(pool.map(self._opinion, range(self.plan.teachers)))

    def _opinion(self, fold: int) -> Opinion:
        return self.checkpoints.keep(f"opinion-{fold}", lambda: self._read(fold))

    def _read(self, fold: int) -> Opinion:
        recipe, texts = self.plan.teacher, self.texts()
        teacher, scale = self.checkpoints.keep(
            f"teacher-{fold}", lambda: supervised.train(recipe, self.posts, fold)
        )
        rows = [*range(len(self.posts) + fold, len(texts), self.plan.teachers)]
        rows += range(len(self.posts))
        tokenizer = load_tokenizer(recipe.encoder)
        pieces = Pieces.encode([texts[row].text for row in rows], tokenizer, recipe.window)
        with loop.autocast():
            read = loop.predict(teacher, pieces, teacher.features)
        features = read.new_full((len(texts), read.shape[1]), torch.nan)
        features[rows] = read
        scores = heads.scores(teacher.cpu().read(features).detach())
        features -= read.mean(0)
        return Opinion(scores, (features / read.var(0).mean().sqrt()).half(), scale)


def agree(opinions: Sequence[Opinion]) -> Opinion:
    """Return the mean of the scores and of the scales, with all the features side by side."""
    scores, features, scales = zip(*opinions, strict=True)
    threshold, slope = map(fmean, zip(*scales, strict=True))
    scale = UrgencyScale(round(threshold, 3), slope)
    return Opinion(torch.stack(scores).nanmean(0), torch.cat(features, 1), scale)
