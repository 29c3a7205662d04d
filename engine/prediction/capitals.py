"""Capitals: a typed one as evidence for the word, and the user's own capitals for each word."""

from functools import cached_property

import numpy as np

from ..base.arrays import Floats
from ..models.forecast import Query
from ..personal.profile import KNOWN_AFTER, ProfileState
from ..text.vocabulary import Vocabulary
from ..text.words import fold
from .user_words import UNLISTED, UserWords

# By keystrokes saved on e-mail: in mid-sentence, a rare word that is listed in lower case has a
# capital this often, and one of the frequency _COMMON half as often.
_RARE_CAPITAL, _COMMON = 0.3, 1e-4
_ORDINARY = 2e-6  # a word this frequent keeps its lower case when it is typed so: rose, bill, will
_USES_A_FREQUENCY = 20_000  # "Will" needs 40 uses to stand for "will", and "Annex" needs two


class Capitals:
    def __init__(self, vocabulary: Vocabulary, frequencies: Floats, user: UserWords | None) -> None:
        self._vocabulary = vocabulary
        self._frequencies = frequencies
        self._user = user
        self._with_user: tuple[ProfileState, Floats] | None = None

    def chances(self) -> Floats:
        """Return, for each listed word, P(it is typed with a capital in mid-sentence)."""
        if not self._user:
            return self._usual
        if not self._with_user or self._with_user[0] != self._user.state:
            rows = self._user.rows[self._user.rows["id"] != UNLISTED]
            chances, uses = self._usual.copy(), rows["capitals"] + rows["lower"]
            chances[rows["id"]] = (rows["capitals"] + chances[rows["id"]]) / (uses + 1)
            self._with_user = self._user.state, chances
        return self._with_user[1]

    def spelling(self, word: str, query: Query) -> str:
        """Give a lower-case word the capitals that the user habitually writes it with."""
        own = self._user.words.get(fold(word)) if self._user else None
        if not own or not own.capitals or not word.islower():
            return word
        listed = self._vocabulary.plainest(own.key)
        if listed == self._vocabulary.other:
            return own.usual_spelling
        frequency = self._frequencies[listed]
        if query.is_capitalised:
            return own.spelling
        if query.prefix.islower() and frequency > _ORDINARY:
            return word
        needed = max(KNOWN_AFTER, _USES_A_FREQUENCY * frequency)
        return own.spelling if own.capitals - own.lower >= needed else word

    @cached_property
    def _usual(self) -> Floats:
        is_lower = np.fromiter(map(str.islower, self._vocabulary.words), bool)
        of_lower = _RARE_CAPITAL / (1 + self._frequencies / _COMMON)
        return np.where(is_lower, of_lower, 1).astype(np.float32)
