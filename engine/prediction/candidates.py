"""The words that a prefix may stand for, with their weights: completions, and corrections."""

import math
from collections.abc import Collection, Mapping, Set
from dataclasses import dataclass
from functools import lru_cache, partial

from ..base.arrays import Floats, largest
from ..channel.corrector import MISMARKED, Corrector
from ..channel.error_model import bare, marks_of, slip_cost
from ..models.forecast import Forecast
from ..personal.terms import holds
from ..text.vocabulary import Vocabulary
from ..text.words import fold
from .user_words import UserWords
from .word_filter import WordFilter

# These two were chosen to correct the most misspellings at a loss of under 0.1 in savings.
DOUBTFUL = 3e-5  # a prefix less likely than this may be misspelt
RIVAL = 0.03  # a correction must be this likely, beside all the words that start as typed
_MOST_COST = 10  # of the errors in an unlisted word: about two of them
_UNLISTED_TRIED = 200
_VARIANTS = 4  # of one word, in a cased vocabulary
TRUSTED_AT = 12  # uses, from which a spelling leads its correction: by judgement
_SHORTEST = 3  # letters; most shorter strings are near some word
# The least frequency × P(the error): "frend" passes it, and "bookout" does not.
PLAUSIBLE = 1e-7


@dataclass(frozen=True)
class Candidates:
    weights: Mapping[str, float]  # of at least the best k, as they are written
    total: float  # of all that might be offered

    def with_others(self, others: Mapping[str, float]) -> "Candidates":
        """Merge by maximum. A word that is in both keeps the spelling that it has here."""
        if not others:
            return self
        present, gains = {fold(word): word for word in self.weights}, {}
        for word, weight in others.items():
            word = present.get(fold(word), word)
            gains[word] = max(0, weight - self.weights.get(word, 0))
        return self.with_added(gains)

    def with_added(self, more: Mapping[str, float]) -> "Candidates":
        if not more:
            return self
        summed = {word: weight + self.weights.get(word, 0) for word, weight in more.items()}
        return Candidates({**self.weights, **summed}, self.total + sum(more.values()))

    def reweighed(self, weights: Mapping[str, float]) -> "Candidates":
        """Replace the weights, keeping in the total the mass of the words beyond the best k."""
        beyond = max(0, self.total - sum(self.weights.values()))
        return Candidates(weights, beyond + sum(weights.values()))


