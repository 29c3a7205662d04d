"""Searching for the interpolation weights under which held-out text is likeliest."""

from collections.abc import Sequence

import numpy as np

from ..text.corpus import Corpus
from .count import Counts
from .table import ABSENT, find

_ROUNDS = 40
_MOST = 0.999  # of what is left, so that no lower order is shut out
_ENOUGH = 200_000  # tokens


def search_weights(levels: Sequence[Counts], held_out: Corpus) -> list[float]:
    """Find the weights λ₀ to λₙ by expectation maximisation.

    From the top down, each order whose history was seen takes the word with some chance μ, or
    passes it on.
    """
    ids = held_out.ids[:_ENOUGH].astype(np.int64)
    width = len(levels[0].keys)
    steps = ids != held_out.vocabulary.start
    frequencies, seen = [], []  # of each step's n-gram, and whether its history occurs
    histories = np.zeros(len(ids), np.int64)
    for level in levels:
        rows = find(level.keys, histories * width + ids)
        totals = np.append(level.by_history(level.counts), 0)[histories]
        frequencies.append((np.pad(level.counts, (0, 1))[rows] / np.maximum(totals, 1))[steps])
        seen.append(totals[steps] > 0)
        histories = np.append(ABSENT, rows[:-1])

    chances = np.full(len(levels), 0.5)
    for _ in range(_ROUNDS):
        taken = chances[:, None] * np.array(seen)
        reaching = np.cumprod(np.vstack([np.ones_like(taken[0]), 1 - taken[::-1]]), 0)[::-1]
        joint = reaching * np.vstack([np.full_like(taken[0], 1 / (width - 1)), taken * frequencies])
        posterior = joint / joint.sum(0)
        offered = (np.cumsum(posterior, 0)[1:] * seen).sum(1)
        chances = np.minimum(posterior[1:].sum(1) / np.maximum(offered, 1e-9), _MOST)

    passed_on = np.cumprod(np.append(1, 1 - chances[::-1]))[::-1]
    weights: list[float] = (passed_on * np.append(1, chances)).tolist()
    return weights
