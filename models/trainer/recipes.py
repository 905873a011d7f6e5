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
    """The teachers, and how much text they score for the student."""

    teacher: "Recipe"
    teachers: int
    remixed_posts: int


@dataclass(frozen=True)
class Recipe:
    """A network's shape and training. Without teachers it learns straight from the labels."""

    layers: tuple[Size, ...]
    training: Schedule
    pruning: Schedule | None = None
    distillation: Distillation | None = None
    encoder: str = MINILM
    window: int = 256
    dropout: float = 0.1
    frozen_layers: int = 0
    # For each labelled post, how many more are set amid calm text and how many are roughened.
    buried_share: float = 0.12
    rough_share: float = 0.1
    most_posts: int | None = None


TEACHER = Recipe(
    encoder="FacebookAI/roberta-base",
    layers=(Size(12, 3072),) * 12,
    frozen_layers=4,
    training=Schedule(epochs=3, batch=16, rate=4e-5),
    window=192,
    buried_share=0,
    rough_share=0,
)

RECIPES = {
    "distilled": Recipe(
        layers=(Size(5, 480),) * 4,
        pruning=Schedule(epochs=0.04, batch=32, rate=2e-4),
        training=Schedule(epochs=3, batch=48, rate=4e-4),
        dropout=0.0,
        distillation=Distillation(TEACHER, teachers=2, remixed_posts=30_000),
    ),
    "quick": Recipe(layers=(Size(12, 1536),) * 6, training=Schedule(epochs=3, batch=16, rate=1e-4)),
    "tiny": Recipe(
        layers=(Size(4, 256),) * 2,
        pruning=Schedule(epochs=0.1, batch=16, rate=2e-4),
        training=Schedule(epochs=3, batch=16, rate=4e-4),
        window=128,
        most_posts=600,
    ),
}
