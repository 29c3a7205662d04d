"""Lists of sentences, read from the files that people keep them in."""

import json
import logging
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from ..base.errors import ForewordError
from ..base.translation import tr, tr_n
from ..text import tables
from ..text.files import name_of, plain_suffix, read_text, with_plain_line_ends
from ..text.table_shape import has_words, is_mostly
from ..text.tables import MOST_COLUMNS, UNSAID, TableFormat, UnclearTableError
from .sheet import Sheet

LARGEST_LIST = 50_000_000  # bytes
_HEADINGS = (
    *("sentence", "sentences", "text", "candidate", "hypothesis", "stimulus", "stimuli"),
    *("line", "utterance"),
)
_LINES_TOLD = 5
_ROWS_WEIGHED = 100  # to offer the likeliest column first
_JSON = re.compile(r'\s*(?:\[\s*)?\{\s*"|\s*\[\s*"')
_NOT_SPACE = re.compile(r"\S")
_ID = re.compile(r"[^\s\d]*\d\S*")


class WhichColumnError(UnclearTableError):
    def __init__(self, source: str, sheet: Sheet, layout: TableFormat) -> None:
        def wordiness(at: int) -> int:
            cells = {str(row[at]) for row in sheet.rows[:_ROWS_WEIGHED]}
            return sum(map(str.isalpha, "".join(cells)))

        first = sheet.rows[0] if sheet.rows else [""] * len(sheet.columns)
        shown = zip(sheet.columns[:12], first, strict=False)  # a name alone may be just column_1
        listed = ", ".join(f"“{column[:30]}” ({str(cell)[:40]})" for column, cell in shown)
        super().__init__(
            tr("It is not clear which column of {source} holds the sentences.", source=source),
            f"Name one of {listed} with --column, or head it “sentence”.",
            {
                f"{name[:30]}: {str(first[at])[:40]}": replace(layout, column=name)
                for at, name in sorted(enumerate(sheet.columns), key=lambda c: -wordiness(c[0]))
            },
        )
        self.columns = sheet.columns


@dataclass(frozen=True)
class SentenceList:
    sheet: Sheet  # every column of the input
    sentences: list[str]  # one for each row

    @classmethod
    def of(cls, sentences: list[str]) -> "SentenceList":
        return cls(Sheet(["sentence"], list(zip(sentences))), sentences)


def read_list(path: Path, layout: TableFormat = UNSAID) -> SentenceList:
    return parse_list(read_text(path, LARGEST_LIST), name_of(path), plain_suffix(path), layout)


def parse_list(
    text: str, source: str, suffix: str = "", layout: TableFormat = UNSAID
) -> SentenceList:
    """Read plain lines, CSV, TSV, JSON or JSON Lines. Without a suffix, the text tells which."""
    text = with_plain_line_ends(text)
    if is_json(text, suffix):
        sheet, found = _from_json(text, source, layout)
    elif suffix in (".csv", ".tsv") or layout != UNSAID or is_table(text):
        named = [layout.column] if layout.column and not layout.column.isdecimal() else []
        sheet = parse_sheet(text, source, suffix, [*named, *_HEADINGS], layout)
        if sheet.columns == ["column_1"]:
            sheet = replace(sheet, columns=["sentence"])
        found = sheet.texts(_sentence_column(sheet, source, layout))
    else:
        return SentenceList.of(list(filter(None, map(str.strip, text.split("\n")))))
    kept = [index for index, sentence in enumerate(found) if sentence.strip()]
    if blank := [line for line, text in zip(sheet.lines, found, strict=True) if not text.strip()]:
        _say_left_out(source, blank)
    return SentenceList(
        Sheet(sheet.columns, [sheet.rows[at] for at in kept], [sheet.lines[at] for at in kept]),
        [found[at].replace("\n", " ").strip() for at in kept],
    )


def parse_sheet(
    text: str, source: str, suffix: str, headings: Sequence[str], layout: TableFormat = UNSAID
) -> Sheet:
    """Read a table, whose header may have one of these headings, or JSON objects as its rows."""
    text = with_plain_line_ends(text)
    if is_json(text, suffix):
        rows = [(line, row) for line, row in json_rows(text, source) if isinstance(row, dict)]
        return _of_objects(rows)
    table = tables.read_table(text, source, tables.has_any(headings), layout)
    if table.total:
        say_total_left_out(source, table.total.line)
    return Sheet.of(table)


def say_total_left_out(source: str, line: int) -> None:
    notice = tr("{source}, line {line}: the total is left out.", source=source, line=line)
    logging.getLogger("foreword").warning("%s", notice)


def _say_left_out(source: str, lines: Sequence[int]) -> None:
    notice = tr_n(
        "{n:,} row of {source} has no text, and is left out: line {lines}.",
        "{n:,} rows of {source} have no text, and are left out: lines {lines}.",
        len(lines),
        source=source,
        lines=", ".join(map(str, lines[:_LINES_TOLD])) + ", …" * (len(lines) > _LINES_TOLD),
    )
    logging.getLogger("foreword").warning("%s", notice)


