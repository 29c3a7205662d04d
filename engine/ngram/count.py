"""Counting every n-gram of a corpus, by sorting."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Ints, sorted_by_key, sum_by_group
from ..text.corpus import Corpus


@dataclass(frozen=True)
class Counts:
    """The n-grams of one order, in the order of their keys (see table.Level)."""

    keys: Ints
    counts: Ints
    histories: Ints  # the row, one level down, of the n-gram less its last word
    suffixes: Ints  # and of the n-gram less its first
    opening: slice  # the rows that begin with START, which come last
    below: int  # how many rows there are one level down

    def by_history(self, values: Floats | Ints) -> Floats:
        """Sum the values of the n-grams that continue each history."""
        return sum_by_group(self.histories, values, self.below)


def count(corpus: Corpus, order: int) -> Iterator[Counts]:
    """Yield the counts of each order. The unigrams list every id, and count none for START."""
    ids, start = corpus.ids, corpus.vocabulary.start
    width = start + 1
    unigrams = np.bincount(ids, minlength=width)
    unigrams[start] = 0
    root = np.zeros(width, np.int32)
    level = Counts(np.arange(width), unigrams, root, root, slice(start, width), 1)
    yield level

    continued = ids != corpus.vocabulary.stop
    row_at = ids  # of the n-gram that ends at each position
    ends: Ints = np.arange(len(ids), dtype=np.int32)  # the positions at which one does
    for _ in range(1, order):
        ends = ends[continued[ends]] + 1
        keys, in_order = sorted_by_key(row_at[ends - 1] * np.int64(width) + ids[ends], ends)
        is_new = np.diff(keys, prepend=-1) != 0
        firsts = np.flatnonzero(is_new)
        histories = (keys[firsts] // width).astype(np.int32)
        level = Counts(
            keys[firsts],
            np.diff(firsts, append=len(keys)).astype(np.int32),
            histories,
            row_at[in_order[firsts]],
            slice(int(histories.searchsorted(level.opening.start)), len(firsts)),
            len(level.keys),
        )
        row_at = np.empty_like(ids)
        row_at[in_order] = np.cumsum(is_new, dtype=np.int32) - 1
        yield level
