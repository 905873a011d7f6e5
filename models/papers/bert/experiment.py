"""Filters posts by a concept and its prerequisites, trains on them, and scores what is served."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import torch

from papers.bert.classifier import Classifier
from papers.binary import Example, Handraise
from papers.forums import Forums, checkpoints
from papers.tables import table
from trainer.heads import NEUTRAL
from trainer.recipes import Schedule

PAPER_ACCURACY = "68.16"
ONTOLOGY = ("--ontology", "statistics")
CONCEPT = ("--concept", "statistics in medicine")
# The paper's rule leaves out these two ratings: below 3.5, exactly 4, above 4.5.
BETWEEN_LEVELS = (3.5, 4.5)


@dataclass(frozen=True)
class Plan:
    """What to train."""

    encoder: str
    concept_filter: bool
    stem: bool
    schedule: Schedule
    bfloat16: bool


def run(handraise: Handraise, forums: Forums, plan: Plan, work: Path, output: Path) -> str:
    """Train and export a classifier, and return the tables."""
    train, test = (_on_concept(handraise, posts) for posts in (forums.train, forums.test))
    lessons = train if plan.concept_filter else forums.train

    def tuned() -> Classifier:
        torch.manual_seed(0)
        classifier = Classifier(plan.encoder, stem=plan.stem)
        ratings = [_rating(post) for post in lessons]
        classifier.tune(
            [post.text for post in lessons], ratings, plan.schedule, bfloat16=plan.bfloat16
        )
        return classifier

    checkpoints(work, plan, lessons).keep("bert", tuned).export(output)
    scored = {
        "On the concept": test,
        "The same, without ratings of 3.5 and 4.5": [
            p for p in test if _rating(p) not in BETWEEN_LEVELS
        ],
    }
    if not plan.concept_filter:
        scored["All"] = forums.test
    head = (
        "Test posts",
        "Count",
        "Majority",
        "BERT",
        "95% interval",
        "Macro-F1",
        "Default model",
        "Paper",
    )
    rows = [_row(handraise, name, posts, output) for name, posts in scored.items()]
    accuracy = table(f"Three-level accuracy (%), trained on {len(lessons)} posts", head, rows)
    return "\n".join([_coverage(handraise, forums, train, test), accuracy])


def _rating(post: Example) -> float:
    return float(post.labels["confusion"])


def _on_concept(handraise: Handraise, posts: Sequence[Example]) -> list[Example]:
    return [posts[i] for i in handraise.scan([post.text for post in posts], *ONTOLOGY, *CONCEPT)]


def _row(
    handraise: Handraise, name: str, posts: Sequence[Example], model: Path
) -> list[str | float]:
    ours = handraise.evaluate(posts, "--model", model)["confusion"]
    default = handraise.evaluate(posts)["confusion"]
    accuracy = ours["accuracy"]
    return [
        name,
        ours["n"],
        float(ours["majority"]["accuracy"]),
        float(accuracy["value"]),
        f"{100 * accuracy['low']:.0f} to {100 * accuracy['high']:.0f}",
        float(ours["macro_f1"]["value"]),
        float(default["accuracy"]["value"]),
        PAPER_ACCURACY,
    ]


def _coverage(
    handraise: Handraise, forums: Forums, train: Sequence[Example], test: Sequence[Example]
) -> str:
    confused = [
        p for p in (*forums.train, *forums.test) if "Stat" in p.course and _rating(p) > NEUTRAL
    ]
    tagged = [
        row
        for row in handraise.scan([p.text for p in confused], *ONTOLOGY).values()
        if row.get("concepts")
    ]
    counts = (
        ("Training posts on the concept or a prerequisite", len(train), len(forums.train)),
        ("Test posts on the concept or a prerequisite", len(test), len(forums.test)),
        (
            "Confused posts of the statistics courses that name any concept",
            len(tagged),
            len(confused),
        ),
    )
    return table(
        "The concept filter",
        ("", "Posts", "Of", "%"),
        [(name, n, of, n / of) for name, n, of in counts],
    )
