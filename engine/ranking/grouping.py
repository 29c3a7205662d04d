"""Reading the rows of a table as running text, where each holds a word, a mark or a region."""

import logging
from collections.abc import Iterable, Sequence
from itertools import groupby, pairwise

import regex

from ..base.errors import ForewordError
from ..base.translation import tr
from ..text.table_shape import is_number
from ..text.tables import heading_key
from .lists import SentenceList
from .sheet import Sheet

# The words of headings that tell texts apart, and of those that number the words of one.
_OF_TEXTS = {"condition", "cond", "version", "variant", "subject", "subj", "participant"}
_OF_PLACES = {"position", "pos", "zone", "word", "token"}
_CLOSES = regex.compile(r"""[\p{Pe}\p{Pf}.,;:!?…%'"]+(?!\S)""")
_OPENS = regex.compile(r"""(?r)(?<!\S)[\p{Ps}\p{Pi}¿¡$£€]+""")


class MixedGroupError(ForewordError):
    """Rows that would be read as one text, though another column seems to tell them apart."""

    def __init__(self, column: str, line: int) -> None:
        self.column = column
        self.question = tr(
            "At line {line}, “{column}” changes among rows that would be read as one text.",
            line=line,
            column=column,
        )
        super().__init__(
            f"{self.question} Add --group {column} if a new text begins there, or --across "
            f"{column} if the text goes on."
        )


def joined(pieces: Iterable[str], tokenized: bool = False) -> str:
    """Write words, marks and regions as prose, or, for a `tokenized` model, with spaces between.

    >>> joined(["While he ate", ",", "she said", '"', "no", ".", '"'])
    'While he ate, she said "no."'
    """
    written: list[str] = []
    is_quoting, hugs_next = False, True
    for piece in filter(None, map(str.strip, pieces)):
        opens_quote = piece.startswith('"') and not is_quoting
        hugs_last = bool(_CLOSES.match(piece)) and not opens_quote
        is_spaced = bool(written) if tokenized else not (hugs_next or hugs_last)
        written.append(" " * is_spaced + piece)
        is_quoting ^= piece.count('"') % 2 == 1
        hugs_next = bool(_OPENS.match(piece)) or (is_quoting and piece.split()[-1] == '"')
    return "".join(written)


def grouped(listed: SentenceList, group: Sequence[str], across: Sequence[str] = ()) -> list[range]:
    """Find the rows that follow each other and agree in the `group` columns.

    It refuses to join rows that another column tells apart, unless that is named in `across`.
    """
    sheet = listed.sheet
    columns = list(map(sheet.named, group))
    for column in columns:
        if "" in (cells := sheet.texts(column)):
            raise ForewordError(
                tr(
                    "Line {line} has no “{column}”, so it is not clear which text it belongs to.",
                    line=sheet.lines[cells.index("")],
                    column=sheet.columns[column],
                )
            )
    runs = _runs(sheet, columns)
    keys = set(zip(*map(sheet.labels, columns), strict=True))
    if len(runs) == len(sheet.rows) > len(keys):
        raise ForewordError(
            tr(
                "The rows of one text do not follow each other. Sort the table by {columns}.",
                columns=", ".join(group),
            )
        )
    _tell_of_capitals(sheet, columns, runs)
    columns += map(sheet.named, across)
    others = {
        name: cells
        for at, name in enumerate(sheet.columns)
        if at not in columns and (cells := sheet.texts(at)) != listed.sentences
    }
    _require_one_text_each(others, _runs(sheet, columns), sheet.lines)
    return runs


def _runs(sheet: Sheet, columns: Sequence[int]) -> list[range]:
    keys = zip(*map(sheet.labels, columns), strict=True)
    runs = (list(run) for _, run in groupby(enumerate(keys), lambda pair: pair[1]))
    return [range(run[0][0], run[-1][0] + 1) for run in runs]


def _tell_of_capitals(sheet: Sheet, columns: Sequence[int], runs: list[range]) -> None:
    """Say where only capitals part two texts: a and A may be two conditions, or a slip."""
    keys = list(zip(*(map(str.casefold, sheet.labels(at)) for at in columns), strict=True))
    if row := next((run.start for run in runs[1:] if keys[run.start] == keys[run.start - 1]), 0):
        notice = tr(
            "A new text begins at line {line}, where the group changes only in its capitals.",
            line=sheet.lines[row],
        )
        logging.getLogger("foreword").warning("%s", notice)


def _require_one_text_each(
    columns: dict[str, list[str]], runs: list[range], lines: Sequence[int]
) -> None:
    """Refuse runs in which a condition changes, or any column that is laid out as one would be.

    The second is no matter where a column numbers the rows of each run from first to last.
    """
    is_numbered = any(_numbers_rows(name, cells, runs) for name, cells in columns.items())
    suspects = []
    for name, cells in columns.items():
        changing = [run for run in runs if len(set(cells[run.start : run.stop])) > 1]
        if not changing:
            continue
        values = [cells[run.start : run.stop] for run in changing]
        is_named = not _OF_TEXTS.isdisjoint(heading_key(name).split("_"))
        in_blocks = all(map(_is_in_blocks, values))
        if is_named or (not is_numbered and (in_blocks or all(map(_is_in_turn, values)))):
            changed = next(at for at in changing[0] if cells[at] != values[0][0])
            suspects.append((not is_named, is_number(values[0][0]), not in_blocks, changed, name))
    if suspects:
        *_, changed, name = min(suspects)
        raise MixedGroupError(name, lines[changed])


def _numbers_rows(name: str, cells: list[str], runs: list[range]) -> bool:
    """True if a column counts up in each run, and is not merely the number of the table's row."""
    if not all(cell.isdecimal() and len(cell) < 19 for cell in cells):
        return False
    rises = [int(before) < int(after) for before, after in pairwise(cells)]
    is_place = not _OF_PLACES.isdisjoint(heading_key(name).split("_"))
    in_each = all(all(rises[run.start : run.stop - 1]) for run in runs)
    return in_each and (is_place or not all(rises))


def _is_in_blocks(values: list[str]) -> bool:
    """True for a a a b b b."""
    sizes = [len(list(block)) for _, block in groupby(values)]
    return len(sizes) == len(set(values)) and min(sizes) > 1


def _is_in_turn(values: list[str]) -> bool:
    """True for a b a b a b."""
    period = len(set(values))
    return len(values) >= 2 * period and values[period:] == values[:-period]
