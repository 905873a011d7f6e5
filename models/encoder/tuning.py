"""Fine-tunes MiniLM so that a post lies near its topic's name, and otherwise moves little."""

import copy
import random
from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from encoder import lessons
from trainer import loop
from trainer.batches import Batch, Pieces, load_tokenizer
from trainer.network import Transformer, linear
from trainer.posts import Post
from trainer.recipes import MINILM, Recipe, Schedule, Size

WINDOW = 128
TRAINING_WINDOW = 80
SCHEDULE = Schedule(epochs=1, batch=8, rate=8e-5)
SCALE = 20.0
# The cosine at which a topic is as likely as no topic.
NO_TOPIC = 0.25
# What it costs to move from the stock embedding, which holds all that is known of other subjects.
ANCHOR = 1.2
# The weight of each wording of the five forum topics. More blurs the finer topics within them.
FORUM = 0.15


def stock() -> Transformer:
    """Return all-MiniLM-L6-v2 as it is published, behind a projection that changes nothing yet."""
    student = Transformer(
        Recipe(layers=(Size(12, 1536),) * 6, training=SCHEDULE, window=WINDOW, dropout=0.05)
    )
    width = student.readout.in_features
    student.readout = linear(torch.eye(width), torch.zeros(width))
    return student


def embed(student: Transformer, ids: Tensor, mask: Tensor) -> Tensor:
    """Return unit vectors."""
    with loop.autocast():
        return functional.normalize(student(ids, mask))


class Course(nn.Module):
    """The loss of one step: a batch of forum posts, and one invented list with its questions."""

    def __init__(self, student: Transformer, posts: Sequence[Post]) -> None:
        super().__init__()
        self.student, self.start = student, copy.deepcopy(student).requires_grad_(False).eval()
        self.tokenizer = load_tokenizer(MINILM)
        self.lists, self.wordings = lessons.lists(), lessons.wordings()
        self.topics = [list(self.wordings).index(str(post.labels["topic"])) for post in posts]
        self.chance = random.Random(0)

    def forward(self, posts: Batch) -> Tensor:
        """Return the loss."""
        chance = self.chance
        forum = [wordings.draw(chance) for wordings in self.wordings.values() for _ in range(2)]
        listed = chance.choice(self.lists)
        plain = [chance.choice(topic.examples) for topic in listed * 2]
        wrapped = [lessons.as_post(q, chance) for q in plain] if chance.random() < 0.15 else plain
        described = chance.choice((0, 0, 0.7))

        labels = self._batch([topic.label(chance.random() < described) for topic in forum + listed])
        batches = (labels, posts, self._batch(wrapped))
        vectors = [embed(self.student, b.ids, b.mask) for b in batches]
        anchors = [embed(self.start, b.ids, b.mask) for b in (labels, posts, self._batch(plain))]
        with torch.autocast(posts.ids.device.type, enabled=False):
            names, texts, questions = vectors
            truth = torch.tensor([self.topics[row] for row in posts.rows.tolist()])
            loss = FORUM * sum(
                _sorting(texts @ names[k : len(forum) : 2].T, truth) for k in range(2)
            )
            loss += _sorting(questions @ names[len(forum) :].T, torch.arange(len(listed)).repeat(2))
            drift = [
                1 - (now * then).sum(1).mean() for now, then in zip(vectors, anchors, strict=True)
            ]
            return loss + ANCHOR * torch.stack(drift).sum()

    def _batch(self, texts: Sequence[str]) -> Batch:
        pieces = Pieces.encode(texts, self.tokenizer, WINDOW)
        mask = torch.arange(int(pieces.lengths.max())) < pieces.lengths[:, None]
        ids = pieces.ids[:, : mask.shape[1]].long()
        return Batch(torch.arange(len(texts)), ids, mask.to(ids.device))


def _sorting(cosines: Tensor, truth: Tensor) -> Tensor:
    """Ask for the right topic and, when that one is taken off the list, for none."""
    truth = truth.to(cosines.device)
    logits = functional.pad(SCALE * (cosines - NO_TOPIC), (0, 1))
    without = logits.scatter(1, truth[:, None], -torch.inf)
    return functional.cross_entropy(logits, truth) - 0.15 * without.log_softmax(1)[:, -1].mean()


def tune(posts: Sequence[Post]) -> Transformer:
    """Train on posts that have a topic label."""
    # The invented posts in distress are filed under social, which no instructor would mean by it.
    posts = [post for post in posts if "topic" in post.labels and not post.labels.get("distress")]
    student = stock()
    course = Course(student, posts)
    pieces = Pieces.encode([post.text for post in posts], course.tokenizer, TRAINING_WINDOW)
    course.start.to(pieces.ids.device)
    loop.fit(student, pieces, course, SCHEDULE)
    return student.cpu().eval()
