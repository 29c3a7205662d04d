"""Find where numbers in digits belong, from where a model of speech has their spoken words.

P(<price> | history) is a share of P("one dollar" | history) + P("two dollars" | history) + ...
and what follows <price> is what follows "dollars".
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np

from foreword.engine.base.arrays import Floats, Ints, sum_by_group
from foreword.engine.ngram.table import NgramTable
from foreword.engine.speech.spoken_form import cardinal, ordinal
from foreword.engine.text.vocabulary import Vocabulary

_VALUES = [*range(1, 21), *range(30, 100, 10)]
CARDINALS = list(map(cardinal, _VALUES))
ORDINALS = list(map(ordinal, _VALUES))
WITHIN = [*CARDINALS, "hundred", "thousand", "point"]  # words that carry a number on
_LEAST_FOLLOWING = 1e-5  # a word less likely than this after a class is not listed there


@dataclass(frozen=True)
class Spoken:
    openings: Mapping[str, float]  # a word or two, and the share of their uses written in digits
    last_words: Iterable[str]


def _each(words: Iterable[str], then: str, share: float) -> dict[str, float]:
    return {f"{word} {then}".strip(): share for word in words}


# The shares are by judgement. Sphinx's text says 1999 as "one thousand nine hundred ninety nine".
SPOKEN = {
    "<number>": Spoken(_each(CARDINALS, "", 0.4) | {"one": 0.05, "two": 0.2}, CARDINALS[2:]),
    "<year>": Spoken(_each(["one", "two"], "thousand", 0.7) | {"nineteen": 0.7}, CARDINALS[2:]),
    "<price>": Spoken(
        _each(CARDINALS, "dollars", 1) | _each(CARDINALS, "hundred", 0.15), ["dollars"]
    ),
    "<percent>": Spoken(_each(CARDINALS, "percent", 0.7), ["percent"]),
    "<time>": Spoken(
        _each(CARDINALS[:12], "o'clock", 1) | _each(CARDINALS[:12], "thirty", 0.5), ["o'clock"]
    ),
    "<ordinal>": Spoken(_each(ORDINALS, "", 0.5) | _each(ORDINALS[:3], "", 0.05), ORDINALS[3:]),
}


def conditional(table: NgramTable, ngrams: Ints) -> Floats:
    """P(the last word of each of these (count, n) n-grams | those before it)."""
    n = ngrams.shape[1]
    # Laid end to end, each n-gram holds all the history that a table of its order can use.
    return np.exp(NgramTable(table.levels[:n]).look_up(ngrams.ravel())[0][n - 1 :: n])


def ending_in_class(
    table: NgramTable, vocabulary: Vocabulary, name: str, n: int
) -> tuple[Ints, Floats]:
    """The n-grams that end in a class, and their probabilities: one for each history after which
    the table lists a word that may begin such a number."""
    level = table.levels[n - 1]
    last_words = level.keys % table.width
    found, chances = [], []
    for opening, share in SPOKEN[name].openings.items():
        first, *rest = vocabulary.encode(opening.split())
        rows = np.flatnonzero(last_words == first)
        ngrams = table.ngrams(n, rows)
        found.append(np.column_stack([ngrams[:, :-1], np.full(len(rows), vocabulary.ids[name])]))
        chances.append(share * np.exp(level.log_probs[rows], dtype=float))
        for second in rest:
            chances[-1] *= conditional(table, np.insert(ngrams, n, second, axis=1))
    ngrams, which = np.unique(np.concatenate(found), axis=0, return_inverse=True)
    return ngrams, sum_by_group(which, np.concatenate(chances), len(ngrams))


def after_class(table: NgramTable, vocabulary: Vocabulary, name: str) -> tuple[Ints, Floats]:
    """The bigrams that begin with a class, and their probabilities."""
    last_words = vocabulary.encode(list(SPOKEN[name].last_words)).tolist()
    uses = table.next_probabilities([])[last_words]
    following = uses @ np.array([table.next_probabilities([word]) for word in last_words])
    following[vocabulary.encode(WITHIN)] = 0
    following /= following.sum()
    (words,) = np.nonzero(following > _LEAST_FOLLOWING)
    return np.column_stack([np.full(len(words), vocabulary.ids[name]), words]), following[words]
