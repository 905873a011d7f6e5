"""ConvL's layers, its transfer step and its graph."""

import numpy as np
import onnxruntime
import pytest
import torch

from papers.binary import Example
from papers.convl import words
from papers.convl.export import ConvLGraph
from papers.convl.network import LAYERS, Kind, Network, Shape
from papers.convl.transfer import Learner, share
from trainer import heads

SHAPE = Shape(window=16, embedding=8, filters=8, hidden=8, pool=4)
LENGTHS = torch.tensor([1, 4, 5, 11])
MASK = torch.arange(11) < LENGTHS[:, None]
IDS = torch.arange(44).reshape(4, 11) % 20
POSTS = [Example("c", f"post {i} is broken", {"urgency": 1 + i % 7}) for i in range(40)]


def network(kind: Kind) -> Network:
    torch.manual_seed(0)
    return Network(kind, SHAPE, torch.randn(20, 8), len(heads.COLUMNS)).eval()


@pytest.mark.parametrize("kind", ["CNN", "LSTM", "ConvL"])
def test_padding_changes_no_output(kind: Kind) -> None:
    net = network(kind)
    alone = [net(IDS[i : i + 1, :n], MASK[i : i + 1, :n]) for i, n in enumerate(LENGTHS)]
    torch.testing.assert_close(net(IDS, MASK), torch.cat(alone))


def test_the_graph_gives_the_scores_of_the_network() -> None:
    net = network("ConvL")
    session = onnxruntime.InferenceSession(ConvLGraph().write(net).SerializeToString())
    [rows] = session.run(None, {"input_ids": IDS.numpy(), "attention_mask": MASK.long().numpy()})
    wanted = heads.scores(net(IDS, MASK)).detach()
    np.testing.assert_allclose(rows[:, : len(heads.COLUMNS)], wanted, atol=0.003)


@pytest.mark.parametrize("frozen", range(len(LAYERS)))
def test_transfer_changes_only_the_layers_after_the_frozen_ones(frozen: int) -> None:
    tokenizer = words.whole_words([post.text for post in POSTS])
    learner = Learner("urgency", SHAPE, tokenizer, torch.ones(tokenizer.get_vocab_size(), 8))
    source = learner.train("ConvL", POSTS, 1)
    before, after = source.state_dict(), learner.transfer(source, POSTS, 1, frozen).state_dict()
    changed = {name.partition(".")[0] for name in before if not before[name].equal(after[name])}
    assert changed == set(LAYERS[frozen:])


def test_a_larger_share_holds_the_smaller() -> None:
    assert len(share(POSTS, 0.1)) == 4
    assert share(POSTS, 0.5)[:4] == share(POSTS, 0.1)


def test_the_papers_words_have_no_case_punctuation_or_links() -> None:
    tokenizer = words.whole_words(["see this link"] * 3)
    assert tokenizer.encode("SEE [link], this?!").tokens == ["see", "this"]
