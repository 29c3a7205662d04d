"""A Llama model on the CPU, through ONNX Runtime. It imports no torch."""

import shutil
from pathlib import Path
from typing import Any

import numpy as np

from ...base import checksums
from ...base.arrays import Floats, Ints
from ...base.onnx_runtime import open_session, run, wrap
from .. import cache as disk
from ..backend import LEAST_CLASS, TokenBatch, line
from ..llama import LlamaConfig, LlamaWeights

GRAPH = "graph.onnx"
_GROWTH = 256  # slots
# With no past, ONNX Runtime's attention takes a batch for a line, whatever its positions. So every
# cache begins with a slot to which nothing attends.
_UNUSED = 1
_AT_ONCE = 128  # tokens of an opening; a pass takes memory in proportion


class OnnxCache:
    """A key-value cache in one array, bound as both past and present so it is written in place."""

    def __init__(self, session: Any, config: LlamaConfig) -> None:
        self.binding = session.io_binding()
        self.array = np.zeros(
            (2 * config.layers, 1, config.groups, 0, config.head_size), np.float32
        )

    @property
    def slots(self) -> Floats:
        return self.array[:, :, :, _UNUSED:]

    def reserve(self, slots: int) -> None:
        if _UNUSED + slots <= self.array.shape[3]:
            return
        old = self.array
        self.array = np.zeros((*old.shape[:3], slots + _GROWTH, old.shape[4]), np.float32)
        self.array[:, :, :, : old.shape[3]] = old
        for index, value in enumerate(map(wrap, self.array)):
            self.binding.bind_ortvalue_input(f"past.{index}", value)
            self.binding.bind_ortvalue_output(f"present.{index}", value)

    def keep(self, slots: Ints) -> None:
        moved = np.flatnonzero(slots != np.arange(len(slots)))
        self.slots[:, :, :, moved] = self.slots[:, :, :, slots[moved]]


class OnnxBackend:
    device = "cpu"

    def __init__(
        self, config: LlamaConfig, weights: LlamaWeights, folder: Path, exact: bool
    ) -> None:
        self.exact = exact
        self._config = config
        self._weights = weights
        kind = "exact" if exact else "int8"
        self._folder = folder / f"{kind}-{disk.VERSION}"
        mapped = not weights.adapter  # Windows could not delete a file that is mapped
        graph, record = self._folder / GRAPH, self._folder / checksums.RECORD
        files = graph, graph.with_suffix(".weights")
        if not checksums.match(files, record):  # not built yet, or damaged
            from .onnx_graph import write_graph

            for older in {*folder.glob(f"{kind}-*")} - {self._folder}:  # in an adapter's folder
                shutil.rmtree(older, ignore_errors=True)
            write_graph(graph, config, self._weights, exact)
            checksums.note(files, record)
        self._session = open_session(graph, mapped)

    def new_cache(self, opening: Ints) -> OnnxCache:
        cache = OnnxCache(self._session, self._config)
        cache.reserve(len(opening))

        def read() -> disk.Arrays:
            for first in range(0, len(opening), _AT_ONCE):
                self._log_probs(line(opening[first : first + _AT_ONCE], first), cache)
            return {"state": cache.slots[:, :, :, : len(opening)]}

        if len(opening):
            path = self._folder / f"opening-{disk.digest(opening.tolist())}.safetensors"
            cache.slots[:, :, :, : len(opening)] = disk.cached(path, read)["state"]
        return cache

    def predict(self, batch: TokenBatch, cache: OnnxCache) -> Floats:
        return np.exp(self._log_probs(batch, cache))

    def score(
        self, batch: TokenBatch, cache: OnnxCache, rows: Ints, targets: Ints, classes: Floats
    ) -> Floats:
        log_probs = self._log_probs(batch, cache)
        of_targets = log_probs[rows, targets]
        # Not a matrix product, which would leave numpy's threads spinning against the next pass.
        of_classes = np.einsum("ij,kj->ik", np.exp(log_probs, out=log_probs), classes.T.copy())
        return np.column_stack([of_targets, np.log(np.maximum(of_classes, LEAST_CLASS))[rows]])

    def embeddings(self, tokens: Ints) -> Floats:
        return self._weights.embedding()[tokens]

    def _log_probs(self, batch: TokenBatch, cache: OnnxCache) -> Floats:
        cache.reserve(batch.mask.shape[1])
        slots = _UNUSED + batch.mask.shape[1]
        bias = np.full((len(batch.tokens), slots), -1e30, np.float32)
        bias[:, _UNUSED:][batch.mask] = 0
        inputs = {
            "tokens": batch.tokens[None].astype(np.int64),
            "positions": batch.positions[None].astype(np.int64),
            "bias": bias[None, None],
            "last_slot": np.array([slots - 1], np.int32),
            "slots": np.array(slots, np.int32),
            "wanted": batch.wanted.astype(np.int64),
        }
        for name, array in inputs.items():
            cache.binding.bind_cpu_input(name, array)
        result = np.empty((len(batch.wanted), self._config.vocabulary), np.float32)
        cache.binding.bind_ortvalue_output("log_probs", wrap(result[None]))
        run(self._session, cache.binding)
        cache.binding.bind_output("log_probs")  # lets go of the array
        return result
