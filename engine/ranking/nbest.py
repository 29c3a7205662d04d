"""Rescoring a recogniser's hypotheses.

total = the recogniser's score
      + weight × (ln P(hypothesis) − discount × ln P(its words, by their frequency alone))
      + bonus × its words
      − vote × its mean distance, in words, from the hypotheses of its list

The discount takes out what the recogniser knew already: that rare words are rare.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import product
from typing import Any

import numpy as np
import regex
from rapidfuzz.distance import Levenshtein

from ..base.arrays import Bools, Floats, Ints
from ..base.errors import ForewordError
from ..base.progress import Progress
from ..models.language_model import SENTENCE, LanguageModel, Opening
from ..ngram.english import english
from ..text.case import capitalise
from ..text.words import WORD, fold
from .language import is_english
from .rank import BRIEF_SLICE, RankOptions, Scores, by_frequency, score_in_slices
from .sheet import Sheet
from .utterance import Utterance

_LOOSE_MARK = regex.compile(r" (?=[.,;:!?%)]+(?: |$)|(?:n't|'(?:s|t|re|ve|ll|d|m))\b)|(?<=[($]) ")
_NOT_SPEECH = regex.compile(
    r"<\|[^|<>]*\|>"  # Whisper's special tokens
    r"|\[[\w -]+\]|\+\+\w+\+\+|(?i:<(?:/?s|eps|sil|noise|spoken_noise)>|!sil\b)"
)
# An apostrophe inside a word, and a separator inside a number, are spelling. % and & are words.
_PUNCTUATION = regex.compile(
    r"(?V1)(?<!\p{L})'|'(?!\p{L})|(?<!\d)[.,:]|[.,:](?!\d)|[\p{P}--['.,:%&#@]]"
)
_INITIALS = regex.compile(r"\b(?:\p{L}\.){2,}")


@dataclass(frozen=True)
class Weighing:
    """The coefficients of the total, as named in the module's formula."""

    weight: float
    bonus: float = 0
    discount: float = 0
    vote: float = 0


# Rounded from a log-linear fit to the first half of the lists of "Ranking" in docs/performance.md.
_FOR_PRETRAINED = Weighing(1, discount=0.5, vote=5)
_FOR_SMALL_MODELS = Weighing(0.1)  # an n-gram model seldom knows more than the recogniser did
# The grid that --tune searches.
_WEIGHTS = (0, 0.02, 0.05, 0.1, 0.15, 0.2, 0.3, 0.5, 0.7, 1, 1.5, 2, 3, 5)
_BONUSES = (0, *(sign * size for size in (0.25, 0.5, 1, 2, 4, 8) for sign in (1, -1)))
_DISCOUNTS, _VOTES = (0, 0.5), (0, 2, 5)
_VOTERS = 10  # the recogniser's best; so that a long list takes linear time
_IMPOSSIBLE = -1e9  # in place of −∞, which a weight of 0 could not cancel


@dataclass(frozen=True)
class RescoreOptions:
    """The options for scoring hypotheses and counting their errors."""

    opening: Opening = SENTENCE
    stop: bool | None = None  # whether STOP counts; by default, only if the texts are restored
    restore: bool = True  # English capitals and spacing, for a pretrained model
    keep_punctuation: bool = False  # in the error rates


def rescore(
    utterances: Sequence[Utterance],
    model: LanguageModel,
    options: RescoreOptions,
    seconds: float = BRIEF_SLICE,
) -> Iterator["Progress | Rescoring"]:
    texts = [spoken(text) for utterance in utterances for text in utterance.hypotheses]
    restoring = options.restore and model.pretrained and is_english(texts)
    if restoring:
        texts = list(map(restored, texts))
    elif not any(map(str.isupper, model.vocabulary.words[-1:])):
        texts = [text.lower() if text.isupper() else text for text in texts]
    terms = RankOptions(options.opening, restoring if options.stop is None else options.stop)
    for step in score_in_slices(model, texts, terms, seconds):
        if isinstance(step, Scores):
            usual = _FOR_PRETRAINED if model.pretrained else _FOR_SMALL_MODELS
            if not restoring:  # the frequencies are those of English
                usual = replace(usual, discount=0)
            yield Rescoring(utterances, step, usual, options.keep_punctuation)
        else:
            yield step


