"""Asks the handraise binary for cleaned text, concepts, scores and metrics."""

import csv
import json
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

from trainer.heads import Labels

type Row = dict[str, Any]


class Example(NamedTuple):
    """A cleaned post with its labels."""

    course: str
    text: str
    labels: Labels


@dataclass(frozen=True)
class Handraise:
    """The built program."""

    path: Path

    def run(self, *arguments: str | Path) -> list[Row]:
        """Run a command that prints JSON Lines."""
        lines = subprocess.run([self.path, *arguments], stdout=subprocess.PIPE, check=True).stdout
        return [json.loads(line) for line in lines.splitlines()]

    def clean(self, file: Path) -> list[Example]:
        """Return a file's posts that have any text."""
        rows = self.run("clean", file)
        return [
            Example(row["course"], row["text"], row["labels"])
            for row in rows
            if row["text"].strip()
        ]

    def scan(self, texts: Sequence[str], *flags: str | Path) -> dict[int, Row]:
        """Return the labelled posts that a scan keeps, by their place among the texts."""
        with _file_of([{"id": i, "text": text} for i, text in enumerate(texts)]) as file:
            return {int(row["id"]): row for row in self.run("scan", file, "--format=jsonl", *flags)}

    def evaluate(self, examples: Sequence[Example], *flags: str | Path) -> dict[str, Row]:
        """Return a model's metrics on labelled posts, by task."""
        with _file_of(
            [{"id": i, "text": e.text, **e.labels} for i, e in enumerate(examples)]
        ) as file:
            [report] = self.run("eval", file, "--format=json", *flags)
        return {task["name"]: task for task in report["tasks"]}


@contextmanager
def _file_of(rows: Sequence[Row]) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder) / "posts.csv"
        with file.open("w", encoding="utf-8", newline="") as out:
            writer = csv.DictWriter(out, sorted({name for row in rows for name in row}))
            writer.writeheader()
            writer.writerows(rows)
        yield file
