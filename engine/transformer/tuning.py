"""The settings that weigh a network against its prior, and bound its work at each key."""

from dataclasses import dataclass

import numpy as np

from ..base.arrays import largest
from ..models.language_model import LanguageModel
from .reader import primer
from .subwords import Subwords

_SAMPLED = 2000  # of a language's commonest words
# Tokens for each character. SmolLM2 needs 0.21 in English, 0.32 in French, 0.35 in German, 0.44 in
# Finnish and 0.72 in Russian. The middle values were chosen by keystrokes saved in French and
# German, and the last in Russian. The first are by judgement, near those for English.
_FERTILITY = 0.22, 0.33, 0.42
_TRUST = 0.9, 0.8, 0.6
_WEIGHT = 4, 2.5, 1


@dataclass(frozen=True)
class Tuning:
    """Settings chosen by keystrokes saved against time; docs/performance.md has the figures."""

    primer: str = primer(["en"])
    weight: float = 4
    ngram_weight: float = 0.6
    prior_power: float = 0.7  # flattens the prior, which knows less of the context
    trust: float = 1  # the network's exponent, in a geometric mean with the prior at each token
    contenders: int = 3  # words below the best k that may be looked into as well
    looks: int = 3  # the most tokens that one letter may put through the network
    deeper: float = 0  # what is at stake one token further on, as a share: 0 for no look there
    stake: float = 0.06  # a pass is worth it once this much of the prefix's probability is a guess
    least_stake: float = 0.015  # and one more token in that pass, once this much is
    beam_search: bool = True


def fertility(subwords: Subwords, words: LanguageModel) -> float:
    """Measure the tokens that a character of this language takes.

    A tokenizer is fitted to the text that its network learns from, so this tells how much of the
    language the network has read, whichever network it is.
    """
    frequencies = words.frequencies()
    common = largest(frequencies, _SAMPLED)
    written = [words.vocabulary.words[word] for word in common.tolist()]
    tokens = frequencies[common] @ [len(each) for each in subwords.spell(written, spaced=True)]
    return float(tokens / (frequencies[common] @ [len(word) + 1 for word in written]))


def beside_word_list(fertility: float) -> Tuning:
    """Tune a network for a word list, whose prior has no context and so is not flattened."""
    trust, weight = (float(np.interp(fertility, _FERTILITY, each)) for each in (_TRUST, _WEIGHT))
    return Tuning(weight=weight, prior_power=1, trust=trust, looks=4, deeper=0.6, beam_search=False)
