"""Turning a model's forecast into ranked, cased suggestions."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from functools import lru_cache, partial

import regex

from ..models.forecast import Query
from ..models.language_model import LanguageModel
from ..personal.profile import Profile
from ..text.blocklist import rude_stems, rude_words
from ..text.case import capitalise, follow_case
from ..text.languages import rules_of
from ..text.rules import Language
from ..text.sentences import at_sentence_start, follows_title
from ..text.words import LONGEST_WORD, fold, split_prefix
from .blend import Blend
from .candidates import Candidates
from .capitals import Capitals
from .dialect import Dialect
from .message_context import MessageContext
from .readings import JOINED, Readings
from .user_words import UserWords
from .word_filter import WordFilter

_FULL_STOP = regex.compile(r"(?ri)(?<!\S)(?!www\.)[^\s@/._]+\.")  # and no part of an address
_ABBREVIATED = 0.9  # the probability given to an abbreviation's phrase, so that it comes first
_FUNCTION_WORD = 1e-3  # so frequent a word is no name: "Mr. and Mrs."
_LAST_RUN = regex.compile(r"(?r)(?<![^\s(“\"])[^\s(“\"]{1,40}")


@dataclass(frozen=True)
class Suggestion:
    """A word or phrase on offer at the caret."""

    word: str  # whole, and cased as it would be inserted
    probability: float  # given that a word comes, and that it starts as typed
    replaces: int  # how many characters before the caret it takes the place of


@dataclass(frozen=True)
class Preferences:
    polite: bool = True
    mend_spelling: bool = True
    capitals: bool = True  # at the start of a sentence
    abbreviations: bool = True
    # Whether a suggestion waits while a network reads the user's new messages, which takes up to a
    # second. If not, they are read by `anticipate`.
    wait: bool = True


DEFAULTS = Preferences()


class Suggester:
    def __init__(self, model: LanguageModel, profile: Profile | None = None) -> None:
        self.model = model = model.for_typing
        self.user = UserWords(profile, model.vocabulary) if profile else None
        self.messages = MessageContext(self.user) if self.user and model.pretrained else None
        self._frequencies = frequencies = model.frequencies()
        self._capitals = Capitals(model.vocabulary, frequencies, self.user)
        self.blend = Blend(model, self.user, self._capitals)
        self.dialect = Dialect(model.vocabulary, self.user)
        self._readings = Readings(model, self.blend, self.dialect, self.user)
        self._rude = frozenset[str]().union(*map(rude_words, model.languages))
        self._stems = tuple(map(rude_stems, model.languages))
        self._filter_of = lru_cache(2)(partial(WordFilter.of, model.vocabulary))

    def suggest(
        self, text: str, k: int, preferences: Preferences = DEFAULTS, hidden: Collection[str] = ()
    ) -> list[Suggestion]:
        """Return the k best suggestions, best first, leaving out the folded words in `hidden`."""
        self._catch_up()
        query = self.query(text, k + len(hidden), preferences)
        if len(query.prefix) > LONGEST_WORD:
            return []
        language = self._language(query)
        found = self._candidates(query, preferences, language)
        case = self._casing(query, preferences, language)
        best: dict[str, Suggestion] = {}
        for word, weight in sorted(found.weights.items(), key=lambda pair: -pair[1]):
            if len(best) == k:
                break
            key = fold(word)
            if key not in hidden and key not in best:
                best[key] = Suggestion(case(word), weight / found.total, len(query.prefix))
        if preferences.abbreviations and (phrases := self._expansions(text)):
            left = 1 - _ABBREVIATED
            rest = [replace(each, probability=each.probability * left) for each in best.values()]
            return (phrases + rest)[:k]
        return list(best.values())

    def next_letters(
        self, text: str, k: int, preferences: Preferences = DEFAULTS, unwanted: Collection[str] = ()
    ) -> dict[str, float]:
        """Return P(next key) for each letter, from the forecast behind the k suggestions."""
        query = self.query(text, k, preferences)
        if len(query.prefix) > LONGEST_WORD:
            return {}
        return self._readings.next_letters(query, unwanted)

    def next_step(self, history: str, k: int, preferences: Preferences) -> tuple[str, float]:
        """Return the likeliest word or mark after whole words, and P(it comes next)."""
        query = self.query(history, k, preferences)
        language = self._language(query)
        words = self._candidates(query, preferences, language).weights
        steps = {**words, **self.blend.forecast(query).marks}
        best = max(steps, key=steps.__getitem__, default="")
        return self._casing(query, preferences, language)(best), steps.get(best, 0)

    def query(self, text: str, k: int, preferences: Preferences) -> Query:
        history, prefix = split_prefix(text)
        if not self.messages:
            return Query(history, prefix, k)
        messages = self.messages.latest(history) if preferences.wait else self.messages.in_use
        return Query(history, prefix, k, messages)

    def barred(self, polite: bool) -> frozenset[str]:
        self._catch_up()
        return self.word_filter(polite).barred

    def word_filter(self, polite: bool) -> WordFilter:
        rude, stems = (self._rude, self._stems) if polite else (frozenset[str](), ())
        return self._filter_of(self.user.barred(rude) if self.user else rude, stems)

    def _catch_up(self) -> None:
        if self.user:
            self.user.catch_up()

    def _language(self, query: Query) -> Language:
        return rules_of(self.model.language_at(query.history))

    def _candidates(self, query: Query, preferences: Preferences, language: Language) -> Candidates:
        words = self.word_filter(preferences.polite)
        return self._readings.of(query, language, words, preferences.mend_spelling)

    def _casing(
        self, query: Query, preferences: Preferences, language: Language
    ) -> Callable[[str], str]:
        """Return a function that gives a candidate the capitals that it needs here."""
        starts = preferences.capitals and _starts_sentence(query, language)
        titled = preferences.capitals and follows_title(query.history, language)

        def cased(word: str) -> str:
            own = self._capitals.spelling(word, query) if self.user else word
            capital = starts or (titled and not self._is_function_word(word))
            return follow_case(own, query.prefix, capital, language)

        return cased

    def _is_function_word(self, word: str) -> bool:
        vocabulary = self.model.vocabulary
        return bool(self._frequencies[vocabulary.variants(fold(word))].sum() > _FUNCTION_WORD)

    def _expansions(self, text: str) -> list[Suggestion]:
        if not self.user or not self.user.phrases or not (match := _LAST_RUN.match(text)):
            return []
        typed = match[0]
        found = [each.text for each in self.user.phrases if each.abbreviation == fold(typed)]
        if typed.istitle():
            found = [capitalise(phrase[0]) + phrase[1:] for phrase in found]
        return [Suggestion(phrase, _ABBREVIATED / len(found), len(typed)) for phrase in found]


def _starts_sentence(query: Query, language: Language) -> bool:
    if query.prefix and not query.history:  # in lower case, it may be the middle of something
        return False
    starts = at_sentence_start(query.history, query.prefix, language)
    if not query.prefix and _FULL_STOP.match(query.history):  # a pick puts a space after it
        return starts
    return starts and not JOINED.match(query.history)