def is_json(text: str, suffix: str) -> bool:
    return suffix in (".json", ".jsonl", ".ndjson") or bool(_JSON.match(text))


def is_table(text: str) -> bool:
    """True if a text whose name does not say so is a table, and not plain lines."""
    is_known = tables.has_any(_HEADINGS)
    return tables.looks_tabular(text, lambda row: len(row) > 1 and is_known(row))


def json_rows(text: str, source: str) -> Iterator[tuple[int, Any]]:
    """Yield each JSON value with its line. A top-level array yields its items, numbered from 1."""
    decoder = json.JSONDecoder()
    at, line = 0, 1
    while True:
        match = _NOT_SPACE.search(text, at)
        if not match:
            return
        line += text.count("\n", at, match.start())
        is_first = not at
        try:
            value, at = decoder.raw_decode(text, match.start())
        except (ValueError, RecursionError) as error:
            cause = getattr(error, "msg", tr("too deep or too long"))
            # A comma too many or a bracket too few is noticed only at what comes next.
            line += text[match.start() : getattr(error, "pos", 0)].rstrip().count("\n")
            raise ForewordError(
                tr(
                    "{source}, line {line}: this is not JSON ({cause}).",
                    source=source,
                    line=line,
                    cause=cause,
                )
            ) from error
        if isinstance(value, list) and is_first and not _NOT_SPACE.search(text, at):
            yield from enumerate(value, 1)
        else:
            yield line, value
        line += text.count("\n", match.start(), at)


def _from_json(text: str, source: str, layout: TableFormat) -> tuple[Sheet, list[str]]:
    """Read JSON rows. One with several sentences stands once for each, as do its other lists."""
    objects, found = [], list[Any]()
    for line, value in json_rows(text, source):
        row = value if isinstance(value, dict) else {"sentence": value}
        field = _sentence_field(row, source, layout) if row is value else "sentence"
        held = row.get(field)
        if held is None and field in row:  # an empty cell, as pandas writes it
            held = ""
        sentences = held if isinstance(held, list) else [held]
        if not all(isinstance(sentence, str) for sentence in sentences):
            raise ForewordError(
                tr(
                    "{source}, line {line}: expected a string, or a “sentence” field.",
                    source=source,
                    line=line,
                )
            )
        found += sentences
        beside = [key for key, each in row.items() if isinstance(each, list) and held is sentences]
        beside = [key for key in beside if len(row[key]) == len(sentences)]
        objects += [
            (line, row | {key: row[key][at] for key in beside}) for at in range(len(sentences))
        ]
    return _of_objects(objects), found


def _of_objects(objects: Sequence[tuple[int, dict[str, Any]]]) -> Sheet:
    columns = list(dict.fromkeys(key for _, each in objects for key in each))
    if len(columns) > MOST_COLUMNS:
        raise ForewordError(tr("A table may have {most:,} columns.", most=MOST_COLUMNS))
    rows = [tuple(map(each.get, columns)) for _, each in objects]
    return Sheet(columns, rows, [line for line, _ in objects])


def _sentence_field(row: dict[str, Any], source: str, layout: TableFormat) -> str:
    """Find the field that is named, or has a usual name, or is the only text."""
    fields = {key.lower(): key for key, held in row.items() if isinstance(held, str | list)}
    empty = {key.lower(): key for key, held in row.items() if held is None}
    names = [layout.column.lower()] if layout.column else [*_HEADINGS, "hypotheses"]
    if named := [each[name] for each in (fields, empty) for name in names if name in each]:
        return named[0]
    texts = {key: held for key, held in row.items() if isinstance(held, str)}
    if len(texts) > 1 and not layout.column:
        raise WhichColumnError(source, Sheet(list(texts), [list(texts.values())]), layout)
    return "" if layout.column else next(iter(texts), "")


def _sentence_column(sheet: Sheet, source: str, layout: TableFormat) -> int:
    """Find the column that is named, or has a usual heading, or is the only one with sentences.

    A usual heading may also stand over ids, as “line” often does.
    """
    if layout.column:
        return sheet.named(layout.column)
    if len(sheet.columns) == 1:
        return 0

    def cells(column: int) -> Iterator[str]:
        return (row[column] for row in sheet.rows)

    worded = [at for at in range(len(sheet.columns)) if is_mostly(has_words, cells(at))]
    headed = [at for name in _HEADINGS if (at := sheet.find([name])) is not None]
    usual = [at for at in headed if not is_mostly(_ID.fullmatch, cells(at))]
    if usual:
        return next((at for at in usual if at in worded), usual[0])
    if len(worded) != 1:
        raise WhichColumnError(source, sheet, layout)
    return worded[0]
