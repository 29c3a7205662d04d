"""The belief about the word being typed: P(word | history) × P(what was typed | word)."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from rapidfuzz.distance import OSA

from ..base.arrays import Floats, Likelihood, largest
from ..channel.noisy_channel import SHORTLIST, NoisyChannel
from ..channel.slips import Taps
from ..models.forecast import Forecast, Query
from ..models.language_model import LanguageModel
from ..text.english import twins
from ..text.rules import Language
from ..text.words import WORD, bare, fold
from .blend import Blend
from .built_words import BuiltWords
from .dialect import Dialect
from .own_misspellings import OwnMisspellings
from .user_words import UserWords
from .word_filter import WordFilter

# Misspellings take long to weigh, so they wait until the other readings together are less likely
# than this; and spelling by ear and lost spaces, which take longest, until they are below the next.
_DOUBTFUL, _VERY_DOUBTFUL = 3e-4, 5e-5
_BY_EAR = 0.17  # its weight beside the errors of the letters
_ENDED = 0.1  # the weight of misspellings in a word that has ended, where most words are right
_WHOLE_AT = 6  # letters, from which a doubtful run of keys is as likely a whole word as it gets
_SHORTEST = 3  # letters; with fewer, nothing but a slip is looked for
_VARIANTS = 4  # of one word, in a cased vocabulary
_SPLITS = 2  # that are weighed in context
_UNLISTED_TRIED = 60  # for each first letter that may have been meant


@dataclass(frozen=True)
class Typed:
    """What a person has typed of a word, and how."""

    query: Query
    key: str  # folded
    channel: NoisyChannel | None  # with none, every key is taken to be right
    taps: Taps = ()
    ended: bool = False  # whether the word is known to be whole

    @property
    def language(self) -> Language:
        return self.query.language


@dataclass(frozen=True)
class Belief:
    weights: Mapping[str, float]  # of at least the best k words, as they are written
    total: float  # of all words

    def among(self, weights: Mapping[str, float]) -> "Belief":
        """Replace the weights, keeping in the total the mass of the words beyond the best."""
        beyond = max(0, self.total - sum(self.weights.values()))
        return Belief(weights, beyond + sum(weights.values()))


class Beliefs:
    """Weighs the listed words, the unlisted ones and runs of several, all on one scale."""

    def __init__(
        self, model: LanguageModel, blend: Blend, dialect: Dialect, user: UserWords | None
    ) -> None:
        self._vocabulary = model.vocabulary
        self._blend, self._user = blend, user
        self._dialect = dialect if "en" in model.languages else None
        self._built = BuiltWords(model.vocabulary, model.frequencies(), blend.prior)
        self._misspellings = OwnMisspellings(model, user)
        self._is_plain = lru_cache(2)(_is_plain)

    def of(self, typed: Typed, words: WordFilter, k: int) -> Belief:
        forecast = self._blend.forecast(typed.query)
        listed = self._likelihood(typed)
        weights = _weighed(listed, forecast, words)
        others = self._unlisted(typed, forecast)
        total = float(weights.sum()) + sum(others.values())
        if listed and typed.channel and total < _DOUBTFUL and _may_be_misspelt(typed.key):
            tried = SHORTLIST if total < _VERY_DOUBTFUL else 0
            misspelt = typed.channel.misspelt(typed.key, forecast.words, tried, _BY_EAR)
            listed += _calibrated(misspelt, forecast, typed)
            weights = _weighed(listed, forecast, words)
            others |= self._parted(typed, typed.channel) if tried else {}
            total = float(weights.sum()) + sum(others.values())

        best = self._written(listed, weights, forecast, k)
        if others or not all(map(self._is_plain(words), best)):
            best = self._written(listed, weights, forecast, 2 * k)
            merged = Belief(_merged(best, others), total)
            return merged.among(self._offered(merged.weights, typed, words))
        return Belief(best, total)

    def _likelihood(self, typed: Typed) -> Likelihood | None:
        """Return P(the keys | word) for the listed words, or None before any key."""
        if not typed.key:
            return None
        if typed.channel:
            return _keys(typed.channel, typed)
        span = self._vocabulary.starting_with(typed.key)
        return Likelihood.flat(np.arange(span.start, span.stop))

    def _unlisted(self, typed: Typed, forecast: Forecast) -> dict[str, float]:
        """Weigh the words outside the vocabulary: the writer's own, built ones and British ones."""
        query, key, vocabulary = typed.query, typed.key, self._vocabulary
        priors = dict(forecast.unlisted(fold(query.prefix), query.k))
        if typed.channel and len(key) > 1:
            for first in key[0], *typed.channel.keys.neighbours.get(key[0], ()):
                known = forecast.unlisted(first, _UNLISTED_TRIED).items()
                priors = {word: prior for word, prior in known if _may_be(word, key)} | priors
        own = self._misspellings.corrected(_by_keys(priors, typed), query.k) if priors else {}
        priors = {}
        span = vocabulary.starting_with(key)
        if span.stop - span.start < query.k:
            built = self._built.of(query.history, key, forecast.words, query.k, typed.language)
            priors = {w: p for w, p in built.items() if vocabulary.fold(w) not in vocabulary.ids}
        if self._dialect:
            priors = _merged(priors, self._dialect.british(key, query.history, forecast.words))
        return _merged(own, _by_keys(priors, typed)) if priors else own

    def _parted(self, typed: Typed, channel: NoisyChannel) -> dict[str, float]:
        """Weigh the runs of words that have lost their spaces, by the chain rule."""
        found = {}
        for split in channel.splits(typed.key, _SPLITS):
            if typed.language.closed_compounds and not self._built.is_no_compound(split.words):
                continue
            text, weight = "", split.likelihood
            for word in split.words:
                weight *= float(self._blend.prior(typed.query.history + text).words[word])
                text += self._vocabulary.words[word] + " "
            found[text[:-1]] = weight
        return found

    def _written(
        self, listed: Likelihood | None, weights: Floats, forecast: Forecast, k: int
    ) -> dict[str, float]:
        """Spell the best words. A word's case variants are summed, under the likeliest."""
        vocabulary = self._vocabulary
        places = largest(weights, _VARIANTS * k if vocabulary.cased else k)
        seen, found = set(), {}
        for place, word in zip(
            places, (listed.ids[places] if listed else places).tolist(), strict=True
        ):
            key = vocabulary.keys[word]
            if key not in seen:
                seen.add(key)
                weight = weights[place]
                if vocabulary.cased:  # they have one likelihood, so all are there, side by side
                    same = vocabulary.variants(key)
                    weight = weights[
                        max(0, place + same.start - word) : place + same.stop - word
                    ].sum()
                found[forecast.spellings.get(word, vocabulary.words[word])] = float(weight)
        return found

    def _offered(
        self, weights: Mapping[str, float], typed: Typed, words: WordFilter
    ) -> dict[str, float]:
        """Respell the words in the writer's dialect, and drop the barred ones."""
        if self._dialect:
            weights = self._dialect.adjusted(weights, typed.query, typed.key)
        own = self._user.words if self._user else ()
        return {word: p for word, p in weights.items() if p and not words.bars(word, own)}


