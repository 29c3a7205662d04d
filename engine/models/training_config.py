"""The choices that go into training a model."""

import math
import re
from collections.abc import Collection
from dataclasses import dataclass

from ..base.errors import ForewordError
from ..base.translation import tr, tr_noop

HIGHEST_ORDER, WIDEST_WINDOW = 6, 10
NETWORKS = {"feedforward": tr_noop("Feed-forward network"), "lstm": tr_noop("LSTM network")}
VECTORS = {
    "tfidf": tr_noop("Word vectors: TF-IDF"),
    "lsa": tr_noop("Word vectors: LSA"),
    "hal": tr_noop("Word vectors: HAL"),
    "hellinger": tr_noop("Word vectors: Hellinger PCA"),
    "skipgram": tr_noop("Word vectors: skip-gram"),
    "cbow": tr_noop("Word vectors: CBOW"),
}
KINDS = {"ngram": tr_noop("N-gram model"), **NETWORKS, **VECTORS}
BY_DESCENT = (*NETWORKS, "skipgram", "cbow")  # the kinds that torch trains
SMOOTHINGS = {
    "kneser-ney": tr_noop("Kneser-Ney"),
    "interpolation": tr_noop("Linear interpolation"),
    "additive": tr_noop("Additive"),
    "stupid-backoff": tr_noop("Stupid backoff"),
    "mle": tr_noop("Maximum likelihood"),
}


@dataclass(frozen=True)
class TrainingConfig:
    kind: str = "ngram"
    tokenized: bool = False
    min_count: int | None = None  # rarer words become the unknown word; None suits it to the kind
    # N-grams
    order: int = 3
    smoothing: str = "kneser-ney"
    alpha: float = 1
    weights: tuple[float, ...] = ()  # highest order first, then perhaps uniform; () searches
    prune: int = 0  # n-grams seen this often or less are dropped; unigrams never are
    # Networks
    window: int = 4
    minutes: float = 25
    seed: int = 0
    device: str = "auto"

    def __post_init__(self) -> None:
        _require_one_of(KINDS, self.kind, "kind of model")
        _require_one_of(SMOOTHINGS, self.smoothing, "smoothing")
        for holds, rule in (
            (
                1 <= self.order <= HIGHEST_ORDER,
                tr("The order must be from 1 to {most}.", most=HIGHEST_ORDER),
            ),
            (
                1 <= self.window <= WIDEST_WINDOW,
                tr("The window must be from 1 to {most}.", most=WIDEST_WINDOW),
            ),
            (self.min_count is None or self.min_count > 0, "The least count must be 1 or more."),
            (1e-9 <= self.alpha <= 1e9, tr("Alpha must be a positive number, such as 0.01 or 1.")),
            (self.prune >= 0, "The count to prune at must be 0 or more."),
            (0 < self.minutes < math.inf, "The time budget must be more than 0 minutes."),
            (0 <= self.seed < 2**63, "The seed must be 0 or more."),
        ):
            if not holds:
                raise ForewordError(rule)
        if self.weights:
            self._check_weights()

    @property
    def description(self) -> str:
        if self.kind == "ngram":
            return f"{self.order}-gram, {SMOOTHINGS[self.smoothing]}"
        return KINDS[self.kind]

    def _check_weights(self) -> None:
        if self.smoothing != "interpolation":
            raise ForewordError(tr("Weights are for the smoothing called interpolation."))
        require_weights(self.weights)
        if len(self.weights) - self.order not in (0, 1) or 0 in self.weights[self.order :]:
            raise ForewordError(
                tr(
                    "Give {order} weights, from the highest order down. One more, above 0, may "
                    "follow for the uniform distribution.",
                    order=self.order,
                )
            )


def translated(description: str) -> str:
    """Translate a model's description, which is stored in English."""
    if match := re.fullmatch(r"(\d+)-gram, (.+)", description):
        return tr("{order}-gram, {origin}", order=match[1], origin=tr(match[2]))
    return tr(description)


def require_weights(weights: Collection[float]) -> None:
    if not all(weight >= 0 for weight in weights) or not 0 < sum(weights) < math.inf:
        raise ForewordError(tr("Weights must be numbers of 0 or more, and not all 0."))


def parse_weights(text: str) -> tuple[float, ...]:
    try:
        return tuple(map(float, text.replace(",", " ").split()))
    except ValueError:
        raise ForewordError(
            tr("“{text}” is not a list of weights, such as 0.7,0.3.", text=text)
        ) from None


def _require_one_of(choices: Collection[str], choice: str, what: str) -> None:
    if choice not in choices:
        raise ForewordError(f"There is no {what} “{choice}”. Choose from {', '.join(choices)}.")
