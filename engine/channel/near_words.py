"""Finding quickly the listed words that look or sound near a typed one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np
from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..base.arrays import Floats, Ints, largest
from ..text.vocabulary import Vocabulary
from ..text.words import bare

_PER_EDIT, _PER_SOUND = 2.6, 1.6  # rough costs, as −ln P
_POWER = 0.78  # flattens the words' weights, since the costs are rough
_FIRST_SOUNDS = "aeiouh cks cs fp gj nk rw uy wo xz ft ckq".split()
_LONG_WORD = 7  # letters; a longer word may be two edits from the one that was meant
_ENDINGS = ("s", "d", "r", "ed", "er", "ly")


@dataclass(frozen=True)
class _Letter:
    """The words that start with one letter."""

    ids: Ints
    bare: list[str]
    sounds: list[str]


class NearWords:
    """Shortlists the words whose spelling by ear is worth working out."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._letters: dict[str, _Letter] = {}

    def of(self, key: str, weights: Floats, count: int) -> Ints:
        """Choose by edit distance and Metaphone, among words whose first letter sounds alike."""
        typed = bare(key)
        firsts = {typed[:1]}.union(*(group for group in _FIRST_SOUNDS if typed[:1] in group))
        sound = metaphone(typed)
        ids, scores = [], []
        for letter in map(self._letter, sorted(firsts)):
            edits, sounds = _distances(typed, letter.bare), _distances(sound, letter.sounds)
            near = np.flatnonzero((edits <= 3) | ((sounds <= 1) & bool(sound) & (edits <= 5)))
            costs = _PER_EDIT * edits[near] + _PER_SOUND * sounds[near]
            ids.append(letter.ids[near])
            scores.append(weights[ids[-1]] ** _POWER * np.exp(-costs))
        return np.concatenate(ids)[largest(np.concatenate(scores), count)]

    def load_tables(self) -> Iterator[None]:
        for initial in self._initials:
            self._letter(bare(initial))
            yield

    def _letter(self, first: str) -> _Letter:
        if first not in self._letters:
            vocabulary = self._vocabulary
            spans = [vocabulary.starting_with(i) for i in self._initials if bare(i) == first]
            ids = np.array([word for span in spans for word in range(span.start, span.stop)], int)
            spellings = [bare(vocabulary.keys[word]) for word in ids.tolist()]
            self._letters[first] = _Letter(ids, spellings, list(map(metaphone, spellings)))
        return self._letters[first]

    @cached_property
    def _initials(self) -> list[str]:
        return sorted(filter(str.isalpha, {key[:1] for key in self._vocabulary.keys}))


near_words = lru_cache(2)(NearWords)  # its tables take long to make, so all the channels share them


def _distances(typed: str, spellings: list[str]) -> Ints:
    found: Ints = process.cdist([typed], spellings, scorer=OSA.distance, dtype=np.int32)[0]
    return found


def is_slip(key: str, vocabulary: Vocabulary) -> bool:
    """Return True if a word is listed or is near one that is, other than by a regular ending."""
    alike = vocabulary.keys[vocabulary.starting_with(key[0])]
    most_edits = 2 if len(key) > _LONG_WORD else 1
    found = process.extract(key, alike, scorer=OSA.distance, score_cutoff=most_edits)
    nearest = [word for word, distance, _ in found if distance == found[0][1]]
    return not all(key.removeprefix(word) in _ENDINGS for word in nearest)
