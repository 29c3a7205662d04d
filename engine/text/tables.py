"""Reading and writing tables, as spreadsheets write them and people type them.

A header is known by its headings, and the mark between those is the separator. Any other table is
read by its shape, if that leaves one reading; otherwise `UnclearTableError` offers the readings.
Cells are never joined: a cell is a piece of the file, as it was written.
"""

import csv
import math
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ..base.errors import ForewordError
from ..base.storage import replacing
from ..base.translation import tr, tr_noop
from .rows import (
    BARE,
    Row,
    RunOnError,
    bare_marks,
    outside_quotes,
    read_rows,
    refused,
    with_open_end,
    without_hint,
)
from .table_shape import (
    FINAL_MARK,
    HEADER_WITHIN,
    SAMPLE_LENGTH,
    has_words,
    header_evidence,
    is_mostly,
    is_number,
    is_title,
    parting_marks,
    sample_rows,
    top_row,
    without_titles,
)
from .words import fold

MOST_COLUMNS = 1000
SEPARATORS = {"tab": "\t", "semicolon": ";", "comma": ",", "none": ""}
PARTED_BY = {
    "\t": tr_noop("Tabs part the cells"),
    ";": tr_noop("Semicolons part the cells"),
    ",": tr_noop("Commas part the cells"),
    "=": tr_noop("Equals signs part the cells"),
    "": tr_noop("Each line is one text"),
}
_SUM = re.compile(
    r"(grand |sub-?)?totals?( général| general)?:?|(sum|summe|gesamt|gesamtergebnis|somme|suma):?",
    re.IGNORECASE,
)
_MEAN = "(average|mean|mittelwert|durchschnitt|moyenne|promedio|media):?"
TOTAL = re.compile(f"{_SUM.pattern}|{_MEAN}", re.IGNORECASE)  # the label of a summary row
_QUOTE_IT = tr_noop("Put quotation marks around a text that holds the separator.")
_MARKS = "\t;,"
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")

IsHeader = Callable[[Sequence[str]], bool]  # given each cell's `heading_key`


@dataclass(frozen=True)
class TableFormat:
    """The user's choices about a table's layout. The rest is told from the file."""

    separator: str | None = None  # "" where each line is one cell
    header: int | None = None  # its line, or 0 for none
    column: str = ""  # the heading or number of the one that is wanted


UNSAID = TableFormat()


class UnclearTableError(ForewordError):
    """A table with several readings. The window asks the question; a command gives the advice.

    The likeliest answer is the first.
    """

    def __init__(self, question: str, advice: str, answers: dict[str, TableFormat]) -> None:
        super().__init__(f"{question} {advice}")
        self.question, self.answers = question, answers


@dataclass(frozen=True)
class Table:
    headings: list[str]  # each is "" where there is no header
    rows: list[Row]  # with a cell under each heading
    total: Row | None = None  # a last row that sums up the others, and is not among them


def heading_key(heading: str) -> str:
    """Return the form in which headings are compared.

    >>> heading_key("Log prob")
    'log_prob'
    """
    return re.sub(r"[\s_-]+", "_", fold(heading.strip()))


def has_any(headings: Iterable[str]) -> IsHeader:
    keys = set(map(heading_key, headings))
    return lambda row: not keys.isdisjoint(row)


def read_table(text: str, source: str, is_header: IsHeader, layout: TableFormat = UNSAID) -> Table:
    """Read a table by its known header, or else by its shape."""
    text, layout = _prepared(text, layout)
    found = _known_layout(text, is_header, layout, _MARKS) or layout
    if found.separator is None:
        found = replace(found, separator=_separator_by_shape(text, source, layout))
    if found.header is None:
        found = replace(found, header=_header_by_shape(text, source, found))
    try:
        return _table(text, source, found, trusted=layout.separator is not None)
    except RunOnError as error:
        mark = found.separator or "\t"  # one column reads the same as a table parted by tabs
        name = next(name for name in SEPARATORS if SEPARATORS[name] == mark)
        answers = {tr("It is one cell"): replace(found, separator=mark)}
        advice = f"If it is one cell, give --separator {name}."
        if not found.separator:
            answers[tr(PARTED_BY[""])] = found
            advice += " If each line is a text, give --separator none."
        raise UnclearTableError(str(error), advice, answers) from error


def headed_table(
    text: str, source: str, is_header: IsHeader, marks: str = _MARKS, open_ended: bool = False
) -> Table | None:
    """Read a table by its known header. Return None if it has none.

    If it is `open_ended`, the last cell is the rest of its line, punctuation and all.
    """
    text, layout = _prepared(text, UNSAID)
    known = _known_layout(text, is_header, layout, marks)
    return _table(text, source, known, open_ended=open_ended) if known else None


