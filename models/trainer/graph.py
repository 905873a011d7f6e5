"""Writes a student as ONNX, operator by operator, so that both precisions share int8 weights."""

from abc import ABC, abstractmethod
from typing import Any

import numpy as np
import onnx
import torch
from onnx import TensorProto, helper, numpy_helper
from torch import Tensor, nn

from trainer.heads import HEADS, NEUTRAL, WIDTHS
from trainer.network import Layer, Meaning, Transformer
from trainer.smoothing import Damped

CONTRIB = "com.microsoft"
# Seven bits: full-range weights saturate on processors without VNNI.
WEIGHT_LIMIT = 63


def quantise(rows: Tensor, limit: int) -> tuple[Tensor, Tensor]:
    """Return int8 rows and the scale of each."""
    scale = rows.abs().amax(1).clamp(min=1e-8) / limit
    return (rows / scale[:, None]).round().to(torch.int8), scale


class Graph(ABC):
    """The parts of the network that are the same in both precisions."""

    element: int
    residual: str

    def __init__(self) -> None:
        self.nodes: list[onnx.NodeProto] = []
        self.constants: list[TensorProto] = []

    @abstractmethod
    def dense(self, x: str, layer: nn.Linear) -> str:
        """Apply a linear layer."""

    @abstractmethod
    def attention(self, x: str, lengths: str, layer: Layer) -> str:
        """Project to queries, keys and values, and attend."""

    def build(self, student: Transformer) -> onnx.ModelProto:
        """Return the whole model."""
        x, mask = self._embed(student), self.op("Cast", "attention_mask", to=TensorProto.INT32)
        lengths = self.op("ReduceSum", mask, self.ints(1), keepdims=0)
        states = [x]
        for layer in student.layers:
            attended = self.dense(self.attention(x, lengths, layer), layer.merge)
            x = self._add_norm(x, attended, layer.attention_norm)
            expanded = self.op("Gelu", self._damped(x, layer.expand), domain=CONTRIB)
            x = self._add_norm(x, self._damped(expanded, layer.contract), layer.output_norm)
            states.append(x)
        features = self._pool(self._single(x), mask, student.readout_focus)
        if student.meaning is None:
            return self.finish(features, student.readout)
        embedding = self._mean(states, mask, student.meaning)
        return self.finish(features, student.readout, (embedding, student.meaning.projection))

    def finish(
        self, features: str, readout: nn.Linear, embedding: tuple[str, nn.Linear] | None = None
    ) -> onnx.ModelProto:
        """Add the columns, and an embedding given its input and layer. Return the whole model."""
        row, width = self._read(features, readout), readout.out_features + readout.in_features
        if embedding:
            vector = self._exact(*embedding)
            row.append(self.op("Div", vector, self.op("ReduceL2", vector, axes=[1])))
            width += embedding[1].out_features
        self.nodes.append(helper.make_node("Concat", row, ["scores"], axis=1))
        inputs = [
            helper.make_tensor_value_info(name, TensorProto.INT64, ["batch", "tokens"])
            for name in ("input_ids", "attention_mask")
        ]
        output = helper.make_tensor_value_info("scores", TensorProto.FLOAT, ["batch", width])
        return helper.make_model(
            helper.make_graph(self.nodes, "handraise", inputs, [output], self.constants),
            opset_imports=[helper.make_opsetid("", 17), helper.make_opsetid(CONTRIB, 1)],
            ir_version=9,
        )

    def ops(self, kind: str, count: int, *inputs: str, **attributes: Any) -> list[str]:
        """Add an operator with several outputs, and return their names."""
        outputs = [f"{kind}_{len(self.nodes)}_{i}" for i in range(count)]
        self.nodes.append(helper.make_node(kind, inputs, outputs, **attributes))
        return outputs

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        """Add an operator, and return its output's name."""
        return self.ops(kind, 1, *inputs, **attributes)[0]

    def constant(self, value: Tensor | float) -> str:
        """Add a constant as it is."""
        name = f"constant_{len(self.constants)}"
        array = np.array(torch.as_tensor(value).detach().numpy(), order="C")
        self.constants.append(numpy_helper.from_array(array, name))
        return name

    def ints(self, *values: int) -> str:
        """Add a list of axes, bounds or sizes."""
        return self.constant(torch.tensor(values))

    def cast(self, x: str) -> str:
        """Convert to this graph's precision."""
        return self.op("Cast", x, to=self.element)

    def weights(self, layer: nn.Linear) -> tuple[str, str]:
        """Add a layer's int8 matrix, inputs by outputs, and the scale of each output."""
        values, scale = quantise(layer.weight, WEIGHT_LIMIT)
        return self.constant(values.T), self.constant(scale)

    def _single(self, x: str) -> str:
        return self.op("Cast", x, to=TensorProto.FLOAT)

    def _damped(self, x: str, layer: nn.Linear) -> str:
        if isinstance(layer, Damped):
            x = self.op("Mul", x, self.cast(self.constant(layer.damping)))
        return self.dense(x, layer)

    def _exact(self, x: str, layer: nn.Linear) -> str:
        return self.op("Gemm", x, self.constant(layer.weight.T), self.constant(layer.bias))

    def _embed(self, student: Transformer) -> str:
        values, scale = quantise(student.words.weight, 127)
        words = self._single(self.op("Gather", self.constant(values), "input_ids"))
        words = self.op("Mul", words, self.op("Gather", self.constant(scale[:, None]), "input_ids"))
        tokens = self.op("Shape", "input_ids", start=1)
        places = self.op(
            "Slice", self.cast(self.constant(student.places.half())), self.ints(0), tokens
        )
        return self._add_norm(self.cast(words), places, student.norm)

    def _add_norm(self, x: str, y: str, norm: nn.LayerNorm) -> str:
        scale, shift = (self.cast(self.constant(p)) for p in (norm.weight, norm.bias))
        total = self.op(self.residual, x, y)
        return self.op("LayerNormalization", total, scale, shift, epsilon=norm.eps)

    def _pool(self, x: str, mask: str, focus: nn.Linear) -> str:
        # The layer's bias is the same for every token, so the softmax cancels it.
        column = self.op("Unsqueeze", self._single(mask), self.ints(2))
        padding = self.op("Sub", column, self.constant(1.0))
        logits = self.op(
            "Add",
            self.op("MatMul", x, self.constant(focus.weight.T)),
            self.op("Mul", padding, self.constant(1e4)),
        )
        shares = self.op("Unsqueeze", self.op("Softmax", logits, axis=1), self.ints(3))
        slices = self.op("Reshape", x, self.ints(0, 0, focus.out_features, -1))
        pooled = self.op("ReduceSum", self.op("Mul", slices, shares), self.ints(1), keepdims=0)
        return self.op("Flatten", pooled)

    def _mean(self, states: list[str], mask: str, meaning: Meaning) -> str:
        rarity = self.op("Gather", self.constant(meaning.rarity), "input_ids")
        shares = self.op("Mul", rarity, self._single(mask))
        shares = self.op("Div", shares, self.op("ReduceSum", shares, self.ints(1)))
        shares = self.op("Unsqueeze", shares, self.ints(1))
        means = [self.op("MatMul", shares, self._single(x)) for x in states[: meaning.STATES]]
        return self.op("Flatten", self.op("Concat", *means, axis=2))

    def _read(self, features: str, readout: nn.Linear) -> list[str]:
        raw = self._exact(features, readout)
        parts = self.ops("Split", len(WIDTHS), raw, self.ints(*WIDTHS), axis=1)
        row = []
        for head, part in zip(HEADS, parts, strict=True):
            if head.kind == "rating":
                rating = self.op("Add", part, self.constant(NEUTRAL))
                row.append(self.op("Clip", rating, self.constant(1.0), self.constant(7.0)))
            else:
                row.append(self.op("Sigmoid" if head.kind == "flag" else "Softmax", part))
        return [*row, features]


