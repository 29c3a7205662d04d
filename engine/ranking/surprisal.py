"""Surprisal, −log₂ P(word | the words before), as a table to join with reading times.

A word here is what a reader is shown: all that lies between two spaces, punctuation included.
"""

import logging
import math
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import regex

from ..base.arrays import Bools, Floats, Ints, sum_by_group
from ..base.errors import ForewordError
from ..base.progress import Progress
from ..models.language_model import Token
from ..models.token_trace import token_trace
from .alike import alike
from .grouping import grouped, joined
from .lists import SentenceList
from .rank import STOP, Scores
from .sheet import LONGEST_REPEATED, Sheet, column_of, distinct, objects

_DECIMALS = 4  # float32 sums are good to about this
_NO_MARK = r"[\P{P}%&#@]"
_WITHOUT_MARKS = regex.compile(rf"{_NO_MARK}(?:.*{_NO_MARK})?")

Span = tuple[int, int]
Tokens = Sequence[Sequence[Token]]  # of each passage


@dataclass(frozen=True)
class Detail:
    """The options for what the table holds besides each word's surprisal."""

    entropy: bool = False
    rank: bool = False
    tokens: bool = False  # a row for each, in place of each word
    punctuation: bool = True  # whether the marks before and after a word count as part of it


PLAIN = Detail()


@dataclass(frozen=True)
class Stimulus:
    """A passage that is scored as one text: a row, or the rows of a group."""

    rows: Sequence[Sequence[Any]]
    texts: Sequence[str]  # of each row

    def text(self, tokenized: bool = False) -> str:
        return self.texts[0] if len(self.texts) == 1 else joined(self.texts, tokenized)

    def words(self) -> list[str]:
        return " ".join(self.texts).split()


def passages(
    listed: SentenceList, group: Sequence[str] = (), across: Sequence[str] = ()
) -> list[Stimulus]:
    """Make a passage of each row, or of the rows that are `grouped`."""
    rows, texts = listed.sheet.rows, listed.sentences
    if not group:
        return [Stimulus([row], [text]) for row, text in zip(rows, texts, strict=True)]
    runs = grouped(listed, group, across)
    return [Stimulus(rows[run.start : run.stop], texts[run.start : run.stop]) for run in runs]


def surprisal_in_slices(
    columns: Sequence[str], read: Sequence[Stimulus], by_model: Mapping[str, Scores], detail: Detail
) -> Iterator[Progress | Sheet]:
    """Trace the tokens that the detail needs, yielding progress, and then yield the table."""
    tokens: dict[str, Tokens] = {}
    ranked = detail.entropy or detail.rank
    for name, scores in by_model.items() if ranked or detail.tokens else ():
        opening = scores.terms.opening
        traced = yield from token_trace(scores.model, scores.texts, opening, ranked)
        tokens[name] = traced if scores.terms.stop else [each[:-1] for each in traced]
    yield surprisal_sheet(columns, read, by_model, detail, tokens)


def surprisal_rows(model: str, scores: Scores, detail: Detail) -> list[dict[str, Any]]:
    """Make the table of plain sentences as objects, and log what it lacks, without any text."""
    read = passages(SentenceList.of(list(scores.texts)))
    *_, sheet = surprisal_in_slices(["sentence"], read, {model: scores}, detail)
    assert isinstance(sheet, Sheet)
    log = logging.getLogger("foreword")
    if blank := [at for at, passage in enumerate(read, 1) if not passage.words()]:
        log.warning("Blank sentences have no words: %d of them, from %d.", len(blank), blank[0])
    if pairs := alike(scores.model, scores.texts).pairs:
        one, other = (at + 1 for at in pairs[0])
        log.warning("%s cannot see what differs between sentences %d and %d.", model, one, other)
    return list(objects(sheet))


def require_one_model(detail: Detail, models: int) -> None:
    if detail.tokens and models > 1:
        raise ForewordError("Each model has tokens of its own, so --tokens takes one model.")


def surprisal_sheet(
    columns: Sequence[str],
    read: Sequence[Stimulus],
    by_model: Mapping[str, Scores],
    detail: Detail = PLAIN,
    tokens: Mapping[str, Tokens] | None = None,
) -> Sheet:
    """Make a row for each word or token, which begins with its row of the input."""
    require_one_model(detail, len(by_model))
    stop = next(iter(by_model.values())).terms.stop
    words = _Words(read, stop, detail.punctuation)
    names: list[str] = []
    added: list[list[Any]] = []
    owners: Sequence[int] = range(len(words.shown))  # the word of each row
    for model, scores in by_model.items():
        owned = words.own_tokens(scores.texts, tokens[model]) if tokens else []
        each: list[Token | None]  # the token of each row, or the first of its word
        if detail.tokens:
            owners = [at for at, own in enumerate(owned) for _ in range(len(own) or 1)]
            each = [own[at] if own else None for own in owned for at in range(len(own) or 1)]
            added.append([token and (token.text or STOP) for token in each])
            names.append("token")
            found: dict[str, list[Any]] = {
                "surprisal": [token and _bits(-token.log_prob) for token in each],
                "unknown": [int(bool(token and token.unknown)) for token in each],
            }
        else:
            each = [own[0] if own else None for own in owned]
            found = words.measures(scores)
        if scores.model.pretrained:
            del found["unknown"]
        if detail.entropy:
            found["entropy"] = [token and _bits(token.entropy) for token in each]
        if detail.rank:
            found["rank"] = [token and token.rank for token in each]
        names += (column_of(quantity, model) for quantity in found)
        added += found.values()
    rows = [
        (*row, *more)
        for row, more in zip(words.rows(owners), zip(*added, strict=True), strict=True)
    ]
    return Sheet(distinct([*columns, "sentence_id", "position", "word", *names]), rows)


