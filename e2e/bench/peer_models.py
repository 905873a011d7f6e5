"""Converts a peer's model for ONNX Runtime as an expert would: operators fused, then weights to int8."""

from pathlib import Path

import onnx
from huggingface_hub import hf_hub_download
from onnxruntime.quantization import QuantType, quantize_dynamic
from onnxruntime.transformers.optimizer import optimize_model


def write_onnx(graph: Path) -> None:
    plain = hf_hub_download("Xenova/all-MiniLM-L6-v2", "onnx/model.onnx")
    fused = optimize_model(plain, model_type="bert", num_heads=12, hidden_size=384, opt_level=0)
    attentions = fused.get_fused_operator_statistics()["Attention"]
    if attentions != 6:
        raise RuntimeError(f"only {attentions} of 6 attention layers were fused, which would flatter Handraise")
    fused.model.opset_import.append(onnx.helper.make_opsetid("com.microsoft", 1))
    quantize_dynamic(
        fused.model, graph, weight_type=QuantType.QInt8, extra_options={"DefaultTensorType": onnx.TensorProto.FLOAT}
    )
