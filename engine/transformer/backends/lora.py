"""Training a low-rank adapter (Hu and others 2021): each matrix W becomes W + B·A."""

import math
import time
from collections.abc import Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, dropout, linear

from ...base.arrays import Floats, Ints
from ...base.progress import Progress, Report
from ...base.translation import tr
from ...models.language_model import HeldOut
from ..backend import TokenBatch, line
from ..llama import MATRICES, LlamaConfig, LlamaWeights
from .torch_llama import Layer, LlamaBackend

# Usual values, checked by the perplexity of two writers' held-out e-mail.
_RANK = 16
_SCALE = 2
_DROPOUT = 0.1
_RATE = 6e-4
_EPOCHS = 2
_WARM_UP = 0.05
_MOST_SECONDS = 8 * 60  # on a slow machine, the rate falls to zero by the clock


class _Adapted(nn.Module):
    def __init__(self, frozen: Layer, shape: tuple[int, ...], device: str) -> None:
        super().__init__()
        outputs, inputs = shape
        self._frozen = frozen
        self.a = nn.Parameter((torch.randn(_RANK, inputs) / math.sqrt(3 * inputs)).to(device))
        self.b = nn.Parameter(torch.zeros(outputs, _RANK, device=device))

    def forward(self, x: Tensor) -> Tensor:
        low = linear(dropout(x, _DROPOUT, self.training), self.a)
        return self._frozen(x) + linear(_SCALE * low, self.b)


def train(
    config: LlamaConfig,
    weights: LlamaWeights,
    device: str,
    sequences: Sequence[Ints],
    held_out: Sequence[Ints],
    report: Report,
) -> tuple[dict[str, Floats], HeldOut]:
    """Train the factors, and measure them on held-out text. Each sequence has a start token."""
    backend = LlamaBackend(config, weights, device)
    with backend.on_device(), torch.random.fork_rng(devices=[]):
        torch.manual_seed(0)
        trainer = _Trainer(backend, weights)
        before = trainer.perplexity(held_out)
        trainer.fit(sequences, np.random.default_rng(0), report)
        return trainer.factors(), HeldOut(before, trainer.perplexity(held_out))


class _Trainer:
    def __init__(self, backend: LlamaBackend, weights: LlamaWeights) -> None:
        self._backend = backend
        self._adapted: dict[str, _Adapted] = {}
        shapes = {name: weights.matrix(0, name).shape for name in MATRICES}
        for layer, block in enumerate(backend.blocks):
            for name, shape in shapes.items():
                adapted = _Adapted(block[name], shape, backend.device)
                self._adapted[f"{layer}.{name}"] = adapted
                block[name] = adapted
        self._modules = nn.ModuleList(self._adapted.values())

    @torch.no_grad()
    def perplexity(self, sequences: Sequence[Ints]) -> float:
        self._modules.eval()
        losses = [self._loss(tokens).item() for tokens in sequences]
        return math.exp(np.average(losses, weights=[len(tokens) - 1 for tokens in sequences]))

    def fit(self, sequences: Sequence[Ints], random: np.random.Generator, report: Report) -> None:
        self._modules.train()
        optimiser = torch.optim.AdamW(self._modules.parameters(), fused=True)
        order = np.concatenate([random.permutation(len(sequences)) for _ in range(_EPOCHS)])
        began = time.monotonic()
        for step, index in enumerate(order.tolist()):
            done = max((step + 0.5) / len(order), (time.monotonic() - began) / _MOST_SECONDS)
            if done >= 1:
                return
            report(Progress(tr("Learning how you write"), done, 1))
            optimiser.param_groups[0]["lr"] = _RATE * min(done / _WARM_UP, 1 - done)
            optimiser.zero_grad()
            torch.autograd.backward(self._loss(sequences[index]))
            nn.utils.clip_grad_norm_(self._modules.parameters(), 1.0)
            optimiser.step()

    def factors(self) -> dict[str, Floats]:
        found = {}
        for name, adapted in self._adapted.items():
            found[f"{name}.a"] = adapted.a.detach().cpu().numpy()
            found[f"{name}.b"] = _SCALE * adapted.b.detach().cpu().numpy()
        return found

    def _loss(self, tokens: Ints) -> Tensor:
        batch = line(tokens[:-1])
        everywhere = TokenBatch(batch.tokens, batch.positions, batch.mask, batch.positions)
        return cross_entropy(
            self._backend.logits(everywhere, None), self._backend.tensor(tokens[1:])
        )
