"""Autocorrect: replacing the word that has just ended, where the belief leaves little doubt."""

import math
from dataclasses import replace

import regex

from ..prediction.belief import Typed
from ..prediction.stray_keys import as_code
from ..prediction.suggester import Preferences, Suggester, Suggestion
from ..text.case import capitalise
from ..text.sentences import needs_capital
from ..text.words import WORD, fold
from .dictionary import Dictionary
from .not_prose import is_in_code
from .proofreader import Checker, Proofreader
from .tokens import TextToken

# The word, and what has ended it. It stands alone, and so is no part of an address or a name in
# code; one digit or mark inside it may be a slip.
_ENDED = regex.compile(
    r"""(?rx)
    (?<!\S) [(\[“"‘'¿¡«„*]{0,3}
    (?P<word> \p{L}[\p{L}\p{M}'’]{0,40}(?<!['’]) (?: [\d,;\[] [\p{L}\p{M}]{1,40} )? )
    (?P<end> [)\]”"’'»,.;:!?…]{0,4} \s? )
    """
)
_DRAWN_OUT = regex.compile(r"(.)\1\1(?:\1|$)")  # sooo
_INNER_CAPITAL = regex.compile(r".\p{Lu}")  # of an acronym, or a name in code
_SHIFT_HELD = regex.compile(r"\p{Lu}{2}(?!s$)\p{Ll}+")  # THis, but not IDs
_PRONOUN = regex.compile(r"i(?:['’](?:m|d|ll|ve))?")
_FEWEST_WITH_STRAY = 5  # characters; b2b and i18n are meant
_CONSIDERED = 5  # words
# These were chosen on everyday text with and without slips; docs/performance.md says which.
_UNLISTED = 0.02  # P(a word is not listed), beside its spelling's probability
_UNEXPECTED = 0.1  # P(a word owes nothing to its history), beside its frequency
_LETTER = 2e-5  # the frequency of each letter as a word: plan b
_NAME = 30  # times as much as any of those, for a capital in mid-sentence
_MOST_DOUBT = 0.1  # P(the word is right as typed), above which it stays
_LEAST_SHARE = 0.5  # that the fix must have, since a wrong fix is worse than a slip that shows
# Two words may be one compound that is not listed, unless one is this frequent or both are this.
_FUNCTION_WORD, _COMMON = 3e-3, 1e-4


def correct(
    suggester: Suggester, proofreader: Proofreader, text: str, preferences: Preferences
) -> Suggestion | None:
    """Return what the word that ends the text stands for, with any space or mark after it."""
    suggester.barred(preferences.polite)  # which reads the profile's latest
    ended = text.removesuffix(" ")
    if preferences.abbreviations and len(phrases := suggester.expansions(ended)) == 1:
        end = text[len(ended) :]
        return None if is_in_code(ended) else _before(phrases[0], end)
    match = _ENDED.match(text, max(0, len(text) - 100))
    if not match or is_in_code(text[: match.end("word")]):
        return None
    history, word, end = text[: match.start("word")], match["word"], match["end"]
    if preferences.abbreviations and len(phrases := suggester.expansions(history + word)) == 1:
        return _before(phrases[0], end)
    taps = preferences.taps[: max(0, len(preferences.taps) - len(end))]
    typed = suggester.typed(history, word, _CONSIDERED, replace(preferences, taps=taps))
    checker = proofreader.checker(typed.language.code)
    fix = _respelt(suggester, checker, replace(typed, ended=True), preferences)
    written, probability = fix or (word, 1.0)
    if typed.language.code == "en" and _PRONOUN.fullmatch(written) and preferences.capitals:
        written = written if end.startswith(")") else capitalise(written)  # item (i)
    if preferences.capitals and needs_capital(history, typed.language) and WORD.fullmatch(written):
        written = capitalise(written, typed.language)
    return None if written == word else _before(Suggestion(written, probability, len(word)), end)


def _before(fix: Suggestion, end: str) -> Suggestion:
    return Suggestion(fix.word + end, fix.probability, fix.replaces + len(end))


def _respelt(
    suggester: Suggester, checker: Checker, typed: Typed, preferences: Preferences
) -> tuple[str, float] | None:
    """Find the word meant, and its probability, if it is surely not the one typed."""
    word, key = typed.query.prefix, fold(typed.query.prefix)
    is_word = bool(WORD.fullmatch(word))
    token = TextToken(0, len(word), word, key, typed.query.starts_sentence, False, True)
    if not typed.channel or _DRAWN_OUT.search(word) or token in checker.own:
        return None
    if _SHIFT_HELD.fullmatch(word) and _is_common(key, checker.dictionary):
        return word[0] + word[1:].lower(), 1.0
    if _INNER_CAPITAL.search(word) and not (word.isupper() and typed.query.follows_shouting):
        return None
    if suggester.word_filter(preferences.polite).bars(word):  # it has no weight, yet may be meant
        return None
    if key.endswith("'s") and checker.dictionary.lists(key[:-2]):  # any noun may take it
        return None
    if not is_word and len(word) < _FEWEST_WITH_STRAY:
        return None
    belief = suggester.belief(typed, preferences.polite)
    others = {each: weight for each, weight in belief.weights.items() if fold(each) != key}
    best = max(others, key=others.__getitem__, default="")
    if not best or _may_be_compound(best, checker.dictionary):
        return None
    unforeseen = _unforeseen(token, checker.dictionary) if is_word else as_code(word)
    as_typed = unforeseen + sum(belief.weights.values()) - sum(others.values())
    total = unforeseen + belief.total
    if as_typed > _MOST_DOUBT * total or others[best] < _LEAST_SHARE * total:
        return None
    return suggester.casing(typed, preferences)(best), others[best] / total


def _is_common(key: str, dictionary: Dictionary) -> bool:
    return dictionary.lists(key) and bool(dictionary.frequencies[dictionary.id_of(key)] >= _COMMON)


def _unforeseen(token: TextToken, dictionary: Dictionary) -> float:
    """Return the chance that a word is meant as typed, whatever the model expects here."""
    if dictionary.lists(token.key):
        chance = _UNEXPECTED * float(dictionary.frequencies[dictionary.id_of(token.key)])
    else:
        chance = _UNLISTED * math.exp(dictionary.spelling(token.key))
    return (chance + _LETTER * (len(token.key) == 1)) * (_NAME if token.is_name else 1)


def _may_be_compound(fix: str, dictionary: Dictionary) -> bool:
    parts = dictionary.frequencies[list(map(dictionary.id_of, fold(fix).split()))]
    return len(parts) == 2 and parts.max() < _FUNCTION_WORD and parts.min() < _COMMON
