"""Writes the folder of a topic model, which the handraise binary loads."""

import copy
import json
from pathlib import Path

import onnx
import torch
from tokenizers import Tokenizer
from torch import nn

from trainer.graph import Int8Graph
from trainer.network import Transformer

# The vocabulary is in order of frequency. A rare word or number is still read, in shorter pieces.
RARE_NUMBER, RARE_WORD = 6000, 29000


class EmbeddingGraph(Int8Graph):
    """The default model's graph, ending in a unit vector and nothing else."""

    def build(self, student: Transformer) -> onnx.ModelProto:
        """Return the whole model."""
        model = super().build(student)
        model.graph.output[0].type.tensor_type.shape.dim[1].dim_value = student.readout.out_features
        return model

    def _read(self, features: str, readout: nn.Linear) -> list[str]:
        vector = self.dense(features, readout)
        return [self.op("Div", vector, self.op("ReduceL2", vector, axes=[1]))]


def write_settings(folder: Path, tokenizer: Tokenizer, **settings: str | int) -> None:
    """Write all of a topic model's files but its graph."""
    folder.mkdir(parents=True, exist_ok=True)
    tokenizer.no_padding()
    tokenizer.no_truncation()
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    (folder / "topics.json").write_text(json.dumps({"format": 1, **settings}) + "\n")


@torch.no_grad()
def export(student: Transformer, tokenizer: Tokenizer, folder: Path) -> None:
    """Write the encoder in int8, without the word pieces that English posts do not use."""
    student = copy.deepcopy(student)
    tokenizer, kept = _prune(tokenizer)
    student.words = nn.Embedding.from_pretrained(student.words.weight[kept])
    width = student.readout.out_features
    write_settings(folder, tokenizer, kind="embedding", window=len(student.places), width=width)
    (folder / "model.onnx").write_bytes(EmbeddingGraph().build(student).SerializeToString())


def _prune(tokenizer: Tokenizer) -> tuple[Tokenizer, list[int]]:
    """Return a smaller tokenizer, and the old id of each of its pieces."""
    settings = json.loads(tokenizer.to_str())
    old: dict[str, int] = settings["model"]["vocab"]
    kept = [piece for piece in sorted(old, key=old.__getitem__) if _wanted(piece, old[piece])]
    new = settings["model"]["vocab"] = {piece: i for i, piece in enumerate(kept)}
    for token in settings["added_tokens"]:
        token["id"] = new[token["content"]]
    for piece, mark in settings["post_processor"]["special_tokens"].items():
        mark["ids"] = [new[piece]]
    return Tokenizer.from_str(json.dumps(settings)), [old[piece] for piece in kept]


def _wanted(piece: str, rank: int) -> bool:
    rare = rank > (RARE_NUMBER if piece.isdigit() else RARE_WORD)
    if piece.startswith("[unused") or (rare and len(piece.removeprefix("##")) > 1):
        return False
    # Latin and Greek letters, punctuation and mathematics.
    return all(c < "\u0400" or "\u2000" <= c < "\u2300" for c in piece)
