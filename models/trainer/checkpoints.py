"""Keeps each finished stage of a run on disk, so that a stopped run goes on where it was."""

import logging
import pickle
from collections.abc import Callable
from pathlib import Path

log = logging.getLogger(__name__)


class Checkpoints:
    """A folder of pickled results."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)

    def keep[T](self, name: str, make: Callable[[], T]) -> T:
        """Return the saved result of this name, making it first if there is none."""
        path = self.folder / f"{name}.pickle"
        if path.exists():
            saved: T = pickle.loads(path.read_bytes())
            return saved
        log.info("making %s", name)
        result = make()
        partial = path.with_suffix(".partial")
        partial.write_bytes(pickle.dumps(result))
        partial.replace(path)
        return result
