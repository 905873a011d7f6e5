"""What a network predicts. Labels, teachers' scores and the exported row share one layout."""

import math
from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple

import torch
from torch import Tensor
from torch.nn import functional

NEUTRAL = 4.0
TOPICS = ("content", "assignments", "technical", "logistics", "social")

type Labels = Mapping[str, float | str]


class Head(NamedTuple):
    """A group of columns. A rating's raw output is its distance from neutral."""

    kind: Literal["rating", "flag", "choice"]
    columns: tuple[str, ...]
    weight: float


HEADS = (
    Head("rating", ("urgency_rating",), 0.4),
    Head("flag", ("urgent",), 2.0),
    Head("rating", ("confusion_rating",), 0.4),
    Head("choice", ("unconfused", "neutral", "confused"), 1.0),
    Head("rating", ("sentiment_rating",), 0.2),
    Head("flag", ("negative",), 0.3),
    Head("flag", ("question",), 0.5),
    Head("flag", ("blocked",), 1.0),
    Head("flag", ("distress",), 1.0),
    Head("choice", tuple(f"topic:{topic}" for topic in TOPICS), 0.5),
)
COLUMNS = tuple(column for head in HEADS for column in head.columns)
WIDTHS = [len(head.columns) for head in HEADS]
URGENCY_RATING = COLUMNS.index("urgency_rating")
URGENT = COLUMNS.index("urgent")


def targets(labelled: Sequence[Labels]) -> Tensor:
    """Return a row of columns for each post, with NaN where it has no label."""
    rows = [_values(labels) for labels in labelled]
    return torch.tensor([[row.get(column, math.nan) for column in COLUMNS] for row in rows])


def _values(labels: Labels) -> dict[str, float]:
    row = {name: float(value) for name, value in labels.items() if name != "topic"}
    if (rating := row.get("urgency")) is not None:
        row |= {"urgency_rating": rating, "urgent": rating >= NEUTRAL}
    if (rating := row.get("confusion")) is not None:
        row |= {
            "confusion_rating": rating,
            "unconfused": rating < NEUTRAL,
            "neutral": rating == NEUTRAL,
            "confused": rating > NEUTRAL,
        }
    if (rating := row.get("sentiment")) is not None:
        row |= {"sentiment_rating": rating, "negative": rating < NEUTRAL}
    if labels.get("topic") in TOPICS:
        row |= {f"topic:{topic}": topic == labels["topic"] for topic in TOPICS}
    return row


def scores(raw: Tensor) -> Tensor:
    """Turn raw outputs into ratings and probabilities."""
    parts = []
    for head, part in zip(HEADS, raw.split(WIDTHS, 1), strict=True):
        match head.kind:
            case "rating":
                parts.append((part + NEUTRAL).clamp(1, 7))
            case "flag":
                parts.append(part.sigmoid())
            case "choice":
                parts.append(part.softmax(1))
    return torch.cat(parts, 1)


def loss(raw: Tensor, wanted: Tensor) -> Tensor:
    """Return the mean loss against labels or teachers' scores, ignoring NaN targets."""
    known, wanted, raw = ~wanted.isnan(), wanted.nan_to_num(), raw.float()
    by_kind = {
        "rating": (raw + NEUTRAL - wanted).square().split(WIDTHS, 1),
        "flag": functional.binary_cross_entropy_with_logits(raw, wanted, reduction="none").split(
            WIDTHS, 1
        ),
    }
    parts = zip(HEADS, raw.split(WIDTHS, 1), wanted.split(WIDTHS, 1), strict=True)
    costs = [
        head.weight
        * (-want * got.log_softmax(1) if head.kind == "choice" else by_kind[head.kind][i])
        for i, (head, got, want) in enumerate(parts)
    ]
    return (torch.cat(costs, 1) * known).sum() / len(raw)
