"""WordNet's words and relations, with inflections, as scripts/build_wordnet.py packs them."""

from bisect import bisect_left
from collections.abc import Collection, Iterator
from dataclasses import dataclass, fields
from functools import cache, cached_property

import numpy as np

from ...resources import FOLDER
from ..base.arrays import Bools, Ints
from ..text.words import fold

PATH = FOLDER / "wordnet" / "wordnet.npz"
PARTS = NOUN, VERB, ADJECTIVE, ADVERB = range(4)
SLOTS = BASE, WITH_S, PAST, PARTICIPLE, WITH_ING, COMPARATIVE, SUPERLATIVE = range(7)
SYNONYM, SIMILAR, ANTONYM, BROADER, NARROWER = (
    "synonym",
    "similar",
    "antonym",
    "broader",
    "narrower",
)
ATTRIBUTE, DERIVED = "attribute", "derived"
RELATIONS = SYNONYM, ANTONYM, BROADER, NARROWER, "part of", "has parts", "entails", ATTRIBUTE
LINKS = SIMILAR, *RELATIONS[1:], DERIVED  # between synsets, by their numbers in the file
NONE = -1
_USUAL_SENSE = 0.04  # a rarer sense of a word is left out, unless it is its lemma's first
_SIMILAR_WEIGHT = 0.1  # by eye, against a word of the same synset


@dataclass(frozen=True)
class Analysis:
    """A word, taken as one form of one lemma: "saw" is the past of a verb, or a noun."""

    lemma: int
    part: int
    slot: int


@dataclass(frozen=True)
class Related:
    lemma: int
    word: str  # inflected as the word that was asked about is
    relation: str
    share: float = 1  # of the asked word's uses, in the sense that relates the two


@dataclass(frozen=True)
class WordNet:
    forms: list[str]  # in order
    inflections: Ints  # (lemmas, SLOTS) the form for each slot
    parts: Ints  # (lemmas,) the part of speech
    senses: Ints  # (3, senses) lemma, synset, and its count in tagged text; by lemma, in order
    pointers: Ints  # (5, pointers) link, from synset, to synset, from lemma, to lemma; by source

    def readings(self, word: str) -> list[Analysis]:
        key = fold(word)
        form = bisect_left(self.forms, key)
        if self.forms[form : form + 1] != [key]:
            return []
        order, starts = self._by_form
        found = (
            divmod(cell, len(SLOTS)) for cell in order[starts[form] : starts[form + 1]].tolist()
        )
        return [Analysis(lemma, int(self.parts[lemma]), slot) for lemma, slot in found]

    def is_graded(self, word: str) -> bool:
        """Return True for a comparative or superlative that WordNet lists as a lemma."""
        return any(self._is_graded[reading.lemma] for reading in self.readings(word))

    def forms_of(self, lemma: int) -> list[str]:
        return [self.forms[form] for form in self.inflections[lemma].tolist() if form != NONE]

    def pointers_from(self, synset: int) -> Ints:
        start, end = np.searchsorted(self.pointers[1], np.array([synset, synset + 1], np.int32))
        return self.pointers[:, start:end]

    @cached_property
    def counts(self) -> Ints:
        """Each lemma's count in WordNet's tagged text."""
        return np.bincount(self.senses[0], self.senses[2]).astype(np.int32)

    def related(self, readings: Collection[Analysis]) -> Iterator[Related]:
        """Yield the words that could replace one with these readings, other than its own forms."""
        own = {form for reading in readings for form in self.forms_of(reading.lemma)}
        lemmas = [reading.lemma for reading in readings]
        senses = np.flatnonzero(np.isin(self.senses[0], lemmas))
        shares = (self.senses[2, senses] + 1) / (self.senses[2, senses] + 1).sum()
        kept = (shares >= _USUAL_SENSE) | self._is_first[senses]
        for sense, share in zip(senses[kept], shares[kept].tolist(), strict=True):
            lemma, synset = self.senses[:2, sense].tolist()
            slots = [reading.slot for reading in readings if reading.lemma == lemma]
            for other, link in self._neighbours(lemma, synset):
                # To a writer, a similar adjective is a synonym, though a looser one.
                relation, weight = (SYNONYM, _SIMILAR_WEIGHT) if link == SIMILAR else (link, 1)
                # An attribute is another part of speech, so it is left as it is.
                wanted = [BASE] if relation == ATTRIBUTE else slots
                for found in self.inflections[other, wanted].tolist():
                    if found != NONE and self.forms[found] not in own:
                        yield Related(other, self.forms[found], relation, share * weight)

    @cached_property
    def _by_form(self) -> tuple[Ints, Ints]:
        """The cells of `inflections` in the order of their forms, and where each form starts."""
        cells = self.inflections.ravel()
        order = np.argsort(cells, stable=True)
        return order, np.searchsorted(cells[order], np.arange(len(self.forms) + 1))

    @cached_property
    def _is_graded(self) -> Bools:
        """A mask of the lemmas that are comparatives or superlatives, such as "bigger"."""
        is_graded = np.zeros(len(self.parts), bool)
        for part in ADJECTIVE, ADVERB:
            rows = self.inflections[self.parts == part]
            graded = rows[:, COMPARATIVE:]
            is_graded[self.parts == part] = np.isin(rows[:, BASE], graded[graded != rows[:, :1]])
        return is_graded

    @cached_property
    def _is_first(self) -> Bools:
        is_first: Bools = np.diff(self.senses[0], prepend=NONE) != 0
        return is_first

    def _neighbours(self, lemma: int, synset: int) -> Iterator[tuple[int, str]]:
        yield from ((other, SYNONYM) for other in self._members([synset]))
        links, _, targets, froms, tos = self.pointers_from(synset)
        for link in np.unique(links[links < len(RELATIONS)]).tolist():  # all but derived words
            ends = targets[(links == link) & (froms == NONE)].tolist()
            others = self._members(ends, even_rare=LINKS[link] == BROADER)
            others += tos[(links == link) & (froms == lemma)].tolist()
            if LINKS[link] == SIMILAR:  # "larger" is similar to "big", but of another degree
                others = [other for other in others if not self._is_graded[[lemma, other]].any()]
            yield from ((other, LINKS[link]) for other in others)

    def _members(self, synsets: list[int], even_rare: bool = False) -> list[int]:
        """List the lemmas that usually have these senses; if none does and `even_rare`, all."""
        found = np.flatnonzero(np.isin(self.senses[1], synsets))
        lemmas, _, counts = self.senses[:, found]
        usual = lemmas[self._is_first[found] | (counts > 0)]
        members: list[int] = (lemmas if even_rare and not len(usual) else usual).tolist()
        return members


@cache
def wordnet() -> WordNet:
    with np.load(PATH) as arrays:
        forms = arrays["forms"].tobytes().decode().split("\n")
        return WordNet(forms, *(arrays[field.name] for field in fields(WordNet)[1:]))
