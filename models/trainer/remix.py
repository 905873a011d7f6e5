"""Makes new posts from pieces of others."""

import re
from collections.abc import Sequence
from dataclasses import replace
from random import Random

from trainer.heads import NEUTRAL, Labels
from trainer.posts import Post

# What a plea keeps when calm text surrounds it. The other labels of the whole are unknown.
KEPT_BY_A_PLEA = ("urgency", "blocked", "distress", "question")
CALM_URGENCY = 2.5


def sentences(text: str) -> list[str]:
    """Split roughly at the ends of sentences."""
    return re.split(r"(?<=[.?!])\s+", text)


def _is_calm(labels: Labels) -> bool:
    alarming = any(labels.get(name) for name in ("blocked", "distress", "question"))
    return float(labels.get("urgency", NEUTRAL)) <= CALM_URGENCY and not alarming


def _is_plea(labels: Labels) -> bool:
    return float(labels.get("urgency", 0)) > NEUTRAL


class Remixer:
    """Draws from a pool of posts, favouring the labelled and invented ones, which are scarce."""

    def __init__(self, posts: Sequence[Post], rng: Random) -> None:
        self.rng = rng
        self.pool = [post for post in posts for _ in range(weight(post))]
        self.calm = [post for post in self.pool if _is_calm(post.labels)]
        self.pleas = [post for post in self.pool if _is_plea(post.labels)]
        self.words = sorted(
            {word for post in posts for word in re.findall(r"[a-z]{4,}", post.text)}
        )

    def mixed(self) -> Post:
        """Return a post with no labels, for a teacher to score."""
        ways = (self.cropped, self.spliced, self.reworded)
        return replace(self.rng.choices(ways, (3, 4, 3))[0](), labels={}, kind="remixed")

    def buried(self) -> Post:
        """Return a labelled plea, or as often a calm post, amid calm text."""
        post = self.rng.choice(self.rng.choice((self.pleas, self.calm)))
        before = self._calm_words(self.rng.randint(15, 170))
        after = self._calm_words(self.rng.randint(10, 60)) if self.rng.random() < 0.25 else []
        labels = {name: post.labels[name] for name in KEPT_BY_A_PLEA if name in post.labels}
        return replace(post, text=" ".join([*before, post.text, *after]), labels=labels)

    def cropped(self) -> Post:
        """Return a run of sentences or, like a window of a long post, of words."""
        post = self.rng.choice(self.pool)
        parts = sentences(post.text) if self.rng.random() < 0.7 else post.text.split()
        return replace(post, text=self._run(parts, len(parts)))

    def spliced(self) -> Post:
        """Return a few sentences from each of two or three posts."""
        posts = self.rng.choices(self.pool, k=self.rng.choice((2, 2, 3)))
        return replace(posts[0], text=" ".join(self._run(sentences(p.text), 2) for p in posts))

    def reworded(self) -> Post:
        """Return a post with some long words replaced, as if it came from another subject."""
        post, rate = self.rng.choice(self.pool), self.rng.uniform(0.1, 0.5)

        def swap(match: re.Match[str]) -> str:
            return self.rng.choice(self.words) if self.rng.random() < rate else match[0]

        return replace(post, text=re.sub(r"[A-Za-z]{5,}", swap, post.text))

    def _run(self, parts: Sequence[str], most: int) -> str:
        count = self.rng.randint(1, min(most, len(parts)))
        start = self.rng.randint(0, len(parts) - count)
        return " ".join(parts[start : start + count])

    def _calm_words(self, count: int) -> list[str]:
        words: list[str] = []
        while len(words) < count:
            words += self.rng.choice(self.calm).text.split()
        return words[-count:]


def weight(post: Post) -> int:
    """Return how often a post is drawn, relative to an unlabelled one."""
    if post.kind == "invented":
        return 4 if post.labels else 3
    return 2 if post.labels else 1
