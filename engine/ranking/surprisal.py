"""Surprisal, −log₂ P(word | the words before), as a table to join with reading times.

A word here is what a reader is shown: all that lies between two spaces, punctuation included.
"""

import math
import re
from bisect import bisect_right
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import numpy as np

from ..base.arrays import Ints, sum_by_group
from .lists import SentenceList
from .rank import STOP, Scores
from .sheet import Sheet, column_of, distinct

_WORD = re.compile(r"\S+")
LONGEST_REPEATED = 1000  # characters; a longer cell stands beside its first word alone
_DECIMALS = 4  # float32 sums are good to about this


@dataclass(frozen=True)
class Passage:
    """What is scored as one text: a row, or the rows of a group."""

    rows: Sequence[Sequence[Any]]
    texts: Sequence[str]  # of each row

    @property
    def text(self) -> str:
        return " ".join(self.texts)


def passages(listed: SentenceList, group: Sequence[str] = ()) -> list[Passage]:
    """Rows that follow each other and agree in the `group` columns are read as one text."""
    rows = zip(listed.sheet.rows, listed.sentences, strict=True)
    if not group:
        return [Passage([row], [text]) for row, text in rows]
    columns = [listed.sheet.named(name) for name in group]
    runs = groupby(rows, lambda pair: [pair[0][column] for column in columns])
    return [Passage(*zip(*run, strict=True)) for _, run in runs]


def surprisal_sheet(
    columns: Sequence[str], read: Sequence[Passage], by_model: Mapping[str, Scores]
) -> Sheet:
    """A row for each word, which begins with its row of the input."""
    stop = next(iter(by_model.values())).terms.stop
    inputs: list[Sequence[Any]] = []
    words: list[str] = []
    counts = []
    for passage in read:
        before = len(words)
        for row, text in zip(passage.rows, passage.texts, strict=True):
            own = _WORD.findall(text)
            words += own
            inputs += [row, *[_shortened(row)] * (len(own) - 1)][: len(own)]
        if stop:
            words.append(STOP)
            inputs.append(_shortened(passage.rows[-1]))
        counts.append(len(words) - before)

    names = ["sentence_id", "position", "word"]
    sentence_ids = np.repeat(np.arange(len(counts)), counts)
    firsts = np.cumsum(counts) - counts
    positions = np.arange(len(words)) - firsts[sentence_ids]
    added: list[list[Any]] = [(sentence_ids + 1).tolist(), (positions + 1).tolist(), words]
    for name, scores in by_model.items():
        trace, owners = scores.trace, _owners(scores, firsts.tolist())
        bits = sum_by_group(owners, -(trace.log_probs + trace.spelling) / math.log(2), len(words))
        seen = np.bincount(owners, minlength=len(words)) > 0
        names.append(column_of("surprisal", name))
        cells = bits.round(_DECIMALS).astype(object)
        cells[~seen] = None
        added.append(cells.tolist())
        if not scores.model.pretrained:
            unknown = np.bincount(owners[trace.unknown], minlength=len(words))
            names.append(column_of("unknown", name))
            added.append(np.minimum(unknown, 1).tolist())
    rows = [(*row, *more) for row, more in zip(inputs, zip(*added, strict=True), strict=True)]
    return Sheet(distinct([*columns, *names]), rows)


def _shortened(row: Sequence[Any]) -> Sequence[Any]:
    return [None if len(str(cell)) > LONGEST_REPEATED else cell for cell in row]


def _owners(scores: Scores, firsts: Sequence[int]) -> Ints:
    """The row of the table in whose word each of the model's steps begins."""
    owners: list[int] = []
    for first, text in zip(firsts, scores.texts, strict=True):
        ends = [word.end() for word in _WORD.finditer(text)]
        owners += [first + bisect_right(ends, start) for start, _ in scores.model.spans(text)]
        if scores.terms.stop:
            owners.append(first + len(ends))
    return np.array(owners, int)
