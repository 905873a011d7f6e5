"""The named ways to train: every size and rate is here."""

from dataclasses import dataclass

MINILM = "sentence-transformers/all-MiniLM-L6-v2"
FOLDS = 5


@dataclass(frozen=True)
class Schedule:
    """One run of the optimiser."""

    epochs: float
    batch: int
    rate: float


@dataclass(frozen=True)
class Size:
    """The attention heads and feed-forward units of one layer."""

    heads: int
    units: int


@dataclass(frozen=True)
class Distillation:
    """How teachers are trained, and how much text they score for the student."""

    teacher: str
    teachers: int
    teaching: Schedule
    remixed_posts: int


@dataclass(frozen=True)
class Recipe:
    """A student's shape and training.

    It learns from teachers, or is cut down from a parent, or else learns straight from the labels.
    """

    layers: tuple[Size, ...]
    training: Schedule
    pruning: Schedule | None = None
    finishing: Schedule | None = None
    distillation: Distillation | None = None
    parent: "Recipe | None" = None
    encoder: str = MINILM
    window: int = 256
    dropout: float = 0.1
    train_words: bool = False
    most_posts: int | None = None


QUICK = Recipe(
    layers=(Size(12, 1536),) * 6,
    training=Schedule(epochs=2, batch=16, rate=1e-4),
    finishing=Schedule(epochs=0.85, batch=24, rate=8e-5),
)

RECIPES = {
    "full": Recipe(
        layers=(Size(6, 576),) * 4,
        pruning=Schedule(epochs=0.05, batch=256, rate=2e-4),
        training=Schedule(epochs=4, batch=384, rate=2e-4),
        dropout=0.05,
        train_words=True,
        distillation=Distillation(
            teacher="FacebookAI/roberta-large",
            teachers=5,
            teaching=Schedule(epochs=3, batch=32, rate=2e-5),
            remixed_posts=280_000,
        ),
    ),
    "compact": Recipe(
        layers=(Size(6, 576),) * 4,
        pruning=Schedule(epochs=0.06, batch=32, rate=2e-4),
        training=Schedule(epochs=1.5, batch=32, rate=2e-4),
        dropout=0.0,
        finishing=QUICK.finishing,
        parent=QUICK,
    ),
    "quick": QUICK,
    "tiny": Recipe(
        layers=(Size(4, 256),) * 2,
        pruning=Schedule(epochs=0.1, batch=16, rate=2e-4),
        training=Schedule(epochs=3, batch=16, rate=4e-4),
        window=128,
        most_posts=600,
    ),
}
