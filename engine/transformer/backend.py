"""The interface of a back end, which runs a transformer. Everything goes in and out as numpy."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np

from ..base.arrays import Bools, Floats, Ints

LEAST_CLASS = 1e-30  # the floor of a token class's probability, which keeps its logarithm finite


@dataclass(frozen=True)
class TokenBatch:
    """The input of one pass: tokens that may form a tree.

    They take the last n of the slots that the mask spans, and none attends to a later slot.
    """

    tokens: Ints  # (n)
    positions: Ints  # (n) how many tokens come before each
    mask: Bools  # (n, slots) where each may attend
    wanted: Ints  # (m) which of the n tokens to predict after


def line(tokens: Ints, first: int = 0) -> TokenBatch:
    """Batch tokens that follow each other and the `first` slots, to predict after the last."""
    slots = first + len(tokens)
    mask = np.tri(len(tokens), slots, first, bool)
    return TokenBatch(tokens, np.arange(first, slots), mask, np.array([len(tokens) - 1]))


class KVCache(Protocol):
    """Keys and values by slot. A slot is reused by writing over it, so going back is free."""

    def keep(self, slots: Ints) -> None:
        """Move these slots, which ascend, to the front."""


class Backend(Protocol):
    device: str
    exact: bool  # False where the weights are rounded to 8 bits

    def new_cache(self, opening: Ints) -> KVCache:
        """Make a cache with these tokens, which are not the user's, in its first slots."""

    def predict(self, batch: TokenBatch, cache: Any) -> Floats:
        """Return P(next token), as (wanted tokens, vocabulary). The cache is from `new_cache`."""

    def score(
        self, batch: TokenBatch, cache: Any, rows: Ints, targets: Ints, classes: Floats
    ) -> Floats:
        """Return ln P of each row's target and of each class, after the wanted token it names.

        The result is (rows, 1 + classes). `classes` is (vocabulary, classes), with 1 for a member.
        """

    def embeddings(self, tokens: Ints) -> Floats: ...


class DeviceError(RuntimeError):
    """A failure of the GPU, where the CPU may do the work. The message finishes "The GPU …"."""
