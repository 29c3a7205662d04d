"""The feed-forward network and the LSTM in torch, for training: embeddings in, a softmax out."""

import math
from abc import abstractmethod
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import cross_entropy, linear

from ..base.arrays import Ints
from .trainer import Batch, Learner

_ALWAYS, _SAMPLED = 700, 500  # words that stand in for a larger vocabulary while training
_PAD = -1


@dataclass(frozen=True)
class Shape:
    ids: int  # START is the last
    width: int
    window: int  # of the feed-forward network
    dropout: float = 0


class WordNetwork(Learner):
    """P(w | h) = softmax(E · state(h) + b), where E is also the table of input embeddings."""

    def __init__(self, shape: Shape) -> None:
        super().__init__()
        self.shape = shape
        self.start = shape.ids - 1
        self.embedding = nn.Embedding(shape.ids, shape.width)
        self.bias = nn.Parameter(torch.zeros(self.start))
        self.dropout = nn.Dropout(shape.dropout)
        nn.init.uniform_(self.embedding.weight, -0.1, 0.1)

    @abstractmethod
    def examples(self, ids: Ints, groups: Sequence[Ints]) -> Iterator[Batch]:
        """Yield a batch for each group from `group`: what predicts its positions, and their ids."""

    @abstractmethod
    def group(self, ids: Ints, size: int, random: np.random.Generator) -> list[Ints]:
        """Divide every position but the STARTs into groups of about `size`, one for each batch."""

    @abstractmethod
    def states(self, inputs: Tensor) -> Tensor:
        """Compute the state behind each prediction: (predictions, width)."""

    def logits(self, states: Tensor) -> Tensor:
        return linear(states, self.embedding.weight[:-1], self.bias)

    @torch.no_grad()
    def begin_from(self, counts: Ints) -> None:
        """Start as the unigram model, which it would otherwise spend an epoch learning."""
        self.bias.copy_(torch.from_numpy(np.log((counts[:-1] + 0.1) / counts.sum())))
        self._common = torch.from_numpy(np.argsort(-counts[:-1], stable=True)[:_ALWAYS].copy())

    def batches(self, ids: Ints, size: int, random: np.random.Generator) -> Iterator[Batch]:
        return self.examples(ids, self.group(ids, size, random))

    def loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        states = self.dropout(self.states(inputs))
        if self.training and self.start > 2 * (_ALWAYS + _SAMPLED) + len(targets):
            return self._sampled_loss(states, targets)
        return cross_entropy(self.logits(states), targets)

    def _sampled_loss(self, states: Tensor, targets: Tensor) -> Tensor:
        """Estimate the loss by a sampled softmax, exact for the targets and the commonest words."""
        device = targets.device
        exact, places = torch.unique(
            torch.cat([targets, self._common.to(device)]), return_inverse=True
        )
        shuffled = torch.randperm(self.start, device=device)
        others = shuffled[~torch.isin(shuffled, exact)]
        words = torch.cat([exact, others[:_SAMPLED]])
        bias = self.bias[words]
        bias[len(exact) :] += math.log(len(others) / _SAMPLED)
        return cross_entropy(linear(states, self.embedding(words), bias), places[: len(targets)])


class FeedForward(WordNetwork):
    """The network of Bengio and others (2003): state = tanh(W · [e(wₜ₋ₙ); …; e(wₜ₋₁)] + d).

    START fills the part of the window that lies before the sentence.
    """

    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.hidden = nn.Linear(shape.window * shape.width, shape.width)

    def group(self, ids: Ints, size: int, random: np.random.Generator) -> list[Ints]:
        positions = random.permutation(np.flatnonzero(ids != self.start))
        return np.array_split(positions, math.ceil(len(positions) / size))

    def examples(self, ids: Ints, groups: Sequence[Ints]) -> Iterator[Batch]:
        sentence_starts = np.maximum.accumulate(np.where(ids == self.start, np.arange(len(ids)), 0))
        for positions in groups:
            window = positions[:, None] + np.arange(-self.shape.window, 0)
            yield Batch(ids[np.maximum(window, sentence_starts[positions, None])], ids[positions])

    def states(self, inputs: Tensor) -> Tensor:
        return torch.tanh(self.hidden(self.dropout(self.embedding(inputs).flatten(1))))


class Lstm(WordNetwork):
    """One LSTM layer, whose state carries the whole sentence so far."""

    def __init__(self, shape: Shape) -> None:
        super().__init__(shape)
        self.cell = nn.LSTM(shape.width, shape.width, batch_first=True)

    def group(self, ids: Ints, size: int, random: np.random.Generator) -> list[Ints]:
        """Group whole sentences, of like length so that little is padding."""
        starts = np.flatnonzero(ids == self.start)
        lengths = np.diff(starts, append=len(ids)) - 1
        order = np.argsort(lengths + 3 * random.random(len(lengths)))
        starts, lengths = starts[order], lengths[order]
        ends = np.cumsum(lengths)
        positions = np.repeat(starts + 1 - (ends - lengths), lengths) + np.arange(ends[-1])
        cuts = np.unique([0, *ends[ends.searchsorted(np.arange(size, ends[-1], size))], ends[-1]])
        groups = [positions[first:last] for first, last in pairwise(cuts)]
        return [groups[index] for index in random.permutation(len(groups))]

    def examples(self, ids: Ints, groups: Sequence[Ints]) -> Iterator[Batch]:
        for positions in groups:
            before = ids[positions - 1]
            lengths = np.diff(np.flatnonzero(before == self.start), append=len(before))
            inputs = np.full((len(lengths), lengths.max()), _PAD, ids.dtype)
            inputs[np.arange(lengths.max()) < lengths[:, None]] = before
            yield Batch(inputs, ids[positions])

    def states(self, inputs: Tensor) -> Tensor:
        outputs: Tensor = self.cell(self.dropout(self.embedding(inputs.clamp(min=0))))[0]
        return outputs[inputs != _PAD]
