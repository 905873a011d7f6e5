"""Trains a small student to give its teachers' scores."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor, nn
from torch.nn import functional

from trainer import heads, lessons, loop, pruning
from trainer.batches import Batch
from trainer.faculty import Opinion
from trainer.network import Transformer
from trainer.posts import Post
from trainer.recipes import Recipe
from trainer.remix import Remixer

# The share of a target that is the post's own label, where it has one.
LABEL_SHARE = {"real": 0.25, "invented": 0.7}
# Matching the teachers' features teaches more from each post than its sixteen columns do.
FEATURE_WEIGHT = 2.0


class Pupil(nn.Module):
    """A student, and a layer that reads the teachers' features from its own."""

    def __init__(self, student: Transformer, width: int) -> None:
        super().__init__()
        self.student = student
        self.readout = nn.Linear(student.readout.in_features, width)

    def forward(self, batch: Batch, scores: Tensor, features: Tensor) -> Tensor:
        """Return the loss against these targets, of which any may be NaN."""
        own = self.student.features(batch.ids, batch.mask)
        gaps: Tensor = (self.readout(own).float() - features.nan_to_num()) * ~features.isnan()
        return heads.loss(self.student.read(own), scores) + FEATURE_WEIGHT * gaps.square().mean()


def distil(recipe: Recipe, texts: Sequence[Post], opinion: Opinion) -> Transformer:
    """Return a student that has learnt an opinion of the texts, and to find a buried plea."""
    torch.manual_seed(0)
    labels = heads.targets([post.labels for post in texts])
    shares = torch.tensor([[LABEL_SHARE.get(post.kind, 0)] for post in texts])
    scores = torch.where(labels.isnan(), opinion.scores, opinion.scores.lerp(labels, shares))

    labelled = [post for post in texts if post.labels]
    remixer = Remixer(labelled, Random(5))
    buried = [remixer.buried() for _ in range(int(recipe.buried_share * len(labelled)))]
    scores = torch.cat([scores, heads.targets([post.labels for post in buried])])
    features = functional.pad(opinion.features, (0, 0, 0, len(buried)), value=torch.nan)

    showings = [_showings(post) for post in texts] + [1] * len(buried)
    pieces, sources = lessons.prepare([*texts, *buried], showings, recipe)
    scores, features, sources = (t.to(pieces.ids.device) for t in (scores, features, sources))
    pupil = Pupil(Transformer(recipe), features.shape[1])

    def loss(batch: Batch) -> Tensor:
        rows = sources[batch.rows]
        cost: Tensor = pupil(batch, scores[rows], features[rows])
        return cost

    pruning.prune(pupil, recipe, pieces, loss)
    loop.fit(pupil, pieces, loss, recipe.training)
    return pupil.student.cpu()


def _showings(post: Post) -> int:
    """Return how often a text is shown in an epoch: the scarcer its kind, the more."""
    if post.kind == "remixed":
        return 1
    return 4 if post.kind == "invented" and post.labels else 2
