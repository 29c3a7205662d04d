"""The texts that Explore's views work on."""

from collections.abc import Callable
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

from cachetools import LRUCache, cached

from ... import resources
from ..text.corpus import Corpus, read_corpus, sentence_lines
from ..text.tokenizers import WORDS, Tokenizer

FOLDER = resources.FOLDER / "explore"  # scripts/build_explore.py fills it
TOY, NOVEL = resources.FOLDER / "toy.txt", FOLDER / "pride-and-prejudice.txt.xz"
MOST_TEXT = 1_000_000  # characters of a file that the views use
P = ParamSpec("P")
T = TypeVar("T")


def by_file(make: Callable[Concatenate[Path, P], T]) -> Callable[Concatenate[Path, P], T]:
    """Cache a function's latest few results, each until its file changes."""

    def key(path: Path, *arguments: object) -> tuple[object, ...]:
        return path, path.stat().st_mtime_ns if path.exists() else 0, *arguments

    return cached(LRUCache(4), key)(make)


def lines_of(path: Path) -> str:
    """Read the start of a text file, as one sentence a line."""
    return sentence_lines(read_corpus([path])[:MOST_TEXT], False)


@by_file
def plain_corpus(path: Path, tokenizer: Tokenizer = WORDS) -> Corpus:
    return Corpus.of(lines_of(path), tokenizer)
