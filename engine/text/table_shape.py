"""Evidence from the shape of a table: its columns of numbers or words, titles and separator."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import islice

from .rows import BARE, Row, bare_marks, outside_quotes, quoted_rows

SAMPLE_LENGTH, _SAMPLE_ROWS, _SAMPLE_COLUMNS = 100_000, 200, 1000  # what the layout is told from
HEADER_WITHIN = 10  # rows, of which the others are titles
_NUMBER = re.compile(r"[-−+]?(?:\d+(?:[.,'\s]\d+)*|\.\d+)(?:[eE][-+]?\d+)?")
_SPACE = re.compile(r"[^\S\t\n]")
FINAL_MARK = re.compile(r"[.?!…][\"'”’»)]*$")


def is_number(cell: str) -> bool:
    return bool(_NUMBER.fullmatch(cell))


def is_mostly(test: Callable[[str], object], cells: Iterable[str]) -> bool:
    """Return True if half or more of the first cells that hold anything pass the test."""
    passed = [bool(test(cell)) for cell in islice(filter(None, cells), _SAMPLE_ROWS)]
    return 0 < len(passed) <= 2 * sum(passed)


def spaces_in(cell: str) -> int:
    """Count spaces of any kind: text that was copied from a web page has no-break ones."""
    return len(_SPACE.findall(cell))


def has_words(cell: str) -> bool:
    return spaces_in(cell) > 0 and not is_number(cell)


def sample_rows(text: str, separator: str) -> list[Row]:
    """Split the first lines, each by itself, so that a fault in one does not hide the next."""
    numbered = (each for each in enumerate(text[:SAMPLE_LENGTH].split("\n"), 1) if each[1].strip())
    return [
        replace(row, line=line)
        for line, written in islice(numbered, _SAMPLE_ROWS)
        for row in quoted_rows(written, separator)
    ]


def header_evidence(row: Row, below: Sequence[Row]) -> tuple[bool, bool]:
    """Tell whether any cell names its column, and whether any is like the cells under it."""
    names = alike = False
    for at, cell in enumerate(row.cells[:_SAMPLE_COLUMNS]):
        column = [each.cells[at] for each in below if at < len(each.cells)]
        if cell and is_mostly(is_number, column):
            names, alike = names or not is_number(cell), alike or is_number(cell)
        elif cell and is_mostly(has_words, column):
            is_sentence = bool(FINAL_MARK.search(cell)) or spaces_in(cell) > 1
            names, alike = names or not (is_sentence or spaces_in(cell)), alike or is_sentence
    return names, alike


def is_title(rows: Sequence[Row], at: int) -> bool:
    """Return True if a row stands apart from the rest, or is a few words that end no sentence."""
    lines = [row.line for row in rows[at : at + 3]]
    is_apart = len(lines) == 3 and lines[1] - lines[0] > lines[2] - lines[1]
    return is_apart or (spaces_in(rows[at].cells[0]) > 0 and not FINAL_MARK.search(rows[at].text))


def top_row(rows: list[Row]) -> int:
    """Find the first row of several cells. A comma in a title makes no cells of it."""
    first = rows[:HEADER_WITHIN]
    is_typed = not is_mostly(bare_marks, (row.text for row in first))
    for at, row in enumerate(first):
        if len(row.cells) > 1 and (is_typed or bare_marks(row.text) or not spaces_in(row.cells[0])):
            return at
    return 0


def without_titles(rows: list[Row]) -> list[Row]:
    """Drop the rows above the top of a table with no header, unless they may be its data."""
    top = top_row(rows)
    if not top or not is_mostly(has_words, (row.cells[0] for row in rows[top:])):
        return rows[top:]
    is_apart = rows[top].line > rows[top - 1].line + 1
    return rows[top:] if is_apart or rows[0].text.startswith("#") else rows


def parting_marks(text: str) -> tuple[list[str], list[str]]:
    """List the marks that surely part the cells of these lines, and those that may."""
    outside = outside_quotes(text[:SAMPLE_LENGTH])
    lines = list(islice(filter(str.strip, outside.split("\n")), _SAMPLE_ROWS))
    sure, possible = [], []
    for mark, bare in BARE.items():
        titles = next((at for at, line in enumerate(lines) if mark in line), len(lines))
        body = lines[titles:]
        fits = titles < min(len(body), HEADER_WITHIN) and all(mark in line for line in body)
        numbered = re.compile(rf"\s*\d+\s*{mark} ")
        if fits and (
            is_mostly(bare.search, body)
            or is_mostly(numbered.match, body)
            or (len(body) > 1 and all(line.endswith(mark) for line in body))
        ):
            sure.append(mark)
        elif any(map(bare.search, body)) or (lines and all(f"{mark} " in line for line in lines)):
            possible.append(mark)
    return ["\t"] if "\t" in sure else sure, possible
