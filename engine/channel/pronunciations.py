"""How English words sound, letter by letter. scripts/build_pronunciations.py makes the table."""

from collections.abc import Sequence
from functools import cache

import numpy as np

from ...resources import FOLDER
from ..base.arrays import Bools, Ints

PATH = FOLDER / "pronunciations" / "graphones.npz"
LONGEST = 16  # letters; a longer word has no entry


class Pronunciations:
    """A graphone is some letters and their sounds, such as igh·AY. Graphone 0 pads a row."""

    def __init__(self) -> None:
        with np.load(PATH) as arrays:
            self._keys = arrays["keys"]
            self._cuts: Ints = arrays["cuts"]
            self.letters: list[str] = arrays["letters"].tolist()
            self.sounds: list[str] = arrays["sounds"].tolist()
            self.exposure: list[float] = arrays["exposure"].tolist()  # how often each is met

    def graphones(self, keys: Sequence[str]) -> Ints:
        """(keys, LONGEST). The row of a word that has no entry is all padding."""
        rows, found = self._find(keys)
        graphones: Ints = self._cuts[rows] * found[:, None]
        return graphones

    def _find(self, keys: Sequence[str]) -> tuple[Ints, Bools]:
        wanted = np.array([key.encode() for key in keys], f"S{LONGEST + 1}")
        rows = np.minimum(
            self._keys.searchsorted(wanted.astype(self._keys.dtype)), len(self._keys) - 1
        )
        return rows, self._keys[rows] == wanted


@cache
def pronunciations() -> Pronunciations:
    return Pronunciations()