class Rescoring:
    """Scored n-best lists. The model has been run once, so any `Weighing` is cheap to try."""

    def __init__(
        self,
        utterances: Sequence[Utterance],
        scores: Scores,
        usual: Weighing,
        keep_punctuation: bool,
    ) -> None:
        self.utterances = utterances
        self.usual = usual
        self._keep_punctuation = keep_punctuation
        self._texts = [text for utterance in utterances for text in utterance.hypotheses]
        sizes = [len(utterance.hypotheses) for utterance in utterances]
        self._owners = np.repeat(np.arange(len(sizes)), sizes)
        self._firsts = np.cumsum(sizes) - sizes
        self._recogniser = np.array([s for u in utterances for s in u.hypotheses.values()], float)
        self._words = np.array([len(spoken(text).split()) for text in self._texts])
        self._model = np.maximum(scores.totals, _IMPOSSIBLE)
        self._frequency = by_frequency(scores.model, scores.texts, scores.terms.stop)
        self._distance = np.array([d for utterance in utterances for d in _distances(utterance)])
        self._precedence = self._blank_precedence(
            np.array([not comparable(t) for t in scores.texts])
        )

    def winners(self, weighing: Weighing) -> list[str]:
        return [self._texts[winner] for winner in self._chosen(weighing)]

    def firsts(self) -> list[str]:
        """Return the recogniser's own choice from each list."""
        return [self._texts[first] for first in self._best(self._recogniser)]

    def rows(self, weighing: Weighing) -> list[dict[str, Any]]:
        names = "text", "recogniser", "model", "frequency", "words", "distance", "total"
        columns = self._recogniser, self._model, self._frequency, self._words, self._distance
        numbers = (column.tolist() for column in (*columns, self._totals(weighing)))
        values = zip(self._texts, *numbers, strict=True)
        parts = [dict(zip(names, each, strict=True)) for each in values]
        return [
            utterance.fields
            | {"winner": winner, "parts": parts[first : first + len(utterance.hypotheses)]}
            for utterance, winner, first in zip(
                self.utterances, self.winners(weighing), self._firsts, strict=True
            )
        ]

    def sheet(self, weighing: Weighing) -> Sheet:
        chosen = zip(self.utterances, self.firsts(), self.winners(weighing), strict=True)
        return Sheet(
            ["id", "first", "winner", "reference"],
            [
                (utterance.name or number, first, winner, utterance.reference)
                for number, (utterance, first, winner) in enumerate(chosen, 1)
            ],
        )

    def error_rates(self, weighing: Weighing) -> dict[str, float]:
        """Compute WER and CER in percent, over the lists with a reference; {} if none has one."""
        rates = {}
        for name, by_word in ("wer", True), ("cer", False):
            errors, length = self._errors(by_word)
            if not length:
                continue
            choices = {
                "": self._chosen(weighing),
                "first_": self._best(self._recogniser),
                "oracle_": self._best(-errors),
            }
            for prefix, chosen in choices.items():
                rates[prefix + name] = 100 * float(errors[chosen].sum()) / length
        return rates

    def tuned(self) -> Weighing:
        errors, length = self._errors(by_word=True)
        if not length:
            raise ForewordError("Tuning needs rows with a “reference”, or --reference.")
        tried = (
            Weighing(weight, bonus, discount, vote)
            for discount, vote, weight, bonus in product(_DISCOUNTS, _VOTES, _WEIGHTS, _BONUSES)
        )
        return min(tried, key=lambda each: int(errors[self._chosen(each)].sum()))

    def _totals(self, weighing: Weighing) -> Floats:
        model = self._model - weighing.discount * self._frequency
        totals: Floats = self._recogniser + weighing.weight * model
        totals += weighing.bonus * self._words - weighing.vote * self._distance
        return totals

    def _blank_precedence(self, blank: Bools) -> Floats:
        """Give each blank hypothesis +∞ if the recogniser scored it above all words, or else −∞.

        A language model always prefers silence, so it gets no say.
        """
        best = np.maximum.reduceat(np.where(blank, -np.inf, self._recogniser), self._firsts)
        scored = np.array([utterance.scored for utterance in self.utterances])
        wins = scored[self._owners] & (self._recogniser > best[self._owners])
        return np.where(blank, np.where(wins, np.inf, -np.inf), 0)

    def _chosen(self, weighing: Weighing) -> Ints:
        return self._best(self._totals(weighing) + self._precedence)

    def _best(self, values: Floats | Ints) -> Ints:
        """Return the index of each list's highest value; of equals, the first."""
        highest = np.flatnonzero(values == np.maximum.reduceat(values, self._firsts)[self._owners])
        best: Ints = highest[highest.searchsorted(self._firsts)]
        return best

    def _errors(self, by_word: bool) -> tuple[Ints, int]:
        """Return each hypothesis's edit distance to its reference, and the references' length."""

        def units(text: str) -> Sequence[str]:
            plain = comparable(text, self._keep_punctuation)
            return plain.split() if by_word else plain

        errors = []
        length = 0
        for utterance in self.utterances:
            if utterance.reference is None:
                errors += [0] * len(utterance.hypotheses)
                continue
            wanted = units(utterance.reference)
            errors += [Levenshtein.distance(units(text), wanted) for text in utterance.hypotheses]
            length += len(wanted)
        return np.array(errors), length


