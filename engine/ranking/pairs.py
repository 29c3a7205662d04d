"""Minimal pairs: how often a model prefers the good sentence, by condition."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import astuple, dataclass, fields
from pathlib import Path

import numpy as np

from ..base.arrays import Ints
from ..base.errors import ForewordError
from ..base.translation import tr
from ..text.files import name_of, plain_suffix, read_text
from ..text.tables import UNSAID, TableFormat
from .lists import LARGEST_LIST, parse_sheet
from .rank import TIE, Scores
from .sheet import Sheet, column_of, distinct

GOOD = ("good", "sentence_good", "good_sentence", "grammatical", "acceptable", "natural")
BAD = ("bad", "sentence_bad", "bad_sentence", "ungrammatical", "unacceptable", "unnatural")
_CONDITIONS = ("condition", "paradigm", "uid", "phenomenon", "linguistics_term", "category")
ALL = "(all)"
_Z = 1.959964  # of a 95% interval


@dataclass(frozen=True)
class Pairs:
    sheet: Sheet
    good: int  # columns
    bad: int
    condition: int | None = None

    def sentences(self) -> list[str]:
        """List each good sentence, followed by its bad one."""
        if self.good == self.bad:
            raise ForewordError(tr("The good and the bad sentences must be in different columns."))
        pairs = list(zip(self.sheet.texts(self.good), self.sheet.texts(self.bad), strict=True))
        for line, pair in zip(self.sheet.lines, pairs, strict=False):
            if not all(map(str.strip, pair)):
                raise ForewordError(tr("The pair on line {line} lacks a sentence.", line=line))
        return [sentence for pair in pairs for sentence in pair]


@dataclass(frozen=True)
class Accuracy:
    model: str
    condition: str
    pairs: int
    right: int
    ties: int  # which are not right
    accuracy: float  # from 0 to 1, as its 95% interval is
    low: float
    high: float

    @classmethod
    def of(cls, model: str, condition: str, outcomes: Ints) -> "Accuracy":
        """Count outcomes, each of which is 1 for right, 0 for a tie or −1 for wrong."""
        right, ties = (int((outcomes == sign).sum()) for sign in (1, 0))
        shares = right / len(outcomes), *wilson_interval(right, len(outcomes))
        return cls(model, condition, len(outcomes), right, ties, *(round(s, 4) for s in shares))


def read_table(path: Path, headings: Sequence[str] = (), layout: TableFormat = UNSAID) -> Sheet:
    return parse_table(read_text(path, LARGEST_LIST), path, headings, layout)


def parse_table(text: str, path: Path, headings: Sequence[str], layout: TableFormat) -> Sheet:
    named = [heading for heading in headings if not heading.isdecimal()]
    sheet = parse_sheet(text, name_of(path), plain_suffix(path), [*named, *GOOD], layout)
    if not sheet.rows or len(sheet.columns) < 2:
        raise ForewordError(
            tr("{source} needs a header, and rows with two sentences each.", source=name_of(path))
        )
    return sheet


def pairs_in(sheet: Sheet, good: str = "", bad: str = "", condition: str = "") -> Pairs:
    """Find the pairs' columns: those that are named, or else those with the usual headings."""

    def required(name: str, usual: Sequence[str], flag: str) -> int:
        found = sheet.named(name) if name else sheet.find(usual)
        if found is None:
            raise ForewordError(
                f"There is no column “{usual[0]}” among {', '.join(sheet.columns)}. "
                f"Name one with {flag}."
            )
        return found

    grouping = sheet.named(condition) if condition else usual_condition(sheet)
    return Pairs(sheet, required(good, GOOD, "--good"), required(bad, BAD, "--bad"), grouping)


def usual_condition(sheet: Sheet) -> int | None:
    return sheet.find(_CONDITIONS)


def wilson_interval(right: int, trials: int) -> tuple[float, float]:
    """Return Wilson's 95% interval for a share, which holds for few trials and near 0 or 1."""
    centre = right + _Z**2 / 2
    reach = _Z * math.sqrt(right * (trials - right) / trials + _Z**2 / 4)
    return max(0, (centre - reach) / (trials + _Z**2)), min(1, (centre + reach) / (trials + _Z**2))


def accuracies(pairs: Pairs, by_model: Mapping[str, Scores]) -> Iterator[Accuracy]:
    """Yield each model's accuracy over all pairs, then for each condition in the table's order.

    Conditions that differ only in case are one, under the first spelling.
    """
    members, spellings = defaultdict(list), dict[str, str]()
    if pairs.condition is not None:
        for row, condition in enumerate(pairs.sheet.labels(pairs.condition)):
            members[spellings.setdefault(condition.casefold(), condition)].append(row)
    outcomes = {model: _outcomes(scores) for model, scores in by_model.items()}
    for condition, rows in (ALL, list(range(len(pairs.sheet.rows)))), *members.items():
        for model, signs in outcomes.items():
            yield Accuracy.of(model, condition, signs[rows])


def accuracy_sheet(found: Sequence[Accuracy]) -> Sheet:
    return Sheet([field.name for field in fields(Accuracy)], list(map(astuple, found)))


def pair_sheet(pairs: Pairs, by_model: Mapping[str, Scores]) -> Sheet:
    """Extend the input table with each model's two scores, and whether it was right."""
    names, columns = list(pairs.sheet.columns), []
    for model, scores in by_model.items():
        names += [column_of(quantity, model) for quantity in ("good", "bad", "right")]
        right = (_outcomes(scores) > 0).astype(int)
        columns += [scores.values[::2].tolist(), scores.values[1::2].tolist(), right.tolist()]
    rows = [(*row, *added) for row, *added in zip(pairs.sheet.rows, *columns, strict=True)]
    return Sheet(distinct(names), rows)


def _outcomes(scores: Scores) -> Ints:
    """Return 1 where the good sentence wins, 0 for a tie, and −1 where it loses."""
    good, bad = scores.values[::2], scores.values[1::2]
    outcomes: Ints = np.subtract(good > bad + TIE, bad > good + TIE, dtype=int)
    return outcomes
