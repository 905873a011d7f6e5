"""Fine-tunes BERT, and writes it as an ordinary text-classification ONNX folder."""

import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import torch
from onnxruntime.quantization import quantize_dynamic
from torch import Tensor, nn
from torch.nn import functional
from transformers import AutoModelForSequenceClassification

from papers import epochs
from papers.bert.stems import CONFIG_KEY, stems
from trainer.batches import Batch, Pieces, device, load_tokenizer
from trainer.heads import NEUTRAL
from trainer.recipes import Schedule

LEVELS = ("unconfused", "neutral", "confused")
WINDOW = 128
BETAS = (0.9, 0.9)
WARM_UP = 0.1


def level(rating: float) -> int:
    """Return a rating's place in LEVELS."""
    return (rating >= NEUTRAL) + (rating > NEUTRAL)


class Classifier(nn.Module):
    """A pretrained encoder with a new three-way head."""

    def __init__(self, encoder: str, *, stem: bool) -> None:
        super().__init__()
        self.stem, self.tokenizer = stem, load_tokenizer(encoder)
        self.bert: Any = AutoModelForSequenceClassification.from_pretrained(
            encoder, id2label=dict(enumerate(LEVELS))
        )
        self.bert.config.update({CONFIG_KEY: stem, "architectures": [type(self.bert).__name__]})

    def forward(self, input_ids: Tensor, attention_mask: Tensor) -> Tensor:
        """Return the logits of each level."""
        # Transformers takes a mask of four dimensions as it is, which leaves no branch to trace.
        padding = (attention_mask[:, None, None, :].float() - 1) * 1e4
        logits: Tensor = self.bert(input_ids, padding).logits
        return logits

    def pieces(self, texts: Sequence[str]) -> Pieces:
        """Preprocess and tokenise cleaned posts."""
        return Pieces.encode(
            [stems(text) if self.stem else text for text in texts], self.tokenizer, WINDOW
        )

    def tune(
        self, texts: Sequence[str], ratings: Sequence[float], schedule: Schedule, *, bfloat16: bool
    ) -> None:
        """Train with the paper's optimiser, under the warm-up and decay that BERT's authors use."""
        self.to(device()).train()
        pieces, wanted = (
            self.pieces(texts),
            torch.tensor([level(r) for r in ratings], device=device()),
        )
        optimiser = torch.optim.Adam(self.parameters(), schedule.rate, BETAS, fused=True)
        steps = epochs.steps(pieces, schedule.batch, int(schedule.epochs))
        rates = torch.optim.lr_scheduler.LambdaLR(
            optimiser, lambda step: min((step + 1) / (WARM_UP * steps), 1 - step / steps)
        )
        optimiser.register_step_post_hook(lambda *_: rates.step())

        def loss(batch: Batch) -> Tensor:
            with torch.autocast(device().type, torch.bfloat16, enabled=bfloat16):
                return functional.cross_entropy(self(batch.ids, batch.mask), wanted[batch.rows])

        epochs.run(optimiser, loss, pieces, schedule.batch, int(schedule.epochs))
        optimiser.zero_grad()

    def export(self, folder: Path) -> None:
        """Write an int8 graph, the tokenizer and the config."""
        self.cpu().eval()
        self.bert.set_attn_implementation("eager")
        folder.mkdir(parents=True, exist_ok=True)
        ids, inputs = torch.ones(2, 8, dtype=torch.long), ["input_ids", "attention_mask"]
        axes = {name: {0: "batch", 1: "tokens"} for name in inputs} | {"logits": {0: "batch"}}
        with tempfile.TemporaryDirectory() as scratch:
            whole = Path(scratch) / "float.onnx"
            torch.onnx.export(
                self,
                (ids, ids.clone()),
                whole,
                input_names=inputs,
                output_names=["logits"],
                dynamic_axes=axes,
                opset_version=17,
                dynamo=False,
            )
            # Full-range weights saturate on processors without VNNI.
            quantize_dynamic(whole, folder / "model.onnx", per_channel=True, reduce_range=True)
        self.tokenizer.save(str(folder / "tokenizer.json"), pretty=False)
        self.bert.config.to_json_file(folder / "config.json")
