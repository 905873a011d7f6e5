"""Labels, calibration, and the making of training text."""

import json
import math
from pathlib import Path
from random import Random

import pytest
import torch

from trainer import calibration, heads, noise, posts
from trainer.heads import COLUMNS, URGENT
from trainer.posts import Post
from trainer.remix import Remixer


def test_a_rating_of_four_is_urgent_and_neutral_and_not_negative() -> None:
    row = heads.targets([{"urgency": 4, "confusion": 4, "sentiment": 4}])[0].tolist()
    named = dict(zip(COLUMNS, row, strict=True))
    assert [named[c] for c in ("urgent", "neutral", "confused", "negative")] == [1, 1, 0, 0]
    assert math.isnan(named["question"])


def test_a_missing_label_teaches_nothing() -> None:
    raw = torch.ones(1, len(COLUMNS), requires_grad=True)
    heads.loss(raw, heads.targets([{"blocked": 0, "topic": "not built in"}])).backward()
    assert raw.grad is not None
    assert raw.grad[0].nonzero().flatten().tolist() == [COLUMNS.index("blocked")]


def test_calibration_undoes_overconfidence() -> None:
    torch.manual_seed(0)
    odds = torch.randn(4000) * 2 - 1
    urgent = torch.bernoulli(odds.sigmoid()).tolist()
    raw = torch.zeros(len(odds), len(COLUMNS))
    raw[:, URGENT] = 3 * odds + 2
    rated = [Post("", {"urgency": 2 + 3 * flag}, "real", "", 0) for flag in urgent]
    calibrated, scale = calibration.fit(raw, rated)
    assert (heads.scores(calibrated(raw))[:, URGENT] - odds.sigmoid()).abs().mean() < 0.02
    assert 0.3 < scale.threshold < 0.45


def test_a_buried_plea_keeps_its_urgency_and_loses_its_other_labels() -> None:
    plea = Post("I cannot submit.", {"urgency": 6, "blocked": 1, "sentiment": 2}, "real", "", 0)
    calm = Post("A fine lecture today.", {"urgency": 1}, "real", "", 0)
    remixer = Remixer([plea, calm], Random(0))
    made = [remixer.buried() for _ in range(50)]
    assert {plea.text in post.text for post in made} == {True, False}
    for post in made:
        assert post.text.count("lecture") >= 3
        assert post.labels == (
            {"urgency": 6, "blocked": 1} if plea.text in post.text else calm.labels
        )


def test_roughening_usually_changes_a_text_and_keeps_its_numbers() -> None:
    text = "Why does the grader reject question 12?"
    versions = [noise.roughen(text, Random(seed)) for seed in range(200)]
    assert sum(version != text for version in versions) > 140
    assert all("12" in version for version in versions)


def test_text_that_is_kept_for_scoring_is_never_gathered(
    tmp_path: Path, monkeypatch: pytest.MonkeyPatch
) -> None:
    def write(name: str, **texts: str) -> None:
        rows = [{"course": "c", "id": key, "text": text} for key, text in texts.items()]
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text("".join(json.dumps(row) + "\n" for row in rows))

    for name in (*posts.FORUMS, *posts.TESTS, "labels/added.csv"):
        write(name)
    write("stanford/train.csv", a="Kept", b="Held out")
    write("stanford/unlabelled.csv", c="held out!", d="In the TEST file")
    write("penn/test.csv", e="In the test file.")
    (tmp_path / "labels/added.csv").write_text(
        "id,split,blocked,distress,topic\na,train,1,0,social\nb,heldout,0,0,content\n"
    )
    monkeypatch.setattr(posts, "OUR_DATA", tmp_path)
    # The files already hold what the cleaner would print.
    gathered = posts.gather(["cat"], tmp_path, [])
    assert [(post.text, post.labels["blocked"]) for post in gathered] == [("Kept", 1)]
