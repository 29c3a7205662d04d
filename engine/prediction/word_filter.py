"""The words that are never offered: banned ones, and rude ones that are not the user's own."""

import re
from collections.abc import Container
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats
from ..personal.terms import holds
from ..text.vocabulary import Vocabulary
from ..text.words import fold


@dataclass(frozen=True, eq=False)
class WordFilter:
    barred: frozenset[str]  # folded
    allowed: Floats  # for each listed word, 1 if it may be offered and 0 if not
    vocabulary: Vocabulary
    stems: tuple[re.Pattern[str], ...] = ()  # which bar an unlisted word that holds one

    @classmethod
    def of(
        cls, vocabulary: Vocabulary, barred: frozenset[str], stems: tuple[re.Pattern[str], ...] = ()
    ) -> "WordFilter":
        allowed = vocabulary.is_word.astype(np.float32)
        for key in barred:
            # A list may have ß where wordfreq has ss, and ı where a Turkish word began with I.
            dotless = vocabulary.fold(key.capitalize()) if key[0] == "i" else key
            for spelling in {key, key.replace("ss", "ß"), dotless}:
                allowed[vocabulary.variants(spelling)] = 0
        return cls(barred, allowed, vocabulary, stems)

    def bars(self, text: str, own: Container[str] = ()) -> bool:
        """Return True if the text has a barred word. The user's `own` words escape the stems."""
        if holds(text, self.barred):
            return True
        key = fold(text)
        if key in own or self.vocabulary.plainest(key) != self.vocabulary.other:
            return False
        return any(stem.search(word) for stem in self.stems for word in key.casefold().split())
