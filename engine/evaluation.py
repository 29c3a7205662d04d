"""Evaluating models on a text: perplexity, next-word accuracy and keystroke savings."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from .base.progress import Progress, Report, quietly, within
from .base.translation import tr
from .library import loading, train_overlap
from .library.registry import find
from .models.language_model import LanguageModel
from .models.word_level import WordLevelModel
from .prediction.suggester import Suggester
from .text.corpus import read_corpus, sentences_of
from .text.words import WORD, fold

SAMPLE = 2000  # words that are typed, for accuracy and savings
_MOSTLY_SEEN = 0.5  # of a text; more than this in the training text earns a note

Offer = Callable[[str], Sequence[str]]  # from the text before the caret to the words on offer


@dataclass
class Typist:
    """A perfect typist, for keystroke savings. A pick costs one key, and brings the next space."""

    offer: Offer
    characters: int = 0
    saved: int = 0
    words: int = 0
    foreseen: int = 0  # words that were the first suggestion before any letter of them

    @property
    def savings(self) -> float:
        return self.saved / max(1, self.characters)

    @property
    def accuracy(self) -> float:
        return self.foreseen / max(1, self.words)

    def type(self, line: str, before: str = "") -> None:
        self.characters += len(line)
        for match in WORD.finditer(line):
            word = fold(match[0])
            end = match.end()
            if line.startswith(" ", end):
                end += 1
            self.words += 1
            for caret in range(*match.span()):
                offered = list(map(fold, self.offer(before + line[:caret])))
                if word in offered:
                    self.saved += end - caret - 1
                    if caret == match.start() and offered[0] == word:
                        self.foreseen += 1
                    break


@dataclass(frozen=True)
class Perplexity:
    value: float
    tokens: int  # STOP included
    unknown: int
    zeros: int


@dataclass(frozen=True)
class Result:
    model: str
    perplexity: float | None  # None for a model that gives scores, not probabilities
    tokens: int
    unknown: int
    accuracy: float | None  # how often the first suggestion is the next word
    savings: float | None
    counts: str = ""  # what the perplexity is per, besides the ends of sentences


@dataclass(frozen=True)
class Evaluation:
    results: Sequence[Result]
    notes: Sequence[str]


def perplexity(
    model: LanguageModel, sentences: Sequence[str], report: Report = quietly
) -> Perplexity:
    """Compute exp(−mean ln P) over words and STOPs. An unknown word costs OTHER, as in KenLM."""
    batch = 50_000 if model.order else 64
    total = 0.0
    tokens = unknown = zeros = 0
    for first in range(0, len(sentences), batch):
        report(Progress(tr("Scoring"), first, len(sentences)))
        trace = model.unspelled_trace(sentences[first : first + batch])
        total += float(trace.log_probs.sum())
        tokens += len(trace.log_probs)
        unknown += int(trace.unknown.sum())
        zeros += int(np.isneginf(trace.log_probs).sum())
    value = math.exp(-total / tokens) if -total / tokens < 700 else math.inf
    return Perplexity(value, tokens, unknown, zeros)


def what_it_counts(model: LanguageModel) -> str:
    """Describe what a model's perplexity is per. Two compare only if they count the same words."""
    if not isinstance(model, WordLevelModel):
        return tr("words and punctuation; all known")
    known = len(model.vocabulary)
    if model.tokenized:
        return tr("tokens; {count:,} known", count=known)
    if model.vocabulary.cased:
        return tr("words and punctuation; {count:,} known", count=known)
    return tr("words; {count:,} known", count=known)


def type_sample(
    model: LanguageModel, sentences: Sequence[str], words: int, report: Report = quietly
) -> Typist:
    """Type about so many words, in sentences spread evenly over the text."""
    suggester = Suggester(model)
    stride = max(1, round(sum(sentence.count(" ") + 1 for sentence in sentences) / words))
    typist = Typist(lambda text: [s.word for s in suggester.suggest(text, 5)])
    sample = sentences[::stride]
    for done, sentence in enumerate(sample):
        report(Progress(tr("Typing"), done, len(sample)))
        typist.type(sentence[: 10 * words])
    return typist


def evaluate(
    names: Sequence[str],
    file: Path,
    tokenized: bool = False,
    sample: int = SAMPLE,
    device: str = "auto",
    report: Report = quietly,
) -> Evaluation:
    """Evaluate models on a file. Each splits it as it did its training text, unless `tokenized`."""
    entries = list(map(find, names))
    text = read_corpus([file])
    results, notes = [], []
    vocabularies = set()
    for done, entry in enumerate(entries):
        start, middle, end = ((done + part) / len(entries) for part in (0, 0.4, 1))
        report(Progress(tr("Opening {title}", title=entry.title), start, 1))
        model = loading.open_model(entry, device)
        sentences = sentences_of(text, tokenized or model.tokenized)
        found = perplexity(model, sentences, within(report, start, middle))
        typed = None
        if sample:
            typed = type_sample(model, sentences, sample, within(report, middle, end))
        results.append(
            Result(
                entry.name,
                found.value if model.normalised else None,
                found.tokens,
                found.unknown,
                typed.accuracy if typed else None,
                typed.savings if typed else None,
                what_it_counts(model),
            )
        )
        if model.normalised:
            words = () if model.pretrained else model.vocabulary.words
            vocabularies.add((found.tokens, hash(tuple(words))))
        else:
            notes.append(
                tr(
                    "{title} gives scores, not probabilities: it has no perplexity.",
                    title=entry.title,
                )
            )
        if found.zeros:
            notes.append(
                tr(
                    "{title} gives {zeros:,} of the tokens probability zero, so its perplexity is "
                    "infinite.",
                    title=entry.title,
                    zeros=found.zeros,
                )
            )
        share = train_overlap.share_seen(sentences, entry.path)
        if share > _MOSTLY_SEEN:
            notes.append(
                tr(
                    "{share:.0%} of this text is in the training text of {title}, so its figures "
                    "flatter it. Test on text that it has not seen.",
                    share=share,
                    title=entry.title,
                )
            )
    if len(vocabularies) > 1:
        notes.append(
            tr(
                "These models have different vocabularies, so their perplexities cannot be "
                "compared. Their accuracy and savings can. Models of one text share a vocabulary "
                "if they are trained with the same least count (--min-count)."
            )
        )
    return Evaluation(results, notes)
