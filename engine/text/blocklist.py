"""The slurs and obscenities that are not offered unasked."""

import re
from functools import cache

from ... import resources

FOLDER = resources.FOLDER / "rude"


@cache
def rude_words(language: str) -> frozenset[str]:
    """Load a language's rude words, folded. Each has its own list: "dick" is German for thick."""
    path = FOLDER / f"{language}.txt"
    words = path.read_text("utf-8").split() if path.exists() else []
    return frozenset(words + [f"{word}'s" for word in words])


@cache
def rude_stems(language: str) -> re.Pattern[str]:
    """Load the pattern of stems that make any compound rude. It expects `str.casefold`."""
    lines = (FOLDER / "stems.txt").read_text("utf-8").splitlines()
    patterns = dict(line.split("\t") for line in lines)
    return re.compile(patterns.get(language, "(?!)"))
