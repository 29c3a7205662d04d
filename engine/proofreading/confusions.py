"""Confusion sets: what a typed word or pair may stand for, and their lattice over a passage."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property, lru_cache

import numpy as np

from ..base.arrays import Bools, Floats, Ints, largest
from ..channel.keys import usual_keys
from ..channel.noisy_channel import NoisyChannel
from ..prediction.inflection import ENDINGS
from ..text.english import (
    confused,
    irregular_forms,
    misspellings,
    overregularised,
    regular_spellings,
)
from ..text.words import fold
from .agreement import agreeing_forms
from .dictionary import Dictionary
from .tokens import TextToken

_SHORTEST_STEM = 3  # letters
_ADDED_IN_ERROR = ("s", "es", "d", "ed")
_PRODUCTIVE = ("s", "'s", "ly", "ness")  # any new word may take these
NONE = -1  # in the place of a word's id
# How many near words are costed, and how many kept. Larger numbers mend hardly more errors.
_TRIED_FOR_WORD, _KEPT_FOR_WORD = 40, 20
_TRIED_FOR_NON_WORD, _KEPT_FOR_NON_WORD = 120, 30
_RAREST_FOR_WORD, _RAREST = 2e-6, 3e-8  # frequencies of the words that are searched, likewise
_RARITY = 0.4  # how much a word's frequency counts in what is kept, beside the error's cost
# These three costs are by judgement.
_KNOWN_ERROR = 1  # a misspelling that is listed as one
_ADDED_ENDING = 3  # endings are left out far more often than they are added
_USUAL_ERROR = -3.5  # "cant" and "wont", which are seldom meant, or one of these:
_OFTEN_SPLIT = re.compile(r"(?:some|any|every) (?:times|thing|body|where)|\w+ sel(?:f|ves)")
# Prose does not double these, but the speech that the bundled model has read often does.
_NEVER_DOUBLED = frozenset("a an the and or but of i we they my our your their".split())
_CLOSE = 4  # the most that an error may cost in half of a word that was also split
# A capitalised word is taken for a name, unless it is this long and this near to a common one.
_NAME_LETTERS, _NAME_COST, _NAME_FREQUENCY = 7, 4.5, 3e-6
_SHORTEST_NAME, _FAMOUS = 5, 3e-5  # a shorter one must be near so frequent a name: Londn
_PLAIN = 3e-5  # a word so frequent is seldom a name


class Error(IntEnum):
    NON_WORD = 0
    OTHER_WORD = 1
    ENDING = 2
    APOSTROPHE = 3
    RUN_TOGETHER = 4
    COMMON = 5  # their for there, loose for lose
    AGREEMENT = 6  # they has
    POSSESSIVE = 7  # written as a plural
    SPLIT = 8  # this and the next take the place of two words
    DOUBLED = 9


_MISSPELT = Error.NON_WORD, Error.OTHER_WORD, Error.COMMON
_Rows = dict[tuple[int, int], tuple[float, Error]]


@dataclass(frozen=True)
class Corrections:
    """The possible corrections of one typed word or pair, a row for each."""

    words: Ints  # (rows, 2) the ids of the word or two that were meant
    costs: Floats  # −ln P(this spelling | the word), beyond what the kind of error says
    errors: Ints

    @classmethod
    def of(cls, rows: _Rows) -> "Corrections":
        return cls(
            np.array(list(rows), int).reshape(-1, 2),
            np.array([cost for cost, _ in rows.values()], float),
            np.array([error for _, error in rows.values()], int),
        )

    def where(self, kept: Bools) -> "Corrections":
        return Corrections(self.words[kept], self.costs[kept], self.errors[kept])

    def updated(self, rows: _Rows) -> "Corrections":
        """Add rows, in the place of any that have the same words."""
        own = zip(self.words.tolist(), self.costs.tolist(), self.errors.tolist(), strict=True)
        return self.of({(a, b): (cost, Error(error)) for (a, b), cost, error in own} | rows)


NO_CORRECTIONS = Corrections.of({})


class Confusions:
    """Finds the corrections of words, names and pairs, which it must be given folded."""

    def __init__(self, dictionary: Dictionary) -> None:
        self.dictionary = dictionary
        self._keys = dictionary.vocabulary.keys
        frequencies, keys = dictionary.frequencies, usual_keys(dictionary.language.code)
        self._channel = NoisyChannel(dictionary.vocabulary, frequencies, keys)
        self._for_word = frequencies * (frequencies > _RAREST_FOR_WORD)
        self._for_non_word = frequencies * (frequencies > _RAREST)
        self.of_word = lru_cache(5000)(self._of_word)
        self._close = lru_cache(5000)(self._close_spellings)

    def of_token(self, text: str, tokens: Sequence[TextToken], at: int) -> Corrections:
        """Correct one word, in the ways that its case and its neighbours allow."""
        token, dictionary = tokens[at], self.dictionary
        found = (self._of_name if token.is_name else self.of_word)(token.key)
        if not dictionary.is_english:
            return found
        rows: _Rows = {}
        for form in agreeing_forms(tokens, at, dictionary):
            rows[dictionary.id_of(form), NONE] = 0, Error.AGREEMENT
        is_followed = at + 1 < len(tokens) and text[token.end : tokens[at + 1].start] == " "
        if is_followed and not token.is_name and (owner := self._possessive(token.key)):
            rows[dictionary.id_of(owner), NONE] = 0, Error.POSSESSIVE
        if token.key.endswith("s") and text.startswith(("' ", "’ "), token.end):  # my sisters' car
            found = found.where(found.errors == Error.NON_WORD)
        return found.updated(rows) if rows else found

    def _possessive(self, key: str) -> str | None:
        """Return the possessive that sounds like a plural, if both are listed."""
        lists = self.dictionary.lists
        owner = key[:-3] + "y" if key.endswith("ies") else key[:-1]
        is_plural = key.endswith("s") and len(owner) >= _SHORTEST_STEM and lists(key)
        return f"{owner}'s" if is_plural and owner != "let" and lists(f"{owner}'s") else None

    def _of_name(self, key: str) -> Corrections:
        """Correct a capitalised word, only if it is near a common one, as "Febuary" is."""
        dictionary, found = self.dictionary, self.of_word(key)
        if dictionary.lists(key):  # it may open a sentence that follows no full stop
            is_plain = dictionary.frequencies[dictionary.id_of(key)] >= _PLAIN
            return found.where(is_plain & np.isin(found.errors, (Error.COMMON, Error.APOSTROPHE)))
        if len(key) < _SHORTEST_NAME:
            return NO_CORRECTIONS
        first, second = found.words.T
        is_common = dictionary.frequencies[first] >= _NAME_FREQUENCY
        if len(key) < _NAME_LETTERS:
            is_common = dictionary.are_names(first) & (dictionary.frequencies[first] >= _FAMOUS)
        return found.where(is_common & (second == NONE) & (found.costs <= _NAME_COST))

    def of_pair(self, first: str, second: str) -> Corrections:
        """Correct two words that stand for one: "some times", "be for", "the the"."""
        dictionary = self.dictionary
        if not dictionary.is_english:
            return NO_CORRECTIONS
        if first == second:
            cost = _USUAL_ERROR if first in _NEVER_DOUBLED else 0
            rows: _Rows = {(dictionary.id_of(first), NONE): (cost, Error.DOUBLED)}
        else:
            joined = {each + second: cost for each, cost in self._close(first).items()}
            joined |= {first + each: cost for each, cost in self._close(second).items()}
            cost = _USUAL_ERROR if _OFTEN_SPLIT.fullmatch(f"{first} {second}") else 0
            joined |= {first + second: cost, f"{first}'{second}": 0}
            listed = sorted(joined.keys() & dictionary.vocabulary.ids.keys())
            rows = {(dictionary.id_of(key), NONE): (joined[key], Error.SPLIT) for key in listed}
        rows.pop((dictionary.vocabulary.other, NONE), None)
        return Corrections.of(rows) if rows else NO_CORRECTIONS

    def _close_spellings(self, key: str) -> dict[str, float]:
        found = self.of_word(key)
        is_single = found.words[:, 1] == NONE
        close = is_single & (found.costs <= _CLOSE) & np.isin(found.errors, _MISSPELT)
        spellings = (self._keys[word] for word in found.words[close, 0].tolist())
        costs = np.maximum(found.costs[close], _KNOWN_ERROR)
        return dict(zip(spellings, costs.tolist(), strict=True))

    def _of_word(self, key: str) -> Corrections:
        dictionary = self.dictionary
        if dictionary.lists(key) and not dictionary.is_english:
            return NO_CORRECTIONS  # only an n-gram model could doubt it
        rows = {(word, NONE): (cost, error) for word, cost, error in self._single(key)}
        rows |= dict.fromkeys(self._splits(key), (0, Error.RUN_TOGETHER))
        if dictionary.is_english and not dictionary.lists(key):
            rows |= dict.fromkeys(self._known_fixes(key), (_KNOWN_ERROR, Error.NON_WORD))
        typed = dictionary.id_of(key)
        return Corrections.of(
            {
                (first, second): row
                for (first, second), row in rows.items()
                if second != NONE or not dictionary.is_same(first, typed)
            }
        )

    def _known_fixes(self, key: str) -> Iterator[tuple[int, int]]:
        """Yield the ids that fix a common misspelling, or a regular ending on an irregular word."""
        meant = [misspellings()[key]] if key in misspellings() else overregularised().get(key, ())
        for words in meant:
            keys = fold(words).split()
            if all(map(self.dictionary.lists, keys)):
                first, second = [*map(self.dictionary.id_of, keys), NONE][:2]
                yield first, second

    def _single(self, key: str) -> Iterator[tuple[int, float, Error]]:
        """Yield one-word corrections as (id, cost, error). If an id comes twice, the later wins."""
        dictionary = self.dictionary
        is_word = dictionary.lists(key)
        weights = self._for_word if is_word else self._for_non_word
        found = self._channel.misspelt(
            key, weights, _TRIED_FOR_WORD if is_word else _TRIED_FOR_NON_WORD
        )
        words: list[int] = found.ids.tolist()
        costs = dict(zip(words, (-np.log(found.values)).tolist(), strict=True))
        worth = dictionary.frequencies[words] ** _RARITY * found.values
        for at in largest(worth, _KEPT_FOR_WORD if is_word else _KEPT_FOR_NON_WORD).tolist():
            yield words[at], costs[words[at]], Error.OTHER_WORD if is_word else Error.NON_WORD
        if is_word:
            for form in filter(dictionary.lists, with_endings(key)):
                yield dictionary.id_of(form), 0, Error.ENDING
            for form in filter(dictionary.lists, without_ending(key)):
                yield dictionary.id_of(form), _ADDED_ENDING, Error.ENDING
        for word in words:
            if dictionary.frequencies[word] and self._keys[word].replace("'", "") == key.replace(
                "'", ""
            ):
                is_negative = self._keys[word].endswith("n't")
                yield word, _USUAL_ERROR if is_negative else 0, Error.APOSTROPHE
        for other in confused().get(key, ()) if dictionary.is_english else ():
            if "'" not in other or other.replace("'", "") != key:
                yield dictionary.id_of(other), 0, Error.COMMON

    def _splits(self, key: str) -> Iterator[tuple[int, int]]:
        dictionary = self.dictionary
        if dictionary.language.closed_compounds:
            return
        for cut in range(1, len(key)):
            if dictionary.lists(key[:cut]) and dictionary.lists(key[cut:]):
                yield dictionary.id_of(key[:cut]), dictionary.id_of(key[cut:])


@dataclass(frozen=True)
class Lattice:
    """Every reading other than the one typed, a row for each, in the order of the text."""

    at: Ints  # the token where it starts
    words: Ints
    costs: Floats
    errors: Ints

    @classmethod
    def of(
        cls, text: str, tokens: Sequence[TextToken], confusions: Confusions, allowed: Bools
    ) -> "Lattice":
        """Collect the corrections of each token and pair, of the ids that are `allowed`."""
        parts: list[tuple[int, Corrections]] = [(0, NO_CORRECTIONS)]
        for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=True)):
            if not token.is_checked:
                continue
            parts.append((at, confusions.of_token(text, tokens, at)))
            if following and _may_join(text, token, following):
                parts.append((at, confusions.of_pair(token.key, following.key)))
        words = np.concatenate([each.words for _, each in parts])
        kept = (allowed[words] | (words == NONE)).all(1)
        return cls(
            np.repeat([at for at, _ in parts], [len(each.costs) for _, each in parts])[kept],
            words[kept],
            np.concatenate([each.costs for _, each in parts])[kept],
            np.concatenate([each.errors for _, each in parts])[kept],
        )

    def __len__(self) -> int:
        return len(self.at)

    @cached_property
    def past(self) -> Ints:
        """The token after each row's last."""
        past: Ints = self.at + 1 + (self.errors >= Error.SPLIT)
        return past

    def over_typed(self, values: Floats) -> Floats:
        """Sum, for each row, the values of the typed tokens that it replaces."""
        return values[self.at] + (self.past > self.at + 1) * values[self.past - 1]


def _may_join(text: str, token: TextToken, following: TextToken) -> bool:
    are_words = following.is_checked and not (token.is_name or following.is_name)
    return are_words and text[token.end : following.start] == " "


def with_endings(key: str) -> Iterator[str]:
    """Yield the possible spellings of a word's inflections, not all of which are words."""
    if len(key) >= _SHORTEST_STEM or key in ("go", "do"):
        for ending in ENDINGS:
            yield from irregular_forms().get((key, ending)) or regular_spellings(key, ending)


def without_ending(key: str) -> Iterator[str]:
    return _stems(key, _ADDED_IN_ERROR)


def is_regular_form(key: str, is_listed: Callable[[str], bool]) -> bool:
    return not key.endswith("ys") and any(map(is_listed, _stems(key, _PRODUCTIVE)))


def _stems(key: str, endings: tuple[str, ...]) -> Iterator[str]:
    for ending in endings:
        if key.endswith(ending) and len(key) - len(ending) >= _SHORTEST_STEM:
            yield key.removesuffix(ending)
