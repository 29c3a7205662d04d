"""P(typed | meant) for an English writer who spells by ear.

Each graphone of the word meant is written rightly, or in another way for its sound, or as a sound
that is like it, or not at all; and letters may be added. The sum over all such alignments is a
product of one matrix for each graphone, whose entry (i, j) is P(typed[i:j] | the graphone).
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

import numpy as np

from ...resources import FOLDER
from ..base.arrays import Bools, Floats, Ints

PATH = FOLDER / "pronunciations" / "graphones.npz"  # from scripts/build_pronunciations.py
LONGEST = 16  # letters; a longer word has no entry
_LONGEST_GROUP = 4  # letters
_VOWEL_SOUNDS = frozenset("AA AE AH AO AW AY EH ER EY IH IY OW OY UH UW".split())
_WEAK_SOUNDS = frozenset("L R N M HH W Y T D".split())  # faint beside another consonant
_ENDINGS = frozenset(["ed", "es", "s"])
# Sounds that are heard, or spoken in some accent, as one another.
_ALIKE = (
    "P B,T D,K G,F V TH,S Z,SH CH JH ZH,S SH,TH DH V,M N NG,W V,IH IY EH,EH AE EY,AA AO OW,UH UW,"
    "AH ER,AO AO_R UH_R,AA AA_R AE,OW AW,IH AY,AH_L L,AH_N N"
)


class Pronunciations:
    """English words as graphones: letters with their sounds, such as igh·AY. Graphone 0 pads."""

    def __init__(self) -> None:
        with np.load(PATH) as arrays:
            self._keys = arrays["keys"]
            self._cuts: Ints = arrays["cuts"]
            self.letters: list[str] = arrays["letters"].tolist()
            self.sounds: list[str] = arrays["sounds"].tolist()
            self.exposure: list[float] = arrays["exposure"].tolist()  # how often each is met

    def graphones(self, keys: Sequence[str]) -> Ints:
        """Look up each word's graphones, as (keys, LONGEST). An unknown word's row is padding."""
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


@dataclass(frozen=True)
class Rates:
    """The rate of each kind of error, relative to 1 for the right letters.

    They are the likeliest for common misspellings and schoolchildren's together.
    """

    same_sound: float = 0.6  # shared among the sound's spellings, as are the next two
    like_sound: float = 0.03
    other_vowel: float = 0.0025
    part_of_group: float = 0.08  # "wach"
    wrong_letter: float = 0.0012
    no_silent: float = 0.3
    no_ending: float = 0.04
    no_vowel: float = 0.04
    no_weak: float = 0.06
    no_consonant: float = 0.02
    extra_e: float = 0.06
    extra_weak: float = 0.008  # another vowel, h or r
    extra_consonant: float = 0.004


class ByEar:
    def __init__(self, rates: Rates | None = None) -> None:
        self._rates = rates or Rates()
        self._pronunciations = pronunciations()
        spellings = sorted({*self._pronunciations.letters, *ascii_lowercase})
        self._column = {spelling: column for column, spelling in enumerate(spellings)}
        self._table = _spelling_rates(self._pronunciations, self._column, self._rates)
        self._extra = dict.fromkeys("aiouyhr'", self._rates.extra_weak) | {"e": self._rates.extra_e}

    def likelihoods(self, typed: str, meant: Sequence[str]) -> Floats:
        """Return P(typed | word) for each word meant; 0 for one whose sounds are not known."""
        graphones = self._pronunciations.graphones(meant)
        used, places = np.unique(graphones, return_inverse=True)
        extras = self._extras(typed)
        matrices = self._table[used][:, self._pieces(typed)] @ extras
        matrices[used == 0] = np.eye(len(extras))
        forward = np.tile(extras[0], (len(meant), 1, 1))  # (words, 1, letters behind)
        for column in places.reshape(graphones.shape).T[graphones.any(0)]:
            forward = forward @ matrices[column]
        likelihoods: Floats = forward[:, 0, -1] * (graphones[:, 0] != 0)
        return likelihoods

    def _pieces(self, typed: str) -> Ints:
        """Return the table's column for each typed[i:j]; for no spelling, the last, of zeros."""
        pieces = np.full((len(typed) + 1, len(typed) + 1), -1)
        for start in range(len(typed) + 1):
            for end in range(start, min(start + _LONGEST_GROUP, len(typed)) + 1):
                pieces[start, end] = self._column.get(typed[start:end], -1)
        return pieces

    def _extras(self, typed: str) -> Floats:
        """Return the matrix of P(all of typed[i:j] is extra letters)."""
        rates = [self._extra.get(letter, self._rates.extra_consonant) for letter in typed]
        so_far = np.cumprod([1, *rates])
        return np.triu(so_far / so_far[:, None]).astype(np.float32)


def _spelling_rates(words: Pronunciations, column: dict[str, int], rates: Rates) -> Floats:
    """Tabulate the rate at which each graphone gets each spelling: (graphones, spellings + 1)."""
    row = {sound: index for index, sound in enumerate(sorted(set(words.sounds)))}
    sounds = [row[sound] for sound in words.sounds]
    own = [column[letters] for letters in words.letters]
    spelling = np.zeros((len(row), len(column) + 1))  # P(letters | sound)
    np.add.at(spelling, (sounds, own), words.exposure)
    spelling[row[""]] = 0
    spelling /= np.maximum(spelling.sum(1, keepdims=True), 1e-12)
    table = (_confusions(row, rates) @ spelling)[sounds]
    table[:, [column[letter] for letter in ascii_lowercase]] += rates.wrong_letter
    for graphone, (letters, sound) in enumerate(zip(words.letters, words.sounds, strict=True)):
        table[graphone, column[""]] = _omission(letters, sound, rates)
        for at in range(len(letters) if len(letters) > 1 else 0):
            if (rest := letters[:at] + letters[at + 1 :]) in column:
                table[graphone, column[rest]] += rates.part_of_group
    table[np.arange(len(own)), own] = 1
    return table.astype(np.float32)


def _confusions(row: dict[str, int], rates: Rates) -> Floats:
    """Tabulate the rate at which the sound of each row is taken for that of each column."""
    confusions = np.zeros((len(row), len(row)))
    vowels = [index for sound, index in row.items() if sound in _VOWEL_SOUNDS]
    confusions[np.ix_(vowels, vowels)] = rates.other_vowel
    for group in _ALIKE.split(","):
        sounds = [sound.replace("_", " ") for sound in group.split()]
        alike = [row[sound] for sound in sounds if sound in row]
        confusions[np.ix_(alike, alike)] = rates.like_sound
    np.fill_diagonal(confusions, rates.same_sound)
    return confusions


def _omission(letters: str, sound: str, rates: Rates) -> float:
    if not sound:
        return rates.no_silent
    if letters in _ENDINGS:
        return rates.no_ending
    if sound in _VOWEL_SOUNDS:
        return rates.no_vowel
    return rates.no_weak if sound in _WEAK_SOUNDS else rates.no_consonant


@cache
def by_ear() -> ByEar:
    return ByEar()
