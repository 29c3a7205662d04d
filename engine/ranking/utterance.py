"""One n-best list, whichever program wrote it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

IDS = ("id", "utt_id", "utterance_id", "utt", "key")


@dataclass(frozen=True)
class Utterance:
    fields: dict[str, Any]  # the row as it was read
    hypotheses: dict[str, float]  # each once, with its best score from the recogniser
    reference: str | None
    scored: bool = True  # False where the scores only stand for the order of the list

    @classmethod
    def of(
        cls,
        fields: dict[str, Any],
        texts: Sequence[str],
        scores: Sequence[float] | None,
        reference: str | None = None,
    ) -> "Utterance":
        hypotheses: dict[str, float] = {}
        for text, value in zip(texts, scores or range(0, -len(texts), -1), strict=True):
            hypotheses[text] = max(value, hypotheses.get(text, -math.inf))
        return cls(fields, hypotheses, reference, bool(scores))

    @property
    def name(self) -> str:
        """The id that the file gives this list, or "" if it has none."""
        named = (value for key, value in self.fields.items() if key.lower() in IDS)
        return str(next(named, ""))


def is_score(value: object) -> bool:
    return isinstance(value, int | float) and not isinstance(value, bool) and abs(value) < 1e300
