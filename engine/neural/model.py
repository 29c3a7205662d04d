"""The language model over a trained network."""

from collections.abc import Sequence
from itertools import pairwise

import numpy as np

from ..base.arrays import Floats, Ints, log_softmax
from ..base.formula import Call, Equation, Number, Summation, Symbol, dot
from ..base.translation import tr
from ..models.word_level import WordLevelModel
from ..text.tokenizers import Tokenizer
from ..text.vocabulary import Vocabulary
from .forward import Network

BATCH = 1000  # positions


class NetworkModel(WordLevelModel):
    """A trained network. It knows only whole sentences, so an unknown word precedes a fragment."""

    def __init__(self, vocabulary: Vocabulary, tokenizer: Tokenizer, network: Network) -> None:
        super().__init__(vocabulary, tokenizer)
        self.network = network

    def embeddings(self) -> tuple[Sequence[str], Floats]:
        words = np.flatnonzero(self.vocabulary.is_word)[::-1]  # a word's plainest variant first
        return [self.vocabulary.words[word] for word in words], self.network.embedding[words]

    def next_probabilities(self, context: Sequence[int]) -> Floats:
        return np.exp(log_softmax(self.network.logits(self._state_after(context))))

    def log_probs(self, ids: Ints, start: bool) -> Floats:
        if start:
            return self.sentence_log_probs(ids) if len(ids) else np.zeros(0)
        after_start = np.flatnonzero(ids == self.vocabulary.start) + 1
        found = self.log_probs(np.insert(ids, after_start, self.vocabulary.other), True)
        return np.delete(found, after_start + np.arange(len(after_start)))

    def sentence_log_probs(self, ids: Ints) -> Floats:
        network, log_probs = self.network, np.zeros(len(ids))
        starts = np.flatnonzero(ids == network.start)
        cuts = starts[np.unique(starts // (8 * BATCH), return_index=True)[1]]
        for first, last in pairwise([*cuts, len(ids)]):
            states = network.states(ids[first:last])
            steps = np.flatnonzero(ids[first:last] != network.start)
            for some in np.array_split(steps, len(steps) // BATCH + 1):
                every = log_softmax(network.logits(states[some]))
                log_probs[first + some] = every[np.arange(len(some)), ids[first + some]]
        return log_probs

    def equations(self, context: Sequence[int], word: int) -> list[Equation]:
        network, state = self.network, self._state_after(context)
        logits, name = network.logits(state).astype(np.float64), self.name_of(word)
        score, every = Symbol("z", name), Summation("w", Call("exp", Symbol("z", "w")))
        exponential = Call("exp", Number(logits[word]))
        return [
            Equation(
                self.chance_of(context, word),
                Call("exp", score) / every,
                exponential / np.exp(logits).sum(),
                note=tr("the softmax, over {count:,} scores", count=len(logits)),
            ),
            Equation(
                score,
                Symbol("e", name) @ Symbol("h") + Symbol("b", name),
                dot(network.embedding[word], state, most=3, figures=2) + network.bias[word],
                note=tr("embedding · hidden layer + bias"),
            ),
        ]

    def _state_after(self, context: Sequence[int]) -> Floats:
        if self.vocabulary.start not in context[:1]:
            context = [self.vocabulary.start, self.vocabulary.other, *context]
        return self.network.state_after(context)
