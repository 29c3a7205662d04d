"""Turning the belief about a word into ranked, cased suggestions."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache, partial

import regex

from ..channel.keys import Keys, usual_keys
from ..channel.near_words import near_words
from ..channel.noisy_channel import NoisyChannel
from ..channel.slips import Taps
from ..models.forecast import Query
from ..models.language_model import LanguageModel
from ..personal.profile import Profile
from ..text.blocklist import rude_stems, rude_words
from ..text.case import follow_case
from ..text.languages import rules_of
from ..text.rules import Language
from ..text.sentences import at_sentence_start, follows_title
from ..text.words import LONGEST_WORD, fold, split_prefix
from . import digits, emoji
from .belief import Belief, Beliefs, Typed
from .blend import Blend
from .capitals import Capitals
from .dialect import Dialect
from .message_context import MessageContext
from .next_letters import next_letters
from .own_signs import OwnSigns
from .saved_text import SavedText
from .stray_keys import as_code, as_written, stray_run
from .suggestion import Suggestion, mixed
from .user_words import UserWords
from .word_filter import WordFilter

__all__ = ["DEFAULTS", "Preferences", "Suggester", "Suggestion"]

_FULL_STOP = regex.compile(r"(?ri)(?<!\S)(?!www\.)[^\s@/._]+\.")  # and no part of an address
_JOINED = regex.compile(r"(?r)\S[-@/._]|\d")  # before a word that is part of something longer
# Before a part of an address, a path or a name in code; but not of "well-known" or "and/or".
_IN_ADDRESS = regex.compile(r"(?r)(?:\w[.\d]|[@_\\]|(?<!\S)[-/.~]|:/)[-/\w]{0,100}")
_NUMBER = regex.compile(r"(?r)\d['’]?")  # the letters after it are no word: 5th, 10km, 1990's
_HYPHENATED = regex.compile(r"(?r)(?:\w+-)+")
_INNER_CAPITAL = regex.compile(r"\p{Ll}\p{Lu}")
_WITH_INNER_CAPITAL = 60  # words, among which those that have it are looked for
_FUNCTION_WORD = 1e-3  # so frequent a word is no name: "Mr. and Mrs."


@dataclass(frozen=True)
class Preferences:
    polite: bool = True
    mend_spelling: bool = True
    capitals: bool = True  # at the start of a sentence
    abbreviations: bool = True
    # Whether a suggestion waits while a network reads the user's new messages, which takes up to a
    # second. If not, they are read by `anticipate`.
    wait: bool = True
    keys: Keys | None = None  # the keyboard in use; without it, the language's usual real one
    # For each of the last characters of the text, how far from its key's centre the pointer was, in
    # key widths; None for one that came another way.
    taps: Taps = ()


DEFAULTS = Preferences()


class Suggester:
    def __init__(self, model: LanguageModel, profile: Profile | None = None) -> None:
        self.model = model = model.for_typing
        self.user = UserWords(profile, model) if profile else None
        self.messages = MessageContext(self.user) if self.user and model.pretrained else None
        self._saved = SavedText(self.user) if self.user else None
        self._signs = OwnSigns(self.user)
        # A model of the user's own says that it is English, whatever it was trained on.
        self._knows_numbers = "<ordinal>" in model.vocabulary.ids or len(model.languages) > 1
        self.frequencies = frequencies = model.frequencies()
        self._capitals = Capitals(model.vocabulary, frequencies, self.user)
        self.blend = Blend(model, self.user, self._capitals)
        self.dialect = Dialect(model.vocabulary, self.user)
        self._beliefs = Beliefs(model, self.blend, self.dialect, self.user)
        self._channel_for = lru_cache(4)(partial(NoisyChannel, model.vocabulary, frequencies))
        self._rude = frozenset[str]().union(*map(rude_words, model.languages))
        self._stems = tuple(map(rude_stems, model.languages))
        self._filter_of = lru_cache(2)(partial(WordFilter.of, model.vocabulary))

    def suggest(self, text: str, k: int, preferences: Preferences = DEFAULTS) -> list[Suggestion]:
        """Return the k best suggestions, best first."""
        self._catch_up()
        weighed, total = list[tuple[float, str, Callable[[str], str], int]](), 0.0
        for typed, share, floor in self._readings(text, k, preferences):
            found = self.belief(typed, preferences.polite)
            how = self.casing(typed, preferences), len(typed.query.prefix)
            weights = _worth_offering(found.weights, typed.query)
            weighed += [(share * p, word, *how) for word, p in weights.items() if p > floor]
            total += share * found.total + floor
        best: dict[str, Suggestion] = {}
        for weight, word, cased, replaces in sorted(weighed, key=lambda each: -each[0]):
            if len(best) == k:
                break
            if (key := fold(word)) not in best:
                best[key] = Suggestion(cased(word), weight / total, replaces)
        others = self._non_words(text, k, preferences)
        return mixed(others, list(best.values()))[:k] if others else list(best.values())

    def load_tables(self) -> Iterator[None]:
        """Load what a first letter, slip or emoji would wait for, and yield after each part."""
        model, prior = self.model, self.blend.prior("").words
        channel = self._channel_for(usual_keys(rules_of(model.language).code))
        yield
        self._non_words("a ", 1, DEFAULTS)
        self.dialect.british("a", "", prior)
        yield
        yield from near_words(model.vocabulary).load_tables()
        channel.misspelt("abc", prior)

    def _non_words(self, text: str, k: int, preferences: Preferences) -> list[Suggestion]:
        """List what may come besides a word: an expansion, an address, a number or an emoji."""
        model, signs = self.model, self._signs
        if preferences.abbreviations and (phrases := self.expansions(text)):
            return phrases
        found = emoji.by_name(text, k, model, signs) or emoji.after_word(text, model, signs)
        if self._saved:
            found += self._saved.addresses(text) + digits.own_numbers(text, signs)
        has_digit = any(map(str.isdigit, text[-2:]))
        if has_digit and self._knows_numbers and model.language_at(text) == "en":
            found += digits.with_ending(text)
        if not found:
            return found
        barred, rude = self.word_filter(preferences.polite).barred, preferences.polite
        return [e for e in found if e.word not in barred and not (rude and emoji.is_rude(e.word))]

    def next_letters(
        self, text: str, k: int, preferences: Preferences = DEFAULTS, unwanted: Collection[str] = ()
    ) -> dict[str, float]:
        """Return P(next key) for each letter, from the forecast behind the k suggestions."""
        query = self.query(text, k, preferences)
        if len(query.prefix) > LONGEST_WORD:
            return {}
        vocabulary, forecast = self.model.vocabulary, self.blend.forecast(query)
        return next_letters(vocabulary, forecast, vocabulary.fold(query.prefix), k, unwanted)

    def query(self, text: str, k: int, preferences: Preferences) -> Query:
        return self.typed(*split_prefix(text), k, preferences).query

    def typed(self, history: str, prefix: str, k: int, preferences: Preferences) -> Typed:
        """Describe the keys typed for one word. Those in an address are taken to be right."""
        language, channel = rules_of(self.model.language_at(history)), None
        if prefix and preferences.mend_spelling and not _IN_ADDRESS.match(history):
            channel = self._channel_for(preferences.keys or usual_keys(language.code))
        messages: tuple[str, ...] = ()
        if self.messages:
            messages = self.messages.latest(history) if preferences.wait else self.messages.in_use
        query = Query(history, prefix, k, messages, channel.begun if channel else None, language)
        key = self.model.vocabulary.fold(prefix)
        return Typed(query, key, channel, preferences.taps[-len(key) :] if key else ())

    def belief(self, typed: Typed, polite: bool) -> Belief:
        """Weigh the words that may be meant, other than those that are barred."""
        query, words = typed.query, self.word_filter(polite)
        if len(query.prefix) > LONGEST_WORD or (query.prefix and _NUMBER.match(query.history)):
            return Belief({}, 0)
        if _INNER_CAPITAL.search(query.prefix):
            found = self._beliefs.of(typed, words, _WITH_INNER_CAPITAL)
            found = found.among(self._with_capitals(found.weights, query.prefix) or found.weights)
        else:
            found = self._beliefs.of(typed, words, query.k + bool(query.prefix))
        if begun := _HYPHENATED.match(query.history):  # after "Wi-", Fi is barred if Wi-Fi is
            weights = found.weights.items()
            return found.among({w: p for w, p in weights if fold(begun[0] + w) not in words.barred})
        return found

    def barred(self, polite: bool) -> frozenset[str]:
        self._catch_up()
        return self.word_filter(polite).barred

    def word_filter(self, polite: bool) -> WordFilter:
        rude, stems = (self._rude, self._stems) if polite else (frozenset[str](), ())
        return self._filter_of(self.user.barred(rude) if self.user else rude, stems)

    def _catch_up(self) -> None:
        if self.user:
            self.user.catch_up()

    def _readings(
        self, text: str, k: int, preferences: Preferences
    ) -> Iterator[tuple[Typed, float, float]]:
        """Yield each place where the word may start, its share, and the least weight of a word.

        In "to,or" the comma may be a comma, or a slip for the m of tomorrow.
        """
        typed = self.typed(*split_prefix(text), k, preferences)
        keys = preferences.keys or usual_keys(typed.language.code)
        run = preferences.mend_spelling and stray_run(text, keys, self.model.vocabulary)
        if not run:
            yield typed, 1, 0
            return
        history = text[: -len(run)]
        yield typed, as_written(run, self.blend.prior(history), self.model.vocabulary), 0
        yield self.typed(history, run, k, preferences), 1, as_code(run)

    def _with_capitals(self, weights: Mapping[str, float], prefix: str) -> dict[str, float]:
        """Keep the words that match the prefix's inner capitals: YouTube for "YouT", not youth."""
        vocabulary, found = self.model.vocabulary, {}
        for word, weight in weights.items():
            listed = vocabulary.words[vocabulary.variants(vocabulary.fold(word))]
            for spelling in word, *listed:
                if spelling[1:].startswith(prefix[1:]) and fold(spelling[0]) == fold(prefix[0]):
                    found[spelling] = weight
                    break
        return found

    def casing(self, typed: Typed, preferences: Preferences) -> Callable[[str], str]:
        """Return a function that gives a word the capitals that it needs here."""
        query, language = typed.query, typed.language
        starts = preferences.capitals and _starts_sentence(query, language)
        titled = preferences.capitals and follows_title(query.history, language)

        def cased(word: str) -> str:
            own = self._capitals.spelling(word, query) if self.user else word
            capital = starts or (titled and not self._is_function_word(word))
            return follow_case(own, query.prefix, capital, language)

        return cased

    def _is_function_word(self, word: str) -> bool:
        vocabulary = self.model.vocabulary
        return bool(self.frequencies[vocabulary.variants(fold(word))].sum() > _FUNCTION_WORD)

    def expansions(self, text: str) -> list[Suggestion]:
        return self._saved.expansions(text) if self._saved else []


def _worth_offering(weights: Mapping[str, float], query: Query) -> Mapping[str, float]:
    """Drop the word as typed if another leads, since picking it saves no key."""
    if len(weights) <= query.k or query.prefix not in weights:
        return weights
    best = max(weights, key=weights.__getitem__)
    if best == query.prefix:
        return weights
    return {word: weight for word, weight in weights.items() if word != query.prefix}


def _starts_sentence(query: Query, language: Language) -> bool:
    if query.prefix and not query.history:  # in lower case, it may be the middle of something
        return False
    starts = at_sentence_start(query.history, query.prefix, language)
    if not query.prefix and _FULL_STOP.match(query.history):  # a pick puts a space after it
        return starts
    return starts and not _JOINED.match(query.history)
