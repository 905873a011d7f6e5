"""Puts the handraise binary and the stock baselines to the same trials."""

import json
import tempfile
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path

import torch
from sklearn.linear_model import LogisticRegression
from torch import Tensor
from torch.nn import functional

from encoder import tuning
from encoder.trials import Trial
from lalbert import domains
from lalbert.domains import Question
from papers.binary import Example, Handraise
from trainer import loop
from trainer.batches import Pieces, load_tokenizer
from trainer.recipes import MINILM

HEADING = (
    "| Trial | Rows | Stock | Handraise | Calibration error | Strays given none |\n"
    + "|---" * 6
    + "|"
)


class Stock:
    """all-MiniLM-L6-v2 as published: the nearest label or, with examples, logistic regression."""

    def __init__(self) -> None:
        self.network, self.tokenizer = tuning.stock(), load_tokenizer(MINILM)
        self.known: dict[str, Tensor] = {}

    def accuracy(self, trial: Trial) -> float:
        """Return the share of rows that it sorts rightly. It never answers "none"."""
        rows = self._embed([row.text for row in trial.rows])
        known = [
            Question(text, topic.name)
            for topic in trial.topics
            for text in (topic.label(bool(topic.description)), *topic.examples)
        ]
        vectors = self._embed([q.text for q in known])
        if len(known) == len(trial.topics):
            answers = [known[i].topic for i in (rows @ vectors.T).argmax(1).tolist()]
        else:
            # The best strength on validation rows; the library's default is two points worse.
            fitted = LogisticRegression(alpha=0.01).fit(vectors.numpy(), [q.topic for q in known])
            answers = list(fitted.predict(rows.numpy()))
        return domains.accuracy(answers, trial.rows)

    def _embed(self, texts: Sequence[str]) -> Tensor:
        if new := sorted(set(texts) - self.known.keys()):
            vectors = loop.predict(self.network, Pieces.encode(new, self.tokenizer, tuning.WINDOW))
            self.known.update(zip(new, functional.normalize(vectors), strict=True))
        return torch.stack([self.known[text] for text in texts])


def line(trial: Trial, stock: Stock, handraise: Handraise) -> str:
    """Return one row of the table of results."""
    with tempfile.TemporaryDirectory() as scratch:
        topics = Path(scratch, "topics.yaml")
        topics.write_text(
            json.dumps([asdict(t) for t in trial.topics], ensure_ascii=False), "utf-8"
        )
        rows = [Example("", text, {"topic": topic}) for text, topic in trial.rows]
        task = handraise.evaluate(rows, "--topics", topics)["topic"]
        refused = ""
        if trial.strays:
            strays = handraise.scan(trial.strays, "--topics", topics).values()
            refused = f"{sum(not post.get('topic') for post in strays) / len(strays):.2f}"
    # A row that the binary leaves unscored is a wrong answer too.
    ours = task["accuracy"]["value"] * task["n"] / len(rows)
    figures = (f"{x:.3f}" for x in (stock.accuracy(trial), ours, task["calibration_error"]))
    return f"| {trial.name} | {len(rows)} | {' | '.join(figures)} | {refused} |"
