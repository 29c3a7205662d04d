"""Models of other languages, from wordfreq's frequencies."""

from collections.abc import Mapping, Sequence

import numpy as np

from ..text.tokenizers import WORDS
from ..text.vocabulary import Vocabulary, version_1_fold
from ..text.words import WORD, WORD_TOKEN
from .model import NgramModel
from .table import Level, NgramTable

Bins = Sequence[tuple[float, list[str]]]  # a frequency, and the folded words that each have it

_MOST_WORDS = 150_000
# Round guesses: a sentence has about 16 words, and a rule of thumb for those that are not listed.
STOP, _OTHER = 0.06, 0.03
NO_WORD = 1000  # the "l" of "l'homme" is made this much rarer, since it is no word to offer
# Stored mixtures were weighted with these made rarer, so they do not follow the language's rules.
_SCORED_AS_ELIDED = {
    "fr": "c d j l m n s t qu jusqu lorsqu puisqu".split(),
    "it": "c d l all dall dell nell sull".split(),
    "ca": "d l m n s t".split(),
}


def read_wordfreq(code: str) -> tuple[dict[str, float], Bins]:
    """Read a language's commonest words, in order and with Greek's final sigma; and the rest."""
    import wordfreq

    common: dict[str, float] = {}
    rest, room = [], _MOST_WORDS
    # wordfreq's other functions would keep the whole list in memory for good.
    for index, words in enumerate(wordfreq.read_cBpack(wordfreq.available_languages()[code])):
        frequency = wordfreq.cB_to_freq(-index)
        for word in words[:room]:
            if word.isalpha() or WORD.fullmatch(word):
                common[word[:-1] + "ς" if word.endswith("σ") else word] = frequency
        if len(words) > room:
            rest.append((frequency, words[room:]))
        room = max(0, room - len(words))
    return common, rest


class Unigrams(NgramModel):
    def __init__(self, code: str, vocabulary: Vocabulary, frequencies: Mapping[str, float]) -> None:
        shares = np.array([frequencies[word] for word in vocabulary.words])
        shares = np.append(shares / shares.sum() * (1 - STOP - _OTHER), [STOP, _OTHER, 1e-30])
        log_probs = np.log(shares).astype(np.float32)
        table = NgramTable([Level(np.arange(len(shares)), log_probs, log_probs[:0])])
        super().__init__(vocabulary, WORDS, table)
        self.language = code


def word_frequencies(code: str) -> NgramModel:
    """Build the unigram model that scores a language, as the mixtures of version 1 had it."""
    elided = _SCORED_AS_ELIDED.get(code, [])
    frequencies = {
        word: frequency / NO_WORD if word in elided else frequency
        for word, frequency in read_wordfreq(code)[0].items()
        if word.isalpha() or WORD_TOKEN.fullmatch(word)
    }
    model = Unigrams(code, Vocabulary.of(frequencies, False, version_1_fold), frequencies)
    model.spells_numbers = True
    return model
