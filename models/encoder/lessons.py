"""What the encoder learns from: invented lists of topics, and wordings of five forum topics."""

import random
from dataclasses import dataclass, field
from pathlib import Path

import yaml

DATA = Path(__file__).parent.parent / "data"
# The last wordings of each forum topic are never trained on, so that they can be scored.
RESERVED = 2

OPENINGS = (
    "Hi everyone,",
    "Hello, I hope this is the right place to ask.",
    "Dear staff, first of all I am enjoying the course.",
    "Sorry if this has been covered already, I did search the forum.",
    "Quick one.",
    "I am new here and English is not my first language.",
    "Good morning [name].",
    "I have been thinking about this for a while and wanted to post.",
)
CLOSINGS = (
    "Thanks in advance!",
    "Any help would be much appreciated. Best, [name]",
    "Has anyone else wondered about this?",
    "Please let me know. Kind regards",
    "Maybe I am missing something obvious.",
    "Thank you for your time and have a good week.",
)


@dataclass(frozen=True)
class Topic:
    """One entry of a topics file."""

    name: str
    description: str = ""
    examples: list[str] = field(default_factory=list)

    def label(self, described: bool) -> str:
        """Return the name, with its description or without, as the sorter embeds them."""
        return f"{self.name}: {self.description}" if described else self.name


@dataclass(frozen=True)
class Wordings:
    """Ways in which an instructor might name and describe one forum topic."""

    names: list[str]
    descriptions: list[str]

    def draw(self, chance: random.Random) -> Topic:
        """Return a wording that may be trained on."""
        return Topic(
            chance.choice(self.names[:-RESERVED]), chance.choice(self.descriptions[:-RESERVED])
        )


def lists() -> list[list[Topic]]:
    """Read the invented topics files."""
    files = sorted(DATA.glob("topic-lists/*.yaml"))
    return [
        [Topic(**entry) for entry in yaml.safe_load(path.read_bytes())["topics"]] for path in files
    ]


def wordings() -> dict[str, Wordings]:
    """Read the wordings of each forum topic."""
    entries = yaml.safe_load((DATA / "topic-wordings.yaml").read_bytes())
    return {topic: Wordings(**entry) for topic, entry in entries.items()}


def as_post(question: str, chance: random.Random) -> str:
    """Wrap a question in the courtesies of a forum, which must not change its topic."""
    return " ".join([chance.choice(OPENINGS), question, chance.choice(CLOSINGS)])
