"""The paper's tables, with the majority guess and the default model beside each figure."""

from collections.abc import Callable, Mapping
from itertools import permutations
from statistics import fmean

from papers.binary import Handraise
from papers.convl.network import LAYERS, Kind
from papers.convl.study import COURSES, Method, Study, of_course
from papers.convl.transfer import positive
from papers.forums import Forums
from papers.tables import table

TASKS = ("confusion", "urgency", "sentiment")
KINDS: tuple[Kind, ...] = ("CNN", "LSTM", "ConvL")
PAIRS = tuple(permutations(COURSES, 2))

# The accuracy for a task, a source course and a target course.
type Figure = Callable[[str, str, str], float]


def report(study: Study, handraise: Handraise) -> str:
    """Run every experiment, and return the tables."""

    def trained(method: Method) -> Figure:
        return lambda task, source, target: study.accuracy(task, (source,), target, method)

    def in_domain(task: str, _: str, target: str) -> float:
        return study.accuracy(task, (target,), target, Method(target_share=0))

    def two_sources(task: str, _: str, target: str) -> float:
        return study.accuracy(task, tuple(c for c in COURSES if c != target), target, Method())

    yardsticks = _yardsticks(study.forums, handraise)
    methods = {
        f"{kind}-{name}": trained(Method(kind, part))
        for kind in KINDS
        for name, part in (("NTL", 0), ("TL", 0.1))
    }
    columns = methods | {"In domain": in_domain} | yardsticks
    variants = (
        {
            f"Frozen: {', '.join(LAYERS[:n]) or 'nothing'}": trained(Method(frozen=n))
            for n in range(len(LAYERS))
        }
        | {f"Target share: {n}/20": trained(Method(target_share=n / 20)) for n in (1, 2, 3, 4, 10)}
        | {
            f"Source epochs: {n}": trained(Method(source_epochs=n))
            for n in sorted({1, 3, study.size.source_epochs})
        }
        | {"Sources: one": trained(Method()), "Sources: both others": two_sources}
    )
    return "\n".join(
        [
            _by_pair(columns),
            _means(
                "Variants of ConvL-TL: mean accuracy (%) of the six pairs", variants | yardsticks
            ),
        ]
    )


def _yardsticks(forums: Forums, handraise: Handraise) -> dict[str, Figure]:
    tests = {course: of_course(forums.test, course) for course in COURSES}
    scanned = {
        course: handraise.scan([post.text for post in posts]) for course, posts in tests.items()
    }

    def majority(task: str, _: str, target: str) -> float:
        guess = positive(of_course(forums.train, target), task).float().mean() >= 0.5
        return float((positive(tests[target], task) == guess).float().mean())

    def default(task: str, _: str, target: str) -> float:
        wanted = positive(tests[target], task).tolist()
        # A post that the model leaves unscored counts as a mistake.
        return sum(
            task in row and _four_or_more(task, row[task]) == wanted[i]
            for i, row in scanned[target].items()
        ) / len(wanted)

    return {"Majority": majority, "Default model": default}


def _four_or_more(task: str, label: Mapping[str, float]) -> bool:
    if task == "urgency":
        return bool(label["urgent"])
    return label["unconfused" if task == "confusion" else "negative"] < 0.5


def _mean(figure: Figure, task: str) -> float:
    return fmean(figure(task, *pair) for pair in PAIRS)


def _by_pair(columns: Mapping[str, Figure]) -> str:
    rows: list[list[str | float]] = []
    for task in TASKS:
        rows += [
            [task, " → ".join(pair), *(figure(task, *pair) for figure in columns.values())]
            for pair in PAIRS
        ]
        rows.append(
            [f"**{task}**", "**mean**", *(_mean(figure, task) for figure in columns.values())]
        )
    return table("Accuracy (%) on the target course's test posts", ("Task", "Pair", *columns), rows)


def _means(title: str, figures: Mapping[str, Figure]) -> str:
    means = {name: [_mean(figure, task) for task in TASKS] for name, figure in figures.items()}
    return table(
        title, ("", *TASKS, "all"), [(name, *row, fmean(row)) for name, row in means.items()]
    )
