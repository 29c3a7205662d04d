"""Skip-gram and CBOW, with negative sampling (Mikolov and others, 2013)."""

import math
from collections.abc import Iterator

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import logsigmoid

from ..base.arrays import Floats, Ints
from ..base.progress import Notice, Report
from ..models.training_config import TrainingConfig
from ..text.corpus import Corpus
from .train import split
from .trainer import Batch, Learner, Schedule, Trainer, seeded

# The negatives and the power are the paper's; the rest are rules of thumb for a small corpus.
_NOISE_POWER = 0.75
_RATE = 0.015
_TOKENS_SEEN = 2e7  # over all epochs
_NEGATIVES = 5  # for each true pair
_SHARED = 128  # noise words that a whole batch draws on
_SUBSAMPLING = 3e-4  # words more frequent than this are often skipped
_NONE = -1


class Word2Vec(Learner):
    """Skip-gram, which predicts each neighbour from the word, or CBOW, the word from their mean."""

    def __init__(self, counts: Ints, skip_gram: bool, dimensions: int, window: int) -> None:
        super().__init__()
        self._skip_gram = skip_gram
        self._start = len(counts) + 2
        self._dimensions, self._window = dimensions, window
        self.inputs, self.outputs = (nn.Embedding(len(counts), dimensions) for _ in range(2))
        nn.init.normal_(self.inputs.weight, std=0.05)
        nn.init.zeros_(self.outputs.weight)
        common = max(_SUBSAMPLING * counts.sum(), 100)
        self._kept = np.append(np.sqrt(common / np.maximum(counts, 1)), [0, 0, 0])
        self._noise = torch.from_numpy(counts**_NOISE_POWER)
        self._fixed_noise = torch.multinomial(self._noise, 4 * _SHARED, replacement=True)

    def batches(self, ids: Ints, size: int, random: np.random.Generator) -> Iterator[Batch]:
        kept = random.random(len(ids)) < self._kept[ids]
        kept[np.argmax(self._kept[ids] > 0)] = True
        words, sentences = ids[kept], np.cumsum(ids == self._start)[kept]
        offsets = np.array([*range(-self._window, 0), *range(1, self._window + 1)])
        for centres in np.array_split(random.permutation(len(words)), math.ceil(len(words) / size)):
            places = centres[:, None] + offsets
            inside = places.clip(0, len(words) - 1)
            # The window's width is drawn afresh, so that nearer words count for more.
            near = np.abs(offsets) <= random.integers(1, self._window + 1, (len(centres), 1))
            near &= (inside == places) & (sentences[inside] == sentences[centres, None])
            yield Batch(np.where(near, words[inside], _NONE), words[centres])

    def loss(self, inputs: Tensor, targets: Tensor) -> Tensor:
        rows, columns = (inputs != _NONE).nonzero(as_tuple=True)
        neighbours = inputs[rows, columns]
        pairs = torch.bincount(rows, minlength=len(targets))
        if self._skip_gram:
            given = self.inputs(targets)
            true = logsigmoid((given[rows] * self.outputs(neighbours)).sum(1)).sum()
        else:
            summed = self.inputs.weight.new_zeros(len(targets), self._dimensions)
            given = summed.index_add(0, rows, self.inputs(neighbours)) / pairs.clamp(1)[:, None]
            pairs = pairs.clamp(max=1)
            true = (pairs * logsigmoid((given * self.outputs(targets)).sum(1))).sum()
        noise = (
            torch.multinomial(self._noise, _SHARED, True) if self.training else self._fixed_noise
        )
        false = logsigmoid(-given @ self.outputs(noise.to(given.device)).T).mean(1)
        loss: Tensor = -(true + _NEGATIVES * (pairs * false).sum()) / pairs.sum().clamp(1)
        return loss


def train_word2vec(
    corpus: Corpus,
    config: TrainingConfig,
    valid: Corpus | None,
    notice: Notice,
    report: Report,
    dimensions: int,
    window: int,
) -> Floats:
    counts = np.bincount(corpus.ids)[: len(corpus.vocabulary)]
    corpus, held_out = split(corpus, valid)
    epochs = float(np.clip(_TOKENS_SEEN / corpus.tokens, 1, 30))
    schedule = Schedule(epochs, int(np.clip(corpus.tokens // 100, 64, 4096)), _RATE, config.minutes)
    with seeded(config.seed) as random:
        network = Word2Vec(counts, config.kind == "skipgram", dimensions, window)
        Trainer(network, schedule, random, config.device).fit(corpus.ids, held_out, notice, report)
    vectors: Floats = network.inputs.weight.detach().numpy()
    vectors -= vectors.mean(0)
    return vectors
