"""The words that a model lists."""

from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import cached_property
from itertools import repeat

import numpy as np

from ..base.arrays import Bools, Ints
from ..base.translation import tr
from .words import WORD, Fold, composed, fold

_AFTER_ALL = chr(0x10FFFF)
MARKERS = END, UNLISTED, BEGIN = "</s>", "<unk>", "<s>"  # STOP, OTHER and START, as they are shown


def version_1_fold(text: str) -> str:
    """Fold as the models of format version 1 do: like `fold`, but İ leaves its dot over the i."""
    return composed(text.lower().replace("’", "'").replace("ς", "σ"))


def fold_of(words: Iterable[str], cased: bool) -> Fold:
    """Tell how a file's words are folded. Only an export of version 1 has İ's dot in its keys."""
    return version_1_fold if not cased and "i\u0307" in " ".join(words) else fold


def starting_with(keys: Sequence[str], prefix: str) -> slice:
    """Find the keys that start with the prefix. Precondition: the keys are sorted."""
    first = bisect_left(keys, prefix)
    return slice(first, bisect_left(keys, prefix + _AFTER_ALL, first))


class Vocabulary:
    """Words in the order of their folded spelling, so that a prefix selects a slice.

    A word's id is its position. STOP, OTHER and START take the three ids after the last word.
    An uncased vocabulary lists each word once, as it is best written ("London"), and looks it up
    folded: by its own `fold`, which may be a language's.
    """

    def __init__(self, words: Sequence[str], cased: bool, fold: Fold = fold) -> None:
        """List words that are distinct and in order already, as `of` leaves them."""
        self.words = words
        self.cased = cased
        self.fold = fold
        self.keys = list(map(fold, words))
        self.stop, self.other, self.start = range(len(words), len(words) + 3)

    @classmethod
    def of(cls, words: Iterable[str], cased: bool, fold: Fold = fold) -> "Vocabulary":
        return cls(sorted(set(words), key=lambda word: (fold(word), word)), cased, fold)

    @classmethod
    def read(cls, words: Sequence[str], cased: bool, version: int) -> "Vocabulary":
        """Make the vocabulary of a stored model, and refuse words that are out of order."""
        found = cls(words, cased, version_1_fold if version == 1 else fold_of(words, cased))
        in_order = all(found.keys) and found.keys == sorted(found.keys)
        if not (words and in_order and len(found.ids) == len(words)):
            raise ValueError(tr("its words are out of order"))
        return found

    def __len__(self) -> int:
        return len(self.words)

    @cached_property
    def ids(self) -> dict[str, int]:
        return dict(zip(self.words if self.cased else self.keys, range(len(self)), strict=True))

    @cached_property
    def is_word(self) -> Bools:
        """A mask of the entries that may be suggested: not the numbers or the punctuation."""
        mask = np.fromiter(map(str.isalpha, self.keys), bool, len(self))
        others = np.flatnonzero(~mask).tolist()
        mask[others] = [bool(WORD.fullmatch(self.keys[at])) for at in others]
        return mask

    def encode(self, tokens: Sequence[str]) -> Ints:
        return np.fromiter(map(self.ids.get, tokens, repeat(self.other)), np.int64, len(tokens))

    def starting_with(self, key: str) -> slice:
        """Return the ids of the words whose folded spelling starts with `key`."""
        return starting_with(self.keys, key)

    def plainest(self, key: str) -> int:
        """Return the id of the word with fewest capitals that folds to `key`, or else OTHER."""
        return self._by_key.get(key, self.other)

    @cached_property
    def plainest_ids(self) -> Ints:
        """Map each word's id to that of its spelling with the fewest capitals."""
        return np.array(list(map(self.plainest, self.keys))) if self.cased else np.arange(len(self))

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return dict(zip(self.keys, range(len(self)), strict=True)) if self.cased else self.ids

    def variants(self, key: str) -> slice:
        """Return the ids of the words that fold to `key`."""
        first = bisect_left(self.keys, key)
        return slice(first, bisect_left(self.keys, key + "\0", first))


def with_markers(word_ids: Ints, counts: Ints, vocabulary: Vocabulary) -> Ints:
    """Lay out sentences of `counts` words end to end, each between START and STOP."""
    ends = np.cumsum(counts + 2)
    ids = np.full(len(word_ids) + 2 * len(counts), -1, word_ids.dtype)
    ids[ends - 1] = vocabulary.stop
    ids[ends - counts - 2] = vocabulary.start
    ids[ids < 0] = word_ids
    return ids
