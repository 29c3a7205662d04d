"""Weighing a passage's readings again, with a network."""

from collections.abc import Generator, Iterator

import numpy as np

from ..base.arrays import Floats, Ints
from ..models.language_model import Branch, LanguageModel, TextScorer
from ..text.words import LONGEST_WORD
from .passage import Passage
from .weights import GLANCE, NETWORK

# These bound the network's work. They were chosen by errors mended against words a second.
_LEAST_FOR_FIRST_TOKEN = 1e-6  # the least probability of a reading whose first token is looked up
_LEAST_IN_FULL = 0.004  # and of one that is read with the words after it
_MOST_IN_FULL = 4  # at one word
_FOLLOWING = 3  # words
_GAP_ENDS = 3  # characters that are read at each end of a long run between words


def reweigh(passage: Passage, model: LanguageModel, pass_size: int) -> Iterator[None]:
    """Rescore by each reading's first token, which is free, then the likely readings in full."""
    draft = _Draft(passage)
    scorer = model.text_scorer(draft.text, pass_size)
    if not scorer:
        return
    of_non_words = passage.doubt * passage.is_non_word
    rows = _likeliest(passage, _LEAST_FOR_FIRST_TOKEN, None)
    passage.evidence["glance"] = yield from draft.gains(scorer, rows, first_token=True)
    passage.weigh(GLANCE, rows)
    rows = _likeliest(passage, _LEAST_IN_FULL, _MOST_IN_FULL)
    passage.evidence["network"] = yield from draft.gains(scorer, rows, first_token=False)
    passage.weigh(NETWORK, rows)
    # A network has met "becuase" so often that it would let it pass.
    passage.doubt = np.maximum(passage.doubt, of_non_words)


def _likeliest(passage: Passage, least: float, most: int | None) -> Ints:
    rows = np.array([row for at in passage.checked for row in passage.rows_at(at)[:most]], int)
    likely: Ints = rows[passage.probabilities[rows] >= least]
    return likely


class _Draft:
    """The passage with its likely fixes made, which the network reads as the context."""

    def __init__(self, passage: Passage) -> None:
        self._passage = passage
        fixes = {int(passage.lattice.at[row]): passage.written(row) for row in passage.assumed()}
        self.text = ""
        self._starts: list[int] = []
        self._ends: list[int] = []
        done = passage.tokens[0].start
        for at, token in enumerate(passage.tokens):
            gap = passage.text[done : token.start]
            self.text += gap[:_GAP_ENDS] + gap[_GAP_ENDS:][-_GAP_ENDS:]
            self._starts.append(len(self.text))
            self.text += fixes.get(at, token.text[:LONGEST_WORD])
            self._ends.append(len(self.text))
            done = token.end
        self.text += passage.text[done : done + 1].strip()

    def gains(
        self, scorer: TextScorer, rows: Ints, first_token: bool
    ) -> Generator[None, None, Floats]:
        """Return each reading's ln P less that as typed, for these rows; 0 for the others."""
        passage, branches = self._passage, []
        for row in rows.tolist():
            at, past = passage.lattice.at[row], passage.lattice.past[row]
            typed = passage.text[passage.tokens[at].start : passage.tokens[past - 1].end]
            after = "" if first_token else self._after(past - 1)
            start = self._starts[at]
            branches += [Branch(start, passage.written(row) + after), Branch(start, typed + after)]
        log_probs = yield from scorer.log_probs(branches, first_token)
        gains = np.zeros(len(passage.lattice))
        gains[rows] = log_probs[::2] - log_probs[1::2]
        return gains

    def _after(self, at: int) -> str:
        last = at + _FOLLOWING
        return self.text[self._ends[at] : self._ends[last] if last < len(self._ends) else None]
