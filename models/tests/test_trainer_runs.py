"""Trains small random networks on a made-up task, and runs what they export."""

import json
from dataclasses import replace
from pathlib import Path
from random import Random

import numpy as np
import onnxruntime
import pytest
import torch
from transformers import BertConfig, BertModel, BertTokenizer

from trainer import heads, loop, pruning, smoothing
from trainer.batches import Pieces, load_tokenizer
from trainer.calibration import UrgencyScale
from trainer.checkpoints import Checkpoints
from trainer.export import export
from trainer.heads import COLUMNS, URGENCY_RATING, URGENT
from trainer.network import Transformer
from trainer.posts import Post
from trainer.recipes import FOLDS, Distillation, Recipe, Schedule, Size
from trainer.training import train

FILLER = ["the", "quiz", "video", "week", "notes", "this", "course", "today"]
TEXTS = ["broken", "the quiz video broken today", "thanks", "this week the course notes thanks"]
CALLS = [("model.onnx", False), ("model.fp16.onnx", False), ("model.fp16.onnx", True)]


@pytest.fixture(scope="module")
def recipe(tmp_path_factory: pytest.TempPathFactory) -> Recipe:
    folder = tmp_path_factory.mktemp("encoder")
    words = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "broken", "thanks", *FILLER]
    BertTokenizer(vocab={word: i for i, word in enumerate(words)}).save_pretrained(folder)
    torch.manual_seed(0)
    config = BertConfig(
        vocab_size=len(words),
        hidden_size=64,
        num_hidden_layers=2,
        num_attention_heads=4,
        intermediate_size=128,
    )
    BertModel(config).save_pretrained(folder)
    return Recipe(
        layers=(Size(2, 64),) * 2,
        pruning=Schedule(0.2, 16, 1e-3),
        training=Schedule(4, 16, 2e-3),
        encoder=str(folder),
        window=32,
    )


@pytest.fixture(scope="module")
def posts() -> list[Post]:
    rng = Random(0)
    return [
        Post(
            " ".join([*rng.choices(FILLER, k=rng.randint(0, 6)), word]) + "?" * (i % 2),
            {"urgency": urgency},
            "real",
            "course",
            i % FOLDS,
        )
        for i in range(150)
        for word, urgency in (("broken", 6), ("thanks", 1.5))
    ]


@pytest.fixture(scope="module")
def trained(
    recipe: Recipe, posts: list[Post], tmp_path_factory: pytest.TempPathFactory
) -> tuple[Transformer, UrgencyScale, Path]:
    folder = tmp_path_factory.mktemp("model")
    student, scale = train(recipe, posts, Checkpoints(tmp_path_factory.mktemp("work")), jobs=1)
    export(student, load_tokenizer(recipe.encoder), scale, folder)
    return student, scale, folder


def encode(recipe: Recipe) -> Pieces:
    return Pieces.encode(TEXTS, load_tokenizer(recipe.encoder), recipe.window)


def serve(graph: Path, pieces: Pieces, *, padded: bool = False) -> np.ndarray:
    session = onnxruntime.InferenceSession(graph)
    ids, lengths = pieces.ids.long().cpu().numpy(), pieces.lengths.numpy()
    mask = (np.arange(ids.shape[1]) < lengths[:, None]).astype(np.int64)
    if padded:
        return session.run(None, {"input_ids": ids, "attention_mask": mask})[0]
    calls = [
        {"input_ids": ids[i : i + 1, :n], "attention_mask": mask[i : i + 1, :n]}
        for i, n in enumerate(lengths)
    ]
    return np.concatenate([session.run(None, call)[0] for call in calls])


def test_the_exported_model_has_learnt_its_labels(
    recipe: Recipe, trained: tuple[Transformer, UrgencyScale, Path]
) -> None:
    settings = json.loads((trained[2] / "handraise.json").read_text())
    rows = serve(trained[2] / "model.onnx", encode(recipe))
    assert rows.shape[1] == len(settings["columns"]) + settings["features"] + settings["embedding"]
    assert list(rows[:, URGENT] >= settings["urgent_threshold"]) == [True, True, False, False]
    assert list(rows[:, URGENCY_RATING] >= 4) == [True, True, False, False]


