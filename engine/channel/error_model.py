"""The error model for slips of the fingers, by weighted edits. A cost is −ln P(typed | meant)."""

import unicodedata
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA, Levenshtein

from ..text.vocabulary import Vocabulary
from ..text.words import JOINERS

# Set by judgement, not counted from a corpus of errors. "Spelling" in docs/performance.md has
# what they achieve.
DOUBLING, SWAP, MISSING, EXTRA = 2.5, 3.5, 4.2, 5.2
VOWEL, ALIKE, NEIGHBOUR, OTHER = 3.7, 4.0, 5.5, 6.5  # one letter for another
FIRST_LETTER = 1.5  # more, for an error there
WEAK_LETTER = 0.8  # less, for a vowel or an h that is missing or extra
LONG_WORD = 7  # letters; a longer word may be two edits from the one that was meant

_VOWELS = "aeiouy"
_ALIKE = {a + b for group in "ckq csz fv dt bp bd mn gj uw".split() for a in group for b in group}
_PLACES = {
    letter: (column + 0.4 * row, row)
    for rows in ("qwertyuiop asdfghjkl zxcvbnm", "йцукенгшщзхъ фывапролджэ ячсмитьбю")
    for row, letters in enumerate(rows.split())
    for column, letter in enumerate(letters)
}
_NEIGHBOURS = {
    a + b
    for a, (x, y) in _PLACES.items()
    for b, (other_x, other_y) in _PLACES.items()
    if abs(x - other_x) < 1.1 and abs(y - other_y) <= 1
}
_PLAINER = str.maketrans({"œ": "oe", "ı": "i"} | dict.fromkeys("'" + JOINERS, ""))
_ENDINGS = ("s", "d", "r", "ed", "er", "ly")


def bare(key: str) -> str:
    """Strip a word's accents, apostrophes and joiners."""
    if key.isascii():
        return key.replace("'", "")
    letters = unicodedata.normalize("NFD", key.casefold().translate(_PLAINER))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def marks_of(key: str) -> set[str]:
    """Return the characters that `bare` would change."""
    return set() if key.isascii() and key.isalpha() else {c for c in key if bare(c) != c}


@lru_cache(maxsize=10_000)
def slip_cost(meant: str, typed: str) -> float:
    """Return the cost of the edits from the word meant to what was typed."""
    for at in range(min(len(meant), len(typed)) - 1):
        if meant[at] != typed[at]:
            if meant[at : at + 2] == typed[at + 1] + typed[at]:
                return SWAP + slip_cost(meant, typed[:at] + meant[at : at + 2] + typed[at + 2 :])
            break
    cost = 0.0 if meant[:1] == typed[:1] else FIRST_LETTER
    for edit in Levenshtein.editops(meant, typed):
        if edit.tag == "replace":
            cost += _mistaken(meant[edit.src_pos], typed[edit.dest_pos])
        elif edit.tag == "delete":
            cost += _unmatched(meant, edit.src_pos, MISSING)
        else:
            cost += _unmatched(typed, edit.dest_pos, EXTRA)
    return cost


def _mistaken(meant: str, typed: str) -> float:
    if meant in _VOWELS and typed in _VOWELS:
        return VOWEL
    if meant + typed in _ALIKE:
        return ALIKE
    return NEIGHBOUR if meant + typed in _NEIGHBOURS else OTHER


def _unmatched(word: str, at: int, cost: float) -> float:
    if word[at] in word[max(0, at - 1) : at] + word[at + 1 : at + 2]:
        return DOUBLING
    return cost - WEAK_LETTER if word[at] in _VOWELS + "h" else cost


def is_slip(key: str, vocabulary: Vocabulary) -> bool:
    """Return True if a word is listed or is near one that is, other than by a regular ending."""
    alike = vocabulary.keys[vocabulary.starting_with(key[0])]
    most_edits = 2 if len(key) > LONG_WORD else 1
    found = process.extract(key, alike, scorer=OSA.distance, score_cutoff=most_edits)
    nearest = [word for word, distance, _ in found if distance == found[0][1]]
    return not all(key.removeprefix(word) in _ENDINGS for word in nearest)
