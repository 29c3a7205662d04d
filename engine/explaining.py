"""What Explore asks of a model. See handle.py."""

from collections.abc import Sequence
from functools import cached_property

from .base.arrays import Floats
from .base.formula import Derivation, Equation
from .explore import figures
from .meaning.sources import vectors_of
from .meaning.vectors import Vectors
from .models.language_model import LanguageModel


class Explaining:
    """Gives the figures and formulas behind the bare model's probabilities."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    @cached_property
    def vectors(self) -> Vectors:
        return vectors_of(self._model)

    def next_words(self, history: str, k: int) -> list[tuple[str, float]]:
        return figures.next_words(self._model, history, k)

    def bigram_table(self, words: Sequence[str]) -> Floats:
        return figures.bigram_table(self._model, words)

    def word_ranks(self) -> figures.Ranks:
        frequencies = self._model.frequencies().astype(float)
        return figures.Ranks.of(self._model.vocabulary.words, frequencies)

    def sentence_steps(self, sentence: str) -> tuple[list[figures.Factor], Derivation]:
        steps = figures.sentence_steps(self._model, sentence)
        return steps, figures.chain_rule(steps, self._model.order, self._model.normalised)

    def derive_step(self, sentence: str, position: int) -> list[Equation]:
        return self._model.derive(sentence, position)

    def derive_next(self, history: str, word: str, start: bool = True) -> list[Equation]:
        return figures.derive_next(self._model, history, word, start)