@pytest.mark.parametrize(("graph", "padded"), CALLS)
def test_each_graph_agrees_with_the_network(
    recipe: Recipe, trained: tuple[Transformer, UrgencyScale, Path], graph: str, padded: bool
) -> None:
    wanted = heads.scores(loop.predict(trained[0], encode(recipe))).numpy()
    rows = serve(trained[2] / graph, encode(recipe), padded=padded)
    np.testing.assert_allclose(rows[:, URGENT : len(COLUMNS)], wanted[:, URGENT:], atol=0.05)


@pytest.mark.parametrize(("graph", "padded"), CALLS)
def test_the_exported_embedding_is_the_fitted_one_at_unit_length(
    recipe: Recipe, trained: tuple[Transformer, UrgencyScale, Path], graph: str, padded: bool
) -> None:
    student, pieces = trained[0], encode(recipe)
    rows, ids, mask = next(pieces.shortest_first(len(pieces)))
    assert student.meaning
    summaries = student.meaning.summarise(ids, mask, student.states(ids, mask))
    wanted = torch.nn.functional.normalize(student.meaning.projection(summaries))[rows.argsort()]
    served = serve(trained[2] / graph, pieces, padded=padded)[:, -wanted.shape[1] :]
    np.testing.assert_allclose(served, wanted.detach().cpu(), atol=0.03)


def test_the_rating_is_neutral_at_the_threshold(
    recipe: Recipe, trained: tuple[Transformer, UrgencyScale, Path], tmp_path: Path
) -> None:
    threshold = float(serve(trained[2] / "model.onnx", encode(recipe))[2, URGENT])
    export(trained[0], load_tokenizer(recipe.encoder), UrgencyScale(threshold, 0.5), tmp_path)
    rating = serve(tmp_path / "model.onnx", encode(recipe))[2, URGENCY_RATING]
    assert rating == pytest.approx(4, abs=1e-3)


def test_cutting_heads_and_units_that_nothing_reads_changes_nothing(recipe: Recipe) -> None:
    student = Transformer(recipe)
    layer = student.layers[0]
    with torch.no_grad():
        layer.merge.weight[:, layer.head_width : 3 * layer.head_width] = 0
        layer.contract.weight[:, ::2] = 0
    before = loop.predict(student, encode(recipe))
    pruning.keep(layer.cpu(), torch.tensor([3, 0]), torch.arange(1, 128, 2))
    assert layer.heads == 2
    torch.testing.assert_close(loop.predict(student, encode(recipe)), before)


def test_smoothing_damps_an_outlying_channel_and_changes_no_score(recipe: Recipe) -> None:
    network = Transformer(recipe)
    network.layers[0].attention_norm.weight.data[7] = 30
    before = loop.predict(network, encode(recipe))
    smoothing.smooth(network, TEXTS, load_tokenizer(recipe.encoder))
    assert network.layers[0].expand.get_buffer("damping").argmin() == 7
    torch.testing.assert_close(loop.predict(network, encode(recipe)), before)


def test_a_student_learns_from_teachers_and_a_second_run_resumes(
    recipe: Recipe, posts: list[Post], tmp_path: Path
) -> None:
    plan = Distillation(replace(recipe, pruning=None, frozen_layers=1), 2, remixed_posts=20)
    distilled = replace(recipe, layers=(Size(2, 64),), distillation=plan)
    unlabelled = [replace(post, labels={}) for post in posts[:20]]
    student, scale = train(distilled, posts + unlabelled, Checkpoints(tmp_path), jobs=1)
    assert [(layer.heads, layer.expand.out_features) for layer in student.layers] == [(2, 64)]
    urgent = heads.scores(loop.predict(student, encode(recipe)))[:, URGENT] >= scale.threshold
    assert urgent.tolist() == [True, True, False, False]

    resumed = replace(distilled, distillation=None)
    again, _ = train(resumed, posts + unlabelled, Checkpoints(tmp_path), jobs=1)
    assert torch.equal(again.readout.weight, student.readout.weight.cpu())
