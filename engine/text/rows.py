"""Splitting the text of a table into rows and cells, at a separator that is known."""

import csv
import io
import re
from collections.abc import Iterator
from dataclasses import dataclass

from ..base.errors import ForewordError
from ..base.translation import tr
from .files import with_plain_line_ends

_QUOTED = r'"(?:[^"]|"")*+"'
_QUOTED_CELL = re.compile(rf"(?<![^\t;,\n ]){_QUOTED}(?= *(?:[\t;,\n]|$))")
# Prose has a space or a closing mark after a comma, or a digit on each side. A program has not.
_NOT_PROSE = r"""(?![\s”’»)]|["'](?:\s|$)|$)"""
BARE = {
    "\t": re.compile(r"\S *\t\s*\S"),
    ";": re.compile(f";{_NOT_PROSE}"),
    ",": re.compile(rf"(?:(?<!\d),|,(?!\d)){_NOT_PROSE}"),
}


class RunOnError(ForewordError):
    """A quoted cell that may have several lines, or may have swallowed the rows below."""


@dataclass(frozen=True)
class Row:
    line: int
    cells: list[str]  # stripped, and without the empty ones at the end
    text: str  # as written


def bare_marks(text: str) -> list[str]:
    """List the separators that the text uses as a program would, and not as punctuation."""
    lines = outside_quotes(text).split("\n")
    return [mark for mark, bare in BARE.items() if any(map(bare.search, lines))]


def without_hint(text: str) -> tuple[str, str | None]:
    """Blank Excel's own first line, sep=;, and return the separator that it names."""
    text = with_plain_line_ends(text)
    hint = re.match(r"(?i)sep=(.)\n", text)
    return (text[hint.end() - 1 :], hint[1]) if hint else (text, None)


def outside_quotes(text: str) -> str:
    """Put a letter in the place of each quoted cell."""
    return _QUOTED_CELL.sub("q", text)


def read_rows(text: str, source: str, separator: str, trusted: bool = False) -> list[Row]:
    """Split a text into the rows that hold anything.

    Between commas or semicolons, a stray quotation mark is refused. Elsewhere it shows that the
    file's quotation marks are all part of its text. Unless the separator is `trusted`, so is a
    quoted cell that seems to run over other rows.
    """
    text, _ = without_hint(text)
    if '"' not in text:
        return list(_unquoted_rows(text, separator))
    rows = list(quoted_rows(text, separator))
    mark = re.escape(separator)
    cell = rf' *+(?:{_QUOTED} *+|(?!")[^{mark}\n]*+)'
    well_quoted = re.compile(f"{cell}(?:{mark}{cell})*+" if mark else cell)
    for row in rows:
        if '"' not in row.text:
            continue
        is_stray = not well_quoted.fullmatch(row.text)
        if not is_stray and ((trusted and separator) or not _runs_over_rows(row, separator)):
            continue
        if separator not in (",", ";") and (is_stray or separator or trusted):
            return list(_unquoted_rows(text, separator))
        if is_stray:
            advice = tr("Close it, or write a quotation mark inside a quoted text twice.")
            raise refused(source, row.line, tr("a quotation mark is left open"), advice)
        problem = tr("a quotation mark is left open, or else one cell has several lines")
        raise RunOnError(str(refused(source, row.line, problem)))
    return rows


def with_open_end(row: Row, separator: str, width: int) -> Row:
    """Take the rest of the line as the last cell, if the separators in it are punctuation."""
    if len(row.cells) <= width:
        return row
    *first, rest = (cell.strip() for cell in row.text.split(separator, width - 1))
    if separator in bare_marks(rest) or any(cell.startswith('"') for cell in [*first, rest]):
        return row
    return Row(row.line, [*first, rest], row.text)


def refused(source: str, line: int, problem: str, advice: str = "") -> ForewordError:
    place = tr("{source}, line {line}: {cause}.", source=source, line=line, cause=problem)
    return ForewordError(f"{place} {advice}".rstrip())


def _unquoted_rows(text: str, separator: str) -> Iterator[Row]:
    for line, written in enumerate(text.split("\n"), 1):
        if cells := _trimmed(written.split(separator) if separator else [written]):
            yield Row(line, cells, written)


def quoted_rows(text: str, separator: str) -> Iterator[Row]:
    """Split as spreadsheets do, and pass over any fault."""
    lines = text.split("\n")
    csv.field_size_limit(max(csv.field_size_limit(), len(text)))
    reader = csv.reader(io.StringIO(text), delimiter=separator or "\x1f", skipinitialspace=True)
    done = 0
    for cells in map(_trimmed, reader):
        if cells:
            yield Row(done + 1, cells, "\n".join(lines[done : reader.line_num]))
        done = reader.line_num


def _trimmed(cells: list[str]) -> list[str]:
    cells = [cell.strip() for cell in cells]
    while cells and not cells[-1]:
        cells.pop()
    return cells


def _runs_over_rows(row: Row, separator: str) -> bool:
    """Return True if a quoted cell could hold whole rows, as when two stray marks pair up."""
    for cell in row.cells if "\n" in row.text else ():
        breaks = sum(bool(line.strip()) for line in cell.split("\n")[1:])
        if breaks and not separator:
            return True
        parted = breaks * max(1, len(row.cells) - 1)
        if breaks and cell.count(separator) >= parted and separator in bare_marks(cell):
            return True
    return False