def looks_tabular(text: str, is_header: IsHeader) -> bool:
    """Return True if a text has tabs in most of its lines, or a known header of several cells."""
    text, layout = _prepared(text[:SAMPLE_LENGTH], UNSAID)
    known = _known_layout(text, is_header, layout, _MARKS)
    lines = [line for line in text.split("\n") if line.strip()]
    tabbed = sum(bool(BARE["\t"].search(line)) for line in lines)
    return bool(layout.separator or (known and known.separator)) or 2 * tabbed > len(lines)


def _prepared(text: str, layout: TableFormat) -> tuple[str, TableFormat]:
    """Take in Excel's own hint, sep=;, and blank the lines above a header that was named."""
    text, hint = without_hint(text)
    if layout.separator is None:
        layout = replace(layout, separator=hint)
    if layout.header:
        *above, text = text.split("\n", layout.header - 1)
        text = "\n" * len(above) + text
    return text, layout


def _table(
    text: str, source: str, layout: TableFormat, trusted: bool = False, open_ended: bool = False
) -> Table:
    separator = layout.separator or ""
    text, _ = _prepared(text, layout)
    rows = read_rows(text, source, separator, trusted)
    if layout.header:
        if not rows or rows[0].line != layout.header:
            raise refused(source, layout.header, tr("there is no header here"))
        header, *rows = rows
        headings = list(map(unguarded, header.cells))
        rows = [row for row in rows if row.cells != header.cells or len(headings) == 1]
    else:
        header, rows = None, without_titles(rows)
        widest = max((len(row.cells) for row in rows), default=1)
        headings = [""] * widest
    width = len(headings)
    if width > MOST_COLUMNS:
        raise ForewordError(tr("A table may have {most:,} columns.", most=MOST_COLUMNS))
    if open_ended:
        rows = [with_open_end(row, separator, width) for row in rows]
    for row in rows:
        if len(row.cells) > width:
            problem = tr("there are {count} cells, not {width}", count=len(row.cells), width=width)
            raise refused(source, row.line, problem, tr(_QUOTE_IT))
    if separator in (",", ";") and not trusted:
        _require_no_loose_mark(rows, source, separator, header)
    rows = [
        Row(row.line, [*map(unguarded, row.cells), *[""] * (width - len(row.cells))], row.text)
        for row in rows
    ]
    return Table(headings, rows[:-1], rows[-1]) if ends_in_total(rows) else Table(headings, rows)


def _require_no_loose_mark(rows: list[Row], source: str, mark: str, header: Row | None) -> None:
    """Refuse “1,Well, no” where the count of its cells cannot show that it was split in error."""
    if header and (
        mark not in bare_marks(header.text)
        or all(row.text.count(mark) >= len(header.cells) - 1 for row in rows)
    ):
        return
    for row in rows:
        if f"{mark} " in outside_quotes(row.text) and mark in bare_marks(row.text):
            problem = tr("it is not clear whether “{mark}” parts two cells", mark=f"{mark} ")
            raise refused(source, row.line, problem, tr(_QUOTE_IT))


def ends_in_total(rows: Sequence[Row]) -> bool:
    """Return True if the last row sums or counts the rest, with no text but such as “Total”."""
    if len(rows) < 3:
        return False
    *above, last = (row.cells for row in rows)
    if is_number(last[0]) and not any(map(_SUM.fullmatch, last)):
        return False
    if not all(is_number(cell) or _SUM.fullmatch(cell) for cell in last if cell):
        return False
    for at, cell in enumerate(last):
        if is_number(cell):
            numbers = [row[at] for row in above if at < len(row) and is_number(row[at])]
            for value in _as_decimal, _as_whole:
                expected = sum(map(value, numbers)) if numbers else len(above)
                if math.isclose(value(cell), expected, rel_tol=1e-4):
                    return True
    return False


def _as_decimal(cell: str) -> float:
    try:
        return float(cell.replace("−", "-").replace(",", "."))
    except ValueError:
        return math.nan


def _as_whole(cell: str) -> float:
    """Read the marks in a number as parting its thousands."""
    return _as_decimal(re.sub(r"[.,'\s]", "", cell))


