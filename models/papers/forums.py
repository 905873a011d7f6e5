"""The Stanford posts that both papers use."""

import hashlib
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from papers.binary import Example, Handraise
from trainer import posts
from trainer.checkpoints import Checkpoints


@dataclass(frozen=True)
class Forums:
    """Rated posts to learn from and to score on, and all forum text that is not for scoring."""

    train: list[Example]
    test: list[Example]
    texts: list[str]

    @classmethod
    def read(cls, handraise: Handraise, data: Path) -> Self:
        """Read the public data. No text of a test file is in `train` or `texts`."""
        real = [
            p for p in posts.gather([str(handraise.path), "clean"], data, []) if p.kind == "real"
        ]
        train = [Example(p.course, p.text, p.labels) for p in real if "confusion" in p.labels]
        return cls(train, handraise.clean(data / "stanford/test.csv"), [p.text for p in real])


def checkpoints(work: Path, *inputs: object) -> Checkpoints:
    """Return the checkpoints of a run, filed by what it is made from."""
    return Checkpoints(work / hashlib.sha256(repr(inputs).encode()).hexdigest()[:12])
