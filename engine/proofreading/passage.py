"""A run of words under check, and the probability of each way to read it."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import Bools, Floats, Ints, sum_by_group
from ..text.case import capitalise
from . import evidence
from .confusions import NONE, Error
from .dictionary import Dictionary
from .evidence import gains
from .lattice import Lattice
from .tokens import TextToken
from .weights import NGRAM, Weights

_ASSUMED = 0.5  # a word this likely to be wrong is mended in the context of its neighbours
_ROUNDS = 2  # in the second, each word has its neighbours mended
_SUREST = 200  # log odds; more would overflow


class Passage:
    def __init__(
        self,
        text: str,
        tokens: Sequence[TextToken],
        checked: range,
        lattice: Lattice,
        dictionary: Dictionary,
        error_rate: float,
    ) -> None:
        self.text = text
        self.tokens = tokens
        self.checked = checked  # the other tokens are context
        self.lattice = lattice
        self.error_rate = error_rate
        self.is_non_word: Bools = np.array(
            [each.is_checked and not dictionary.lists(each.key) for each in tokens]
        )
        self.token_evidence = evidence.of_tokens(tokens, self.is_non_word, dictionary)
        self.evidence = {name: each[lattice.at] for name, each in self.token_evidence.items()}
        self.evidence |= evidence.of_readings(tokens, lattice, dictionary, error_rate)
        # Only English has a dictionary so full that a word which it lacks is suspect in itself.
        lower = np.array([not token.has_capital for token in tokens])
        self.is_suspect: Bools = self.is_non_word & lower & dictionary.is_english
        self.probabilities: Floats = np.zeros(len(lattice))  # of each reading
        self.doubt: Floats = np.zeros(len(tokens))  # P(each token is not what was meant)
        self._dictionary = dictionary
        for _ in range(_ROUNDS):
            own, following = gains(tokens, lattice, self.assumed(), dictionary)
            self.evidence |= {"own": own, "following": following}
            self.weigh(NGRAM, np.arange(len(lattice)))

    def weigh(self, weights: Weights, rows: Ints) -> None:
        """Take a softmax at each token, over its readings in `rows`, itself, and an unknown fix."""
        lattice = self.lattice
        log_odds = np.array(weights.errors)[lattice.errors] + weights.total(self.evidence)
        odds = np.zeros(len(lattice))
        odds[rows] = np.exp(np.minimum(log_odds[rows], _SUREST))
        unfixable = self.is_suspect * np.exp(weights.unfixable + weights.total(self.token_evidence))
        totals = 1 + unfixable + sum_by_group(lattice.at, odds, len(self.tokens))
        self.probabilities = odds / totals[lattice.at]
        self.doubt = 1 - 1 / totals

    def assumed(self) -> Ints:
        """Pick the best row of each token that is probably wrong, unless it replaces two tokens."""
        at = self.lattice.at
        order = np.lexsort((-self.probabilities, at))
        best = order[np.unique(at[order], return_index=True)[1]]
        is_single = self.lattice.errors[best] < Error.SPLIT
        rows: Ints = best[is_single & (self.doubt[at[best]] > _ASSUMED)]
        return rows

    def rows_at(self, at: int) -> list[int]:
        """List the rows that start at a token, likeliest first."""
        first, last = self.lattice.at.searchsorted([at, at + 1])
        order = np.argsort(-self.probabilities[first:last], kind="stable")
        rows: list[int] = (first + order).tolist()
        return rows

    def written(self, row: int) -> str:
        """Write out a row's words, with the capitals of what was typed."""
        token = self.tokens[self.lattice.at[row]]
        language = self._dictionary.language
        first, *rest = (
            self._dictionary.written(word) for word in self.lattice.words[row] if word != NONE
        )
        if len(token.text) > 1 and token.text.isupper():
            return language.upper(" ".join([first, *rest]))
        if token.has_capital or (token.opens_sentence and token.text[0].isupper()):
            first = capitalise(first, language)
        return " ".join([first, *rest])
