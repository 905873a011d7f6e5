"""A pretrained transformer with a classifier on [CLS], reading one text or a pair."""

import random
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from transformers import AutoModelForSequenceClassification, AutoTokenizer

from trainer import loop

ALBERT = "albert/albert-base-v2"
BERT = "google-bert/bert-base-uncased"
WINDOW = 48
BATCH = 16

type Row = tuple[str] | tuple[str, str]


class Network:
    """Learns and scores rows of one or two texts."""

    def __init__(self, pretrained: str, classes: int) -> None:
        self.tokenizer: Any = AutoTokenizer.from_pretrained(pretrained)
        self.model: Any = AutoModelForSequenceClassification.from_pretrained(
            pretrained, num_labels=classes
        )
        # A few hundred questions touch few of the word vectors, and updating them all is slow.
        self.model.get_input_embeddings().requires_grad_(False)

    def replace_classifier(self, classes: int) -> None:
        """Keep the encoder, and start again on other classes."""
        self.model.classifier = nn.Linear(self.model.classifier.in_features, classes)

    def fit(
        self, rows: Sequence[Row], classes: Sequence[int], rate: float, epochs: int = 1
    ) -> None:
        """Fine-tune with Adam, a short warm-up and a linear decay."""
        chance = random.Random(0)
        batches = []
        for _ in range(epochs):
            # Rows of roughly one length share a batch, because padding costs as much as text.
            order = sorted(
                range(len(rows)), key=lambda i: len("".join(rows[i])) * chance.uniform(0.6, 1.4)
            )
            epoch = [order[i : i + BATCH] for i in range(0, len(order), BATCH)]
            batches += chance.sample(epoch, len(epoch))
        learning = [p for p in self.model.parameters() if p.requires_grad]
        optimiser = torch.optim.Adam(learning, rate, fused=True)
        rates = torch.optim.lr_scheduler.LambdaLR(
            optimiser,
            lambda step: min((step + 1) / (len(batches) / 10 + 1), 1 - step / len(batches)),
        )
        self.model.train()
        for batch in batches:
            logits = self._logits([rows[i] for i in batch])
            loss = nn.functional.cross_entropy(logits, torch.tensor([classes[i] for i in batch]))
            torch.autograd.backward(loss)
            nn.utils.clip_grad_norm_(learning, 1.0)
            optimiser.step()
            optimiser.zero_grad()
            rates.step()

    @torch.no_grad()
    def score(self, rows: Sequence[Row]) -> Tensor:
        """Return the logits of every row."""
        self.model.eval()
        order = torch.tensor([len("".join(row)) for row in rows]).argsort()
        logits = [
            self._logits([rows[i] for i in batch]) for batch in order.chunk(len(rows) // 32 + 1)
        ]
        return torch.cat(logits)[order.argsort()]

    def _logits(self, rows: Sequence[Row]) -> Tensor:
        columns = map(list, zip(*rows, strict=True))
        inputs = self.tokenizer(
            *columns,
            padding=True,
            truncation=True,
            max_length=WINDOW,
            return_token_type_ids=True,
            return_tensors="pt",
        )
        with loop.autocast():
            logits: Tensor = self.model(**inputs).logits
        return logits.float()
