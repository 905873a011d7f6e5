"""Draws the source and target domains of a transfer from the public question sets."""

import csv
import json
import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import mean
from typing import NamedTuple

SETS = ("clinc150", "banking77", "stackoverflow")


class Question(NamedTuple):
    """A text and the name of its topic."""

    text: str
    topic: str


@dataclass(frozen=True)
class Transfer:
    """Plenty of source questions, a few examples of the target's topics, and rows to score."""

    source: list[Question]
    examples: list[Question]
    scored: list[Question]


def read(path: Path) -> list[Question]:
    """Read a CSV file with text and topic columns."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        return [Question(row["text"].strip(), row["topic"]) for row in csv.DictReader(file)]


def names(questions: Sequence[Question]) -> list[str]:
    """Return the topics that occur, in alphabetical order."""
    return sorted({question.topic for question in questions})


def draw(
    questions: Sequence[Question], topics: Sequence[str], each: int, seed: int
) -> list[Question]:
    """Take this many questions of each topic at random."""
    chance = random.Random(seed)
    return [
        q
        for topic in topics
        for q in chance.sample([q for q in questions if q.topic == topic], each)
    ]


def transfer(folder: Path, source: str, target: str, final: bool, seed: int) -> Transfer:
    """Draw 20 source topics and 10 target topics. Only a final run reads a test file."""
    chance = random.Random(seed)
    known, unknown = (read(folder / f"{name}-train.csv") for name in (source, target))
    source_topics = chance.sample(names(known), 20)
    target_topics = chance.sample(
        [name for name in names(unknown) if name not in source_topics], 10
    )
    examples = draw(unknown, target_topics, 5, seed)
    pool = (
        read(folder / f"{target}-test.csv") if final else [q for q in unknown if q not in examples]
    )
    return Transfer(
        draw(known, source_topics, 25, seed), examples, draw(pool, target_topics, 20, seed)
    )


def write(folder: Path, examples: Sequence[Question], scored: Sequence[Question]) -> None:
    """Write two topics files and the scored rows, so that the binary can take the same test."""
    folder.mkdir(parents=True, exist_ok=True)
    topics = [
        {"name": n, "examples": [q.text for q in examples if q.topic == n]} for n in names(examples)
    ]
    (folder / "names.yaml").write_text(json.dumps({"topics": names(examples)}))
    (folder / "examples.yaml").write_text(json.dumps({"topics": topics}))
    with (folder / "rows.csv").open("w", encoding="utf-8", newline="") as file:
        rows = [(i, *question) for i, question in enumerate(scored)]
        csv.writer(file).writerows([("id", *Question._fields), *rows])


def accuracy(answers: Sequence[str], truth: Sequence[Question]) -> float:
    """Return the share of right answers."""
    return mean(float(answer == q.topic) for answer, q in zip(answers, truth, strict=True))