class Int8Graph(Graph):
    """For CPUs: integer matrix products, with activations quantised on each call.

    A call holds one window and no padding, so attention saves itself the mask.
    """

    element = TensorProto.FLOAT
    # ONNX Runtime would fuse Add into SkipLayerNormalization, whose CPU kernel is six times slower
    # than the two apart. It leaves Sum alone.
    residual = "Sum"

    def dense(self, x: str, layer: nn.Linear) -> str:
        """Apply a linear layer."""
        bias = self.constant(layer.bias)
        return self.op("DynamicQuantizeMatMul", x, *self.weights(layer), "", bias, domain=CONTRIB)

    def attention(self, x: str, lengths: str, layer: Layer) -> str:
        """Project to queries, keys and values, and attend."""
        x, x_scale, x_zero = self.ops("DynamicQuantizeLinear", 3, x)
        values, scale = self.weights(layer.qkv)
        inputs = (x, values, self.constant(layer.qkv.bias), x_scale, scale, "", x_zero)
        return self.op("QAttention", *inputs, num_heads=layer.heads, domain=CONTRIB)


class HalfGraph(Graph):
    """For GPUs: the weights become float16 once, when ONNX Runtime folds constants at load."""

    element = TensorProto.FLOAT16
    residual = "Add"

    def dense(self, x: str, layer: nn.Linear) -> str:
        """Apply a linear layer."""
        matrix, bias = self._restored(layer)
        return self.op("Add", self.op("MatMul", x, matrix), bias)

    def attention(self, x: str, lengths: str, layer: Layer) -> str:
        """Project to queries, keys and values, and attend."""
        inputs = (x, *self._restored(layer.qkv), lengths)
        return self.op("Attention", *inputs, num_heads=layer.heads, domain=CONTRIB)

    def _restored(self, layer: nn.Linear) -> tuple[str, str]:
        values, scale = self.weights(layer)
        matrix = self.op("Mul", self._single(values), scale)
        return self.cast(matrix), self.cast(self.constant(layer.bias))