def _known_layout(
    text: str, is_header: IsHeader, layout: TableFormat, marks: str
) -> TableFormat | None:
    if layout.header == 0:
        return None
    within = 1 if layout.header else HEADER_WITHIN
    headers = [
        (row, mark)
        for mark in (marks if layout.separator is None else layout.separator)
        if (row := _known_header(sample_rows(text, mark), mark, is_header, within))
    ]
    if headers:
        row, mark = min(headers, key=lambda header: (header[0].line, -len(header[0].cells)))
        return replace(layout, separator=mark, header=row.line)
    rows = sample_rows(text, "")
    for at, row in enumerate(rows[:within]):
        if is_header([heading_key(row.cells[0])]):
            below = "\n".join(each.text for each in rows[at + 1 :])
            if layout.separator is not None:
                return replace(layout, header=row.line)
            if parting_marks(below)[0] and not layout.header:
                return None  # the title of a table, such as “Sentences”
            return replace(layout, separator="\t" * ("\t" in bare_marks(below)), header=row.line)
        if not is_title(rows, at):
            break
    return None


def _known_header(rows: list[Row], mark: str, is_header: IsHeader, within: int) -> Row | None:
    """Find the row that has a known heading, and nothing but titles above it."""
    found = None
    for at, row in enumerate(rows[:within]):
        if mark not in row.text or not is_header(list(map(heading_key, row.cells))):
            continue
        above, below = rows[:at], rows[at + 1 :]
        is_bare = mark in bare_marks(f"{row.text}q")
        goes_on = is_mostly(lambda line: mark in line, (each.text for each in below))
        is_clean = is_bare and not any(map(FINAL_MARK.search, row.cells))
        if not (goes_on or is_clean):
            continue  # a sentence, such as “Text, please”
        names, alike = header_evidence(row, below)
        is_widest = all(len(each.cells) < max(2, len(row.cells)) for each in above)
        is_top = is_widest and (is_bare or not above)
        no_sentence_above = not any(FINAL_MARK.search(each.text) for each in above)
        if (names and (is_top or no_sentence_above)) or (is_top and not alike):
            found = row
            if not below or len(below[0].cells) <= len(row.cells):
                break  # otherwise it may be a title, above a wider header
    return found


def _separator_by_shape(text: str, source: str, layout: TableFormat) -> str:
    sure, possible = parting_marks(text)
    if len(sure) == 1 or not (sure or possible):
        return "".join(sure)
    marks = sure or possible
    rows = sample_rows(text, "")
    row = next((each for each in rows if marks[0] in bare_marks(each.text)), rows[0])
    names = [name for name, mark in SEPARATORS.items() if mark in (*marks, "")]
    likeliest_first = (*marks, "") if sure else ("", *marks)
    raise UnclearTableError(
        tr(
            "{source}, line {line}: it is not clear how “{text}” is parted into cells.",
            source=source,
            line=row.line,
            text=row.text[:60],
        ),
        f"Give {' or '.join(f'--separator {name}' for name in names)}.",
        {tr(PARTED_BY[mark]): replace(layout, separator=mark) for mark in likeliest_first},
    )


def _header_by_shape(text: str, source: str, layout: TableFormat) -> int:
    rows = sample_rows(text, layout.separator or "")
    top = top_row(rows)
    if not rows[top + 1 :]:
        return 0
    row = rows[top]
    names, alike = header_evidence(row, rows[top + 1 :])
    if len(row.cells) == 1:  # a word above sentences may be their heading, or the first of them
        if not (names and all(has_words(each.text) for each in rows[1:])):
            return 0
    elif alike and (not names or is_number(row.cells[0])):
        return 0
    elif names and not alike:
        return row.line
    raise UnclearTableError(
        tr(
            "{source}, line {line}: it is not clear whether “{text}” is a header.",
            source=source,
            line=row.line,
            text=row.text[:60],
        ),
        f"Give --header {row.line} if it is, or --header 0.",
        {
            tr("It is a header"): replace(layout, header=row.line),
            tr("It is a row like the others"): replace(layout, header=0),
        },
    )


def write_rows(
    path: Path, columns: Sequence[str], rows: Iterable[Sequence[object]], private: bool = False
) -> None:
    """Write CSV with the byte order mark that Excel needs, in which no text becomes a formula."""
    with (
        replacing(path, private) as scratch,
        scratch.open("w", encoding="utf-8-sig", errors="replace", newline="") as file,
    ):
        writer = csv.writer(file)
        writer.writerow(map(guarded, columns))
        writer.writerows(map(guarded, row) for row in rows)


def guarded(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.lstrip(" ").startswith(_FORMULA) else cell


def unguarded(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and guarded(cell[1:]) == cell else cell
