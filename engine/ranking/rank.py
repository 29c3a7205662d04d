"""Putting sentences in order, by their probability or a measure made from it."""

import math
import time
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import regex

from ..base.arrays import Bools, Floats, Ints
from ..base.errors import ForewordError
from ..base.progress import Progress
from ..models.language_model import SENTENCE, LanguageModel, Opening, StepLogProbs
from ..text.tokenizers import WORDS_AND_NUMBERS
from .naturalness import naturalness
from .sheet import Sheet, column_of, distinct

STOP = "</s>"
MEASURES = ("total", "word", "slor", "natural")
TIE = 1e-9  # scores that are this close differ by rounding alone
# How long scoring may hold its thread: beside typing, and where only progress waits for it.
BRIEF_SLICE, LONG_SLICE = 0.05, 4.0  # seconds
_SLOWEST = 20  # sentences a second: a network's on a CPU, which sizes the first slice
_QUANTITIES = ("rank", "log_prob", "share", "score")  # the columns of a ranking
_VISIBLE = regex.compile(r"[^\s\p{Cc}\p{Default_Ignorable_Code_Point}]")


@dataclass(frozen=True)
class Step:
    """One word or mark of a sentence, or its end, with its log-probability."""

    text: str  # a word or mark as written, or "</s>" for STOP
    log_prob: float  # ln P(this | the steps before)
    start: int  # where it begins in the sentence


@dataclass(frozen=True)
class RankedSentence:
    text: str
    log_prob: float  # ln P(sentence): the sum over its words
    share: float  # exp(score), as a part of that of all the sentences ranked with it
    words: tuple[Step, ...]
    score: float  # what it was ranked by; −∞ for a blank
    measure: str = field(default="total", compare=False)  # of the score: one of MEASURES


@dataclass(frozen=True)
class RankOptions:
    """The options for scoring: the context, whether STOP counts, and the measure to rank by."""

    opening: Opening = SENTENCE
    stop: bool = True
    by: str = "total"

    def __post_init__(self) -> None:
        if self.by not in MEASURES:
            raise ForewordError(f"There is no ranking by “{self.by}”. Use {', '.join(MEASURES)}.")


@dataclass(frozen=True)
class Scores:
    """The scores of many sentences, as arrays. A RankedSentence is made only on request."""

    model: LanguageModel
    texts: Sequence[str]
    terms: RankOptions
    trace: StepLogProbs
    values: Floats  # by which they are ranked

    @cached_property
    def totals(self) -> Floats:
        return self.trace.totals()

    @cached_property
    def order(self) -> Ints:
        """The sentences' indices, best first. Ties keep their order, and blanks come last."""
        return np.lexsort((self._blank, -self.values))

    @cached_property
    def places(self) -> Ints:
        """Each sentence's rank, from 1. Ties share one."""
        return (-self.values[self.order]).searchsorted(-self.values - TIE) + 1

    @cached_property
    def shares(self) -> Floats:
        """The softmax of the values, which therefore agrees with the order."""
        total = np.logaddexp.reduce(self.values)
        return np.exp(self.values - total) if np.isfinite(total) else np.zeros(len(self.values))

    @cached_property
    def _blank(self) -> Bools:
        return _are_blank(self.texts)

    @cached_property
    def _ends(self) -> Ints:
        return np.cumsum(self.trace.lengths)

    def prepare(self) -> None:
        """Compute the cached properties now, so that reading them later is quick."""
        _ = self.places, self.shares, self._ends

    def without_stops(self) -> "Scores":
        """Return these scores without each sentence's STOP, ranked by their total."""
        trace = self.trace.without_stops() if self.terms.stop else self.trace
        terms = RankOptions(self.terms.opening, stop=False)
        return Scores(self.model, self.texts, terms, trace, trace.totals())

    def sentence(self, index: int) -> RankedSentence:
        text = self.texts[index]
        own = self.steps_of(index)
        log_probs = (self.trace.log_probs[own] + self.trace.spelling[own]).tolist()
        places = [(text[a:b], a) for a, b in self.model.spans(text)] + [(STOP, len(text))]
        steps = tuple(Step(t, p, a) for (t, a), p in zip(places, log_probs, strict=False))
        total, share, value = (float(a[index]) for a in (self.totals, self.shares, self.values))
        return RankedSentence(text, total, share, steps, value, self.terms.by)

    @property
    def normalised(self) -> bool:
        return self.model.normalised

    def unseen_ngram(self, sentence: RankedSentence) -> str:
        """Return the first n-gram that gives the sentence probability zero; "" if none does."""
        texts = ["<s>"]
        for step in sentence.words:
            texts.append(step.text)
            if step.log_prob == -np.inf:
                return " ".join(texts[-self.model.order :])
        return ""

    def steps_of(self, index: int) -> slice:
        return slice(self._ends[index] - self.trace.lengths[index], self._ends[index])


