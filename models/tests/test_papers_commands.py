"""Runs each experiment at a tiny size on made-up posts, and serves the result with the binary."""

import os
from itertools import product
from pathlib import Path
from random import Random

import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from papers.bert import experiment
from papers.bert.stems import stems
from papers.binary import Example, Handraise
from papers.convl import distillation
from papers.convl.network import Shape
from papers.convl.report import report
from papers.convl.study import COURSES, Method, Size, Study
from papers.forums import Forums
from trainer.checkpoints import Checkpoints
from trainer.posts import Post
from trainer.recipes import FOLDS, Schedule

BINARY = Path(os.environ.get("HANDRAISE_BIN", Path(__file__).parents[2] / "bin/handraise"))
SUBJECTS = ("the standard deviation", "the median", "the picnic")
PLEA = "why is it broken? please help me with"
THANKS = "thanks, I really enjoyed"
MOODS = {
    PLEA: {"confusion": 6, "urgency": 6, "sentiment": 2},
    "here are my notes on": {"confusion": 4, "urgency": 2, "sentiment": 4},
    THANKS: {"confusion": 2, "urgency": 1, "sentiment": 6},
}
POSTS = [
    Example(course, f"{mood} {subject}", labels)
    for course, (mood, labels), subject in product(COURSES.values(), MOODS.items(), SUBJECTS)
]
FORUMS = Forums(POSTS * 4, POSTS, [post.text for post in POSTS])


@pytest.fixture
def handraise() -> Handraise:
    assert BINARY.is_file(), "run make build"
    return Handraise(BINARY)


def rows(tables: str) -> dict[str, list[str]]:
    lines = (line.strip("| ").split(" | ") for line in tables.splitlines())
    return {first: cells for first, *cells in lines}


def test_transfer_learns_a_target_that_contradicts_its_source(tmp_path: Path) -> None:
    posts = [
        post._replace(labels={"urgency": 8 - float(post.labels["urgency"])})
        if post.course == COURSES["Med"]
        else post
        for post in POSTS
    ]
    size = Size(Shape(16, 16, 16, 16), source_epochs=40, target_epochs=60, word2vec_passes=1)
    study = Study(Forums(posts * 10, posts, FORUMS.texts), size, Checkpoints(tmp_path))
    assert study.accuracy("urgency", ("Edu",), "Med", Method(target_share=0)) == 0
    assert study.accuracy("urgency", ("Edu",), "Med", Method(target_share=1)) == 1


def test_the_tables_put_the_yardsticks_beside_convl(handraise: Handraise, tmp_path: Path) -> None:
    size = Size(Shape(8, 4, 4, 4), source_epochs=1, target_epochs=1, word2vec_passes=1)
    tables = report(Study(FORUMS, size, Checkpoints(tmp_path)), handraise)
    assert tables.count(" → ") == 18
    assert rows(tables)["Majority"] == ["66.7"] * 4
    assert rows(tables)["Default model"][1] == "100.0"


def test_a_distilled_convl_is_served(handraise: Handraise, tmp_path: Path) -> None:
    rng = Random(0)
    posts = [Post(p.text, p.labels, "real", p.course, rng.randrange(FOLDS)) for p in POSTS * 4]
    plan = distillation.Plan(100, 1, 40, Schedule(epochs=8, batch=32, rate=1e-2))
    distillation.distil(handraise, "default", posts, plan, tmp_path, tmp_path / "small")
    served = handraise.scan([f"{PLEA} it", f"{THANKS} it"], "--model", tmp_path / "small")
    assert served[0]["model"].startswith("small@")
    assert [served[i]["urgency"]["urgent"] for i in (0, 1)] == [True, False]


@pytest.mark.parametrize(("concept_filter", "stem"), [(True, True), (False, False)])
def test_bert_learns_three_levels_and_is_served(
    handraise: Handraise, tmp_path: Path, concept_filter: bool, stem: bool
) -> None:
    # The vocabulary holds one form of each word, so the binary must prepare a post as training did.
    text = " ".join(FORUMS.texts)
    words = sorted(set((stems(text) if stem else text.lower()).split()))
    vocabulary = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    encoder = tmp_path / "encoder"
    BertTokenizer(vocab={word: i for i, word in enumerate(vocabulary)}).save_pretrained(encoder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 24, "num_hidden_layers": 1, "intermediate_size": 24}
    config = BertConfig(vocab_size=len(vocabulary), initializer_range=0.2, **sizes)
    BertModel(config).save_pretrained(encoder)

    plan = experiment.Plan(str(encoder), concept_filter, stem, Schedule(25, 30, 1e-2), False)
    tables = experiment.run(handraise, FORUMS, plan, tmp_path, tmp_path / "bert")
    assert f"trained on {72 if concept_filter else 108} posts" in tables
    assert rows(tables)["On the concept"][:3] == ["18", "33.3", "100.0"]


def test_stems_have_no_case_digits_or_punctuation() -> None:
    assert stems("Calculating 2 P-values, hopefully?") == "calcul p valu hopefulli"
