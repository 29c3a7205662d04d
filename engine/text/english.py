"""Facts about English words, from the tables beside the bundled model. Keys are folded."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import permutations

from ... import resources

FOLDER = resources.FOLDER / "english"


@dataclass(frozen=True)
class Twins:
    """One word, as it is spelt on either side of the Atlantic."""

    american: str
    british: str
    telling: bool  # False where many Americans use the British form too: grey, cancelled


def _rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (FOLDER / name).read_text("utf-8").splitlines()]


@cache
def misspellings() -> Mapping[str, str]:
    """Common ones, with what is meant, which may be two words. The list is model-labelled."""
    return {row[0]: row[1] for row in _rows("misspellings.txt")}


@cache
def rare_words() -> frozenset[str]:
    """Right, but not listed in the bundled model. scripts/build_rare_words.py finds them."""
    return frozenset(row[0] for row in _rows("rare_words.txt"))


@cache
def confused() -> Mapping[str, list[str]]:
    """The words that even good spellers take for each one. The list is model-written."""
    others: dict[str, list[str]] = {}
    for (group,) in _rows("confused.txt"):
        for word, other in permutations(group.split(), 2):
            others.setdefault(word, []).append(other)
    return others


@cache
def twins() -> Mapping[str, Twins]:
    """By either spelling."""
    pairs = [Twins(us, uk, not shared) for us, uk, *shared in _rows("british.txt")]
    return {key: pair for pair in pairs for key in (pair.american, pair.british)}


@cache
def irregular_forms() -> Mapping[tuple[str, str], tuple[str, ...]]:
    """By a word and the ending that it does not take, the commonest form first.

    >>> irregular_forms()["eat", "ed"]
    ('ate', 'eaten')
    """
    return {(word, ending): tuple(forms) for word, ending, *forms in _rows("irregular.txt")}


@cache
def overregularised() -> Mapping[str, tuple[str, ...]]:
    """What is meant by a regular ending on an irregular word. A few keys are words: seed, bed.

    >>> [overregularised()[key] for key in ("buyed", "childs", "childrens")]
    [('bought',), ('children',), ('children',)]
    """
    meant: dict[str, tuple[str, ...]] = {}
    for (word, ending), forms in irregular_forms().items():
        for stem, right in (word, forms), *((form, (form,)) for form in forms):
            for wrong in regular_spellings(stem, ending):
                if wrong not in forms:
                    meant.setdefault(wrong, right)
                elif ending == "s" and wrong != forms[0] and word != "person":
                    meant.setdefault(wrong, forms[:1])  # "mans" and "foots" are rare verbs
    return meant


def regular_spellings(word: str, ending: str) -> Iterator[str]:
    """The ways in which English may join the two, the likeliest first."""
    stem, last = word[:-1], word[-1]
    if ending == "s":
        if last == "y":
            yield stem + "ies"
        if last != "s":
            yield word + "s"
        if last in "sxzho":
            yield word + "es"
        return
    if ending == "ing" and word.endswith("ie"):
        yield word[:-2] + "ying"
    if ending == "ing" and last == "e" and len(word) > 2 and not word.endswith("ee"):
        yield stem + "ing"
    if ending[0] == "e" and last == "y":
        yield stem + "i" + ending
    if ending[0] == "e" and last == "e":
        yield stem + ending
        return
    if ending != "'s":
        yield word + ("k" if last == "c" else last) + ending
    yield word + ending
