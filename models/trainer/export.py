"""Writes the model folder that the handraise binary loads."""

import copy
import json
import math
from collections.abc import Sequence
from pathlib import Path

import onnx
import torch
from onnx.external_data_helper import set_external_data
from tokenizers import Tokenizer
from torch import nn

from trainer.calibration import UrgencyScale
from trainer.graph import HalfGraph, Int8Graph
from trainer.heads import COLUMNS, URGENCY_RATING, URGENT
from trainer.network import Transformer

WEIGHTS = "weights.bin"
# Smaller constants stay in the graph, where ONNX Runtime's shape inference can read them.
EXTERNAL_BYTES = 1024
ALIGNMENT = 64


@torch.no_grad()
def export(student: Transformer, tokenizer: Tokenizer, scale: UrgencyScale, folder: Path) -> None:
    """Write both graphs, their shared weights, the tokenizer and the settings."""
    student = copy.deepcopy(student).cpu()
    tie_rating(student.readout, scale)
    folder.mkdir(parents=True, exist_ok=True)
    int8, half = Int8Graph().build(student), HalfGraph().build(student)
    (folder / WEIGHTS).write_bytes(_share_weights([int8, half]))
    (folder / "model.onnx").write_bytes(int8.SerializeToString())
    (folder / "model.fp16.onnx").write_bytes(half.SerializeToString())
    student.config.to_json_file(folder / "config.json")
    embedding = student.meaning.projection.out_features if student.meaning else 0
    describe(folder, tokenizer, student.readout, len(student.places), scale, embedding)


def describe(
    folder: Path,
    tokenizer: Tokenizer,
    readout: nn.Linear,
    window: int,
    scale: UrgencyScale,
    embedding: int = 0,
) -> None:
    """Write the tokenizer's files and the settings."""
    tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
    # Without this file hugot parses the whole vocabulary a second time at start-up.
    (folder / "special_tokens_map.json").write_text(json.dumps({"sep_token": "[SEP]"}) + "\n")
    settings = {
        "format": 1,
        "name": folder.resolve().name,
        "window": window,
        "urgent_threshold": scale.threshold,
        "features": readout.in_features,
        "embedding": embedding,
        "columns": COLUMNS,
    }
    (folder / "handraise.json").write_text(json.dumps(settings, indent=2) + "\n")


@torch.no_grad()
def tie_rating(readout: nn.Linear, scale: UrgencyScale) -> None:
    """Make the urgency rating rise with P(urgent) and cross neutral at the threshold."""
    weight, bias = readout.weight, readout.bias
    odds = math.log(scale.threshold / (1 - scale.threshold))
    weight[URGENCY_RATING] = scale.slope * weight[URGENT]
    bias[URGENCY_RATING] = scale.slope * (bias[URGENT] - odds)


def _share_weights(models: Sequence[onnx.ModelProto]) -> bytes:
    """Move large constants out of the models and into one blob, which holds each only once."""
    blob = bytearray()
    offsets: dict[bytes, int] = {}
    for tensor in (t for model in models for t in model.graph.initializer):
        data = tensor.raw_data
        if len(data) < EXTERNAL_BYTES:
            continue
        if data not in offsets:
            offsets[data] = len(blob)
            blob += data + bytes(-len(data) % ALIGNMENT)
        set_external_data(tensor, WEIGHTS, offsets[data], len(data))
        tensor.ClearField("raw_data")
    return bytes(blob)
