"""L-ALBERT-FiT itself: `[CLS] label [SEP] question [SEP]` is judged true or false."""

import random
from collections.abc import Sequence

from lalbert.domains import Question, names
from lalbert.network import Network, Row

FALSE, TRUE = 0, 1
# The paper pairs a question with every label in the dictionary. A sample keeps the cost of
# training apart from the number of labels.
FALSE_PAIRS = 2
TARGET_EPOCHS = 4


def pairs(
    questions: Sequence[Question], dictionary: Sequence[str], epochs: int
) -> tuple[list[Row], list[int]]:
    """Pair each question with its own label and, afresh in each epoch, with some wrong ones."""
    chance = random.Random(0)
    rows: list[Row] = []
    truths = []
    for text, topic in [*questions] * epochs:
        others = [label for label in dictionary if label != topic]
        wrong = chance.sample(others, min(FALSE_PAIRS, len(others)))
        rows += [(label, text) for label in (topic, *wrong)]
        truths += [TRUE] + [FALSE] * len(wrong)
    return rows, truths


def learn_source(
    network: Network, source: Sequence[Question], target: Sequence[str], rate: float
) -> None:
    """Train on source questions, with a label dictionary over both domains."""
    network.fit(*pairs(source, sorted({*names(source), *target}), 1), rate)


def learn_target(network: Network, examples: Sequence[Question], rate: float) -> None:
    """Fine-tune on a few questions of the target domain."""
    network.fit(*pairs(examples, names(examples), TARGET_EPOCHS), rate)


def sort(network: Network, texts: Sequence[str], topics: Sequence[str]) -> list[str]:
    """Return the truest label of each text, at one forward pass for each label."""
    logits = network.score([(topic, text) for text in texts for topic in topics])
    odds = (logits[:, TRUE] - logits[:, FALSE]).view(len(texts), len(topics))
    return [topics[best] for best in odds.argmax(1).tolist()]
