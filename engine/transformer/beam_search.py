"""Completing a word that no list holds but the network knows, such as Kubernetes."""

from bisect import bisect_left
from functools import cached_property
from typing import NamedTuple

import numpy as np

from ..base.arrays import Ints, largest
from ..text.words import WORD
from .subwords import Subwords
from .tree import Node, TokenTree

_SHORTEST_PREFIX, _LONGEST_PREFIX = 3, 20
_IMPLAUSIBLE = 1e-6  # about the frequency of the 20,000th word
_MOST_PASSES = 3


class Guards(NamedTuple):
    """The two floors that keep the search from inventing a word."""

    share: float  # of all the ways to go on from the prefix
    probability: float  # of the word, after the history


# By scripts/fit_beam_search.py: of its pairs that make a non-word of at most 2% of misspellings, in
# the fitted half and the held-out half alike, this one saves the most keys.
GUARDS = Guards(0.25, 1e-8)


class BeamSearch:
    def __init__(self, tree: TokenTree, subwords: Subwords) -> None:
        self._tree, self._subwords = tree, subwords

    @cached_property
    def _by_piece(self) -> Ints:
        pieces = self._subwords.pieces
        return np.array(sorted(range(len(pieces)), key=pieces.__getitem__))

    @cached_property
    def _pieces(self) -> list[str]:
        return [self._subwords.pieces[token] for token in self._by_piece.tolist()]

    @staticmethod
    def is_worthwhile(prefix: str, best_known: float) -> bool:
        """Return True if the prefix has a fit length, and no word on offer is plausible."""
        return _SHORTEST_PREFIX <= len(prefix) <= _LONGEST_PREFIX and best_known < _IMPLAUSIBLE

    def complete(
        self, tip: Node, prefix: str, spaced: bool, guards: Guards = GUARDS
    ) -> dict[str, float]:
        """Find the whole words that extend the prefix, each with P(word | history)."""
        typed = f" {prefix}" if spaced else prefix
        beam, total = self._crossings(tip, typed, self._subwords.spell([prefix], spaced)[0])
        floor = max(guards.share * total, guards.probability)
        found: dict[str, float] = {}
        for _ in range(_MOST_PASSES):
            beam = [(node, text, reach) for node, text, reach in beam if reach >= floor]
            predictions = self._tree.predict([node for node, _, _ in beam])
            longer = []
            for (node, text, reach), prediction in zip(beam, predictions, strict=True):
                ending = reach * float(prediction[self._subwords.ends_word].sum())
                if ending >= floor and WORD.fullmatch(text.lstrip()):
                    found[text.lstrip()] = ending
                for token in largest(prediction * ~self._subwords.ends_word, 2).tolist():
                    piece = self._subwords.pieces[token]
                    grown = self._tree.grow([token], node)
                    longer.append((grown, text + piece, reach * float(prediction[token])))
            beam = longer
        return found

    def _crossings(
        self, tip: Node, typed: str, tokens: list[int]
    ) -> tuple[list[tuple[Node, str, float]], float]:
        """Find the likeliest tokens to run past the caret, and P(the word starts as typed).

        A half-typed word is not tokenised as the whole word is, so every cut is tried.
        """
        pieces = self._subwords.pieces
        if "".join(pieces[token] for token in tokens) != typed:  # a letter was split into bytes
            return [], 0
        nodes = [self._tree.grow(tokens[:cut], tip) for cut in range(len(tokens) + 1)]
        beam, total, reach, text = [], 0.0, 1.0, ""
        for cut, prediction in enumerate(self._tree.predict(nodes)):
            if rest := typed[len(text) :]:
                first = bisect_left(self._pieces, rest + "\0")
                options = self._by_piece[first : bisect_left(self._pieces, rest + chr(0x10FFFF))]
                total += reach * float(prediction[options].sum())
            else:
                options = np.flatnonzero(~self._subwords.ends_word)
                total += reach
            for token in options[largest(prediction[options], 2)].tolist():
                grown = self._tree.grow([token], nodes[cut])
                beam.append((grown, text + pieces[token], reach * float(prediction[token])))
            if rest:
                reach, text = reach * float(prediction[tokens[cut]]), text + pieces[tokens[cut]]
        return beam, total
