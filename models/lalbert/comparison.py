"""The paper's comparison: every method on every transfer, with and without expansion."""

from collections.abc import Callable
from dataclasses import astuple
from functools import partial
from pathlib import Path
from statistics import mean
from typing import Any

import torch
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.naive_bayes import MultinomialNB
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from lalbert import judge
from lalbert.domains import Question, Transfer, accuracy, names
from lalbert.expansion import Synonyms, expand
from lalbert.network import ALBERT, BERT, Network
from trainer.checkpoints import Checkpoints

PLAIN_TARGET_EPOCHS = 8

# The topics that a method gave to the scored rows, by the name of its line in the table.
type Answers = dict[str, list[str]]


def classical(t: Transfer) -> Answers:
    """Fit to the target's examples alone: these methods carry nothing over from other labels."""
    learners: dict[str, Any] = {
        "SVM": LinearSVC(random_state=0),
        "Naive Bayes": MultinomialNB(alpha=0.1),
        "Nearest neighbours": KNeighborsClassifier(5, weights="distance"),
    }
    answers = {}
    for name, learner in learners.items():
        fitted = make_pipeline(TfidfVectorizer(), learner).fit(*zip(*t.examples, strict=True))
        answers[name] = list(fitted.predict([q.text for q in t.scored]))
    return answers


def fine_tuned(name: str, pretrained: str, rate: float, t: Transfer) -> Answers:
    """Train an ordinary classifier on the source, then a new one on the target."""
    network = Network(pretrained, 2)
    for questions, epochs in ((t.source, 1), (t.examples, PLAIN_TARGET_EPOCHS)):
        topics = names(questions)
        network.replace_classifier(len(topics))
        network.fit(
            [(q.text,) for q in questions], [topics.index(q.topic) for q in questions], rate, epochs
        )
    best = network.score([(q.text,) for q in t.scored]).argmax(1)
    return {name: [topics[i] for i in best.tolist()]}


def label_aware(rate: float, t: Transfer) -> Answers:
    """Score L-ALBERT-FiT before and after it sees the target's examples."""
    network, texts, topics = Network(ALBERT, 2), [q.text for q in t.scored], names(t.examples)
    judge.learn_source(network, t.source, topics, rate)
    before = judge.sort(network, texts, topics)
    judge.learn_target(network, t.examples, rate)
    return {"L-ALBERT-FiT, names only": before, "L-ALBERT-FiT": judge.sort(network, texts, topics)}


def expanded(t: Transfer, synonyms: Synonyms) -> Transfer:
    """Expand every question, in training and in scoring."""
    return Transfer(
        *([Question(expand(text, synonyms), topic) for text, topic in part] for part in astuple(t))
    )


def compare(transfers: dict[str, Transfer], synonyms: Synonyms, rate: float, work: Path) -> str:
    """Return a Markdown table of accuracies. A stopped run goes on where it was."""
    methods: dict[str, Callable[[Transfer], Answers]] = {
        "classical": classical,
        "l-albert-fit": partial(label_aware, rate),
        "bert": partial(fine_tuned, "BERT, fine-tuned", BERT, 2 * rate),
        "albert": partial(fine_tuned, "ALBERT, fine-tuned", ALBERT, rate),
    }
    checkpoints = Checkpoints(work)
    lines: dict[str, list[float]] = {}
    for suffix in ("", ", expanded"):
        for method, run in methods.items():
            for name, t in transfers.items():
                torch.manual_seed(0)
                task = partial(run, expanded(t, synonyms) if suffix else t)
                for line, answers in checkpoints.keep(f"{method}, {name}{suffix}", task).items():
                    lines.setdefault(line + suffix, []).append(accuracy(answers, t.scored))
    rows = [["Method", *transfers, "Mean"], ["---"] * (len(transfers) + 2)]
    rows += [
        [line, *(f"{x:.3f}" for x in (*figures, mean(figures)))] for line, figures in lines.items()
    ]
    return "\n".join(f"| {' | '.join(row)} |" for row in rows)