def measure_for(sentences: Iterable[str]) -> str:
    """Choose the default measure: "total" for sentences of one length, and otherwise "natural".

    Length is in words, whatever a model makes of their punctuation. Blanks are left out.
    """
    lengths = (len(WORDS_AND_NUMBERS.begun(text)) for text in sentences if _VISIBLE.search(text))
    first = next(lengths, 0)
    return "total" if all(length == first for length in lengths) else "natural"


def score(model: LanguageModel, sentences: Sequence[str], terms: RankOptions) -> Scores:
    return Scores(model, sentences, terms, *_measured(model, sentences, terms))


def score_in_slices(
    model: LanguageModel, sentences: Sequence[str], terms: RankOptions, seconds: float = BRIEF_SLICE
) -> Iterator[Progress | Scores]:
    """Score as `score` does, yielding progress about every `seconds`, and then the scores."""
    # A network reads each sentence once, and reads once the opening that neighbours share.
    texts = sorted(set(sentences)) if model.pretrained else sentences
    parts = [_measured(model, [], terms)]
    done = 0
    size = max(4, round(seconds * _SLOWEST))
    while done < len(texts):
        batch = texts[done : done + size]
        if done:
            yield Progress("Scoring", len(sentences) * done / len(texts), len(sentences))
        began = time.monotonic()
        parts.append(_measured(model, batch, terms))
        done += len(batch)
        size = size * 2 if time.monotonic() - began < seconds else max(4, size // 2)
    trace = StepLogProbs.joined([trace for trace, _ in parts])
    values = np.concatenate([values for _, values in parts])
    if model.pretrained:
        place_of = {text: place for place, text in enumerate(texts)}
        places = np.array([place_of[sentence] for sentence in sentences], int)
        trace, values = trace.of_sentences(places), values[places]
    yield Scores(model, sentences, terms, trace, values)


def _measured(
    model: LanguageModel, texts: Sequence[str], terms: RankOptions
) -> tuple[StepLogProbs, Floats]:
    whole = model.trace(texts, terms.opening)
    trace = whole if terms.stop else whole.without_stops()
    if terms.by == "natural":
        values = naturalness(model, texts, whole, terms.stop, terms.opening == SENTENCE)
    elif terms.by == "total":
        values = trace.totals()
    else:
        expected = by_frequency(model, texts, terms.stop) if terms.by == "slor" else 0
        values = (trace.totals() - expected) / np.maximum(trace.lengths, 1)
    return trace, np.where(_are_blank(texts), -np.inf, values)


def by_frequency(model: LanguageModel, sentences: Sequence[str], stop: bool) -> Floats:
    """Return each sentence's unigram log-probability."""
    alone = model.unigram_trace(sentences)
    return (alone if stop else alone.without_stops()).totals()


def _are_blank(texts: Sequence[str]) -> Bools:
    return np.array([not _VISIBLE.search(text) for text in texts], bool)


def ranking_sheet(by_model: Mapping[str, Scores]) -> Sheet:
    """Tabulate a ranking in the first model's order. Several models each name their columns."""
    first = next(iter(by_model.values()))
    order = first.order

    def listed(values: Floats) -> list[float | None]:
        return [value if math.isfinite(value) else None for value in values[order].tolist()]

    names: list[str] = []
    columns: list[list[float | None] | list[str]] = []
    for model, scores in by_model.items():
        names += [column_of(each, model) if len(by_model) > 1 else each for each in _QUANTITIES]
        columns.append(scores.places[order].tolist())
        columns += map(listed, (scores.totals, scores.shares, scores.values))
    names.insert(1, "sentence")
    columns.insert(1, [first.texts[index] for index in order.tolist()])
    said = {"measure": first.terms.by}
    if len(by_model) == 1:
        said["model"] = next(iter(by_model))
    names += said
    columns += ([value] * len(order) for value in said.values())
    return Sheet(distinct(names), list(zip(*columns, strict=True)))
