"""The probability of a word or a number that is out of the model's vocabulary."""

import math
from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats, Ints, sum_by_group
from .numbers import CLASSES, class_of

_SYMBOLS = 48  # the commonest bytes have a symbol each; the others share the last
_END = 0
_NUMBERS = 0.1  # the share of numbers among unknown tokens, by judgement


class OovModel:
    """P(spelling), from a Witten-Bell trigram over the UTF-8 bytes of known words.

    It sums to one over all strings, so OTHER × P(spelling) is a true probability, and it prefers
    "Oyelaran" to "Xkqjzvwp". With `numbers`, a share goes to numbers, by their classes.
    """

    def __init__(self, words: Sequence[str], numbers: bool = False) -> None:
        self._numbers = numbers
        data = _bytes(words)
        common = np.argsort(-np.bincount(data, minlength=256)[1:], kind="stable") + 1
        self._symbol = np.full(256, _SYMBOLS - 1, np.uint8)
        self._symbol[[_END, *common[: _SYMBOLS - 2]]] = np.arange(_SYMBOLS - 1)
        bytes_per_symbol = np.bincount(self._symbol)

        trigrams = np.bincount(self._trigrams(data), minlength=_SYMBOLS**3)
        trigrams = trigrams.reshape(_SYMBOLS, _SYMBOLS, _SYMBOLS)
        probability = np.full(_SYMBOLS, 1 / _SYMBOLS)
        for counts in trigrams.sum((0, 1)), trigrams.sum(0), trigrams:
            kinds = np.maximum(np.count_nonzero(counts, axis=-1, keepdims=True), 1)
            probability = (counts + kinds * probability) / (counts.sum(-1, keepdims=True) + kinds)
        self._log_probs = np.log(probability / bytes_per_symbol).ravel()

    def log_probs(self, words: Sequence[str]) -> Floats:
        data = _bytes(words)
        is_end = data == _END
        word_of_byte = np.cumsum(is_end) - is_end
        spelled = sum_by_group(word_of_byte, self._log_probs[self._trigrams(data)], len(words))
        if not self._numbers:
            return spelled
        as_numbers = np.fromiter(map(_as_number, words), float, len(words))
        as_numbers += math.log(_NUMBERS)
        either: Floats = np.logaddexp(math.log(1 - _NUMBERS) + spelled, as_numbers)
        return either

    def _trigrams(self, data: Ints) -> Ints:
        """Return the flat table index of each byte after the two before it in its word."""
        symbols = self._symbol[data]
        previous = np.roll(symbols, 1)
        before_that = np.where(previous == _END, _END, np.roll(symbols, 2)).astype(np.int32)
        index: Ints = (before_that * _SYMBOLS + previous) * _SYMBOLS + symbols
        return index


def _as_number(token: str) -> float:
    """Return ln P(token | it is a number). The name of a class stands for all its numbers."""
    if token in CLASSES:
        return math.log(CLASSES[token].share)
    kind = class_of(token)
    return math.log(kind.share) + kind.log_prob(token) if kind else -math.inf


def _bytes(words: Sequence[str]) -> Ints:
    """Encode each word in lower case, followed by END."""
    text = "\0".join([word.replace("\0", "\1") for word in words] + [""])
    return np.frombuffer(text.lower().encode(errors="surrogatepass"), np.uint8)