class CandidateFinder:
    """Finds the completions and corrections of a prefix. `key` is always the folded prefix."""

    def __init__(self, vocabulary: Vocabulary, frequencies: Floats, user: UserWords | None) -> None:
        self._vocabulary = vocabulary
        self._corrector = Corrector(vocabulary)
        self._misspellings = Misspellings(self._corrector, frequencies, user)

    def completions(self, forecast: Forecast, key: str, k: int, words: WordFilter) -> Candidates:
        span = self._vocabulary.starting_with(key)
        listed = forecast.words[span] * words.allowed[span]
        best = span.start + largest(listed, _VARIANTS * k if self._vocabulary.cased else k)
        total = float(listed.sum())
        weights = self._written(forecast, best.tolist())
        if unlisted := forecast.unlisted(fold(key), k):
            unlisted = _allowed(unlisted, words)
            total += sum(unlisted.values())
            weights |= unlisted
            self._correct_own(weights, unlisted.keys(), forecast, k, words)
        return Candidates(weights, total)

    def corrections(
        self, forecast: Forecast, key: str, k: int, words: WordFilter, as_typed: float
    ) -> dict[str, float]:
        """Weigh the words that `key` may be an error for. `as_typed` is the completions' total."""
        listed = self._corrector.unmarked(key, forecast.words, k)
        found = {}
        if len(key) > 2 and as_typed < DOUBTFUL:
            marks = marks_of(key) if as_typed else set()  # "café" was not meant for cafe
            for word, weight in self._corrector.misspelt(key, forecast.words).items():
                if not marks.issubset(self._vocabulary.keys[word]):
                    weight *= MISMARKED
                listed[word] = max(weight, listed.get(word, 0))
            for written, weight in forecast.unlisted(key[0], _UNLISTED_TRIED).items():
                cost = slip_cost(bare(fold(written))[: len(key) + 1], bare(key))
                if cost < _MOST_COST:
                    found[written] = weight * math.exp(-cost)
        found = _allowed(found, words)
        for word, weight in listed.items():
            if words.allowed[word]:
                found[self._vocabulary.words[word]] = weight
        return {word: weight for word, weight in found.items() if weight > RIVAL * as_typed}

    def next_letters(
        self, forecast: Forecast, key: str, k: int, unwanted: Collection[str]
    ) -> dict[str, float]:
        """Return P(next key | the word is none of the folded `unwanted`), for each letter."""
        vocabulary = self._vocabulary
        span = vocabulary.starting_with(key)
        weights = forecast.words[span] * vocabulary.is_word[span]
        for word in map(vocabulary.fold, unwanted):
            if word.startswith(key):
                same = vocabulary.variants(word)
                weights[same.start - span.start : same.stop - span.start] = 0
        found = forecast.unlisted(key, k + len(unwanted))
        unlisted = {word: weight for word, weight in found.items() if fold(word) not in unwanted}
        total = float(weights.sum()) + sum(unlisted.values())

        letters: dict[str, float] = {}
        first = vocabulary.variants(key).stop
        while first < span.stop:
            longer = vocabulary.keys[first][: len(key) + 1]
            last = vocabulary.starting_with(longer).stop
            letters[longer[-1]] = float(weights[first - span.start : last - span.start].sum())
            first = last
        for word, weight in unlisted.items():
            if letter := fold(word)[len(key) : len(key) + 1]:
                letters[letter] = letters.get(letter, 0) + weight
        return {letter: weight / total for letter, weight in letters.items() if weight}

    def _correct_own(
        self,
        weights: dict[str, float],
        unlisted: Set[str],
        forecast: Forecast,
        k: int,
        words: WordFilter,
    ) -> None:
        """Pass the weight of the user's misspellings among the best k to the words meant."""
        best = sorted(weights, key=weights.__getitem__, reverse=True)[:k]
        kept, gained = self._misspellings.corrected({w: weights[w] for w in best if w in unlisted})
        for word, weight in kept.items():
            weights[word] = weight
            if not weight:
                del weights[word]
        written = {fold(word): word for word in weights}
        for meant, weight in gained.items():
            if words.allowed[meant]:
                word = written.get(self._vocabulary.keys[meant], self._vocabulary.words[meant])
                weights[word] = weights.get(word, 0) + weight

    def _written(self, forecast: Forecast, best: list[int]) -> dict[str, float]:
        """Sum each word's case variants, under the spelling of the likeliest."""
        vocabulary = self._vocabulary
        seen, weights = set(), {}
        for word in best:
            key = vocabulary.keys[word]
            if key not in seen:
                seen.add(key)
                written = forecast.spellings.get(word, vocabulary.words[word])
                if vocabulary.cased:
                    weights[written] = float(forecast.words[vocabulary.variants(key)].sum())
                else:
                    weights[written] = float(forecast.words[word])
        return weights


def _allowed(weights: Mapping[str, float], words: WordFilter) -> dict[str, float]:
    return {word: weight for word, weight in weights.items() if not holds(word, words.barred)}


class Misspellings:
    """Keeps the user's own misspellings behind the words that they stand for."""

    def __init__(self, corrector: Corrector, frequencies: Floats, user: UserWords | None) -> None:
        self._meant = lru_cache(5000)(partial(_meant, corrector, frequencies))
        self._user = user

    def corrected(self, unlisted: Mapping[str, float]) -> tuple[dict[str, float], dict[int, float]]:
        """Return the weight that each unlisted word keeps, and that which listed words gain."""
        kept, gained = dict(unlisted), dict[int, float]()
        for word, weight in unlisted.items():
            own = self._user.words.get(fold(word)) if self._user else None
            is_name = own.capitals > own.lower if own else not word.islower()
            if is_name or len(word) < _SHORTEST or not word.isalpha():
                continue
            meant = self._meant(fold(word))
            if meant is not None:
                uses = own.uses if own else 1
                kept[word] = weight * (uses - 1) / (uses + TRUSTED_AT)
                gained[meant] = gained.get(meant, 0) + weight - kept[word]
        return kept, gained


def _meant(corrector: Corrector, frequencies: Floats, key: str) -> int | None:
    found = corrector.misspelt(key, frequencies)
    best = max(found, key=found.__getitem__, default=None)
    return best if best is not None and found[best] > PLAUSIBLE else None
