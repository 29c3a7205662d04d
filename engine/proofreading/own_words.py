"""Recognising the words that are right, though the dictionary may lack them."""

import numpy as np

from ..channel.error_model import bare
from ..personal.profile import KNOWN_AFTER
from ..prediction.misspellings import PLAUSIBLE, TRUSTED_AT
from ..prediction.user_words import UserWords
from ..text.english import misspellings, rare_words, twins
from ..text.vocabulary import Vocabulary
from .confusions import Confusions, Error
from .dictionary import Dictionary
from .tokens import TextToken

_SHORTHAND = frozenset("asap brb btw fyi haha idk imo lol ok omg pls plz tbh thx ur".split())


class OwnWords:
    """The words that go unchecked: the user's, those of the model in use, and rare ones.

    Misspellings are learned too, so a word near a listed one counts only after TRUSTED_AT uses.
    """

    def __init__(
        self,
        dictionary: Dictionary,
        confusions: Confusions,
        trained: Vocabulary,
        user: UserWords | None,
    ) -> None:
        self._dictionary = dictionary
        self._confusions = confusions
        self._trained = trained
        self._user = user

    def __contains__(self, token: TextToken) -> bool:
        own = self._user.words.get(token.key) if self._user else None
        if own and token.has_capital and own.capitals > own.lower:
            return True
        if self._dictionary.is_english and self._is_english(token.key):
            return True
        if not own or own.uses < KNOWN_AFTER or self._dictionary.lists(token.key):
            return False
        return own.uses >= TRUSTED_AT or not self._is_misspelling(token.key)

    def _is_english(self, key: str) -> bool:
        lists = self._dictionary.lists
        if key in _SHORTHAND or (not key.isascii() and lists(bare(key))):  # "naïve"
            return True
        if lists(key) or key in misspellings():
            return False
        is_trained = self._trained.plainest(key) != self._trained.other
        return is_trained or key.removesuffix("'s") in rare_words() or key in twins()

    def _is_misspelling(self, key: str) -> bool:
        found = self._confusions.of_word(key)
        weights = self._dictionary.frequencies[found.words[:, 0]] * np.exp(-found.costs)
        return bool((weights[found.errors != Error.RUN_TOGETHER] > PLAUSIBLE).any())
