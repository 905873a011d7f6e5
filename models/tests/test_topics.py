"""L-ALBERT-FiT at a tiny size, served by the binary, and the topic encoder's export."""

import json
import os
from pathlib import Path

import numpy as np
import onnxruntime
import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from encoder import lessons, tuning
from encoder.export import export as export_encoder
from lalbert import judge
from lalbert.domains import Question
from lalbert.expansion import expand, read_wordnet
from lalbert.export import export
from lalbert.network import Network
from papers.binary import Handraise
from trainer.batches import load_tokenizer
from trainer.recipes import MINILM

BINARY = Path(os.environ.get("HANDRAISE_BIN", Path(__file__).parents[2] / "bin/handraise"))
QUESTIONS = [Question("when is the final", "exams"), Question("where are the goggles", "labs")]
NAMES = ["exams", "labs"]


def test_expansion_adds_synonyms_of_half_the_content_words(tmp_path: Path) -> None:
    for part in ("verb", "adj", "adv"):
        (tmp_path / f"data.{part}").write_text("  1 licence\n")
    synsets = "01 04 n 02 quiz 0 short_test 0 000 |\n02 04 n 02 mark 0 grade(a) 0 000 |\n"
    (tmp_path / "data.noun").write_text(synsets)
    longer = expand("what are the quiz marks", read_wordnet(tmp_path))
    assert ("short test" in longer) != ("grade" in longer)
    assert longer.replace("short test", "").replace("grade", "").split() == (
        ["what", "are", "the", "quiz", "marks"]
    )


def test_a_question_is_true_of_its_own_label_alone() -> None:
    rows, truths = judge.pairs(QUESTIONS, ["exams", "fees", "labs", "rooms"], epochs=3)
    assert truths == [int(Question(*reversed(row)) in QUESTIONS) for row in rows]
    assert {row[0] for row in rows} == {"exams", "fees", "labs", "rooms"}


@pytest.fixture
def network(tmp_path: Path) -> Network:
    torch.manual_seed(0)
    words = sorted({word for question in QUESTIONS for word in " ".join(question).split()})
    pieces = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", *words]
    BertTokenizer({piece: i for i, piece in enumerate(pieces)}).save_pretrained(tmp_path)
    sizes = {"hidden_size": 32, "num_hidden_layers": 2, "num_attention_heads": 2}
    calm = {"hidden_dropout_prob": 0.0, "attention_probs_dropout_prob": 0.0}
    config = BertConfig(
        vocab_size=len(pieces), intermediate_size=32, initializer_range=0.2, **sizes, **calm
    )
    BertModel(config).save_pretrained(tmp_path)
    return Network(str(tmp_path), 2)


def test_the_judge_learns_which_label_goes_with_which_question(network: Network) -> None:
    judge.learn_target(network, QUESTIONS * 60, rate=3e-3)
    for text, topic in QUESTIONS:
        odds = network.score([(name, text) for name in NAMES]).diff()[:, 0]
        assert (odds > 0).tolist() == [name == topic for name in NAMES]
        assert judge.sort(network, [text], NAMES) == [topic]


def test_the_binary_gives_the_probabilities_of_the_judge(network: Network, tmp_path: Path) -> None:
    network.model.classifier.bias.data[judge.TRUE] = 5  # so that no post gets none
    export(network, tmp_path / "served")
    (tmp_path / "topics.yaml").write_text(json.dumps(NAMES))
    flags = ("--topics", tmp_path / "topics.yaml", "--model", tmp_path / "served")
    served = Handraise(BINARY).scan([text for text, _ in QUESTIONS], *flags)
    for i, (text, _) in enumerate(QUESTIONS):
        odds = network.score([(name, text) for name in NAMES]).diff()[:, 0]
        chances = torch.cat([odds, torch.zeros(1)]).softmax(0).tolist()
        topic = served[i]["topic"]
        assert topic["probability"] == pytest.approx(chances[NAMES.index(topic["name"])], abs=0.02)


def test_the_exported_encoder_agrees_with_the_network(tmp_path: Path) -> None:
    student, tokenizer = tuning.stock().eval(), load_tokenizer(MINILM)
    export_encoder(student, tokenizer, tmp_path)
    assert sum(path.stat().st_size for path in tmp_path.iterdir()) < 22_000_000
    text = "Why is σ² divided by n − 1 in quiz 2?"  # noqa: RUF001
    pruned = np.array([tokenizer.from_file(str(tmp_path / "tokenizer.json")).encode(text).ids])
    session = onnxruntime.InferenceSession(tmp_path / "model.onnx")
    [vectors] = session.run(None, {"input_ids": pruned, "attention_mask": np.ones_like(pruned)})
    ids = torch.tensor([tokenizer.encode(text).ids])
    wanted = tuning.embed(student, ids, torch.ones_like(ids, dtype=torch.bool)).detach()
    assert vectors[0] @ wanted[0].numpy() > 0.98


def test_reserved_wordings_are_nowhere_in_training() -> None:
    taught = {topic.name for listed in lessons.lists() for topic in listed}
    for wordings in lessons.wordings().values():
        taught |= set(wordings.names[: -lessons.RESERVED])
    for wordings in lessons.wordings().values():
        assert taught.isdisjoint(wordings.names[-lessons.RESERVED :])
