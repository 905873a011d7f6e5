"""The tests that topics are put to: a list, rows that belong in it, and texts that do not."""

import csv
import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from encoder import lessons
from encoder.lessons import Topic
from lalbert import domains
from lalbert.domains import Question
from papers.binary import Handraise
from trainer import posts

STRAYS = 300

# A finer list than the five that real posts are trained on. It was written before any scoring.
FINER = (
    Topic("introductions", "learners say who they are and why they joined"),
    Topic("thanks", "thanking the staff or a classmate"),
    Topic("videos", "playing or downloading lecture videos and subtitles"),
    Topic("software", "installing and using R and other programs"),
    Topic("deadlines", "when work is due, and work that missed the due time"),
    Topic("certificates", "statements of accomplishment"),
    Topic("peer review", "grading classmates' essays and being graded by them"),
    Topic("homework help", "how to solve a homework or quiz problem"),
)


@dataclass(frozen=True)
class Trial:
    """One line of the results. A stray belongs to none of the topics."""

    name: str
    topics: Sequence[Topic]
    rows: Sequence[Question]
    strays: Sequence[str]


def of_questions(data: Path, final: bool) -> Iterator[Trial]:
    """Sort each public set. Its strays are questions from a set on another subject."""
    pools, scored = {}, {}
    for name in domains.SETS:
        train = domains.read(data / f"questions/{name}-train.csv")
        pools[name] = domains.draw(train, domains.names(train), 5, seed=0)
        if final:
            scored[name] = domains.read(data / f"questions/{name}-test.csv")
        else:
            scored[name] = random.Random(0).sample(sorted(set(train) - set(pools[name])), 1500)
    for name, rows in scored.items():
        other = scored["clinc150" if name == "stackoverflow" else "stackoverflow"]
        strays = [q.text for q in random.Random(0).sample(other, STRAYS)]
        topics = [Topic(topic) for topic in domains.names(rows)]
        yield Trial(f"{name}, names", topics, rows, strays)
        yield Trial(f"{name}, five examples", _with_examples(topics, pools[name]), rows, strays)


def of_forums(data: Path, handraise: Handraise) -> Iterator[Trial]:
    """Sort real posts that no training saw. Strays of the finer list are posts about content."""
    texts = {
        row["id"]: row["text"]
        for name in posts.FORUMS
        for row in handraise.run("clean", data / name)
    }
    labels = [row for path in sorted(lessons.DATA.glob("labels/*.csv")) for row in _table(path)]

    def split(name: str) -> list[Question]:
        return [Question(texts[row["id"]], row["topic"]) for row in labels if row["split"] == name]

    rows, wordings = split("heldout"), lessons.wordings()
    pool = domains.draw(split("heldout-rare"), list(wordings), 5, seed=0)
    for i in (0, *range(-lessons.RESERVED, 0)):
        which = "built-in wording" if i == 0 else f"unseen wording {-i}"
        names = {topic: w.names[i] for topic, w in wordings.items()}
        renamed, examples = (
            [Question(text, names[t]) for text, t in part] for part in (rows, pool)
        )
        described = [Topic(w.names[i], w.descriptions[i]) for w in wordings.values()]
        yield Trial(f"five topics, {which}, names", [Topic(t.name) for t in described], renamed, [])
        yield Trial(f"five topics, {which}, descriptions", described, renamed, [])
        if i == 0:
            yield Trial(
                "five topics, five examples", _with_examples(described, examples), renamed, []
            )

    finer = [
        Question(texts[row["id"]], row["topic"])
        for row in _table(lessons.DATA / "finer-topics.csv")
    ]
    strays = [text for text, topic in rows if topic == "content"]
    yield Trial("eight finer topics, names", [Topic(t.name) for t in FINER], finer, strays)
    yield Trial("eight finer topics, descriptions", FINER, finer, strays)


def _with_examples(topics: Sequence[Topic], pool: Sequence[Question]) -> list[Topic]:
    return [
        Topic(t.name, t.description, [q.text for q in pool if q.topic == t.name]) for t in topics
    ]


def _table(path: Path) -> list[dict[str, str]]:
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
