"""The model behind a name such as lang:de: one part that suggests, and another that scores."""

from collections.abc import Callable, Sequence
from functools import cached_property

from ..base.arrays import Floats, Ints
from ..base.formula import Equation
from ..models.language_model import LanguageModel
from ..models.word_level import WordLevelModel
from ..text.tokenizers import WORDS
from ..text.vocabulary import Vocabulary, version_1_fold


class InLanguages(WordLevelModel):
    """A cased model for suggestions, paired with a lower-case one that opens on the first score."""

    tokenizer = WORDS.with_fold(version_1_fold)  # that of `word_frequencies`

    def __init__(
        self, typing: LanguageModel, open_scoring: Callable[[], WordLevelModel], order: int = 0
    ) -> None:
        self._typing = typing
        self._open_scoring = open_scoring
        self.language, self.adaptable, self.order = typing.language, typing.adaptable, order

    @property
    def for_typing(self) -> LanguageModel:
        return self._typing

    @property
    def device(self) -> str:
        return self._typing.device

    @property
    def vocabulary(self) -> Vocabulary:  # type: ignore[override]
        return self._scoring.vocabulary

    def next_probabilities(self, context: Sequence[int]) -> Floats:
        return self._scoring.next_probabilities(context)

    def log_probs(self, ids: Ints, start: bool) -> Floats:
        return self._scoring.log_probs(ids, start)

    def orders(self, ids: Ints, start: bool) -> Ints:
        return self._scoring.orders(ids, start)

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        return self._scoring.equations(context, word)

    def frequencies(self) -> Floats:
        return self._scoring.frequencies()

    @cached_property
    def _scoring(self) -> WordLevelModel:
        return self._open_scoring()
