"""N-gram probabilities in backoff form, as sorted arrays.

P(w | h) = the listed probability of h·w          if there is one,
           backoff(h) × P(w | h less its first)   if not, where an unlisted h has backoff 1.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.arrays import Floats, Ints, sorted_by_key

ABSENT = -1
_MANY, _STRIDE = 5000, 256  # keys that are searched for in step, and the rows left to each
LARGEST_BACKOFF = 20  # as a natural logarithm; a few more in a row would overflow


def find(listed: Ints, keys: Ints) -> Ints:
    """Find the row of each key among the listed ones, which ascend; or ABSENT."""
    order = np.argsort(keys)
    rows = np.empty(len(keys), np.int64)
    rows[order] = _find_ascending(listed, keys[order])
    return rows


def _find_ascending(listed: Ints, keys: Ints) -> Ints:
    """Do as `find` for keys that ascend, whose searches stay in the processor's cache."""
    if not len(listed):
        return np.full(len(keys), ABSENT)
    found = listed.searchsorted(keys) if len(keys) < _MANY else _bisect_together(listed, keys)
    return np.where(listed.take(found, mode="clip") == keys, found, ABSENT)


def _bisect_together(listed: Ints, keys: Ints) -> Ints:
    """Find the last listed key that is at most each key.

    The last halvings are made for all the keys in step. With no branch to guess, the processor
    waits for many reads of memory at once.
    """
    rows: Ints = (listed[::_STRIDE].searchsorted(keys, "right") - 1) * _STRIDE
    step = _STRIDE
    while step := step // 2:
        rows += (listed[min(step, len(listed) - 1) :].take(rows, mode="clip") <= keys) * step
    return np.minimum(rows, len(listed) - 1)


@dataclass(frozen=True)
class Level:
    """The n-grams of one order.

    An n-gram's key is `row × width + word`: `row` is where its first n−1 words stand one level
    down (0 for a unigram), and `width` is the number of ids. Keys ascend, so the words that follow
    one history lie together.
    """

    keys: Ints
    log_probs: Floats
    log_backoffs: Floats  # unused at the top order


@dataclass(frozen=True)
class NgramTable:
    """The n-grams of every order. Level 0 lists every id, and the last id is START."""

    levels: Sequence[Level]
    log_penalty: float = 0  # for each order backed off, listed history or not: stupid backoff's

    @property
    def order(self) -> int:
        return len(self.levels)

    @property
    def width(self) -> int:
        return len(self.levels[0].keys)

    @cached_property
    def _unigrams(self) -> Floats:
        return np.exp(self.levels[0].log_probs)

    def next_probabilities(self, context: Sequence[int]) -> Floats:
        """Return P(id | context) for every id but START."""
        listings, log_weight = [], 0.0  # of all the backing off above the order in hand
        for n in range(min(self.order - 1, len(context)), 0, -1):
            row = self.row(context[-n:])
            if row != ABSENT:
                level, base = self.levels[n], row * self.width
                listed = slice(*level.keys.searchsorted((base, base + self.width)))
                listings.append((level.keys[listed] - base, level.log_probs[listed] + log_weight))
                log_weight += float(self.levels[n - 1].log_backoffs[row])
            log_weight += self.log_penalty
        probabilities = self._unigrams * math.exp(log_weight)
        for words, log_probs in reversed(listings):
            probabilities[words] = np.exp(log_probs)
        return probabilities[:-1]

    def look_up(self, ids: Ints, start: bool = True) -> tuple[Floats, Ints]:
        """Return ln P of each id after those since the latest START, and the order that gave it.

        Unless `start`, a START only parts one sentence from the next, and is in no history.
        """
        log_probs = self.levels[0].log_probs[ids].astype(np.float64)
        orders = np.ones(len(ids), np.int8)
        continues = np.append(ids != self.width - 1, False)
        at: Ints = np.flatnonzero(continues[:-1] | start)
        rows: Ints = ids[at].astype(np.int64)  # of the listed n-grams that end at `at`
        for n, (lower, level) in enumerate(zip(self.levels, self.levels[1:], strict=False), 2):
            followed = np.flatnonzero(continues[1:][at])
            at, histories = at[followed] + 1, rows[followed]
            log_probs[at] += lower.log_backoffs[histories]
            keys, at = sorted_by_key(histories * self.width + ids[at], at)
            rows = _find_ascending(level.keys, keys)
            listed = np.flatnonzero(rows != ABSENT)
            at, rows = at[listed], rows[listed]
            log_probs[at], orders[at] = level.log_probs[rows], n
        if self.log_penalty:
            positions = np.arange(len(ids))
            depths = positions - np.maximum.accumulate(np.where(continues[:-1], 0, positions))
            if start:
                depths += 1
            log_probs += self.log_penalty * (np.minimum(depths, self.order) - orders)
        return log_probs, orders

    def row(self, ngram: Sequence[int]) -> int:
        """Find where one n-gram stands in its level, or ABSENT."""
        row = ngram[0]
        for level, word in zip(self.levels[1:], ngram[1:], strict=False):
            key = row * self.width + word
            row = int(level.keys.searchsorted(key))
            if row == len(level.keys) or level.keys[row] != key:
                return ABSENT
        return row

    def rows(self, ngrams: Ints) -> Ints:
        """Find the `row` of each of a (count, n) array of n-grams."""
        rows: Ints = ngrams[:, 0].astype(np.int64)
        for level, words in zip(self.levels[1:], ngrams.T[1:], strict=False):
            rows = find(level.keys, rows * self.width + words)  # ABSENT makes a negative key
        return rows

    def ngrams(self, n: int, rows: Ints) -> Ints:
        """Recover the (count, n) ids of these rows of the n-grams."""
        columns = []
        for level in self.levels[n - 1 :: -1]:
            rows, words = np.divmod(level.keys[rows], self.width)
            columns.append(words)
        return np.column_stack(columns[::-1])
