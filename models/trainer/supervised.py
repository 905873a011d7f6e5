"""Training straight from the labels, which makes the teachers and the quick recipe's model."""

from collections.abc import Sequence
from random import Random

import torch
from torch import Tensor

from trainer import calibration, heads, lessons, loop, pruning
from trainer.batches import Batch, Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.network import Transformer
from trainer.posts import Post
from trainer.recipes import Recipe
from trainer.remix import Remixer


def train(recipe: Recipe, posts: Sequence[Post], fold: int) -> tuple[Transformer, UrgencyScale]:
    """Fine-tune on the labelled posts of all folds but this one, which calibrates."""
    torch.manual_seed(fold)
    rng = Random(fold)
    labelled = [post for post in posts if post.labels]
    rng.shuffle(labelled)
    labelled = labelled[: recipe.most_posts]
    seen = [post for post in labelled if post.fold != fold]
    remixer = Remixer(seen, rng)
    seen += [remixer.buried() for _ in range(int(recipe.buried_share * len(seen)))]
    pieces, sources = lessons.prepare(seen, [1 + recipe.rough_share] * len(seen), recipe)
    wanted = heads.targets([post.labels for post in seen])[sources].to(pieces.ids.device)
    network = Transformer(recipe)

    def loss(batch: Batch) -> Tensor:
        return heads.loss(network(batch.ids, batch.mask), wanted[batch.rows])

    pruning.prune(network, recipe, pieces, loss)
    loop.fit(network, pieces, loss, recipe.training)

    unseen = [post for post in labelled if post.fold == fold]
    pieces = Pieces.encode([p.text for p in unseen], load_tokenizer(recipe.encoder), recipe.window)
    with loop.autocast():
        raw = loop.predict(network, pieces)
    calibrated, scale = calibration.fit(raw, unseen)
    calibrated.fold_into(network)
    return network, scale
