"""Finding the sentences that tie in a ranking, and the cause of each tie."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from ..base.translation import tr, tr_noop
from .rank import Scores

_LOOKED_AT = 200  # sentences, from the top
_QUOTED = 40  # characters of a sentence; by eye


class Cause(Enum):
    SPACES = tr_noop("“{one}” ties with “{other}”: they differ only in spaces, which count as one.")
    SAME = tr_noop("“{one}” is there twice.")
    UNSEEN = tr_noop(
        "“{one}” ties with “{other}”: they differ only in capitals or punctuation, which {title} "
        "cannot see."
    )
    NO_ORDER = tr_noop(
        "“{one}” ties with “{other}”: {title} knows how common words are, but not their order."
    )
    UNKNOWN = tr_noop("“{one}” ties with “{other}”: {title} does not know their words.")
    NO_NGRAM = tr_noop(
        "“{one}” ties with “{other}”: the words are the same, and {title} has no evidence for "
        "either order."
    )
    EQUAL = tr_noop("“{one}” ties with “{other}”: {title} gives them the same score.")


@dataclass(frozen=True)
class Tie:
    one: str
    other: str
    cause: Cause

    @property
    def needs_a_network(self) -> bool:
        """True if a pretrained model would tell the two apart."""
        return self.cause not in (Cause.SPACES, Cause.SAME)

    def explained(self, title: str) -> str:
        return tr(self.cause.value, one=_short(self.one), other=_short(self.other), title=title)


def ties(scores: Scores) -> Iterator[Tie]:
    """Yield each tie between neighbours in the ranking once, leaving out impossible sentences."""
    seen = set()
    for one, other in pairwise(scores.order[:_LOOKED_AT].tolist()):
        texts = scores.texts[one], scores.texts[other]
        is_tie = scores.places[one] == scores.places[other] and scores.values[one] > -float("inf")
        if is_tie and texts not in seen:
            seen.add(texts)
            yield Tie(*texts, _cause(scores, one, other))


def _cause(scores: Scores, one: int, other: int) -> Cause:
    first, second = scores.texts[one], scores.texts[other]
    if first.split() == second.split():
        return Cause.SAME if first == second else Cause.SPACES
    tokens, other_tokens = scores.model.tokens(first), scores.model.tokens(second)
    if tokens == other_tokens:
        return Cause.UNSEEN
    if sorted(tokens) != sorted(other_tokens):
        return Cause.EQUAL
    if scores.model.order == 1:
        return Cause.NO_ORDER
    unknown = scores.trace.unknown[scores.steps_of(one)]
    return Cause.UNKNOWN if 2 * unknown.sum() >= len(tokens) else Cause.NO_NGRAM


def _short(text: str) -> str:
    return text if len(text) <= _QUOTED else f"{text[: _QUOTED - 1]}…"
