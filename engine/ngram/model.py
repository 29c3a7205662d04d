"""The language model over an n-gram table."""

import math
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property, partial
from itertools import pairwise

from ..base.arrays import Floats, Ints
from ..base.formula import Equation, Number, Symbol
from ..base.translation import tr
from ..models.language_model import SENTENCE, LanguageModel, Opening, StepLogProbs
from ..models.word_level import WordLevelModel
from ..text.tokenizers import SPACES, Tokenizer
from ..text.vocabulary import Vocabulary
from .table import ABSENT, NgramTable

_LEAST_SHARE = 5000  # sentences that are worth a thread


class NgramModel(WordLevelModel):
    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer, table: NgramTable) -> None:
        super().__init__(vocabulary, tokenizer)
        self.table = table
        self.order = table.order
        self.normalised = not table.log_penalty

    @property
    def for_typing(self) -> LanguageModel:
        return self._in_lower_case if self.upper_case else self

    @cached_property
    def _in_lower_case(self) -> "NgramModel":
        """This model with its words in lower case. They fold alike, so their order holds."""
        words = [
            word.capitalize() if word.partition("'")[0] == "I" else word.lower()
            for word in self.vocabulary.words
        ]
        return NgramModel(Vocabulary(words, True, self.vocabulary.fold), SPACES, self.table)

    def next_probabilities(self, context: Sequence[int]) -> Floats:
        return self.table.next_probabilities(context)

    def log_probs(self, ids: Ints, start: bool) -> Floats:
        return self.table.look_up(ids, start)[0]

    def trace(self, sentences: Sequence[str], opening: Opening = SENTENCE) -> StepLogProbs:
        return _on_all_cores(partial(super().trace, opening=opening), sentences)

    def unspelled_trace(self, sentences: Sequence[str]) -> StepLogProbs:
        return _on_all_cores(super().unspelled_trace, sentences)

    def orders(self, ids: Ints, start: bool) -> Ints:
        return self.table.look_up(ids, start)[1]

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        """Derive a probability by backing off. The table holds logarithms, and no counts."""
        table, history = self.table, context[max(0, len(context) - self.order + 1) :]
        name, row = self.chance_of(history, word), table.row([*history, word])
        if row != ABSENT:
            log_prob = float(table.levels[len(history)].log_probs[row])
            note = tr("the model lists this {n}-gram, with its logarithm", n=len(history) + 1)
            return [Equation(name, Number(10) ** Number(log_prob / math.log(10), 4), note=note)]
        row, log_weight = table.row(history), table.log_penalty
        if row != ABSENT:
            log_weight += float(table.levels[len(history) - 1].log_backoffs[row])
        lower = self.equations(history[1:], word)
        backoff = Equation(
            name,
            Symbol("γ", of=self.words_of(history)) * lower[0].name,
            Number(math.exp(log_weight)) * lower[0].value,
            note=tr("not listed, so it backs off, with the weight γ"),
        )
        return [backoff, *lower]


def _on_all_cores(
    trace: Callable[[Sequence[str]], StepLogProbs], sentences: Sequence[str]
) -> StepLogProbs:
    """Trace many sentences in a share for each core, since numpy lets go of the GIL."""
    shares = min(os.cpu_count() or 1, len(sentences) // _LEAST_SHARE)
    if shares < 2:
        return trace(sentences)
    cuts = [len(sentences) * share // shares for share in range(shares + 1)]
    with ThreadPoolExecutor(shares) as pool:
        parts = pool.map(trace, (sentences[first:last] for first, last in pairwise(cuts)))
        return StepLogProbs.joined(list(parts))
