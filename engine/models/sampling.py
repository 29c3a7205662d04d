"""Sampling text from a model."""

import math
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

import numpy as np
import regex

from ..base.arrays import Floats, largest
from ..base.errors import ForewordError
from ..text.sentences import at_sentence_start, current_sentence
from ..text.tokenizers import PROSE
from ..text.words import fold, split_prefix
from .language_model import SENTENCE, LanguageModel

LONGEST_SAMPLE = 1000  # words
_OTHERS = 9  # words that are offered in the place of one: a short menu
_UNITS_PER_WORD = 8  # stops a model that writes on and on without a space
_WRITTEN_WORD = regex.compile(r"\s+\S+|(?<=\A)\S+")


@dataclass(frozen=True)
class Sampling:
    """The settings of a sample."""

    temperature: float = 0.8  # 0 is greedy: always the likeliest; 1 is the model as it is
    length: int = 30  # words at most, not counting the prompt
    seed: int | None = None
    top_k: int = 0  # only the k likeliest units may be drawn; 0 for all
    top_p: float = 1  # and only the fewest that together have this much of the probability
    one_sentence: bool = False

    def __post_init__(self) -> None:
        for holds, rule in (
            (0 <= self.temperature < math.inf, "The temperature must be 0 or more."),
            (
                1 <= self.length <= LONGEST_SAMPLE,
                f"The length is from 1 to {LONGEST_SAMPLE} words.",
            ),
            (self.seed is None or self.seed >= 0, "The seed must be 0 or more."),
            (self.top_k >= 0, "Top-k must be 1 or more, or 0 for no limit."),
            (0 < self.top_p <= 1, "Top-p must be above 0, and at most 1."),
        ):
            if not holds:
                raise ForewordError(rule)

    def nth(self, index: int) -> "Sampling":
        """Return the settings for one of several samples, which has a seed of its own."""
        return replace(self, seed=None if self.seed is None else self.seed + index)


@dataclass(frozen=True)
class SampledWord:
    start: int
    end: int
    log_prob: float  # under the model itself, before temperature and cuts


@dataclass(frozen=True)
class Sample:
    text: str  # with the prompt
    words: tuple[SampledWord, ...] = ()


def draw(weights: Floats, sampling: Sampling, random: "np.random.Generator") -> int:
    """Draw an index, with probability proportional to weight^(1 / temperature) within the cuts."""
    if sampling.temperature == 0:
        return int(weights.argmax())
    if not sampling.top_k and sampling.top_p == 1:
        return _by_weight(_tempered(weights, sampling), random)
    best = largest(weights, min(sampling.top_k or len(weights), len(weights)))
    tempered = _tempered(weights[best], sampling)
    kept = np.cumsum(tempered, dtype=np.float64).searchsorted(sampling.top_p * tempered.sum()) + 1
    return int(best[_by_weight(tempered[:kept], random)])


def _tempered(weights: Floats, sampling: Sampling) -> Floats:
    tempered: Floats = (weights / weights.max()) ** min(1 / sampling.temperature, 1e6)
    return tempered * (weights > 0)


def _by_weight(weights: Floats, random: "np.random.Generator") -> int:
    cumulative = np.cumsum(weights, dtype=np.float64)
    return int(cumulative.searchsorted(random.random() * cumulative[-1], side="right"))


def stream(
    model: LanguageModel, prompt: str, sampling: Sampling, barred: Collection[str] = ()
) -> Iterator[Sample]:
    """Yield the sample so far, after each unit that the model writes. No barred word is written."""
    random = np.random.default_rng(sampling.seed)
    continuation = model.continuation(prompt)
    units: list[int] = []
    sample = Sample(continuation.text(units))
    given = len(sample.text.rstrip())
    for _ in range(_UNITS_PER_WORD * sampling.length):
        weights = continuation.weights(units)
        total = float(weights.sum())
        while True:
            if not weights.any():
                return
            unit = draw(weights, sampling, random)
            text = continuation.text([*units, unit])
            if text == sample.text or fold(split_prefix(text)[1]) not in barred:
                break
            weights[unit] = 0
        # Only the start of one word too many shows that the last word is whole.
        if len(_WRITTEN_WORD.findall(text, pos=given)) > sampling.length:
            return
        if sampling.one_sentence and _passes_an_end(sample.text, text, given):
            return
        units.append(unit)
        sample = _extended(sample, text, math.log(weights[unit] / total))
        yield sample


def instead_of(
    model: LanguageModel, sample: Sample, word: SampledWord, barred: Collection[str]
) -> list[Sample]:
    """Cut the sample at one of its words, and put each of the likeliest others in its place."""
    before, earlier = sample.text[: word.start], sample.words[: sample.words.index(word)]
    sentence = current_sentence(before).strip()
    others = []
    for other, log_prob in model.expected(sentence, len(model.spans(sentence)), SENTENCE, _OTHERS):
        text = PROSE.attach(before.rstrip(" "), other) if other else PROSE.close(before.rstrip(" "))
        start = len(text) - len(other or ".")
        if fold(other) not in barred and len(text) > len(before.rstrip(" ")):
            others.append(Sample(text, (*earlier, SampledWord(start, len(text), log_prob))))
    return [each for each in others if each.text != sample.text[: word.end]]


def _passes_an_end(before: str, after: str, given: int) -> bool:
    begun = any(map(str.isalnum, before[given:]))
    spaced = any(map(str.isspace, after[len(before) - 1 : len(before) + 1]))
    return begun and spaced and at_sentence_start(before)


def _extended(sample: Sample, text: str, log_prob: float) -> Sample:
    """Add a unit's text to the sample, joining the pieces of one word."""
    start, words = len(text) - len(text[len(sample.text) :].lstrip()), sample.words
    if start == len(text):
        return Sample(text, words)
    if words and words[-1].end == start and split_prefix(text[: start + 1])[1][1:]:
        joined = SampledWord(words[-1].start, len(text), words[-1].log_prob + log_prob)
        return Sample(text, (*words[:-1], joined))
    return Sample(text, (*words, SampledWord(start, len(text), log_prob)))
