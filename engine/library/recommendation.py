"""Choosing the network to offer, by timing this machine before any is downloaded."""

import statistics
import tempfile
import time
from importlib.util import find_spec
from pathlib import Path

import numpy as np
import psutil

from ..base.arrays import Floats
from ..base.progress import Progress, Report, quietly
from ..base.translation import tr
from ..transformer import devices
from ..transformer.backend import line
from ..transformer.llama import EMBEDDING, LlamaConfig, LlamaWeights
from .registry import NETWORKS, ModelEntry, find

FRAME = 1 / 60  # seconds
_BYTES_ON_DISK = 2  # for each parameter
_BYTES_IN_MEMORY = 16  # four times what ranking takes, to leave the machine to other programs

# The network that is timed has a quarter of SmolLM2-360M's layers: 79 million weights, more than a
# processor's cache holds.
_WIDTH, _INNER = 960, 2560
_CONFIG = LlamaConfig(256, 8, 15, 5, 64, 1e-5, {"rope_type": "default", "rope_theta": 10_000})
_SHARED = _CONFIG.groups * _CONFIG.head_size
_SHAPES = {
    EMBEDDING: (_CONFIG.vocabulary, _WIDTH),
    "q_proj": (_WIDTH, _WIDTH),
    "k_proj": (_SHARED, _WIDTH),
    "v_proj": (_SHARED, _WIDTH),
    "o_proj": (_WIDTH, _WIDTH),
    "gate_proj": (_INNER, _WIDTH),
    "up_proj": (_INNER, _WIDTH),
    "down_proj": (_WIDTH, _INNER),
}
_CONTEXT = 400  # tokens, as when typing
_TOKENS = 16  # in a pass, as when longer offers are sought
_PASSES = 15


def recommend(report: Report = quietly) -> ModelEntry:
    """Choose the largest network that makes a pass within a frame, or else the smallest.

    The pass is one for longer offers, since those save more than a larger network does. It
    computes for a second or two.
    """
    report(Progress(tr("Measuring this computer")))
    smallest, *larger = map(find, NETWORKS)
    seconds = _seconds_per_parameter()
    best = smallest
    for entry in larger:
        parameters = entry.download_size / _BYTES_ON_DISK
        fits = parameters * _BYTES_IN_MEMORY <= psutil.virtual_memory().total
        if fits and parameters * seconds <= FRAME:
            best = entry
    return best


def _seconds_per_parameter() -> float:
    if devices.choose("auto") == "cuda":
        return 0  # at these sizes, a GPU's time goes into starting its kernels
    if not find_spec("onnxruntime"):
        return FRAME  # torch is several times slower, so none is fast enough
    return seconds_per_parameter()


def seconds_per_parameter() -> float:
    """Time a pass through a network with 8-bit weights, and divide by their number."""
    from ..transformer.backends.onnx_backend import OnnxBackend  # the window starts without it

    sizes: dict[str, int] = {}  # by name, since a tensor may be read more than once

    def constant(name: str) -> Floats:
        shapes = (shape for part, shape in _SHAPES.items() if part in name)
        tensor = np.full(next(shapes, (_WIDTH,)), 1 / 64, np.float32)
        sizes[name] = tensor.size
        return tensor

    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        backend = OnnxBackend(_CONFIG, LlamaWeights(constant), Path(folder), exact=False)
        cache, batch = backend.new_cache(np.empty(0, int)), line(np.arange(_TOKENS), _CONTEXT)
        times = []
        for _ in range(_PASSES):
            began = time.perf_counter()
            backend.predict(batch, cache)
            times.append(time.perf_counter() - began)
    return statistics.median(times) / sum(sizes.values())
