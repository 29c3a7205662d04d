"""Merging every reading of the prefix, as typed or corrected, into one set of candidates."""

from collections.abc import Callable, Collection, Mapping
from functools import lru_cache

import regex

from ..base.arrays import Floats
from ..models.forecast import Forecast, Query
from ..models.language_model import LanguageModel
from ..text.english import overregularised, twins
from ..text.rules import Language
from ..text.words import fold
from .blend import Blend
from .candidates import DOUBTFUL, RIVAL, CandidateFinder, Candidates
from .dialect import Dialect
from .joined_words import JoinedWords
from .user_words import UserWords
from .word_filter import WordFilter

JOINED = regex.compile(r"(?r)\S[-@/._]|\d")  # before a word that is part of something longer
_NUMBER = regex.compile(r"(?r)\d['’]?")  # the letters after it are no word: 5th, 10km, 1990's
_HYPHENATED = regex.compile(r"(?r)(?:\w+-)+")
_INNER_CAPITAL = regex.compile(r"\p{Ll}\p{Lu}")
_DOUBTFUL_FORM = 10 * DOUBTFUL  # "foots" may be feet, though it begins footsteps; "bed" is not was
_OVERREGULARISED = 0.15  # P("buyed" is typed | bought): by judgement, enough to come first
_UNMARKED_RIVAL = 10  # with c'est so much likelier, the listed "cest" is only its misspelling
_WITH_INNER_CAPITAL = 60  # candidates, among which those that have it are looked for


