"""Pairs of a good sentence and a bad one, read from a file or made by scrambling real text."""

import random
import string
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .measuring import read_lines

PAIRS = Path(__file__).with_name("pairs")
_FEWEST_WORDS = 4  # in a real sentence; fewer have hardly a wrong order
_TRIES = 20  # to find an order that is not the sentence's own


@dataclass(frozen=True)
class Pair:
    condition: str
    good: str
    bad: str


def read_pairs(path: Path) -> list[Pair]:
    """Read a heading, and then a condition, a good sentence and a bad one a line, with tabs."""
    return [Pair(*line.split("\t")) for line in read_lines(path)[1:]]


def halves(lines: Sequence[str]) -> tuple[Sequence[str], Sequence[str]]:
    """Part a text's lines into those for tuning and those for testing."""
    return lines[::2], lines[1::2]


def scrambles(lines: Sequence[str]) -> Iterator[Pair]:
    """Set each line against each kind of nonsense. The same lines give the same pairs."""
    lines = [line for line in lines if len(line.split()) >= _FEWEST_WORDS]
    for line, following in zip(lines, [*lines[1:], *lines[:1]], strict=True):
        chance, words = random.Random(line), line.split()
        fewer = chance.randint(3, max(3, len(words) // 2))
        wrong = {
            "shorter scramble": _drawn(words, fewer, chance),
            "longer scramble": _drawn(more := words + following.split()[:8], len(more), chance),
            "gibberish": [_letters(chance) for _ in range(chance.randint(1, 6))],
        }
        plain = [word for word in words if not any(map(str.isdigit, word))]
        if 3 <= len(plain) < len(words):
            wrong["scramble without the number"] = _drawn(plain, len(plain), chance)
        for condition, bad in wrong.items():
            yield Pair(condition, line, _written(bad, chance))


def _written(words: Sequence[str], chance: random.Random) -> str:
    """Join the words in one of three ways: as they are, bare, or with a capital and a full stop."""
    bare = " ".join(word.strip(string.punctuation) or word for word in words)
    return chance.choice([" ".join(words), bare.lower(), f"{bare[:1].upper()}{bare[1:]}."])


def _drawn(words: Sequence[str], count: int, chance: random.Random) -> list[str]:
    """Draw so many of the words, in an order that they did not have."""
    for _ in range(_TRIES):
        places = chance.sample(range(len(words)), count)
        if places != sorted(places):
            break
    return [words[place] for place in places]


def _letters(chance: random.Random) -> str:
    return "".join(chance.choices(string.ascii_lowercase, k=chance.randint(2, 8)))
