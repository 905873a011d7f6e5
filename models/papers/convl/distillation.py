"""Trains the served ConvL to give a teacher's scores, and calibrates it on rated posts."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from papers.binary import Handraise, Row
from papers.convl import words
from papers.convl.export import export
from papers.convl.network import Network, Shape
from papers.forums import checkpoints
from trainer import calibration, heads, loop, noise
from trainer.batches import Batch, Pieces, device
from trainer.heads import COLUMNS, TOPICS
from trainer.network import linear
from trainer.posts import Post
from trainer.recipes import Schedule
from trainer.remix import Remixer

# An LSTM step costs more than a token's convolution, so four tokens share one.
SHAPE = Shape(window=256, embedding=48, filters=64, hidden=48, pool=4, dropout=0.0)


class Plan(NamedTuple):
    """How much text the teacher scores, and how long the student learns from it."""

    vocabulary: int = 12_000
    word2vec_passes: int = 3
    remixed_posts: int = 24_000
    schedule: Schedule = Schedule(epochs=3, batch=64, rate=5e-3)


def distil(
    handraise: Handraise, teacher: str, posts: Sequence[Post], plan: Plan, work: Path, output: Path
) -> None:
    """Write a model folder. The labelled posts of the first fold only calibrate it."""
    unseen = [post for post in posts if post.labels and not post.fold]
    seen = [post for post in posts if post.fold or not post.labels]
    forum = [post.text for post in seen]
    kept = checkpoints(work, forum, plan.vocabulary, plan.word2vec_passes, SHAPE.embedding)
    tokenizer = kept.keep("pieces", lambda: words.word_pieces(forum, plan.vocabulary))
    vectors = kept.keep(
        "word2vec", lambda: words.word2vec(forum, tokenizer, SHAPE.embedding, plan.word2vec_passes)
    )

    rng = Random(0)
    texts = forum + _more_texts(seen, plan, rng)
    teacher_name = handraise.scan(["Hello"], "--model", teacher)[0]["model"]
    rows = checkpoints(work, texts, teacher_name).keep(
        "scores", lambda: handraise.scan(texts, "--model", teacher)
    )
    scored = [(texts[i], _columns(row)) for i, row in rows.items() if "urgency" in row]
    # Each text is shown twice, once with slips that must leave its scores as they were.
    versions = [text for text, _ in scored] + [
        noise.roughen(text, rng) or text for text, _ in scored
    ]
    wanted = torch.tensor([columns for _, columns in scored] * 2, device=device())

    torch.manual_seed(0)
    network = Network("ConvL", SHAPE, vectors, len(COLUMNS))

    def loss(batch: Batch) -> Tensor:
        return heads.loss(network(batch.ids, batch.mask), wanted[batch.rows])

    loop.fit(network, Pieces.encode(versions, tokenizer, SHAPE.window), loss, plan.schedule)
    raw = loop.predict(
        network, Pieces.encode([post.text for post in unseen], tokenizer, SHAPE.window)
    )
    calibrated, scale = calibration.fit(raw, unseen)
    readout = network.cpu().readout
    network.readout = linear(calibrated.matrix @ readout.weight, calibrated(readout.bias))
    export(network, tokenizer, SHAPE.window, scale, output)


def _more_texts(posts: Sequence[Post], plan: Plan, rng: Random) -> list[str]:
    remixer = Remixer(posts, rng)
    ways = rng.choices((remixer.mixed, remixer.buried), (4, 1), k=plan.remixed_posts)
    return [text for way in ways if (text := way().text).strip()]


def _columns(post: Row) -> list[float]:
    """Return a labelled post as the row of a model, with NaN for what the teacher does not give."""
    values = {
        f"{task}_rating": post[task]["rating"] for task in ("urgency", "confusion", "sentiment")
    }
    values |= (
        post | post["confusion"] | post["sentiment"] | {"urgent": post["urgency"]["probability"]}
    )
    if topic := post.get("topic"):
        # A post names only its likeliest topic.
        values |= {
            f"topic:{name}": (1 - topic["probability"]) / (len(TOPICS) - 1) for name in TOPICS
        }
        values[f"topic:{topic['name']}"] = topic["probability"]
    return [values.get(column, torch.nan) for column in COLUMNS]
