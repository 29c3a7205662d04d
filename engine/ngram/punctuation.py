"""Predicting the mark after a word, for an n-gram model that sees none.

P(".", "?" or "!") = P(STOP) × that mark's share of the three
P("," or ":")      = (1 − P(STOP)) × that mark's share of the two and a plain space

The shares come from a softmax regression on the last words, and on the first words of the sentence
and of the clause: an n-gram would forget "Do you" before the question mark is due.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import regex

from ..base.arrays import Floats, Ints

OUTCOMES = PAUSES, ENDINGS = ("", ",", ":"), (".", "?", "!")
_ID_BITS = 17  # three ids and the kind of feature make one key
CLAUSE_BREAK = regex.compile(r"[,;:](?!\d)|[(—–]|--| - ")


def features(context: Sequence[int], clause: Sequence[int]) -> list[int]:
    """List the feature keys of a sentence and of its last clause. Both begin with START."""
    ngrams = context[:0], context[-1:], context[-2:], context[-3:], context[1:2], context[1:3]
    keys = []
    for key, ngram in enumerate([*ngrams, clause[1:2], clause[1:3]]):
        for word in [0, 0, 0, *ngram][-3:]:
            key = key << _ID_BITS | word
        keys.append(key)
    return keys


def shares(logits: Floats) -> Floats:
    """Compute the softmax among the pauses, and among the endings: (..., 2, 3)."""
    odds = np.exp(logits)
    found: Floats = odds / odds.sum(-1, keepdims=True)
    return found


@dataclass(frozen=True)
class Punctuation:
    keys: Ints  # of the features, ascending
    weights: Floats  # (features, 2, 3) for each of OUTCOMES

    @classmethod
    def read(cls, path: Path) -> "Punctuation":
        with np.load(path, allow_pickle=False) as arrays:
            return cls(arrays["gaps"].cumsum(), arrays["weights"])

    def save(self, path: Path) -> None:
        gaps, weights = np.diff(self.keys, prepend=0), self.weights.astype(np.float16)
        np.savez_compressed(path, gaps=gaps, weights=weights)

    def marks(self, context: Sequence[int], clause: Sequence[int], stop: float) -> dict[str, float]:
        """Return P(each mark comes next), given P(STOP). No mark opens a clause."""
        if len(clause) == 1:
            return dict.fromkeys(PAUSES[1:] + ENDINGS, 0)
        keys = np.array(features(context, clause))
        rows = self.keys.searchsorted(keys)
        logits = self.weights[rows[self.keys.take(rows, mode="clip") == keys]].sum(0, dtype=float)
        chances = shares(logits) * [[1 - stop], [stop]]
        return dict(zip(PAUSES[1:] + ENDINGS, chances.ravel()[1:].tolist(), strict=True))
