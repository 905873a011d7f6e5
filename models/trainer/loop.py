"""The training and prediction loops that every network here shares."""

import logging
import math
from collections.abc import Callable
from itertools import islice
from typing import Any

import torch
from torch import Tensor, nn

from trainer.batches import Batch, Pieces, device
from trainer.recipes import Schedule

log = logging.getLogger(__name__)

# A part named "readout" starts untrained, so it learns this much faster than the rest.
READOUT_BOOST = 5
WARM_UP = 0.08


def autocast() -> torch.autocast:
    """Compute in bfloat16 where the hardware has it."""
    # cuDNN's attention compiles a kernel for each new batch width, which costs more than it saves.
    torch.backends.cuda.enable_cudnn_sdp(False)
    native = torch.cuda.is_available() or torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device().type, torch.bfloat16, enabled=native)


def fit(
    network: nn.Module,
    pieces: Pieces,
    loss: Callable[[Batch], Tensor],
    schedule: Schedule,
    on_gradients: Callable[[], None] = lambda: None,
) -> None:
    """Minimise a loss with AdamW, a linear warm-up and a linear decay."""
    network.to(device()).train()
    learning = {name: p for name, p in network.named_parameters() if p.requires_grad}
    groups: list[dict[str, Any]] = [
        {"params": [p for name, p in learning.items() if "readout" not in name]},
        {
            "params": [p for name, p in learning.items() if "readout" in name],
            "lr": schedule.rate * READOUT_BOOST,
        },
    ]
    optimiser = torch.optim.AdamW(groups, schedule.rate, betas=(0.9, 0.98), eps=1e-6, fused=True)
    steps = math.ceil(schedule.epochs * len(pieces) / schedule.batch)
    rates = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min((step + 1) / (WARM_UP * steps + 1), 1 - step / steps)
    )
    total, every = torch.zeros((), device=device()), max(steps // 8, 50)
    for step, batch in enumerate(islice(pieces.shuffled(schedule.batch), steps), 1):
        with autocast():
            cost = loss(batch)
        torch.autograd.backward(cost)
        nn.utils.clip_grad_norm_(learning.values(), 1.0)
        on_gradients()
        optimiser.step()
        optimiser.zero_grad()
        rates.step()
        total += cost.detach()
        if step % every == 0:
            log.info(
                "%s: step %d of %d, loss %.4f", type(network).__name__, step, steps, total / every
            )
            total.zero_()


@torch.no_grad()
def predict(
    network: nn.Module, pieces: Pieces, read: Callable[[Tensor, Tensor], Tensor] | None = None
) -> Tensor:
    """Return a network's outputs, or what is read from it, for every row in order, on the CPU."""
    network.to(device()).eval()
    rows, outputs = [], []
    for batch in pieces.shortest_first(512 if torch.cuda.is_available() else 16):
        rows.append(batch.rows)
        outputs.append((read or network)(batch.ids, batch.mask).float())
    return torch.cat(outputs)[torch.cat(rows).argsort()].cpu()
