"""Detecting whether sentences are in English."""

from collections.abc import Sequence

import numpy as np

from ..base.arrays import Floats
from ..models.language_model import LanguageModel
from ..ngram.english import english
from ..text.words import WORD, fold

_LISTED = 0.6  # `english` lists 97% of the words of an English text, and 30% of a French one
_RARE = 1e-5  # by eye: below this a word is as much a name as a part of any language


def is_english(texts: Sequence[str]) -> bool:
    """Return True if `english` lists most of the words. It needs more than a sentence or two."""
    words = [fold(word) for text in texts for word in WORD.findall(text)]
    return sum(word in english().vocabulary.ids for word in words) > _LISTED * len(words)


def is_rather_english(texts: Sequence[str], model: LanguageModel) -> bool:
    """Return True if the words are likelier by English frequencies than by the model's."""
    words = [fold(word) for text in texts for word in WORD.findall(text)]
    ratios = _frequencies(words, english()) / _frequencies(words, model.for_typing)
    return float(np.log(ratios).sum()) > 0


def _frequencies(words: Sequence[str], model: LanguageModel) -> Floats:
    with_markers = np.append(model.frequencies(), [0, 0])  # STOP and OTHER
    found: Floats = with_markers[list(map(model.vocabulary.plainest, words))]
    return found.clip(min=_RARE)
