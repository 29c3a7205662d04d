"""Finding the listed words that a misspelt or half-typed one may stand for."""

import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from jellyfish import metaphone
from rapidfuzz import process
from rapidfuzz.distance import OSA

from ..base.arrays import Bools, Floats, Ints, largest
from ..text.vocabulary import Vocabulary, starting_with
from .by_ear import by_ear
from .error_model import bare, marks_of, slip_cost

# Set by judgement, as the error model's costs are, and measured with them.
UNMARKED = 0.1  # P(the accents and apostrophes are left out)
MISMARKED = 0.003  # P(one is typed that does not belong)
PER_EDIT, PER_SOUND = 2.6, 1.6  # rough costs, to choose the words that are costed properly
BY_HAND = 0.6  # the weight of a slip of the fingers, beside spelling by ear
OTHER_START = 0.3  # for spelling by ear with another first letter
MAY_BE_RIGHT = 1.5  # more, where what is typed begins a listed word
UNFINISHED = 4.0  # more, for a word that is both misspelt and half typed
POWER = 0.78  # a model is surer of its history than it should be, where the spelling is poor
SHORTLIST, HALF_TYPED_SHORTLIST = 100, 8  # the words that are costed properly
MOST_SLIPS = 2  # in a word that may also be spelt by ear
LONG_PREFIX = 6  # letters; a longer prefix may hold two errors
_FIRST_SOUNDS = "aeiouh cks cs fp gj nk rw uy wo xz ft ckq".split()


@dataclass(frozen=True)
class _Letter:
    """The words that start with one letter."""

    ids: Ints
    bare: list[str]
    sounds: list[str]


