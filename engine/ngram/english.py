"""The bundled model, which scripts/build_english.py makes."""

import threading
from functools import cache, cached_property

from ...resources import FOLDER
from ..models.forecast import Forecast
from ..text.sentences import current_sentence
from . import npz
from .model import NgramModel
from .punctuation import CLAUSE_BREAK, Punctuation

PATH = FOLDER / "english" / "model.npz"
MARKS_PATH = PATH.with_name("marks.npz")
# For a clause's first two words, the weight of reading it as a new sentence; by keystrokes saved.
_OPENING, _AFRESH = 2, 0.8
_READING = threading.Lock()


class English(NgramModel):
    """An n-gram model of words and classes of numbers, with a model of the marks between them."""

    def forecast(self, history: str) -> Forecast:
        """Forecast the next word and mark. After a comma, a clause often begins like a sentence."""
        sentence = current_sentence(history)
        context = self.loose_ids(sentence)
        *earlier, last = CLAUSE_BREAK.split(sentence)
        clause = self.loose_ids(last) if earlier else context
        following = self.next_probabilities(context)
        if len(clause) < len(context) and len(clause) <= _OPENING:
            following = (1 - _AFRESH) * following + _AFRESH * self.next_probabilities(clause)
        stop = float(following[self.vocabulary.stop])
        return Forecast(following[:-2], marks=self._punctuation.marks(context, clause, stop))

    @cached_property
    def _punctuation(self) -> Punctuation:
        return Punctuation.read(MARKS_PATH)


def english() -> English:
    """Load the bundled model. One copy serves every thread, since the networks lean on it too."""
    with _READING:
        return _read()


@cache
def _read() -> English:
    stored = npz.read(PATH)
    return English(stored.vocabulary, stored.tokenizer, stored.table)