def _keys(channel: NoisyChannel, typed: Typed) -> Likelihood:
    return (channel.ended if typed.ended else channel.begun)(typed.key, typed.taps)


def _may_be_misspelt(key: str) -> bool:
    return len(key) >= _SHORTEST and bool(WORD.fullmatch(key.removesuffix("'")))


def _calibrated(misspelt: Likelihood, forecast: Forecast, typed: Typed) -> Likelihood:
    """Put misspellings on the scale of slips, by factors that were fitted to both.

    A short run of keys is seldom a whole word. Gross errors are rarer than their rates say. And
    poor spellers get rare words wrong, and write what a model does not expect.
    """
    is_whole = (min(len(typed.key), _WHOLE_AT) / 5) ** 2
    values = misspelt.values * (misspelt.values / 0.01) ** 0.25
    rarity = (forecast.words[misspelt.ids] / 1e-3) ** -0.29
    return Likelihood(misspelt.ids, (_ENDED if typed.ended else is_whole) * values * rarity)


def _weighed(listed: Likelihood | None, forecast: Forecast, words: WordFilter) -> Floats:
    if not listed:
        return forecast.words * words.allowed
    return listed.times(forecast.words) * words.allowed.take(listed.ids)


def _may_be(word: str, key: str) -> bool:
    """Tell quickly whether a word's start is near enough to the keys to be weighed."""
    return OSA.distance(bare(fold(word))[: len(key)], bare(key)) <= 1 + (len(key) > _SHORTEST)


def _by_keys(priors: Mapping[str, float], typed: Typed) -> dict[str, float]:
    """Multiply some unlisted words' priors by P(the keys | word)."""
    keys = {word: typed.language.fold(word) for word in priors}
    starts = typed.key, fold(typed.query.prefix) or typed.key  # the profile folds Turkish I to i
    is_exact = str.__eq__ if typed.ended else str.startswith
    chances = {
        key: 1.0
        for word, key in keys.items()
        if is_exact(key, starts[0]) or is_exact(fold(word), starts[1])
    }
    if typed.channel and (others := tuple(sorted({*keys.values()} - chances.keys()))):
        found = _keys(typed.channel.among(others), typed)
        chances |= {others[at]: p for at, p in zip(found.ids, found.values.tolist(), strict=True)}
    return {word: priors[word] * chances[key] for word, key in keys.items() if key in chances}


def _merged(listed: Mapping[str, float], others: Mapping[str, float]) -> dict[str, float]:
    """Sum two sets of weights. A word that is in both keeps the spelling of the first."""
    found, written = dict(listed), {fold(word): word for word in listed}
    for word, weight in others.items():
        spelling = written.setdefault(fold(word), word)
        found[spelling] = found.get(spelling, 0) + weight
    return found


def _is_plain(words: WordFilter) -> Callable[[str], bool]:
    """Make a cached test of whether `_offered` would leave a word alone."""
    return lru_cache(20_000)(lambda word: fold(word) not in twins() and not words.bars(word))
