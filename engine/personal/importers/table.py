"""The tables of words and abbreviations that people keep, and that Foreword exports."""

import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace

from ...base.errors import ForewordError
from ...base.translation import tr
from ...text import tables
from ...text.rows import Row, bare_marks, read_rows, with_open_end
from ...text.table_shape import spaces_in
from ...text.words import WORD, fold
from ..saved_phrase import LONGEST_PHRASE
from ..terms import is_term, may_be_banned
from ..word_list import SkipReason, WordList

_HEADINGS = {
    **dict.fromkeys(["word", "words"], "word"),
    **dict.fromkeys(["phrase", "phrases", "expansion", "text"], "phrase"),
    **dict.fromkeys(["abbreviation", "abbreviations", "shortcut"], "abbreviation"),
    **dict.fromkeys(["count", "frequency"], "count"),
    "kind": "kind",
}
_COUNT = re.compile(r"(\d{1,3}(?:[,.'\s]\d{3})+|\d+)(?:[.,]0{1,2})?")
_LARGE_COUNT = re.compile(r"\d(?:[.,]\d+)?[eE]\+\d\d?")  # as a spreadsheet or R writes one
_MARKS = "\t,;="
_AFTER_FIRST_WORD = re.compile(r'\s*(?:"[^"]*"|\S[^\s,;=]*) *([,;=])')


def read_table(text: str, source: str) -> WordList:
    """Read columns by their headings, or else lines by their shape.

    A table is the user's own to mend, so a bad row stops the import.
    """
    table = tables.headed_table(text, source, _is_header, _MARKS, open_ended=True)
    if not table:
        return _read_lines(text, source)
    columns = [_HEADINGS.get(tables.heading_key(heading), "") for heading in table.headings]
    found = _entries(table.rows, source, columns)
    if table.total:
        _skip(found, table.total, SkipReason.TOTAL)
    return found


def _is_header(headings: Sequence[str]) -> bool:
    """True for two known headings, or for “word”. Any other may be an entry itself."""
    columns = [_HEADINGS[heading] for heading in headings if heading in _HEADINGS]
    return "word" in columns or (len(columns) > 1 and "phrase" in columns)


def _read_lines(text: str, source: str) -> WordList:
    """Read lines of a word and perhaps its count, or of a phrase, perhaps after its abbreviation.

    The separator is the mark after each line's first word. Where the lines disagree, or some are
    plainly phrases, every reading that holds is kept for the user to choose from.
    """
    lines = read_rows(text, source, "", trusted=True)
    marks = list(dict.fromkeys(filter(None, (_mark_of(row.text) for row in lines))))
    if "\t" in marks:
        try:
            return _by_lines(_parted(text, source, "\t"), source)
        except ForewordError:  # the tab may be the stray, so blame a row by the first separator
            _by_lines(_parted(text, source, marks[0]), source)
            raise
    has_phrases = any(spaces_in(row.cells[0]) and not _mark_of(row.text) for row in lines[1:])
    is_punctuation = marks in ([","], [";"]) and not bare_marks(text)
    if len(marks) < 2 and not (has_phrases and is_punctuation):
        return _by_lines(_parted(text, source, "".join(marks)), source)
    each_its_own = [
        replace(row, line=line.line)
        for line in lines
        for row in _parted(line.text, source, _mark_of(line.text))
    ]
    readings = {}
    if len(marks) > 1:
        readings[tr("The first mark of each line parts it")] = _by_lines(each_its_own, source)
    begin_sentences = is_punctuation and all(row.cells[0][:1].isupper() for row in lines)
    for mark in ("", *marks) if begin_sentences else (*marks, ""):
        with suppress(ForewordError):
            readings[tr(tables.PARTED_BY[mark])] = _by_lines(_parted(text, source, mark), source)
    first = next(iter(readings.values()), None) or _by_lines(each_its_own, source)
    return replace(first, readings=readings if len(readings) > 1 else {})


