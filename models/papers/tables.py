"""Prints results as Markdown."""

from collections.abc import Iterable, Sequence


def table(title: str, head: Sequence[str], rows: Iterable[Sequence[str | float]]) -> str:
    """Return a titled table. A float is a share, and is shown as a percentage."""
    cells = [[f"{100 * c:.1f}" if isinstance(c, float) else str(c) for c in row] for row in rows]
    lines = ["| " + " | ".join(row) + " |" for row in (head, *cells)]
    return "\n".join([f"### {title}", "", lines[0], "|" + "---|" * len(head), *lines[1:], ""])
