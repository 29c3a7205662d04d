"""Weights of an equal network that loses less when it is rounded to 8 bits.

A trained network has a few coordinates that are far larger than the rest, and a scale that fits
them is too coarse for their neighbours. Two changes even them out, and leave the outputs alone:

- An RMS norm commutes with a rotation, so one of the residual stream is folded into the weights,
  as in QuaRot (Ashkboos and others 2024).
- Each feed-forward unit is scaled down by as much as its outgoing weights are scaled up, as in
  SmoothQuant (Xiao and others 2023). The weights' sizes stand in for measured activations.
"""

from functools import cached_property

import numpy as np

from ..base.arrays import Floats
from .llama import LlamaWeights

_NORM_BEFORE = {"qkv": "attention_norm", "gate_up": "mlp_norm"}  # the others add to the stream
_LEAST_SIZE = 1e-6  # of a unit's weights, some of which may be all 0


class EqualisedWeights(LlamaWeights):
    def embedding(self) -> Floats:
        return super().embedding() @ self._rotation

    def final_norm(self) -> Floats:
        """Return ones, since each norm's own weights are folded into the matrix after it."""
        return np.ones(len(self._rotation), np.float32)

    def head(self) -> Floats:
        return super().head() * super().final_norm() @ self._rotation

    def norm(self, layer: int, name: str) -> Floats:
        return self.final_norm()

    def matrix(self, layer: int, name: str) -> Floats:
        matrix = self._folded(layer, name)
        if name == "gate_up":
            matrix[len(matrix) // 2 :] /= self._unit_scales(layer)[:, None]
        elif name == "down":
            matrix = matrix * self._unit_scales(layer)
        return matrix @ self._rotation if name in _NORM_BEFORE else self._rotation.T @ matrix

    def bias(self, layer: int, name: str) -> Floats | None:
        bias = super().bias(layer, name)
        if bias is not None and name == "gate_up":
            bias[len(bias) // 2 :] /= self._unit_scales(layer)
        return bias if bias is None or name in _NORM_BEFORE else bias @ self._rotation

    def _folded(self, layer: int, name: str) -> Floats:
        matrix = super().matrix(layer, name)
        return matrix * super().norm(layer, _NORM_BEFORE[name]) if name in _NORM_BEFORE else matrix

    def _unit_scales(self, layer: int) -> Floats:
        """Compute √(a unit's size / its outgoing weights' size), which makes the two equal."""
        gate, up = np.split(self._folded(layer, "gate_up"), 2)
        sizes = np.linalg.norm([gate, up, self._folded(layer, "down").T], axis=2)
        of_gate, of_up, of_down = np.maximum(sizes, _LEAST_SIZE)
        scales: Floats = np.sqrt(of_gate * of_up / of_down)
        return scales

    @cached_property
    def _rotation(self) -> Floats:
        """Hartley's transform with random signs, which spreads each coordinate over all others."""
        signs = np.random.default_rng(0).choice([-1, 1], len(super().final_norm()))
        fourier = np.fft.fft(np.diag(signs), norm="ortho")
        return (fourier.real - fourier.imag).astype(np.float32)