def _bits(nats: float | None) -> float | None:
    return None if nats is None else round(nats / math.log(2), _DECIMALS) + 0.0


class _Words:
    """The words of all the passages, end to end, and which of a model's steps each one holds."""

    def __init__(self, read: Sequence[Stimulus], stop: bool, punctuation: bool) -> None:
        self._read, self._stop, self._punctuation = read, stop, punctuation
        self._written = [passage.words() for passage in read]
        self.shown: list[str] = []
        for words in self._written:
            self.shown += words if punctuation else map(_bare, words)
            self.shown += [STOP] * stop

    def rows(self, owners: Sequence[int]) -> Iterator[tuple[Any, ...]]:
        """Yield, for each of these words, its row of the input, its place and itself."""
        places = []
        for number, passage in enumerate(self._read, 1):
            inputs = [
                row
                for row, text in zip(passage.rows, passage.texts, strict=True)
                for _ in text.split()
            ]
            inputs += passage.rows[-1:] if self._stop else ()
            places += [(row, number, position) for position, row in enumerate(inputs, 1)]
        last, short = None, list[Any]()
        for owner in owners:
            row, number, position = places[owner]
            cells = short
            if row is not last:
                cells, last = list(row), row
                short = [None if len(str(cell)) > LONGEST_REPEATED else cell for cell in row]
            yield *cells, number, position, self.shown[owner]

    def measures(self, scores: Scores) -> dict[str, list[Any]]:
        """Sum each word's steps into its surprisal, and note whether any is unknown."""
        spans = [
            scores.model.spans(text) + [(len(text), len(text))] * self._stop
            for text in scores.texts
        ]
        owners, counted = self._owners(scores.texts, spans)
        trace, size = scores.trace, len(self.shown)
        log_probs: Floats = (trace.log_probs + trace.spelling)[counted]
        cells = (sum_by_group(owners[counted], -log_probs / math.log(2), size)).round(_DECIMALS)
        seen = np.bincount(owners[counted], minlength=size) > 0
        unknown = np.bincount(owners[counted & trace.unknown], minlength=size)
        return {
            "surprisal": np.where(seen, cells.astype(object), np.array(None)).tolist(),
            "unknown": np.minimum(unknown, 1).tolist(),
        }

    def own_tokens(self, texts: Sequence[str], tokens: Tokens) -> list[list[Token]]:
        """List the tokens of each word."""
        spans = [[(token.start, token.end) for token in each] for each in tokens]
        owners, counted = self._owners(texts, spans)
        owned: list[list[Token]] = [[] for _ in self.shown]
        each = (token for passage in tokens for token in passage)
        for token, owner, counts in zip(each, owners.tolist(), counted.tolist(), strict=True):
            if counts:
                owned[owner].append(token)
        return owned

    def _owners(self, texts: Sequence[str], spans: Sequence[Sequence[Span]]) -> tuple[Ints, Bools]:
        """Find the word in which each span begins, and whether it counts as part of that word."""
        owners: list[int] = []
        counted: list[bool] = []
        first = 0
        for text, words, own in zip(texts, self._written, spans, strict=True):
            ends = ends_in(text, words)
            places = [bisect_right(ends, start) for start, _ in own]
            owners += [first + place for place in places]
            first += len(words) + self._stop
            if not self._punctuation:
                counted += [
                    place == len(words) or _overlaps_bare(span, words[place], ends[place])
                    for span, place in zip(own, places, strict=True)
                ]
        kept = np.ones(len(owners), bool) if self._punctuation else np.array(counted, bool)
        return np.array(owners, int), kept


def ends_in(text: str, pieces: Sequence[str]) -> list[int]:
    """Find where each piece ends in the text that they were joined into."""
    end = 0
    return [end := text.find(piece, end) + len(piece) for piece in pieces]


def _bare(word: str) -> str:
    """Take the marks off both ends of a word. A mark that stands alone is left."""
    found = _WITHOUT_MARKS.search(word)
    return found[0] if found else word


def _overlaps_bare(span: Span, word: str, end: int) -> bool:
    bare = _bare(word)
    start = end - len(word) + word.find(bare)
    is_leading_space = span[1] <= end - len(word) == start
    return is_leading_space or (span[0] < start + len(bare) and span[1] > start)
