"""Writes a ConvL as a Handraise model folder."""

import json
from pathlib import Path

import onnx
import torch
from onnx import TensorProto, helper
from tokenizers import Tokenizer
from torch import Tensor, nn

from papers.convl.network import FILTER_WIDTH, Network
from trainer.calibration import UrgencyScale
from trainer.export import describe, tie_rating
from trainer.graph import Int8Graph, quantise


class ConvLGraph(Int8Graph):
    """Word vectors are int8. The other layers are too small to gain from it."""

    def write(self, network: Network) -> onnx.ModelProto:
        """Return the whole model."""
        assert network.convolution
        assert network.lstm
        values, scale = quantise(network.embedding.weight, 127)
        mask = self.op("Cast", "attention_mask", to=TensorProto.FLOAT)
        scales = self.op("Mul", self.op("Gather", self.constant(scale), "input_ids"), mask)
        x = self.op(
            "Mul",
            self.cast(self.op("Gather", self.constant(values), "input_ids")),
            self.op("Unsqueeze", scales, self.ints(2)),
        )
        x = self.op("Transpose", x, perm=[0, 2, 1])
        filters = map(self.constant, network.convolution.parameters())
        x = self.op("Relu", self.op("Conv", x, *filters, pads=[FILTER_WIDTH // 2] * 2))
        x = self.op("Mul", x, self.op("Unsqueeze", mask, self.ints(1)))
        pool = [network.pool]
        x = self.op("MaxPool", x, kernel_shape=pool, strides=pool, pads=[0, network.pool - 1])
        tokens = self.op("ReduceSum", mask, self.ints(1), keepdims=0)
        steps = self.op("Ceil", self.op("Div", tokens, self.constant(float(network.pool))))
        features = self._last_state(
            self.op("Transpose", x, perm=[2, 0, 1]),
            self.op("Cast", steps, to=TensorProto.INT32),
            network.lstm,
        )
        return self.finish(features, network.readout)

    def _last_state(self, x: str, steps: str, lstm: nn.LSTM) -> str:
        def gates(parameter: Tensor) -> Tensor:
            entry, forget, cell, output = parameter.chunk(4)
            return torch.cat([entry, output, forget, cell])[None]

        inputs, recurrent, *biases = map(gates, lstm.parameters())
        weights = map(self.constant, (inputs, recurrent, torch.cat(biases, 1)))
        self.nodes.append(
            helper.make_node(
                "LSTM", [x, *weights, steps], ["", "state"], hidden_size=lstm.hidden_size
            )
        )
        return self.op("Squeeze", "state", self.ints(0))


@torch.no_grad()
def export(
    network: Network, tokenizer: Tokenizer, window: int, scale: UrgencyScale, folder: Path
) -> None:
    """Write the graph, the tokenizer and the settings."""
    tie_rating(network.readout, scale)
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "model.onnx").write_bytes(ConvLGraph().write(network).SerializeToString())
    (folder / "config.json").write_text(json.dumps({"max_position_embeddings": window}) + "\n")
    describe(folder, tokenizer, network.readout, window, scale)
