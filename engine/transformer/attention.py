"""The attention weights of each head of a Llama transformer.

The back ends fuse attention into one operation and keep no weights, so this is a forward pass of
its own, in numpy. It reads one layer's matrices at a time, and holds none of them.
"""

from collections.abc import Iterator, Sequence

import numpy as np

from ..base.arrays import Floats, log_softmax
from .llama import LlamaConfig, LlamaWeights


def query_key_products(
    config: LlamaConfig, weights: LlamaWeights, tokens: Sequence[int]
) -> Iterator[Floats]:
    """Yield q · k for each layer in turn: (heads, queries, keys)."""

    def normed(states: Floats, gain: Floats) -> Floats:
        root_mean_square: Floats = np.sqrt(np.square(states).mean(-1) + config.epsilon)
        return states / root_mean_square[:, None] * gain

    angles = np.outer(np.arange(len(tokens)), config.frequencies()).astype(np.float32)
    states = weights.embedding()[list(tokens)]  # (tokens, width)
    for layer in range(config.layers):
        inputs = normed(states, weights.norm(layer, "attention_norm"))
        stacked = inputs @ weights.matrix(layer, "qkv").T
        by_head = stacked.reshape(len(tokens), -1, config.head_size).swapaxes(0, 1)
        queries, *shared = np.split(by_head, [config.heads, config.heads + config.groups])
        keys, values = (each.repeat(config.heads // config.groups, 0) for each in shared)
        products = _rotated(queries, angles) @ _rotated(keys, angles).swapaxes(1, 2)
        yield products

        mixed = attention_weights(products, config.head_size) @ values  # (heads, tokens, size)
        states += mixed.swapaxes(0, 1).reshape(len(tokens), -1) @ weights.matrix(layer, "out").T
        inputs = normed(states, weights.norm(layer, "mlp_norm"))
        gate, up = np.split(inputs @ weights.matrix(layer, "gate_up").T, 2, axis=-1)
        silu = gate * (1 + np.tanh(gate / 2)) / 2
        states += (silu * up) @ weights.matrix(layer, "down").T


def attention_weights(products: Floats, head_size: int) -> Floats:
    """Compute softmax(q · k / √d), over each token itself and those before it."""
    causal = np.tri(products.shape[-1], dtype=bool)
    return np.exp(log_softmax(np.where(causal, products / head_size**0.5, -np.inf)))


def _rotated(vectors: Floats, angles: Floats) -> Floats:
    """Apply the rotary position embedding, which pairs the first half with the second."""
    first, second = np.split(vectors, 2, axis=-1)
    cos, sin = np.cos(angles), np.sin(angles)
    return np.concatenate([first * cos - second * sin, second * cos + first * sin], -1)
