"""Gathers the training posts. All text passes through the handraise binary's cleaner."""

import csv
import json
import subprocess
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, Literal

from trainer.heads import Labels
from trainer.recipes import FOLDS

OUR_DATA = Path(__file__).parent.parent / "data"
INVENTED = ("invented/*.tsv", "unlabelled/*.tsv")
FORUMS = ("stanford/train.csv", "penn/train.csv", "stanford/unlabelled.csv")
TESTS = ("stanford/test.csv", "penn/test.csv")

type Kind = Literal["real", "invented", "remixed"]


@dataclass(frozen=True)
class Post:
    """A cleaned text, with whatever labels it has."""

    text: str
    labels: Labels
    kind: Kind
    course: str
    fold: int


def gather(cleaner: Sequence[str], public: Path | None, own: Sequence[Path]) -> list[Post]:
    """Read our invented posts, the public data if given, and an adopter's own files."""
    files: list[tuple[Path, Kind]] = [(path, "real") for path in own]
    files += [(path, "invented") for pattern in INVENTED for path in sorted(OUR_DATA.glob(pattern))]
    posts = [post for path, kind in files for _, post in _read(cleaner, path, kind)]
    return posts + _public(cleaner, public) if public else posts


def _public(cleaner: Sequence[str], folder: Path) -> list[Post]:
    added = _added_labels()
    forums = [pair for name in FORUMS for pair in _read(cleaner, folder / name, "real")]
    # A few texts occur in more than one file, so what is kept for scoring is matched by text.
    reserved = {
        _fingerprint(row["text"]) for name in TESTS for row in _clean(cleaner, folder / name)
    }
    reserved |= {_fingerprint(post.text) for key, post in forums if added.get(key, {}) is None}
    return [
        replace(post, labels={**post.labels, **(added.get(key) or {})})
        for key, post in forums
        if _fingerprint(post.text) not in reserved
    ]


def _added_labels() -> dict[str, Labels | None]:
    """Return our own labels of the public posts by id, and None for a post that is held out."""
    added: dict[str, Labels | None] = {}
    for path in sorted(OUR_DATA.glob("labels/*.csv")):
        with path.open(encoding="utf-8", newline="") as file:
            for row in csv.DictReader(file):
                flags = {name: float(row[name]) for name in ("blocked", "distress")}
                labels: Labels = {**flags, "topic": row["topic"]}
                added[row["id"]] = labels if row["split"] == "train" else None
    return added


def _fingerprint(text: str) -> int:
    return hash("".join(filter(str.isalnum, text.casefold())))


def _read(cleaner: Sequence[str], path: Path, kind: Kind) -> Iterator[tuple[str, Post]]:
    """Yield ids and posts. A fold takes whole threads or, in a file without any, whole courses."""
    rows = _clean(cleaner, path)
    courses = sorted({row["course"] for row in rows})
    for row in rows:
        if row.get("thread") or len(courses) < FOLDS:
            group = zlib.crc32((row.get("thread") or row["text"]).encode())
        else:
            group = courses.index(row["course"])
        yield (
            row["id"],
            Post(row["text"], row.get("labels") or {}, kind, row["course"], group % FOLDS),
        )


def _clean(cleaner: Sequence[str], path: Path) -> list[dict[str, Any]]:
    lines = subprocess.run([*cleaner, path], stdout=subprocess.PIPE, check=True).stdout
    return [row for row in map(json.loads, lines.splitlines()) if row["text"].strip()]
