"""Naturalness, a score by which sentences of different lengths can be compared.

    gain(word) = ln P(word | history) − ln P(word by its frequency alone)

The mean gain is SLOR. Naturalness is a weighted sum of that and five other traits, fitted so that
the difference between two sentences is the log-odds that the first is the natural one.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import astuple, dataclass
from itertools import chain, pairwise

import numpy as np

from ..base.arrays import Floats, Ints, sum_by_group
from ..models.language_model import LanguageModel, StepLogProbs
from ..text.tokenizers import WORDS_AND_NUMBERS

# These four were chosen by the loss that scripts/fit_naturalness.py prints.
_RAREST = -12  # ln P. No word counts as rarer, or "asdf" would gain by being merely improbable
_MOST_GAIN = 4  # what a word's gain or loss approaches, so that one name or slip decides nothing
_WORST_ENDING = -7  # a greater loss is more often a flourish, such as "?!!", than a fragment
_WARMED_UP = 8  # words, after which a longer history helps a model little more
_USUAL = -7  # ln P of a middling word, from which frequency is measured
_IMPOSSIBLE = -1e9  # in place of −∞, so that the traits stay finite


@dataclass(frozen=True)
class TraitWeights:
    """The weight of each trait of a sentence."""

    gain: float  # its words' mean. A repeat gains nothing, though "go go go" is soon expected
    frequency: float  # their mean ln P alone: common words are fluent in almost any company
    unknown: float  # the share of them that the model's vocabulary lacks
    ending: float  # the ending's loss, if any. In the mean, a fluent fragment would dilute it
    mark: float  # 1 if the model sees a mark there, which makes any ending dearer than none
    length: float  # ln of the number of words: later words gain more, natural or not


# From scripts/fit_naturalness.py.
_FOR_PRETRAINED = TraitWeights(
    gain=6.28, frequency=-0.38, unknown=-6.77, ending=0.99, mark=1.79, length=-5.29
)
_FOR_SMALL_MODELS = TraitWeights(
    gain=6.38, frequency=-1.84, unknown=1.25, ending=3.8, mark=0.0, length=0.29
)
# The other traits only correct what context does to the gain, and a unigram model reads none.
_FOR_UNIGRAMS = TraitWeights(_FOR_SMALL_MODELS.gain, 0, 0, 0, 0, 0)


def naturalness(
    model: LanguageModel, texts: Sequence[str], trace: StepLogProbs, stop: bool, opens: bool
) -> Floats:
    """Weigh the traits of each text. One that has probability zero gets −∞.

    `trace` has the STOP of each text, which counts only if `stop`. `opens` is True if no context
    comes before the texts.
    """
    counted = _FOR_UNIGRAMS if model.order == 1 else _FOR_SMALL_MODELS
    weights = _FOR_PRETRAINED if model.pretrained else counted
    possible = np.isfinite((trace if stop else trace.without_stops()).totals())
    return np.where(possible, traits(model, texts, trace, stop, opens) @ astuple(weights), -np.inf)


def traits(
    model: LanguageModel, texts: Sequence[str], trace: StepLogProbs, stop: bool, opens: bool = True
) -> Floats:
    """Give a row for each text, with a column for each field of `TraitWeights`."""
    words = list(map(WORDS_AND_NUMBERS.begun, texts))
    counts = np.array(list(map(len, words)), int)
    unigrams = model.unigram_trace(texts)
    places = _words_of_steps(trace.lengths, model.spans, texts, counts)
    unigram_places = _words_of_steps(unigrams.lengths, model.unigram_spans, texts, counts)
    size = int((counts + 1).sum())
    given = sum_by_group(places, trace.log_probs + trace.spelling, size).clip(min=_IMPOSSIBLE)
    # A number counts as its class: its digits are as dear in any place, and so tell nothing.
    given -= sum_by_group(unigram_places, unigrams.spelling * ~unigrams.unknown, size)
    given = given.clip(max=0)  # a network that knows "3.14159" by heart makes no class surer than 1
    alone = sum_by_group(
        unigram_places, unigrams.log_probs + unigrams.spelling * unigrams.unknown, size
    )
    unknown = sum_by_group(unigram_places, unigrams.unknown.astype(float), size).clip(max=1)

    repeats = np.fromiter(chain.from_iterable(map(_repeats, words)), bool, size)
    frequency = np.maximum(alone, _RAREST)
    gains = np.where(repeats, np.minimum(given, alone), given) - frequency
    bounded = gains / (1 + np.abs(gains) / _MOST_GAIN)

    endings = np.cumsum(counts + 1) - 1
    owners, lengths = np.repeat(np.arange(len(texts)), counts), np.maximum(counts, 1)
    means = [
        sum_by_group(owners, np.delete(each, endings), len(texts)) / lengths
        for each in (bounded, frequency - _USUAL, unknown)
    ]
    # Marks or numbers alone are no sentence, however likely. But a number may go on from a context.
    letterless = np.array([opens and not any(map(str.isalpha, text)) for text in texts], bool)
    means[0][letterless | (counts == 0)] -= _MOST_GAIN
    ending = gains[endings].clip(_WORST_ENDING, 0) * stop
    mark = (np.bincount(places, minlength=size)[endings] > 1) & (counts > 0) & stop
    return np.column_stack([*means, ending, mark, np.log(np.minimum(lengths, _WARMED_UP))])


def _words_of_steps(
    steps: Ints, spans: Callable[[str], list[tuple[int, int]]], texts: Sequence[str], counts: Ints
) -> Ints:
    """Number the word that each step belongs to, through all the texts.

    A mark goes with the word after it. The last marks and STOP are the ending, which is numbered
    like a word. Where a text has a step for each word, which is usual, they need no matching.
    """
    first_steps = np.cumsum(steps) - steps
    first_words = np.cumsum(counts + 1) - (counts + 1)
    places: Ints = np.arange(steps.sum()) + np.repeat(first_words - first_steps, steps)
    for index in np.flatnonzero(steps != counts + 1).tolist():
        ends = [end for _, end in WORDS_AND_NUMBERS.spans(texts[index])[: counts[index]]]
        own = [*(bisect_right(ends, start) for start, _ in spans(texts[index])), len(ends)]
        places[first_steps[index] :][: len(own)] = first_words[index] + own
    return places


def _repeats(words: Sequence[str]) -> Iterator[bool]:
    """Yield True for each word that is the one before it, or completes a pair seen already.

    The ending, which comes last, is neither.
    """
    seen = set()
    for pair in pairwise(["", *words]):
        yield pair[0] == pair[1] or pair in seen
        seen.add(pair)
    yield False
