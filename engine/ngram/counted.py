"""An n-gram model that keeps its counts, and so can show how they became each probability."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Ints
from ..base.formula import Equation, Number, Symbol, Term, total
from ..base.progress import quietly
from ..base.translation import tr, tr_n
from ..models.training_config import TrainingConfig
from ..text.corpus import Corpus
from .count import count
from .kneser_ney import FIXED_DISCOUNTS, adjusted_counts, discounts
from .model import NgramModel
from .smooth import BACKOFF_FACTOR
from .table import ABSENT
from .train import interpolation_weights, train_ngram


@dataclass(frozen=True)
class _Seen:
    """One n-gram, among those that share its history."""

    history: Sequence[int]
    word: int
    rows: slice  # of the n-grams with that history, in their level
    row: int  # its own, or ABSENT

    def own(self, counts: Ints) -> int:
        return 0 if self.row == ABSENT else int(counts[self.row])


class CountedModel(NgramModel):
    """An n-gram model that derives its probabilities from its counts. Nothing may be pruned."""

    def __init__(self, corpus: Corpus, config: TrainingConfig) -> None:
        self._config = config
        self._levels = list(count(corpus, config.order))
        if config.smoothing == "interpolation":
            self._weights = interpolation_weights(corpus, self._levels, config, None, quietly)
            config = TrainingConfig(
                order=config.order, smoothing=config.smoothing, weights=(*self._weights[::-1],)
            )
        super().__init__(corpus.vocabulary, corpus.tokenizer, train_ngram(corpus, config).table)

    def count_of(self, ngram: Sequence[int]) -> int:
        return self._seen(ngram[:-1], ngram[-1]).own(self._levels[len(ngram) - 1].counts)

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        history = context[max(0, len(context) - self.order + 1) :]
        ngrams = [self._seen(history[first:], word) for first in range(len(history) + 1)]
        derive = {
            "mle": self._maximum_likelihood,
            "additive": self._additive,
            "interpolation": self._interpolation,
            "stupid-backoff": self._stupid_backoff,
            "kneser-ney": self._kneser_ney,
        }
        return list(derive[self._config.smoothing](ngrams))

    # Each takes the n-grams that end in the word, longest first.

    def _maximum_likelihood(self, ngrams: Sequence[_Seen]) -> Iterator[Equation]:
        first, *shorter = ngrams
        if not self._counts(first)[1]:
            yield self._given_way(first, shorter[0])
            yield from self._maximum_likelihood(shorter)
        else:
            note = "" if self._counts(first)[0] else tr("never seen, so called impossible")
            yield Equation(self._chance(first), *self._share(first), note=note)

    def _additive(self, ngrams: Sequence[_Seen]) -> Iterator[Equation]:
        first, alpha = ngrams[0], Number(self._config.alpha)
        (ngram, history), (own, all_after) = self._count_names(first), self._counts(first)
        if len(ngrams) < self.order and self.vocabulary.start not in first.history[:1]:
            own = all_after = 0  # only whole histories were counted
        yield Equation(
            self._chance(first),
            (ngram + Symbol("α")) / (history + Symbol("α") * Symbol("V")),
            (Number(own) + alpha) / (Number(all_after) + alpha * self._outcomes),
            note=tr("α is added to every count"),
        )
        yield Equation(
            Symbol("V"),
            Number(len(self.vocabulary)) + 2,
            note=tr("the words, the end of a sentence and the unknown word"),
        )

    def _interpolation(self, ngrams: Sequence[_Seen]) -> Iterator[Equation]:
        seen = [each for each in ngrams if self._counts(each)[1]]
        orders = [*(len(each.history) + 1 for each in seen), 0]
        whole = sum(self._weights[n] for n in orders)
        weights = [Number(self._weights[n] / whole) for n in orders]
        names, shares = zip(*map(self._share, seen), self._uniform, strict=True)
        lambdas = [Symbol("λ", str(n)) for n in orders]
        note = tr("the weights λ sum to 1")
        if len(seen) < len(ngrams):
            note = tr("the longest history was never seen, so the others share its λ")
        yield Equation(
            self._chance(ngrams[0]),
            total(weight * name for weight, name in zip(lambdas, names, strict=True)),
            total(weight * share for weight, share in zip(weights, shares, strict=True)),
            note=note,
        )

    def _stupid_backoff(self, ngrams: Sequence[_Seen]) -> Iterator[Equation]:
        first, *shorter = ngrams
        (own, all_after), (name, _) = self._counts(first), self._share(first)
        if own or not shorter:
            note = tr("a score: these do not sum to 1")
            yield Equation(self._chance(first), name, Number(max(own, 1)) / all_after, note=note)
            return
        lower, factor = list(self._stupid_backoff(shorter)), Number(BACKOFF_FACTOR)
        yield Equation(
            self._chance(first),
            factor * lower[0].name,
            factor * lower[0].value,
            note=tr("never seen, so it backs off"),
        )
        yield from lower

    def _kneser_ney(self, ngrams: Sequence[_Seen]) -> Iterator[Equation]:
        first, *shorter = ngrams
        level, *above = self._levels[len(first.history) :]
        adjusted = adjusted_counts(level, above[0] if above else None)
        lower = list(self._kneser_ney(shorter)) if shorter else []
        if not (after := adjusted[first.rows]).any():
            yield from (self._given_way(first, shorter[0]), *lower)
            return
        by_count = FIXED_DISCOUNTS if (found := discounts(adjusted)) is None else found
        own, all_after = first.own(adjusted), int(after.sum())
        kinds = np.bincount(np.minimum(after, 3), minlength=4)
        taken = total(Number(by_count[k]) * int(kinds[k]) for k in (1, 2, 3) if kinds[k])
        weight = Equation(
            Symbol("γ", of=self.words_of(first.history)),
            taken / all_after,
            note=tr("the backoff weight: all that the discounts D took"),
        )
        is_plain = not above or self.vocabulary.start in first.history[:1]
        ngram, history = self._count_names(first, "c" if is_plain else "N")
        discount = Number(by_count[min(own, 3)])
        lower_name, lower_number = (
            (lower[0].name, Number(lower[0].value)) if lower else self._uniform
        )
        contexts = tr_n("seen after {n:,} word", "seen after {n:,} different words", own)
        yield Equation(
            self._chance(first),
            (ngram - Symbol("D")) / history + weight.name * lower_name,
            (Number(own) - discount) / all_after + Number(weight.value) * lower_number,
            note="" if is_plain else contexts,
        )
        if len(first.history) + 1 == self.order or is_plain:
            yield weight
        yield from lower

    @property
    def _outcomes(self) -> int:
        return len(self.vocabulary) + 2

    @property
    def _uniform(self) -> tuple[Term, Term]:
        return Number(1) / Symbol("V"), Number(1) / self._outcomes

    def _seen(self, history: Sequence[int], word: int) -> _Seen:
        keys, width = self._levels[len(history)].keys, self.table.width
        base = width * (self.table.row(history) if history else 0)
        rows = slice(*keys.searchsorted((base, base + width)))  # empty, if the history is ABSENT
        return _Seen(history, word, rows, self.table.row([*history, word]))

    def _counts(self, ngram: _Seen) -> tuple[int, int]:
        """Return c(h·w) and c(h)."""
        counts = self._levels[len(ngram.history)].counts
        return ngram.own(counts), int(counts[ngram.rows].sum())

    def _count_names(self, ngram: _Seen, letter: str = "c") -> tuple[Term, Term]:
        """Name the two counts. N counts different neighbours, with a dot for each that varies."""
        history, whole = self.words_of(ngram.history), self.words_of([*ngram.history, ngram.word])
        if letter == "N":
            around = " ".join(filter(None, ["•", history, "•"]))
            return Symbol("N", of=f"• {whole}"), Symbol("N", of=around)
        return Symbol("c", of=whole), Symbol("c", of=history) if history else Symbol("N")

    def _share(self, ngram: _Seen) -> tuple[Term, Term]:
        """Return the relative frequency, in symbols and in numbers."""
        (whole, history), (own, all_after) = self._count_names(ngram), self._counts(ngram)
        return whole / history, Number(own) / all_after

    def _chance(self, ngram: _Seen) -> Symbol:
        return self.chance_of(ngram.history, ngram.word)

    def _given_way(self, ngram: _Seen, shorter: _Seen) -> Equation:
        value = self.next_probabilities(shorter.history)[ngram.word]
        note = tr("“{words}” was never seen", words=self.words_of(ngram.history))
        return Equation(self._chance(ngram), self._chance(shorter), Number(value), note=note)
