"""Keeping the user's own misspellings behind the words that they stand for."""

from collections.abc import Mapping
from functools import lru_cache, partial

from ..base.arrays import Floats
from ..channel.corrector import Corrector
from ..text.words import fold
from .user_words import UserWords

TRUSTED_AT = 12  # uses, from which a spelling leads its correction: by judgement
_SHORTEST = 3  # letters; most shorter strings are near some word
# The least frequency × P(the error): "frend" passes it, and "bookout" does not.
PLAUSIBLE = 1e-7


class Misspellings:
    def __init__(self, corrector: Corrector, frequencies: Floats, user: UserWords | None) -> None:
        self._meant = lru_cache(5000)(partial(_meant, corrector, frequencies))
        self._user = user

    def corrected(self, unlisted: Mapping[str, float]) -> tuple[dict[str, float], dict[int, float]]:
        """Return the weight that each unlisted word keeps, and that which listed words gain."""
        kept, gained = dict(unlisted), dict[int, float]()
        for word, weight in unlisted.items():
            own = self._user.words.get(fold(word)) if self._user else None
            is_name = own.capitals > own.lower if own else not word.islower()
            if is_name or len(word) < _SHORTEST or not word.isalpha():
                continue
            meant = self._meant(fold(word))
            if meant is not None:
                uses = own.uses if own else 1
                kept[word] = weight * (uses - 1) / (uses + TRUSTED_AT)
                gained[meant] = gained.get(meant, 0) + weight - kept[word]
        return kept, gained


def _meant(corrector: Corrector, frequencies: Floats, key: str) -> int | None:
    found = corrector.misspelt(key, frequencies)
    best = max(found, key=found.__getitem__, default=None)
    return best if best is not None and found[best] > PLAUSIBLE else None
