"""A word's typical neighbours on each side, from the English model's bigrams."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats, Ints, largest
from ..ngram.english import english
from ..text.blocklist import rude_words
from ..text.words import fold
from .sources import english_vectors

# A pair is ranked by PMI × P(pair) to this power. At 0 oddities lead, and at 1 "the"; set by eye.
_FREQUENCY_POWER = 0.3


@dataclass(frozen=True)
class Contexts:
    before: list[str]
    after: list[str]
    nearest: list[str]
    vector: Floats  # empty, for a word that has none


def contexts(word: str, k: int) -> Contexts:
    table, vocabulary = english().table, english().vocabulary
    unigrams, bigrams = table.levels[:2]
    own = vocabulary.plainest(fold(word))
    first, second = np.divmod(bigrams.keys, table.width)

    def telling(mine: Ints, others: Ints) -> list[str]:
        rows = np.flatnonzero((mine == own) & (np.maximum(mine, others) < len(vocabulary)))
        rows = rows[vocabulary.is_word[others[rows]]]
        information = bigrams.log_probs[rows] - unigrams.log_probs[second[rows]]
        joint = bigrams.log_probs[rows] + unigrams.log_probs[first[rows]]
        best = rows[largest(information * np.exp(_FREQUENCY_POWER * joint), 2 * k)]
        words = (vocabulary.words[other] for other in others[best].tolist())
        return [each for each in words if fold(each) not in rude_words("en")][:k]

    vectors = english_vectors()
    sides = telling(second, first), telling(first, second)
    if word not in vectors:
        return Contexts(*sides, [], np.zeros(0))
    return Contexts(*sides, [other for other, _ in vectors.nearest(word, k)], vectors[word])
