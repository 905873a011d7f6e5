"""The large networks that learn from the labels and then score text for the student."""

from collections.abc import Sequence
from random import Random

from torch import Tensor, nn
from transformers import AutoModel

from trainer import heads, loop
from trainer.batches import Batch, Pieces
from trainer.posts import Post
from trainer.recipes import Schedule
from trainer.remix import Remixer

WINDOW = 256
# The share of a teacher's examples that are posts set amid calm text.
BURIED_SHARE = 0.12


class Teacher(nn.Module):
    """A pretrained encoder, the mean over its tokens, and a linear layer for the raw columns."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.encoder = AutoModel.from_pretrained(name, add_pooling_layer=False)
        # The lowest quarter is frozen, to save time and memory.
        layers = self.encoder.encoder.layer
        for part in (self.encoder.embeddings, *layers[: len(layers) // 4]):
            part.requires_grad_(False)
        self.readout = nn.Linear(self.encoder.config.hidden_size, len(heads.COLUMNS))

    def forward(self, ids: Tensor, mask: Tensor) -> Tensor:
        """Return one row a post."""
        states = self.encoder(ids, mask)[0].float()
        row: Tensor = self.readout((states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True))
        return row


def examples(posts: Sequence[Post], rng: Random) -> list[Post]:
    """Return the labelled posts, and some of them again amid calm text."""
    labelled = [post for post in posts if post.labels]
    remixer = Remixer(labelled, rng)
    return labelled + [remixer.buried() for _ in range(int(BURIED_SHARE * len(labelled)))]


def teach(teacher: Teacher, pieces: Pieces, wanted: Tensor, schedule: Schedule) -> None:
    """Fit a teacher to labels, and leave it in half precision, ready to score."""
    wanted = wanted.to(pieces.ids.device)

    def loss(batch: Batch) -> Tensor:
        return heads.loss(teacher(batch.ids, batch.mask), wanted[batch.rows])

    loop.fit(teacher, pieces, loss, schedule)
    teacher.encoder.bfloat16()
