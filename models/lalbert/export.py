"""Writes L-ALBERT-FiT as a topic model that the handraise binary can serve."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor, nn

from encoder.export import write_settings
from lalbert.judge import FALSE, TRUE
from lalbert.network import WINDOW, Network

INPUTS = ("input_ids", "attention_mask", "token_type_ids")


class Odds(nn.Module):
    """Gives the log-odds of true against false."""

    def __init__(self, model: Any) -> None:
        super().__init__()
        self.model = model

    def forward(self, *inputs: Tensor) -> Tensor:
        """Return one number for each pair."""
        logits: Tensor = self.model(**dict(zip(INPUTS, inputs, strict=True))).logits
        return (logits[:, TRUE] - logits[:, FALSE])[:, None]


def export(network: Network, folder: Path) -> None:
    """Write the folder. The graph stays in float32, because int8 can reverse ALBERT's verdicts."""
    sample = network.tokenizer(["a"], ["b c"], return_token_type_ids=True, return_tensors="pt")
    write_settings(folder, network.tokenizer.backend_tokenizer, kind="pair", window=WINDOW)
    torch.onnx.export(
        Odds(network.model).eval(),
        tuple(sample[name] for name in INPUTS),
        folder / "model.onnx",
        input_names=list(INPUTS),
        output_names=["odds"],
        dynamic_axes={name: {0: "batch", 1: "tokens"} for name in INPUTS},
        dynamo=False,
    )
