"""Tagging a word's part of speech by substitution: "track" is a verb where other verbs would fit.

P(class | sentence) ∝ P(class | word) × Σ P(sentence with w) / Σ P(w), where w ranges over words
that are only ever of that class, and the English model gives the probabilities.
"""

import re
from dataclasses import dataclass
from functools import cache
from heapq import nlargest
from itertools import filterfalse

import numpy as np

from ..base.arrays import Floats
from ..ngram.english import english
from ..text.words import WORD, fold
from .wordnet import ADJECTIVE, ADVERB, NONE, NOUN, VERB, wordnet

FUNCTION_WORD = NONE  # a part of speech that WordNet lacks
_CLOSED_CLASSES = [
    words.split()
    for words in (
        "can could may might must shall should will would",
        "a an any each every his her its my no our some that the their these this those your",
        "he I it she they we you me him them us mine someone something nothing who",
        "about above across after against along among around as at before behind below between "
        "by despite down during for from in inside into like near of off on out outside over past "
        "since through till to under until up with within without",
        "and because but if or so though unless when while why",
    )
]
# Roughly, how often each slot is the one in use.
SLOT_SHARES = {
    NOUN: (0.75, 0.25),
    VERB: (0.45, 0.1, 0.2, 0.15, 0.1),
    ADJECTIVE: (0.94, 0, 0, 0, 0, 0.03, 0.03),
    ADVERB: (0.98, 0, 0, 0, 0, 0.01, 0.01),
}
_TAGGED_WORDS = 500_000  # roughly, in the text that WordNet's counts are from
_PURITY = 0.95  # the share of a substitute's uses that must be of its class; a round number
# On everyday text, against spaCy's tags, the word's own neighbours were no better substitutes than
# the commonest words, and adding 3 or 10 to a count was worse than adding 1.
_SUBSTITUTES, _ADDED_COUNT = 60, 1
_REACH = 2  # words on each side, as far as a trigram sees
_SENTENCE_END = re.compile(r"[.?!]")


@dataclass(frozen=True)
class _Class:
    part: int
    count: float  # how often the word in question is of this class
    words: list[str]


def parts_of_speech(sentence: str, start: int, end: int) -> dict[int, float]:
    """Return the probability of each part of speech that sentence[start:end] can have."""
    word = fold(sentence[start:end])
    classes = _classes(word)
    weights = dict.fromkeys((each.part for each in classes), 0.0)
    if len(weights) < 2:
        return dict.fromkeys(weights, 1.0)
    before = WORD.findall(sentence[:start])[-_REACH:]
    rest, *next_sentence = _SENTENCE_END.split(sentence[end:], maxsplit=1)
    after = WORD.findall(rest)[:_REACH]
    stops = bool(next_sentence) and len(after) < _REACH
    for each in classes:
        others = [other for other in each.words if fold(other) != word]
        trace = english().trace([" ".join([*before, other, *after]) for other in others])
        joint = np.exp((trace if stops else trace.without_stops()).totals()).sum()
        weights[each.part] += each.count * float(joint) / sum(map(_frequency, others))
    return {part: weight / sum(weights.values()) for part, weight in weights.items()}


def closed_class(word: str) -> list[str]:
    """List the function words of the same class as this one; none for a content word."""
    return [other for members in _closed_classes(fold(word)) for other in members]


def _closed_classes(word: str) -> list[list[str]]:
    return [members for members in _CLOSED_CLASSES if ("I" if word == "i" else word) in members]


def _classes(word: str) -> list[_Class]:
    net = wordnet()
    classes = []
    for reading in net.readings(word):
        count = int(net.counts[reading.lemma]) + _ADDED_COUNT
        share = SLOT_SHARES[reading.part][reading.slot]
        classes.append(_Class(reading.part, count * share, _commonest(reading.part, reading.slot)))
    # A function word has the uses that WordNet's senses leave over, and at least a tenth.
    expected = _TAGGED_WORDS * _frequency(word)
    left_over = max(expected - sum(each.count for each in classes), expected / 10)
    return classes + [
        _Class(FUNCTION_WORD, left_over, members) for members in _closed_classes(word)
    ]


def _frequency(word: str) -> float:
    vocabulary = english().vocabulary
    index = vocabulary.plainest(fold(word))
    return 0 if index == vocabulary.other else float(_frequencies()[index])


@cache
def _frequencies() -> Floats:
    return english().next_probabilities([])


@cache
def _commonest(part: int, slot: int) -> list[str]:
    """List the commonest words that are nearly always this part of speech, in this slot."""
    net = wordnet()
    lemmas, slots = np.nonzero(net.inflections != NONE)
    forms = net.inflections[lemmas, slots]
    counts = net.counts[lemmas] + _ADDED_COUNT
    is_class = (net.parts[lemmas] == part) & (net.inflections[lemmas, slot] == forms)
    purity = np.bincount(forms, counts * is_class) / np.bincount(forms, counts)
    # A lemma that was never tagged says too little of its part of speech.
    wanted = forms[is_class & (net.counts[lemmas] > 0)]
    words = (net.forms[form] for form in np.unique(wanted[purity[wanted] >= _PURITY]).tolist())
    return nlargest(_SUBSTITUTES, filterfalse(closed_class, words), key=_frequency)
