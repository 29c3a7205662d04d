"""The base class and the key-value cache of the back ends that run on torch."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import contextmanager

import torch
from torch import Tensor

from ...base.arrays import Bools, Floats, Ints
from ...base.translation import tr
from ..backend import LEAST_CLASS, DeviceError, TokenBatch, line
from .torch_devices import is_out_of_memory

_GROWTH = 128  # slots


class TorchCache:
    def __init__(self) -> None:
        self._layers: dict[int, list[Tensor]] = {}

    def write(self, layer: int, keys: Tensor, values: Tensor, slots: int) -> list[Tensor]:
        """Store (1, heads, n, size) keys and values in the last n of `slots`; return all those."""
        stored = self._layers.get(layer) or [keys[:, :, :0], values[:, :, :0]]
        if stored[0].shape[2] < slots:
            stored = [_grown(old, slots + _GROWTH) for old in stored]
            self._layers[layer] = stored
        for held, new in zip(stored, (keys, values), strict=True):
            held[:, :, slots - new.shape[2] : slots] = new
        return [held[:, :, :slots] for held in stored]

    @torch.inference_mode()
    def keep(self, slots: Ints) -> None:
        for stored in self._layers.values():
            for held in stored:
                held[:, :, : len(slots)] = held[:, :, slots.tolist()]


def _grown(old: Tensor, slots: int) -> Tensor:
    new = old.new_zeros(1, old.shape[1], slots, old.shape[3])
    new[:, :, : old.shape[2]] = old
    return new


class TorchBackend(ABC):
    exact = True

    def __init__(self, device: str) -> None:
        self.device = device

    @abstractmethod
    def logits(self, batch: TokenBatch, cache: TorchCache) -> Tensor:
        """Run one pass, and return the logits: (wanted tokens, vocabulary)."""

    def new_cache(self, opening: Ints) -> TorchCache:
        cache = TorchCache()
        if len(opening):
            self.predict(line(opening), cache)
        return cache

    @torch.inference_mode()
    def predict(self, batch: TokenBatch, cache: TorchCache) -> Floats:
        with self.on_device():
            return self.logits(batch, cache).softmax(1).cpu().numpy()

    @torch.inference_mode()
    def score(
        self, batch: TokenBatch, cache: TorchCache, rows: Ints, targets: Ints, classes: Floats
    ) -> Floats:
        with self.on_device():
            log_probs = self.logits(batch, cache).log_softmax(1)
            of_targets = log_probs[self.tensor(rows), self.tensor(targets)]
            of_classes = (log_probs.exp_() @ self.tensor(classes)).clamp(LEAST_CLASS).log()
            return torch.column_stack([of_targets, of_classes[self.tensor(rows)]]).cpu().numpy()

    def tensor(self, array: Ints | Floats | Bools) -> Tensor:
        return torch.tensor(array, device=self.device)

    def bias(self, mask: Bools) -> Tensor:
        """Turn a mask into a bias: 0 where a token may attend, and −∞ where it may not."""
        return self.tensor(mask).float().log()

    @contextmanager
    def on_device(self) -> Iterator[None]:
        try:
            yield
        except RuntimeError as error:
            if self.device != "cpu" and is_out_of_memory(error):
                raise DeviceError(tr("ran out of memory")) from error
            raise
