"""The listed words, as a subword model would write them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from ..base.arrays import Bools, Floats, Ints, largest
from ..models.language_model import LanguageModel
from ..models.numbers import as_text
from ..text.case import capitalise
from ..text.languages import ENGLISH, rules_of
from ..text.rules import Language
from . import cache
from .checkpoint import Checkpoint
from .subwords import Subwords

END = -1  # after a spelling's last token
LONGEST = 8  # tokens; spellings that agree this far are never told apart
_SHOUTED = 3000  # this many common words are listed in capitals too
_UNUSUAL_CASING = 0.05  # a rough share of a word's uses; it only splits a token until a look
_BATCH = 2000  # small enough that no other thread waits long

AS_LISTED, CAPITALISED, LOWER, UPPER = range(4)
Casings = tuple[Callable[[str], str], ...]  # in that order


def _casings(language: Language) -> Casings:
    return str, partial(capitalise, language=language), language.lower, language.upper


@dataclass(frozen=True)
class Spellings:
    """One row for each casing of each word, sorted by tokens, so that a trie node is a slice."""

    tokens: Ints  # (LONGEST + 1, rows), filled out with END
    words: Ints  # (rows) the id in the vocabulary
    casings: Ints  # (rows) an index into Casings
    rows: Ints  # (words, casings) the way back, or END

    @cached_property
    def first_runs(self) -> tuple[Ints, Ints]:
        return runs(self.tokens[0])

    @cached_property
    def casing_weights(self) -> dict[bool, Floats]:
        """A guess at how usual each row's casing is, keyed by whether a sentence starts."""
        usual = {False: [AS_LISTED], True: [AS_LISTED, CAPITALISED]}
        return {
            start: np.where(np.isin(self.casings, casings), 1, _UNUSUAL_CASING).astype(np.float32)
            for start, casings in usual.items()
        }

    def of_row(self, row: int) -> tuple[int, ...]:
        return tuple(token for token in self.tokens[:, row].tolist() if token != END)

    def under(self, path: tuple[int, ...]) -> slice:
        """Return the rows whose tokens start with `path`."""
        first, last = 0, len(self.words)
        for column, token in zip(self.tokens, path, strict=False):
            bounds = np.array([token, token + 1], column.dtype)
            first, last = first + column[first:last].searchsorted(bounds)
        return slice(first, last)


def runs(tokens: Ints) -> tuple[Ints, Ints]:
    """Find where each run of equal tokens starts, and its length."""
    firsts = np.flatnonzero(np.append(True, tokens[1:] != tokens[:-1]))
    return firsts, np.diff(firsts, append=len(tokens))


class Lexicon:
    """A vocabulary's spellings in subwords. They take seconds to make, so they are kept on disk."""

    def __init__(self, checkpoint: Checkpoint, subwords: Subwords, listing: LanguageModel) -> None:
        self.subwords = subwords
        self.casings = _casings(ENGLISH if listing.languages[1:] else rules_of(listing.language))
        self.vocabulary = listing.vocabulary
        self._listing = listing
        self._folder = checkpoint.cache

    @cached_property
    def spellings(self) -> dict[bool, Spellings]:
        """The two tables of spellings, keyed by whether a space comes before the word."""
        words, tables = cache.digest("\0".join(self.vocabulary.words)), {}
        for spaced in True, False:
            path = self._folder / f"spellings-{cache.digest(words, spaced)}.safetensors"
            table = cache.cached(path, partial(_build, self, self._listing, spaced))
            tables[spaced] = Spellings(**table)
        return tables

    @cached_property
    def has_capital(self) -> Bools:
        """A mask of the spellings that have a capital anywhere: (words, casings)."""
        table = np.ones((len(self.vocabulary), len(self.casings)), bool)
        table[:, AS_LISTED] = [not word.islower() for word in self.vocabulary.words]
        table[:, LOWER] = False
        return table

    @cached_property
    def starts_with_capital(self) -> Bools:
        """A mask of the spellings that start with a capital: (words, casings)."""
        table = self.has_capital.copy()
        table[:, AS_LISTED] = [word[0].isupper() for word in self.vocabulary.words]
        return table


def _build(lexicon: Lexicon, listing: LanguageModel, spaced: bool) -> cache.Arrays:
    vocabulary, subwords, ways = listing.vocabulary, lexicon.subwords, lexicon.casings
    common = set(largest(listing.frequencies(), _SHOUTED).tolist())
    texts: list[str] = []
    entries: list[tuple[int, int]] = []
    for index, word in enumerate(vocabulary.words):
        casing_of: dict[str, int] = {}
        for casing, recase in enumerate(ways if index in common else ways[:UPPER]):
            casing_of.setdefault(recase(as_text(word)), casing)
        texts += casing_of
        entries += ((index, casing) for casing in casing_of.values())

    tokens = np.full((len(texts), LONGEST + 1), END, np.int32)
    for first in range(0, len(texts), _BATCH):
        for row, ids in enumerate(subwords.spell(texts[first : first + _BATCH], spaced), first):
            tokens[row, : min(len(ids), LONGEST)] = ids[:LONGEST]
    order = np.lexsort(tokens.T[::-1])
    words, casings = np.array(entries, np.int32)[order].T
    rows = np.full((len(vocabulary), len(ways)), END, np.int32)
    rows[words, casings] = np.arange(len(words))
    return vars(Spellings(tokens[order].T, words.astype(np.int64), casings.astype(np.int8), rows))
