"""Keeping to the writer's spelling, British or American. The models lean to the American."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache

import numpy as np
from rapidfuzz.distance import Prefix

from ..base.arrays import Floats, Ints
from ..models.forecast import Query
from ..personal.profile import ProfileState
from ..text.case import capitalise
from ..text.english import Twins, twins
from ..text.vocabulary import Vocabulary
from ..text.words import fold
from .user_words import UserWords

BRITISH, UNKNOWN, AMERICAN = 1, 0, -1
# The share of an American word's weight for letters that only its twin has; by judgement.
_BRITISH_SHARE = {BRITISH: 1, UNKNOWN: 0.2, AMERICAN: 0.02}
_LOOK_BACK = 6000  # characters
_LOWER_CASE_WORD = re.compile(r"\b[a-z]{4,}")  # a name tells nothing: Pearl Harbor, Labour


def _kind(pair: Twins) -> int:
    """Return 1 for an -ize word, else 0. Oxford and Canada write "organize" beside "colour"."""
    return int("z" in pair.american and "z" not in pair.british)


def _votes(uses: Iterable[tuple[str, int]]) -> Ints:
    """Count the British uses less the American ones, for each `_kind` of word."""
    votes = np.zeros(2, int)
    for key, count in uses:
        if pair := twins().get(key):
            votes[_kind(pair)] += count * (pair.telling if key == pair.british else AMERICAN)
    return votes


@lru_cache(1000)
def _votes_in(sentence: str) -> Ints:
    return _votes((word, 1) for word in _LOWER_CASE_WORD.findall(sentence))


class Dialect:
    def __init__(self, vocabulary: Vocabulary, user: UserWords | None) -> None:
        self._vocabulary = vocabulary
        self._user = user
        self._of_user = ProfileState(), _votes(())
        self._of_text = "", _votes(())

    def leaning(self, history: str, pair: Twins) -> int:
        """Judge the dialect by the text, or else the profile. Words of the pair's kind go first."""
        kind = _kind(pair)
        for votes in self._text_votes(history), self._user_votes():
            if vote := votes[kind] or votes[1 - kind]:
                return BRITISH if vote > 0 else AMERICAN
        return UNKNOWN

    def spelt(self, word: str, history: str) -> str:
        """Respell a word in the writer's dialect."""
        pair = twins().get(fold(word))
        leaning = self.leaning(history, pair) if pair else UNKNOWN
        if not pair or leaning == UNKNOWN or (leaning == AMERICAN and not pair.telling):
            return word
        spelling = pair.british if leaning == BRITISH else pair.american
        return spelling if word.islower() else capitalise(spelling)

    def adjusted(self, weights: Mapping[str, float], query: Query, key: str) -> dict[str, float]:
        """Respell candidates in the writer's dialect, as far as the typed letters allow."""
        adjusted: defaultdict[str, float] = defaultdict(float)
        for word, weight in weights.items():
            if pair := twins().get(fold(word)):
                fitting = [each for each in (pair.american, pair.british) if each.startswith(key)]
                if fitting and fold(word) not in fitting:  # organize is no correction of "organis"
                    continue
                if len(fitting) != 1 and not query.is_capitalised:
                    word = self.spelt(word, query.history)
            adjusted[word] += weight
        return adjusted

    def british(self, key: str, history: str, forecast: Floats) -> dict[str, float]:
        """Weigh the words that start with `key` only if spelt the British way, by their twins."""
        return {
            pair.british: _BRITISH_SHARE[self.leaning(history, pair)] * float(forecast[american])
            for length in range(1, len(key) + 1)
            for pair, american in self._parting.get(key[:length], ())
            if pair.british.startswith(key) and forecast[american]
        }

    @cached_property
    def _parting(self) -> dict[str, list[tuple[Twins, int]]]:
        """British spellings, with their American twins' ids, by the prefix where the two part."""
        found = defaultdict(list)
        for key, pair in twins().items():
            american = self._vocabulary.plainest(pair.american)
            if key == pair.british and american != self._vocabulary.other:
                shared = Prefix.similarity(pair.american, key)
                if shared < len(key):
                    found[key[: shared + 1]].append((pair, american))
        return dict(found)

    def _text_votes(self, history: str) -> Ints:
        if history != self._of_text[0]:
            sentences = history[-_LOOK_BACK:].split(". ")
            self._of_text = history, np.sum(list(map(_votes_in, sentences)), 0)
        return self._of_text[1]

    def _user_votes(self) -> Ints:
        user = self._user
        if user and user.state != self._of_user[0]:
            own = twins().keys() & user.words.keys()
            self._of_user = user.state, _votes((key, user.words[key].lower) for key in own)
        return self._of_user[1]
