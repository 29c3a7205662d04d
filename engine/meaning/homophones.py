"""Short meanings for English words that sound alike, as scripts/build_homophones.py lists them."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from ...resources import FOLDER
from ..text.words import fold

PATH = FOLDER / "homophones" / "meanings.txt"


@dataclass(frozen=True)
class _Entry:
    sounds: frozenset[str]  # one for each pronunciation; those that are easily confused are equal
    meaning: str


def meanings(words: Iterable[str]) -> dict[str, str]:
    """Return the meaning of each of these words that sounds like another of them.

    >>> meanings(["Their", "there", "they"])
    {'Their': 'belonging to them', 'there': 'in that place; there is'}
    """
    entries = _entries()
    known = {word: entries[fold(word)] for word in words if fold(word) in entries}
    return {
        word: entry.meaning
        for (word, entry), (other, other_entry) in permutations(known.items(), 2)
        if fold(word) != fold(other) and entry.sounds & other_entry.sounds
    }


@cache
def _entries() -> dict[str, _Entry]:
    rows = (line.split("\t") for line in PATH.read_text("utf-8").splitlines())
    return {word: _Entry(frozenset(sounds.split()), meaning) for word, sounds, meaning in rows}