class Corrector:
    def __init__(self, vocabulary: Vocabulary, among: Bools | None = None) -> None:
        self._vocabulary = vocabulary
        self._among = among
        self._letters: dict[str, _Letter] = {}
        self._openings: dict[tuple[str, int], list[str]] = {}

    def unmarked(self, key: str, weights: Floats, k: int) -> dict[int, float]:
        """Weigh the words that start as typed but for accents or apostrophes."""
        spellings, ids = self._marked
        found = ids[starting_with(spellings, bare(key))]
        exact = self._vocabulary.starting_with(key)
        found = found[(found < exact.start) | (found >= exact.stop)]
        best = found[largest(weights[found], k)].tolist() if len(found) else []
        marks = marks_of(key)
        return {
            word: float(weights[word])
            * (UNMARKED if marks.issubset(self._vocabulary.keys[word]) else MISMARKED)
            for word in best
        }

    def misspelt(self, key: str, weights: Floats) -> dict[int, float]:
        """Return weight × P(typed | meant) for the likely words that do not start as typed."""
        typed = bare(key)
        exact = self._vocabulary.starting_with(key)
        if not typed:
            return {}
        costs = self._half_typed(typed, weights)
        may_be_right = exact.start < exact.stop
        count, doubt = (SHORTLIST // 4, MAY_BE_RIGHT) if may_be_right else (SHORTLIST, 0)
        for word, cost in self.whole(key, weights, count).items():
            costs[word] = min(cost + doubt, costs.get(word, math.inf))
        return {
            word: tempered(float(weights[word])) * math.exp(-cost)
            for word, cost in costs.items()
            if not exact.start <= word < exact.stop
        }

    def whole(self, key: str, weights: Floats, count: int) -> dict[int, float]:
        """Return −ln P(typed | meant) for about `count` words near `key`, as a finished word."""
        typed = bare(key)
        words = [*{*self._near(typed, weights, count), *self._other_first_letter(typed)}]
        keys = [self._vocabulary.keys[word] for word in words]
        spellings = list(map(bare, keys))
        likelihoods = by_ear().likelihoods(key, keys).astype(float)
        for at, spelling in enumerate(spellings):
            if spelling[:1] != typed[0]:
                likelihoods[at] *= OTHER_START
        is_slip = (_distances(typed, spellings) <= MOST_SLIPS) | (likelihoods == 0)
        for at in np.flatnonzero(is_slip).tolist():
            likelihoods[at] += BY_HAND * math.exp(-slip_cost(spellings[at], typed))
        return dict(zip(words, (-np.log(likelihoods)).tolist(), strict=True))

    def _near(self, typed: str, weights: Floats, count: int) -> list[int]:
        """Shortlist by edit distance and Metaphone, among words whose first letter sounds alike."""
        firsts = {typed[0]}.union(*(group for group in _FIRST_SOUNDS if typed[0] in group))
        sound = metaphone(typed)
        ids, scores = [], []
        for letter in map(self._letter, sorted(firsts)):
            edits, sounds = _distances(typed, letter.bare), _distances(sound, letter.sounds)
            near = np.flatnonzero((edits <= 3) | ((sounds <= 1) & bool(sound) & (edits <= 5)))
            costs = PER_EDIT * edits[near] + PER_SOUND * sounds[near]
            ids.append(letter.ids[near])
            scores.append(weights[ids[-1]] ** POWER * np.exp(-costs))
        best: list[int] = np.concatenate(ids)[largest(np.concatenate(scores), count)].tolist()
        return best

    def _half_typed(self, typed: str, weights: Floats) -> dict[int, float]:
        """Cost the words with a prefix that is an edit or two from what was typed."""
        letter = self._letter(typed[0])
        most_edits = 2 if len(typed) > LONG_PREFIX else 1
        costs: dict[int, float] = {}
        for length in range(len(typed), len(typed) + 2):
            if (typed[0], length) not in self._openings:
                self._openings[typed[0], length] = [word[:length] for word in letter.bare]
            openings = self._openings[typed[0], length]
            near = np.flatnonzero(_distances(typed, openings) <= most_edits)
            for at in near[largest(weights[letter.ids[near]], HALF_TYPED_SHORTLIST)].tolist():
                word = int(letter.ids[at])
                cost = slip_cost(openings[at], typed) + UNFINISHED
                costs[word] = min(cost, costs.get(word, math.inf))
        return costs

    def _other_first_letter(self, typed: str) -> list[int]:
        spellings = [typed[1:], typed[1::-1] + typed[2:]]
        spellings += [first + rest for first in self._initials for rest in (typed, typed[1:])]
        return [w for w in map(self._vocabulary.plainest, spellings) if w < self._vocabulary.stop]

    def _letter(self, first: str) -> _Letter:
        if first not in self._letters:
            vocabulary = self._vocabulary
            spans = [vocabulary.starting_with(i) for i in self._initials if bare(i) == first]
            ids = np.array([word for span in spans for word in range(span.start, span.stop)], int)
            if self._among is not None:
                ids = ids[self._among[ids]]
            spellings = [bare(vocabulary.keys[word]) for word in ids.tolist()]
            self._letters[first] = _Letter(ids, spellings, list(map(metaphone, spellings)))
        return self._letters[first]

    @cached_property
    def _initials(self) -> list[str]:
        return sorted(filter(str.isalpha, {key[:1] for key in self._vocabulary.keys}))

    @cached_property
    def _marked(self) -> tuple[list[str], Ints]:
        """The words with accents or apostrophes, in the order of their bare spellings."""
        keys = enumerate(self._vocabulary.keys)
        marked = sorted((bare(key), i) for i, key in keys if "'" in key or not key.isascii())
        return [spelling for spelling, _ in marked], np.array([i for _, i in marked], int)


def tempered(probability: float) -> float:
    """Flatten a probability towards one in a thousand, by the exponent POWER."""
    return float(1e-3 * (probability / 1e-3) ** POWER)


def _distances(typed: str, spellings: list[str]) -> Ints:
    found: Ints = process.cdist([typed], spellings, scorer=OSA.distance, dtype=np.int32)[0]
    return found
