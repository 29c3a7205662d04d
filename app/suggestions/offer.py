"""What the engine offers at one place in the text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

import regex

from ...engine import Suggestion
from ...engine.handle import Typing
from ...engine.prediction.reply import in_reply_to
from ...engine.text.words import fold, split_prefix
from ..core.layouts import common_letters
from ..core.settings import Settings
from ..documents import edit
from ..keyboard.likely_keys import likeliest_keys


@dataclass(frozen=True)
class Offer:
    before: str | None = None  # the text that it answers
    suggestions: Sequence[Suggestion] = ()
    letters: Mapping[str, float] = field(default_factory=dict)
    endings: Mapping[str, Suggestion] = field(default_factory=dict)
    phrase: Suggestion | None = None
    keys: Sequence[str] = ()  # for a scan: the likeliest, should none of the words be the one

    def passed_over(self, before: str, earlier: frozenset[str]) -> frozenset[str]:
        """The folded words that were on offer for the word at the caret, and were typed past."""
        if before == self.before:
            return earlier
        history, prefix = split_prefix(before)
        typed_on = self.before is not None and prefix and before.startswith(self.before)
        if not typed_on or history != split_prefix(self.before or "")[0]:
            return frozenset()
        return earlier | {fold(suggestion.word) for suggestion in self.suggestions}

    def replaces(self, suggestion: Suggestion, before: str) -> int | None:
        """How much of the text a suggestion replaces now, or None if it no longer fits.

        A quick typist may be a letter or two ahead of what they see.
        """
        if self.before is None or before == self.before:
            return suggestion.replaces
        history, prefix = split_prefix(before)
        same_word = history == self.before[: len(self.before) - suggestion.replaces]
        return len(prefix) if same_word and fold(suggestion.word).startswith(fold(prefix)) else None


@dataclass(frozen=True)
class OfferRequest:
    before: str
    settings: Settings
    passed_over: frozenset[str] = frozenset()
    just_picked: bool = False
    can_erase: bool = True
    heard: str = ""  # what the other person said, which the text answers

    @property
    def text(self) -> str:
        """What the engine is given."""
        return in_reply_to(self.heard, self.before)

    def allows(self, suggestion: Suggestion) -> bool:
        return self.can_erase or _only_appends(suggestion, self.before)


def completion(suggestion: Suggestion, before: str) -> str:
    """What taking it would add after the caret; nothing, if it would correct what is there."""
    if not before or not _only_appends(suggestion, before):
        return ""
    inserted = edit.pick(suggestion.word, suggestion.replaces, before, "").insert
    return inserted[suggestion.replaces :].rstrip()


def offer_words(typing: Typing, request: OfferRequest) -> Iterator[Offer]:
    text, settings = request.text, request.settings
    count, preferences = settings.suggestions, settings.preferences
    found = typing.suggest_reply(
        request.heard, request.before, count, preferences, request.passed_over
    )
    words = list(filter(request.allows, found))
    wants_endings = settings.endings and request.just_picked
    endings = typing.endings(text, settings.polite) if wants_endings else {}
    yield Offer(
        request.before,
        words,
        typing.next_letters(text, count, preferences),
        {ending: each for ending, each in endings.items() if request.allows(each)},
        keys=_likely_keys(typing, request, words) if settings.scans_likely_first else (),
    )


def think_ahead(typing: Typing, request: OfferRequest) -> Iterator[Suggestion | None]:
    """For the pause after the words: the phrase, if there is one, then what the next key needs."""
    settings = request.settings
    asked = request.text, settings.suggestions, settings.preferences
    if settings.phrases:
        for phrase in typing.phrase(*asked):
            yield phrase if phrase and request.allows(phrase) else None
    yield from typing.anticipate(*asked)


def _likely_keys(typing: Typing, request: OfferRequest, words: Sequence[Suggestion]) -> list[str]:
    settings = request.settings
    unwanted = request.passed_over | {fold(suggestion.word) for suggestion in words}
    asked = request.text, settings.suggestions, settings.preferences
    chances = typing.next_keys(*asked, unwanted, request.just_picked)
    return likeliest_keys(chances, common_letters(settings.language))


def _only_appends(suggestion: Suggestion, before: str) -> bool:
    typed = before[len(before) - suggestion.replaces :]
    return fold(suggestion.word).startswith(fold(typed))


# JOINED The phrase on show, as the user types on into it.
_REST_OF_WORD = regex.compile(r"[^\w]*\w\S*")  # and the marks before and after it


def carried(phrase: Suggestion, shown_for: str, before: str) -> Suggestion | None:
    """What is left of a phrase, from the word at the caret, while the text agrees with it.

    >>> carried(Suggestion("you very much.", 0.5, 1), "Thank y", "Thank you ve")
    Suggestion(word='very much.', probability=0.5, replaces=2)
    """
    if before == shown_for:
        return phrase
    if len(before) < len(shown_for):  # whoever erases does not want it
        return None
    history = shown_for[: len(shown_for) - phrase.replaces]
    typed = before[len(history) :]
    agrees = before.startswith(history) and fold(phrase.word[: len(typed)]) == fold(typed)
    if not (agrees and _REST_OF_WORD.match(phrase.word, len(typed))):
        return None
    start = typed.rfind(" ") + 1
    return Suggestion(phrase.word[start:], phrase.probability, len(typed) - start)


def next_word(phrase: Suggestion) -> Suggestion:
    """As far as the end of the first word that is not yet written, with its punctuation.

    >>> next_word(Suggestion("you, Ann", 0.5, 1)).word
    'you,'
    """
    match = _REST_OF_WORD.match(phrase.word, phrase.replaces)
    word = phrase.word[: match.end()] if match else phrase.word
    return Suggestion(word, phrase.probability, phrase.replaces)


def takes_over(fresh: Suggestion, shown: Suggestion) -> bool:
    """So that the grey text never flickers, it gives way only to a phrase that goes on from it, or
    to one that the user saved."""
    rest, fresh_rest = shown.word[shown.replaces :], fresh.word[fresh.replaces :]
    return fresh_rest.startswith(rest) or fresh.probability == 1