def _distances(utterance: Utterance) -> list[float]:
    """Return each hypothesis's mean word distance to the best ones, counting look-alikes once."""
    words = {text: tuple(comparable(text).split()) for text in utterance.hypotheses}
    ranked = sorted(words, key=utterance.hypotheses.__getitem__, reverse=True)
    voters = list(dict.fromkeys(filter(None, map(words.get, ranked))))[:_VOTERS] or [()]
    return [
        sum(Levenshtein.distance(own, voter) for voter in voters) / len(voters)
        for own in words.values()
    ]


def restored(text: str) -> str:
    """Write a recogniser's output as prose: close up marks, and capitalise a text in one case.

    A word that `english` lacks is most often a name.

    >>> restored("WELL , I DO N'T KNOW OYELARAN IN LONDON")
    "Well, I don't know Oyelaran in London"
    """
    one_case = text.islower() or text.isupper()
    text = _LOOSE_MARK.sub("", " ".join((text.lower() if one_case else text).split()))
    if not one_case:
        return text
    first, space, rest = WORD.sub(lambda word: _as_written(word[0]), text).partition(" ")
    return capitalise(first) + space + rest


def _as_written(word: str) -> str:
    vocabulary = english().vocabulary
    known = vocabulary.ids.get(fold(word))
    return capitalise(word) if known is None else vocabulary.words[known]


def spoken(text: str) -> str:
    """Remove a recogniser's marks for noise, silence and time."""
    return " ".join(_NOT_SPEECH.sub(" ", text).split())


def comparable(text: str, keep_punctuation: bool = False) -> str:
    """Normalise a transcript for counting errors: no capitals, noise marks or punctuation.

    >>> comparable("[noise] “Well—it’s a half-price U.S. ticket: 3.50!”")
    "well it's a half price us ticket 3.50"
    """
    text = fold(spoken(text))
    if not keep_punctuation:
        text = _PUNCTUATION.sub(" ", _INITIALS.sub(lambda m: m[0].replace(".", "") + " ", text))
    return " ".join(text.split())
