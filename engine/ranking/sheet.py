"""Tables with named columns, which experiments read and write."""

import csv
import json
import math
import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any, TextIO

from ..base.errors import ForewordError
from ..base.storage import replacing
from ..base.translation import tr
from ..text.files import WORKBOOKS
from ..text.tables import Table, guarded, heading_key
from ..text.words import composed

LONGEST_REPEATED = 1000  # characters; a longer cell is not repeated down a table
_PLAIN_WIDTH = {code + 0xFEE0: code for code in range(0x21, 0x7F)}  # １ to 1, ａ to a
# A spreadsheet makes no formula of a number or of dashes alone, and R needs them as they are.
_HARMLESS = re.compile(r"[-+]?(?:\d+[.,]?\d*|\.\d+)(?:[eE][-+]?\d+)?|-+|[+=@]")


@dataclass(frozen=True)
class Sheet:
    columns: Sequence[str]
    rows: Sequence[Sequence[Any]]  # each as long as `columns`; None is a missing value
    lines: Sequence[int] = ()  # of each row, in the file that it was read from

    @classmethod
    def of(cls, table: Table) -> "Sheet":
        rows = table.rows
        return cls(distinct(table.headings), [r.cells for r in rows], [r.line for r in rows])

    def find(self, names: Iterable[str]) -> int | None:
        """Find the column with the first of these headings that any has, in whatever case."""
        headings = list(map(heading_key, self.columns))
        return next((headings.index(n) for n in map(heading_key, names) if n in headings), None)

    def named(self, name: str) -> int:
        """Find the column that the user named, by its heading or by its number from 1."""
        found = self.find([name])
        if found is not None:
            return found
        if name.isdecimal() and len(name) < 5 and 0 < int(name) <= len(self.columns):
            return int(name) - 1
        listed = ", ".join(column[:30] for column in self.columns[:12])
        raise ForewordError(
            tr("There is no column “{name}” among {listed}.", name=name, listed=listed)
        )

    def texts(self, column: int) -> list[str]:
        return ["" if row[column] is None else str(row[column]) for row in self.rows]

    def labels(self, column: int) -> list[str]:
        """Return a column's texts in a form to group rows by: accents composed, widths plain."""
        return [composed(text).translate(_PLAIN_WIDTH) for text in self.texts(column)]


def distinct(names: Iterable[str]) -> list[str]:
    """Make column names unique, and name the blank ones.

    >>> distinct(["word", "", "word"])
    ['word', 'column_2', 'word_2']
    """
    given: dict[str, None] = {}
    for place, name in enumerate(names, 1):
        chosen, number = name or f"column_{place}", 1
        while chosen in given:
            number += 1
            chosen = f"{name or 'column'}_{number}"
        given[chosen] = None
    return list(given)


def column_of(quantity: str, model: str) -> str:
    """Name a model's column so that R and pandas take it without quoting.

    >>> column_of("surprisal", "smollm2-135m")
    'surprisal_smollm2_135m'
    """
    return "_".join([quantity, *re.findall(r"[^\W_]+", model)])


def require_writable(path: Path) -> None:
    """Refuse a workbook's name, since a spreadsheet calls CSV under that name a damaged file."""
    if path.suffix.lower() in WORKBOOKS:
        raise ForewordError(
            tr("Foreword writes no workbooks. Name a .csv file, which any spreadsheet opens.")
        )


def save(sheet: Sheet, path: Path) -> None:
    """Write JSON, JSON Lines or TSV, by the name's ending; or else CSV, as Excel reads it."""
    require_writable(path)
    suffix = path.suffix.lower()
    encoding = "utf-8" if suffix in (".json", ".jsonl", ".tsv") else "utf-8-sig"
    with (
        replacing(path) as scratch,
        scratch.open("w", encoding=encoding, errors="replace", newline="") as file,
    ):
        if suffix == ".json":
            json.dump(list(objects(sheet)), file, ensure_ascii=False, indent=1)
        elif suffix == ".jsonl":
            file.writelines(json.dumps(row, ensure_ascii=False) + "\n" for row in objects(sheet))
        else:
            dialect = _Tabs if suffix == ".tsv" else csv.excel
            writer = csv.writer(file, dialect)
            writer.writerows(_written(sheet, _inert))


def print_tabs(sheet: Sheet, file: TextIO) -> None:
    """Print TSV for another program, leaving texts that look like formulas as they are."""
    csv.writer(file, _Tabs).writerows(_written(sheet, str))


def objects(sheet: Sheet) -> Iterable[dict[str, Any]]:
    return (dict(zip(sheet.columns, map(_finite, row), strict=True)) for row in sheet.rows)


class _Tabs(csv.excel_tab):
    lineterminator = "\n"


def _finite(cell: object) -> object:
    return None if isinstance(cell, float) and not math.isfinite(cell) else cell


def _written(sheet: Sheet, as_text: Callable[[str], object]) -> Iterator[Sequence[object]]:
    """Yield the header and the rows. A text is converted once, however many rows repeat it."""
    converted = cache(as_text)

    def cell(value: object) -> object:
        if isinstance(value, list | dict):
            return json.dumps(value, ensure_ascii=False)
        return converted(value) if isinstance(value, str) else value

    def column(values: Sequence[Any]) -> Iterable[object]:
        kinds = set(map(type, values))
        if kinds.isdisjoint((str, list, dict)):
            return values
        return map(converted if kinds == {str} else cell, values)

    yield list(map(converted, sheet.columns))
    columns = (list(map(itemgetter(at), sheet.rows)) for at in range(len(sheet.columns)))
    yield from zip(*map(column, columns), strict=True)


def _inert(text: str) -> object:
    return text if _HARMLESS.fullmatch(text) else guarded(text)