def _mark_of(line: str) -> str:
    bare = bare_marks(line)
    first = _AFTER_FIRST_WORD.match(line)
    return first[1] if first and "\t" not in bare else next(iter(bare), "")


def _parted(text: str, source: str, mark: str) -> list[Row]:
    return [with_open_end(row, mark, 2) for row in read_rows(text, source, mark)]


def _by_lines(rows: list[Row], source: str) -> WordList:
    is_phrase = [len(row.cells) == 1 and spaces_in(row.cells[0]) > 0 for row in rows[:2]]
    title, rows = (rows[0], rows[1:]) if is_phrase == [True, False] else (None, rows)
    total, rows = (rows[-1], rows[:-1]) if tables.ends_in_total(rows) else (None, rows)
    found = _entries(rows, source, [])
    for row, reason in (title, SkipReason.TITLE), (total, SkipReason.TOTAL):
        if row:
            _skip(found, row, reason)
    return found


def _skip(found: WordList, row: Row, reason: SkipReason) -> None:
    found.skip(" ".join(filter(None, row.cells)), reason)


def _entries(rows: Iterable[Row], source: str, columns: list[str]) -> WordList:
    found = WordList()
    for row in rows:
        try:
            _add(found, dict(zip(columns, row.cells, strict=False)) or _by_shape(row.cells))
        except ValueError as error:
            message = tr(
                "{source}, line {line}: {problem}. Nothing was imported.",
                source=source,
                line=row.line,
                problem=error,
            )
            raise ForewordError(message) from error
    return found


def _add(found: WordList, entry: dict[str, str]) -> None:
    text = entry.get("word") or entry.get("phrase", "")
    kind = fold(entry.get("kind", "word" if entry.get("word") else "phrase"))
    abbreviation = entry.get("abbreviation", "")
    if not text.strip():
        raise ValueError(tr("the word or phrase is missing"))
    if kind == "phrase" or abbreviation:
        if len(text) > LONGEST_PHRASE:
            raise ValueError(tr("the phrase has over {limit:,} characters", limit=LONGEST_PHRASE))
        if len(abbreviation.split()) > 1:
            raise ValueError(
                tr("“{text}” has a space, so it is no abbreviation", text=abbreviation[:40])
            )
        found.add_phrase(text, abbreviation)
    elif not (may_be_banned if kind == "never" else is_term)(text):
        raise ValueError(tr("“{text}” is not one word", text=text[:40]))
    elif kind == "word":
        found.words.append((text, _count(entry.get("count") or "0")))
    elif kind == "never":
        found.banned.append(text)
    else:
        raise ValueError(tr("the kind “{kind}” is not word, phrase or never", kind=kind[:40]))


def _by_shape(cells: list[str]) -> dict[str, str]:
    if len(cells) > 2:
        raise ValueError(tr("there are more than two cells; give the columns headings"))
    first, rest, *_ = *map(tables.unguarded, cells), ""
    if not rest:
        return {"phrase" if spaces_in(first) else "word": first}
    is_short = sum(map(str.isdecimal, rest)) < 7  # longer is a phone number
    if (_COUNT.fullmatch(rest) and is_short) or _LARGE_COUNT.fullmatch(rest):
        return {"word": first, "count": rest}
    if _COUNT.fullmatch(first) and WORD.fullmatch(rest):
        raise ValueError(tr("this may be a count or an abbreviation; give the columns headings"))
    return {"abbreviation": first, "phrase": rest}


def _count(cell: str) -> int:
    if _LARGE_COUNT.fullmatch(cell):
        cell = f"{float(cell.replace(',', '.')):.0f}"
    match = _COUNT.fullmatch(cell)
    if not match:
        raise ValueError(tr("the count “{text}” is not written as a whole number", text=cell[:40]))
    return int(re.sub(r"\D", "", match[1])[:9])
