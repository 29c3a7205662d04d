"""The features by which each reading is weighed: its spelling, frequency, case and n-gram gain."""

import math
from collections.abc import Sequence

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from .confusions import NONE, Error, Lattice, is_regular_form
from .dictionary import Dictionary
from .tokens import TextToken

_OF_POOR_SPELLERS = Error.OTHER_WORD, Error.ENDING  # anyone may make the other errors
_ONE_SLIP = 4  # the cost of two letters swapped
_OWN, _FOLLOWING = slice(3, 5), slice(5, 7)  # of START, two words before, the row's, and two after

Evidence = dict[str, Floats]  # by the names of `Weights`, which says what each is


def of_tokens(tokens: Sequence[TextToken], is_non_word: Bools, dictionary: Dictionary) -> Evidence:
    """Compute the features which suggest that an unlisted word is right as it stands."""
    evidence: Evidence = {"capital": np.zeros(len(tokens)), "regular": np.zeros(len(tokens))}
    for at in np.flatnonzero(is_non_word).tolist():
        evidence["capital"][at] = tokens[at].has_capital
        evidence["regular"][at] = dictionary.is_english and is_regular_form(
            tokens[at].key, dictionary.lists
        )
    return evidence


def of_readings(
    tokens: Sequence[TextToken], lattice: Lattice, dictionary: Dictionary, error_rate: float
) -> Evidence:
    at, (first, second) = lattice.at, lattice.words.T
    typed = np.array([dictionary.id_of(token.key) for token in tokens])
    is_listed: Bools = (typed != dictionary.vocabulary.other)[at]
    capitals = np.array([token.has_capital for token in tokens])[at]
    names = dictionary.are_names(typed)[at]
    spellings = np.array([dictionary.spelling(token.key) for token in tokens])
    frequencies = dictionary.log_frequencies
    meant = frequencies[first] + frequencies[second] * (second != NONE)
    is_used = np.isin(first, typed)
    return {
        "cost": lattice.costs * ~is_listed,
        "capital_cost": np.maximum(0, lattice.costs - _ONE_SLIP) * ~is_listed * capitals,
        "real_cost": lattice.costs * is_listed,
        "frequency": meant - lattice.over_typed(frequencies[typed] + spellings),
        "used_nearby": -frequencies[first] * is_used * (second == NONE) * (first != typed[at]),
        "lower_name": 1.0 * (names & ~capitals),
        "listed_name": 1.0 * (names & capitals),
        "becomes_name": 1.0 * (dictionary.are_names(first) & ~capitals),
        "error_rate": math.log(error_rate) * is_listed * np.isin(lattice.errors, _OF_POOR_SPELLERS),
    }


def gains(
    tokens: Sequence[TextToken], lattice: Lattice, assumed: Ints, dictionary: Dictionary
) -> tuple[Floats, Floats]:
    """Return each reading's ln P less that as typed: for its own words, and for the next two.

    The words around it are as typed, but for the `assumed` rows.
    """
    vocabulary = dictionary.vocabulary
    typed = np.array([dictionary.id_of(token.key) for token in tokens] + [NONE, NONE])
    opens = np.array([token.opens_sentence for token in tokens] + [False, False])
    closes = np.array([token.closes_sentence for token in tokens] + [False])
    firsts, lasts = typed.copy(), typed.copy()  # as seen from before, and from after
    first, second = lattice.words[assumed].T
    firsts[lattice.at[assumed]] = first
    lasts[lattice.at[assumed]] = np.where(second == NONE, first, second)

    def scores(at: Ints, past: Ints, words: Ints) -> Floats:
        ids = np.column_stack(
            [
                np.full(len(at), vocabulary.start),
                np.where(opens[at] | opens[at - 1], NONE, lasts[at - 2]),
                np.where(opens[at], NONE, lasts[at - 1]),
                words,
                np.where(closes[past - 1], vocabulary.stop, firsts[past]),
                np.where(closes[past], vocabulary.stop, firsts[past + 1]),
            ]
        )
        ids[closes[past - 1], -1] = NONE
        found = np.zeros(ids.shape)
        found[ids != NONE] = dictionary.log_probs(ids[ids != NONE])
        return np.column_stack([found[:, _OWN].sum(1), found[:, _FOLLOWING].sum(1)])

    spans, span_of = np.unique(lattice.at + lattice.past, return_inverse=True)
    at, past = (spans - 1) // 2, spans // 2 + 1
    as_typed = np.column_stack([typed[at], np.where(past > at + 1, typed[at + 1], NONE)])
    own, following = (
        scores(lattice.at, lattice.past, lattice.words) - scores(at, past, as_typed)[span_of]
    ).T
    spellings = np.array([dictionary.spelling(token.key) for token in tokens])
    return own - lattice.over_typed(spellings), following
