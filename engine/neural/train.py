"""Training a language model, with settings that suit the size of its corpus."""

import math

import numpy as np

from ..base.arrays import Ints
from ..base.errors import ForewordError
from ..base.progress import Notice, Report, quietly
from ..base.translation import tr
from ..models.training_config import TrainingConfig
from ..ngram.train import train_ngram
from ..text.corpus import Corpus
from .forward import NETWORKS
from .model import NetworkModel
from .torch_model import ARCHITECTURES
from .trainer import Schedule, Trainer, seeded
from .word_network import Shape, WordNetwork

_FEWEST_SENTENCES = 10
_SMALL = 100_000  # tokens; below this a network seldom beats an n-gram model
_MOST_VALIDATION = 40_000  # tokens
_LONGEST = 200  # tokens; a longer sentence is learned in pieces
# Round numbers, not the result of a search. docs/models.md has the perplexities that they give.
_WIDTHS = {0: 64, 20_000: 128, 300_000: 320}  # from so many tokens on
_DROPOUTS = {0: 0.3, 2_000_000: 0.1}
_RATES = {"lstm": 0.005, "feedforward": 0.003}
_TOKENS_SEEN = 7e6  # over all epochs
_WEIGHT_DECAY = 0.05


def split(corpus: Corpus, valid: Corpus | None) -> tuple[Corpus, Ints]:
    """Return the text to train on, and the ids to validate against."""
    if corpus.sentences < _FEWEST_SENTENCES:
        raise ForewordError(
            tr(
                "That is too little text for a network: it has {sentences} of the "
                "{fewest} sentences needed. Add more, or train an n-gram model.",
                sentences=corpus.sentences,
                fewest=_FEWEST_SENTENCES,
            )
        )
    if valid is None:
        corpus, valid = corpus.hold_out(max(10, corpus.tokens // _MOST_VALIDATION))
    return corpus, valid.ids[:_MOST_VALIDATION]


def plan(tokens: int, ids: int, config: TrainingConfig) -> tuple[Shape, Schedule]:
    """Size the training: a larger corpus gets a wider network, larger batches and fewer epochs."""
    width = _WIDTHS[max(least for least in _WIDTHS if least <= tokens)]
    dropout = _DROPOUTS[max(least for least in _DROPOUTS if least <= tokens)]
    batch = int(np.clip(tokens // 100, 64, 800))
    epochs = float(np.clip(_TOKENS_SEEN / tokens, 1.5, 24))
    schedule = Schedule(epochs, batch, _RATES[config.kind], config.minutes, _WEIGHT_DECAY)
    return Shape(ids, width, config.window, dropout), schedule


def train_network(
    corpus: Corpus,
    config: TrainingConfig,
    valid: Corpus | None = None,
    notice: Notice = quietly,
    report: Report = quietly,
) -> NetworkModel:
    corpus, held_out = split(corpus, valid)
    start = corpus.vocabulary.start
    shape, schedule = plan(corpus.tokens, start + 1, config)
    held_out = _in_pieces(held_out, start)
    with seeded(config.seed) as random:
        network = ARCHITECTURES[config.kind](shape)
        network.begin_from(np.bincount(corpus.ids, minlength=shape.ids))
        trainer = Trainer(network, schedule, random, config.device)
        trainer.fit(_in_pieces(corpus.ids, start), held_out, notice, report)

    trigram_loss = (
        -train_ngram(corpus, TrainingConfig()).log_probs(held_out, True)[held_out != start].mean()
    )
    notice(
        tr(
            "On the validation text its perplexity is {network:.1f}, and a Kneser-Ney trigram's is "
            "{trigram:.1f}.",
            network=math.exp(trainer.best_loss),
            trigram=math.exp(trigram_loss),
        )
    )
    if corpus.tokens < _SMALL:
        notice(
            tr(
                "A corpus of {tokens:,} words is usually too small for a network to beat an "
                "n-gram model by much, if at all. That takes about {small:,} or more.",
                tokens=corpus.tokens,
                small=_SMALL,
            )
        )
    return as_model(network, config.kind, corpus)


def as_model(network: WordNetwork, kind: str, corpus: Corpus) -> NetworkModel:
    tensors = {name: tensor.numpy() for name, tensor in network.state_dict().items()}
    shape = network.shape
    trained = NETWORKS[kind](tensors, shape.ids, shape.width, shape.window)
    return NetworkModel(corpus.vocabulary, corpus.tokenizer, trained)


def _in_pieces(ids: Ints, start: int) -> Ints:
    positions = np.arange(len(ids))
    depths = positions - np.maximum.accumulate(np.where(ids == start, positions, 0))
    return np.insert(ids, np.flatnonzero((depths % _LONGEST == 0) & (depths > 0)), start)