class Readings:
    """Finds the candidates for a prefix: completions, corrections and words built from parts."""

    def __init__(
        self, model: LanguageModel, blend: Blend, dialect: Dialect, user: UserWords | None
    ) -> None:
        frequencies = model.frequencies()
        self._vocabulary = model.vocabulary
        self._blend, self._dialect, self._user = blend, dialect, user
        self._finder = CandidateFinder(model.vocabulary, frequencies, user)
        self._joined = JoinedWords(model.vocabulary, frequencies, blend.prior)
        self._needs_no_fix = lru_cache(2)(_needs_no_fix)
        self._has_english = "en" in model.languages

    def of(self, query: Query, language: Language, words: WordFilter, mend: bool) -> Candidates:
        if query.prefix and _NUMBER.match(query.history):
            return Candidates({}, 0)
        key, forecast = self._vocabulary.fold(query.prefix), self._blend.forecast(query)
        mend = mend and len(key) > 1 and not JOINED.match(query.history)
        has_inner_capital = bool(_INNER_CAPITAL.search(query.prefix))
        k = _WITH_INNER_CAPITAL if has_inner_capital else query.k + bool(key)
        found = self._finder.completions(forecast, key, k, words)
        others = self._built(query, key, forecast, language, found, mend)
        if mend:
            others |= self._corrections(query, key, forecast, language, words, found.total)
        if language.dotted_i and query.prefix.startswith("I"):  # the profile folds it to i
            others |= forecast.unlisted(fold(query.prefix), k)

        found = found.with_others(others)
        if query.history.endswith("-") or not all(map(self._needs_no_fix(words), found.weights)):
            found = self._finder.completions(forecast, key, 2 * k, words).with_others(others)
            found = found.reweighed(self._respelt_and_filtered(found.weights, query, key, words))
        if self._has_english:
            british = self._dialect.british(key, query.history, forecast.words)
            found = found.with_added({w: p for w, p in british.items() if not words.bars(w)})
        if mend and language.elided:
            found = found.reweighed(_without_unmarked(found.weights, key))
        found = _without_typed(found, query)
        if has_inner_capital and (matching := self._with_capitals(found.weights, query.prefix)):
            found = found.reweighed(matching)
        return found

    def next_letters(self, query: Query, unwanted: Collection[str]) -> dict[str, float]:
        key = self._vocabulary.fold(query.prefix)
        return self._finder.next_letters(self._blend.forecast(query), key, query.k, unwanted)

    def _built(
        self,
        query: Query,
        key: str,
        forecast: Forecast,
        language: Language,
        found: Candidates,
        mend: bool,
    ) -> dict[str, float]:
        """Build elisions and compounds from listed words, if there are fewer than k completions."""
        if len(found.weights) >= query.k:
            return {}
        built = self._joined.elided(key, forecast.words, query.k, language, mend)
        built |= self._joined.after_joiner(query.history, key, query.k)
        if language.closed_compounds:
            built |= self._joined.compounds(key, forecast.words, query.k, language)
        return built

    def _corrections(
        self,
        query: Query,
        key: str,
        forecast: Forecast,
        language: Language,
        words: WordFilter,
        as_typed: float,
    ) -> dict[str, float]:
        found = self._finder.corrections(forecast, key, query.k, words, as_typed)
        more: dict[str, float] = {}
        if len(key) > 2 and as_typed < DOUBTFUL:
            more |= self._joined.parted(query.history, key, language)
        if self._has_english and as_typed < _DOUBTFUL_FORM:
            more |= self._irregular(key, forecast.words)
        for word, weight in more.items():
            if weight > max(RIVAL * as_typed, found.get(word, 0)):
                found[word] = weight
        return found

    def _irregular(self, key: str, forecast: Floats) -> dict[str, float]:
        """Correct a regular ending on an irregular word: bought for "buyed"."""
        forms = {form: self._vocabulary.plainest(form) for form in overregularised().get(key, ())}
        return {
            form: _OVERREGULARISED * float(forecast[word])
            for form, word in forms.items()
            if word != self._vocabulary.other
        }

    def _with_capitals(self, weights: Mapping[str, float], prefix: str) -> dict[str, float]:
        """Keep the words that match the prefix's inner capitals: YouTube for "YouT", not youth."""
        vocabulary, found = self._vocabulary, {}
        for word, weight in weights.items():
            listed = vocabulary.words[vocabulary.variants(vocabulary.fold(word))]
            for spelling in word, *listed:
                if spelling[1:].startswith(prefix[1:]) and fold(spelling[0]) == fold(prefix[0]):
                    found[spelling] = weight
                    break
        return found

    def _respelt_and_filtered(
        self, weights: Mapping[str, float], query: Query, key: str, words: WordFilter
    ) -> dict[str, float]:
        """Respell the candidates in the writer's dialect, and drop the barred ones."""
        if self._has_english:
            weights = self._dialect.adjusted(weights, query, key)
        own = self._user.words if self._user else ()
        begun = _HYPHENATED.match(query.history)  # after "Wi-", Fi is barred if Wi-Fi is
        return {
            word: weight
            for word, weight in weights.items()
            if not words.bars(word, own) and not (begun and fold(begun[0] + word) in words.barred)
        }


def _needs_no_fix(words: WordFilter) -> Callable[[str], bool]:
    """Make a cached test of whether `_respelt_and_filtered` would leave a word alone."""
    return lru_cache(20_000)(lambda word: fold(word) not in twins() and not words.bars(word))


def _without_typed(found: Candidates, query: Query) -> Candidates:
    """Drop the word as typed if a longer completion leads, since picking it saves no key."""
    weights = found.weights
    if len(weights) <= query.k or query.prefix not in weights:
        return found
    best = max(weights, key=weights.__getitem__)
    if best == query.prefix or not best.startswith(query.prefix):
        return found
    return Candidates({word: p for word, p in weights.items() if word != query.prefix}, found.total)


def _without_unmarked(weights: Mapping[str, float], key: str) -> Mapping[str, float]:
    marked = (w for word, w in weights.items() if "'" in word and word.replace("'", "") == key)
    if max(marked, default=0) > _UNMARKED_RIVAL * weights.get(key, 0):
        return {word: weight for word, weight in weights.items() if word != key}
    return weights
