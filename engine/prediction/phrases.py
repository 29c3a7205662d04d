"""More than one word at a stroke: saved phrases, and those that the model is sure of."""

import math
from collections.abc import Iterator
from dataclasses import replace

from ..models.forecast import MARKS
from ..text.sentences import current_sentence
from ..text.words import fold
from .suggester import Preferences, Suggester, Suggestion

# Platt scaling, as (slope, intercept) on the log odds, fitted to two writers' e-mail.
_OF_FIRST_WORD = (1.22, 0.53)
_OF_BEGUN_WORD = (0.62, -0.16)
_OF_LATER_STEP = {True: (1.2, 0.59), False: (1.35, 0.9)}  # by whether the model is pretrained
WORTH_A_GLANCE = 0.48  # the least chance of being right, at which over three phrases in five are
_MOST_STEPS = 16  # words and marks


def phrase(
    suggester: Suggester, text: str, k: int, preferences: Preferences
) -> Iterator[Suggestion | None]:
    """It gives None at each pause, and last of all the phrase, if there is one.

    Of those that are worth a glance, it is the one that saves most keys on average.
    """
    if saved := saved_phrase(suggester, text):
        yield saved
        return
    best, most_saved = None, 0.0
    for longer, keys in continuations(suggester, text, k, preferences, WORTH_A_GLANCE):
        if " " in longer.word and longer.probability * keys > most_saved:
            best, most_saved = longer, longer.probability * keys
        yield None
    yield best


def continuations(
    suggester: Suggester, text: str, k: int, preferences: Preferences, least: float
) -> Iterator[tuple[Suggestion, int]]:
    """The best word with more and more after it, and the keys that each saves beyond that word."""
    plain = replace(preferences, abbreviations=False)
    offered = suggester.suggest(text, k, plain)
    if not offered or offered[0].probability < least / 2:
        return
    first = offered[0]
    if first.replaces:
        # Whoever types on past a word on offer seldom wants it, however likely it seemed.
        earlier = suggester.suggest(text[:-1], k, plain)
        if fold(first.word) in (fold(each.word) for each in earlier):
            return
    history, words, keys = text[: len(text) - first.replaces], first.word, 0
    chance = _calibrated(first.probability, *(_OF_BEGUN_WORD if first.replaces else _OF_FIRST_WORD))
    for _ in range(_MOST_STEPS):
        if chance < least:
            return
        yield Suggestion(words, chance, first.replaces), keys
        step, probability = suggester.next_step(f"{history}{words} ", k, preferences)
        chance *= _calibrated(probability, *_OF_LATER_STEP[suggester.model.pretrained])
        if step in MARKS:
            if words[-1] in MARKS:
                return
            words, keys = words + step, keys + 2  # the mark, and its space
        else:
            words, keys = f"{words} {step}", keys + 1


def _calibrated(probability: float, slope: float, intercept: float) -> float:
    probability = min(max(probability, 1e-6), 1 - 1e-6)
    log_odds = slope * math.log(probability / (1 - probability)) + intercept
    return 1 / (1 + math.exp(-log_odds))


def saved_phrase(suggester: Suggester, text: str) -> Suggestion | None:
    """One that begins as the sentence in hand does."""
    begun = current_sentence(text).lstrip()
    if not suggester.user or len(begun) < 2:
        return None
    suggester.user.catch_up()
    for saved in suggester.user.phrases:
        if len(saved.text) > len(begun) and fold(saved.text).startswith(fold(begun)):
            return Suggestion(saved.text, 1, len(begun))
    return None
