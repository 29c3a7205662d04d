"""Reading a prefix as several listed words: a lost space, a compound, an elision or a joiner."""

import heapq
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ..base.arrays import Floats, largest
from ..channel.corrector import UNFINISHED, UNMARKED, tempered
from ..models.forecast import Forecast
from ..text.elision import FUNCTION_WORD, after_apostrophe, others_of
from ..text.rules import Language
from ..text.vocabulary import Vocabulary
from ..text.words import JOINERS

# Costs, −ln P as in the error model: by judgement, and checked against the spelling benchmarks.
_NO_SPACE, _WRONG_KEY = 5.8, 7.0
_ABOVE_THE_SPACE_BAR = "xcvbnmчсмить"
_MOST_WORDS, _READINGS_TRIED = 4, 2
_LONGEST = 30  # letters
# The least frequency of a word of so many letters that is looked for inside a longer run.
_LEAST_FREQUENCY = (1, 3e-3, 1e-4, 1e-5, 1e-6)
_COMPOUND = 0.1  # P(two nouns are one word), beside the product of their frequencies
_SHORTEST_PART = 3
_COMMON = 1e-4  # two words this frequent that are not listed as one are no compound
_IN_NO_COMPOUND = 1e-3  # nor are any two, if one is this frequent
_ELIDED = 0.01  # of a word's weight, which puts it behind the listed forms
_IN_PARTS = 1e-3  # likewise, for what follows a joiner
_TRIED_AFTER_ELISION = 8  # words for each that is wanted, since few can follow


class _Reading(NamedTuple):
    words: tuple[int, ...]
    cost: float


class JoinedWords:
    """Builds candidates from several listed words. `key` is always the folded prefix."""

    def __init__(
        self, vocabulary: Vocabulary, frequencies: Floats, prior: Callable[[str], Forecast]
    ) -> None:
        self._vocabulary = vocabulary
        self._frequencies = frequencies
        self._prior = prior

    def parted(self, history: str, key: str, language: Language) -> dict[str, float]:
        """Restore lost spaces: good morning for "goodmorning", and see you for "seebyou"."""
        frequencies = self._frequencies
        readings = list(self._readings(key, _MOST_WORDS)) if len(key) <= _LONGEST else []
        if language.closed_compounds:
            readings = [each for each in readings if self._is_no_compound(each.words)]

        def roughly(reading: _Reading) -> float:
            return math.prod(frequencies[[*reading.words]].tolist()) * math.exp(-reading.cost)

        found = {}
        for words, cost in heapq.nlargest(_READINGS_TRIED, readings, key=roughly):
            text, probability = "", 1.0
            for word in words:
                probability *= float(self._prior(history + text).words[word])
                text += self._vocabulary.words[word] + " "
            found[text[:-1]] = tempered(probability) * math.exp(-cost)
        return found

    def compounds(self, key: str, forecast: Floats, k: int, language: Language) -> dict[str, float]:
        """Complete a compound whose parts are listed: Kinderschaukel for "kinderschauk"."""
        vocabulary, found = self._vocabulary, dict[str, float]()

        def may_be_noun(word: int) -> bool:
            is_lower = language.capitalised_nouns and vocabulary.words[word].islower()
            return not is_lower and self._word(vocabulary.keys[word]) is not None

        for cut in range(_SHORTEST_PART + 1, len(key) - _SHORTEST_PART + 1):
            first = self._word(key[:cut])
            if first is None and key[cut - 1] == "s":  # which links the two
                first = self._word(key[: cut - 1])
            if first is None or not may_be_noun(first):
                continue
            opening = vocabulary.words[first].ljust(cut, "s")
            for last in self._completions(key[cut:], self._frequencies, k):
                if may_be_noun(last) and not self._is_no_compound((first, last)):
                    weight = _COMPOUND * float(forecast[first] * self._frequencies[last])
                    found[opening + vocabulary.keys[last]] = weight
        return found

    def elided(
        self, key: str, forecast: Floats, k: int, language: Language, mend: bool
    ) -> dict[str, float]:
        """Complete elided forms that are too rare to be listed, such as l'hippopotame."""
        vocabulary, found = self._vocabulary, {}
        for head, elision in language.elided.items():
            if key.startswith(f"{head}'"):
                tail, share = key[len(head) + 1 :], _ELIDED
            elif mend and key.startswith(head) and len(key) > len(head) + _SHORTEST_PART:
                tail, share = key[len(head) :], _ELIDED * UNMARKED
            else:
                continue
            words = self._completions(tail, forecast, _TRIED_AFTER_ELISION * k)
            ids = {vocabulary.keys[w]: w for w in words if self._frequencies[w] < FUNCTION_WORD}
            weights = {spelling: float(forecast[word]) for spelling, word in ids.items()}
            for spelling, weight in others_of(elision, after_apostrophe(weights, language)).items():
                found[f"{head}'{vocabulary.words[ids[spelling]]}"] = share * weight
        return found

    def after_joiner(self, history: str, key: str, k: int) -> dict[str, float]:
        """Complete the part after a joiner, which a user's own model lists as a word by itself."""
        cut = max(map(key.rfind, JOINERS)) + 1
        if not cut:
            return {}
        vocabulary, forecast = self._vocabulary, self._prior(f"{history}{key[: cut - 1]} ").words
        words = self._completions(key[cut:], forecast * vocabulary.is_word, k)
        return {key[:cut] + vocabulary.words[w]: _IN_PARTS * float(forecast[w]) for w in words}

    def _readings(self, key: str, most_words: int) -> Iterator[_Reading]:
        """Yield each split of `key` into two words or more, of which the last may be half typed."""
        for cut in range(1, len(key)):
            first = self._word(key[:cut])
            if first is None:
                continue
            rests = [(key[cut:], _NO_SPACE)]
            if key[cut] in _ABOVE_THE_SPACE_BAR and len(key) > cut + 1:
                rests.append((key[cut + 1 :], _WRONG_KEY))
            for rest, cost in rests:
                if (last := self._word(rest)) is not None:
                    yield _Reading((first, last), cost)
                elif len(rest) >= _SHORTEST_PART:
                    for last in self._completions(rest, self._frequencies, 1):
                        if self._frequencies[last] > _COMMON:
                            yield _Reading((first, last), cost + UNFINISHED)
                if most_words > 2:
                    for words, more in self._readings(rest, most_words - 1):
                        yield _Reading((first, *words), cost + more / 2)  # a repeat costs half

    def _word(self, key: str) -> int | None:
        """Find the id of a word that is frequent enough for its length, its apostrophe optional."""
        vocabulary, best = self._vocabulary, None
        least = _LEAST_FREQUENCY[min(len(key), len(_LEAST_FREQUENCY) - 1)]
        spellings = {key: 1, f"{key[:-1]}'{key[-1:]}": UNMARKED, f"{key[:-2]}'{key[-2:]}": UNMARKED}
        for spelling, share in spellings.items():
            word = vocabulary.plainest(spelling)
            if word != vocabulary.other and share * self._frequencies[word] > least:
                best, least = word, float(share * self._frequencies[word])
        return best

    def _completions(self, key: str, weights: Floats, k: int) -> list[int]:
        span = self._vocabulary.starting_with(key)
        best: list[int] = (span.start + largest(weights[span], k)).tolist()
        return best

    def _is_no_compound(self, words: tuple[int, ...]) -> bool:
        frequencies = self._frequencies[[*words]]
        has_function_word = len(words) == 2 and frequencies.max() > _IN_NO_COMPOUND
        return bool(has_function_word or frequencies.min() > _COMMON)
