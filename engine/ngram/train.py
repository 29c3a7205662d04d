"""Training an n-gram model: count, smooth, tabulate."""

from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

from ..base.progress import Notice, Progress, Report, quietly
from ..base.translation import tr
from ..models.training_config import TrainingConfig
from ..text.corpus import Corpus
from . import smooth
from .count import Counts, count
from .held_out import search_weights
from .kneser_ney import kneser_ney
from .model import NgramModel

T = TypeVar("T")
_UNIFORM = 1e-4  # the uniform distribution's part of the weights, where none is given for it


def train_ngram(
    corpus: Corpus,
    config: TrainingConfig,
    valid: Corpus | None = None,
    notice: Notice = quietly,
    report: Report = quietly,
) -> NgramModel:
    def reported(stage: str, done: int, orders: Iterable[T]) -> Iterator[T]:
        report(Progress(stage, done, 2 * config.order))
        for n, each in enumerate(orders, 1):
            yield each
            report(Progress(stage, done + n, 2 * config.order))

    levels = list(reported(tr("Counting"), 0, count(corpus, config.order)))
    sparse: list[int] = []
    match config.smoothing:
        case "stupid-backoff":
            table = smooth.stupid_backoff(levels, config.prune)
            return NgramModel(corpus.vocabulary, corpus.tokenizer, table)
        case "mle":
            shares = smooth.maximum_likelihood(levels)
        case "additive":
            shares = smooth.additive(levels, config.alpha)
        case "interpolation":
            weights = interpolation_weights(corpus, levels, config, valid, notice)
            shares = smooth.interpolation(levels, weights)
        case _:
            shares = kneser_ney(levels, sparse.append)
    table = smooth.tabulate(levels, reported(tr("Smoothing"), config.order, shares), config.prune)
    if sparse:
        notice(
            tr(
                "There is too little text to estimate discounts at order {names}, so fixed "
                "discounts (0.5, 1, 1.5) were used there.",
                names=", ".join(map(str, sparse)),
            )
        )
    return NgramModel(corpus.vocabulary, corpus.tokenizer, table)


def interpolation_weights(
    corpus: Corpus,
    levels: Sequence[Counts],
    config: TrainingConfig,
    valid: Corpus | None,
    notice: Notice,
) -> list[float]:
    """Return the weights λ₀ to λₙ: those given, or else the best on held-out text."""
    if given := config.weights:
        uniform = given[config.order :] or [_UNIFORM * sum(given)]
        return [*uniform, *reversed(given[: config.order])]
    if valid is None:
        if corpus.sentences < 10:
            notice(
                tr("There is too little text to hold any out, so the orders have equal weights.")
            )
            return [1] * (config.order + 1)
        rest, valid = corpus.hold_out(10)
        levels = list(count(rest, config.order))
    weights = search_weights(levels, valid)
    listed = ", ".join(f"{weight:.3f}" for weight in reversed(weights))
    notice(
        tr(
            "The weights found, from order {order} down to uniform: {listed}.",
            order=config.order,
            listed=listed,
        )
    )
    return weights
