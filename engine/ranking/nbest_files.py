"""Reading n-best lists and their references, in whichever form they come."""

import html
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path

from ..base.errors import ForewordError
from ..base.translation import tr
from ..text.files import name_of, plain_suffix, read_text, with_plain_line_ends
from ..text.table_shape import is_mostly, is_number
from ..text.tables import (
    TOTAL,
    UNSAID,
    TableFormat,
    UnclearTableError,
    has_any,
    heading_key,
    looks_tabular,
)
from .lists import LARGEST_LIST, is_json, parse_sheet, say_total_left_out
from .nbest_json import REFERENCES, SCORES, from_json, log_probs
from .sheet import Sheet
from .utterance import IDS, Utterance, is_score

ACOUSTIC_SCALE = 0.1  # Kaldi's usual one
_KALDI_TEXTS = ("words_text", "text")
# The second names are those of steps/rnnlmrescore.sh, whose other lmwt files are partial costs.
_ACOUSTIC_COSTS, _GRAPH_COSTS = ("ac_cost", "acwt"), ("lm_cost", "lmwt.withlm")
_KALDI_KEY = re.compile(r"(\S+)-(0|[1-9]\d{0,8})")
_MOSES_SPAN = re.compile(r" \|\d+-\d+\|")
_DECIMAL_MARK = re.compile(r"\d([.,])(?!\d{3}$)\d+(?:[eE][-+]?\d+)?$")  # 1,234 may be a thousand
_HYPOTHESES = ("hypothesis", "text", "transcript", "sentence")
_NAMES = (*IDS, "utterance")
_NO_SCORES = "none"  # in place of a column's name


@dataclass(frozen=True)
class _Line:
    utterance: str
    text: str
    score: float | None
    reference: str | None = None


def read_nbest(
    path: Path, acoustic_scale: float = ACOUSTIC_SCALE, layout: TableFormat = UNSAID
) -> list[Utterance]:
    """Read JSON, Moses's format, a table, or Kaldi's text or folder. The content tells which."""
    if path.is_dir():
        path = _first_in(path, _KALDI_TEXTS) or path / "text"
    text, source, suffix = _read(path), name_of(path), plain_suffix(path)
    first = text.lstrip().partition("\n")[0]
    if is_json(text, suffix) or first.startswith(("{", "[")):
        utterances = list(from_json(text, source))
    elif "|||" in first:
        utterances = _grouped(_moses(text, source))
    elif _is_table(text, suffix, first):
        utterances = _grouped(_table(text, source, suffix, layout))
    else:
        utterances = _grouped(_kaldi(text, path, acoustic_scale))
    if not utterances:
        raise ForewordError(tr("There are no rows in {source}.", source=source))
    return utterances


def _is_table(text: str, suffix: str, first: str) -> bool:
    """Tell a table from Kaldi's lines, which may have a tab after their key."""
    if _KALDI_KEY.fullmatch(first.partition("\t")[0]):
        return False
    return suffix in (".csv", ".tsv") or looks_tabular(text, _has_usual_headings)


def _has_usual_headings(headings: Sequence[str]) -> bool:
    return has_any(_NAMES)(headings) and has_any(_HYPOTHESES)(headings)


def files_of(path: Path) -> list[Path]:
    """List every file that `read_nbest` may read for this path."""
    folder = path if path.is_dir() else path.parent
    names = *_KALDI_TEXTS, *_ACOUSTIC_COSTS, *_GRAPH_COSTS, "words.txt"
    return [path, *map(folder.joinpath, names)]


def with_references(utterances: list[Utterance], path: Path) -> list[Utterance]:
    """Attach references, from Kaldi's lines of an id and its words or from a line for each list."""
    text = _read(path)
    keyed = {key: rest for _, key, rest in _keyed(text)}
    names = [utterance.name for utterance in utterances]
    lacking = [name for name in names if name not in keyed]
    lines = text.rstrip("\n").split("\n")
    if len(lines) != len(utterances):
        lines = list(filter(str.strip, lines))
    if not lacking:
        references = [keyed[name] for name in names]
    elif 2 * len(lacking) <= len(names) and not all(map(str.isdecimal, names)):
        raise ForewordError(
            tr("{source} has no line for “{name}”.", source=path, name=lacking[0][:60])
        )
    elif len(lines) == len(utterances):
        references = [html.unescape(line).strip() for line in lines]
    else:
        raise ForewordError(
            tr(
                "{source} must have a line for each of the {count:,} lists, in their order or "
                "after their ids.",
                source=path,
                count=len(utterances),
            )
        )
    return [
        replace(utterance, reference=reference, fields=utterance.fields | {"reference": reference})
        for utterance, reference in zip(utterances, references, strict=True)
    ]


def _moses(text: str, source: str) -> Iterator[_Line]:
    """Parse Moses's lines: number ||| translation ||| feature scores ||| total."""
    for number, line in enumerate(text.split("\n"), 1):
        cells = [cell.strip() for cell in line.split("|||")]
        if len(cells) > 1:
            total = cells[min(3, len(cells) - 1)] if len(cells) > 2 else None
            score = None if total is None else _number(total, _place(source, number))
            yield _Line(cells[0], html.unescape(_MOSES_SPAN.sub("", cells[1])), score)
        elif cells[0]:
            raise ForewordError(
                tr("{source}, line {line}: expected “|||”.", source=source, line=number)
            )


def _kaldi(text: str, path: Path, acoustic_scale: float) -> Iterator[_Line]:
    """Parse the lines of Kaldi's nbest-to-linear, "utterance-1 words", and its files of costs."""
    rows = []
    for number, key, words in _keyed(text):
        match = _KALDI_KEY.fullmatch(key)
        if not match:
            raise ForewordError(
                tr(
                    "{source}, line {line}: this is not an n-best list. Expected JSON, Moses’s "
                    "“0 ||| words ||| …” or Kaldi’s “utterance-1 words”.",
                    source=name_of(path),
                    line=number,
                )
            )
        rows.append((key, match[1], int(match[2]), words))
    symbols = _symbols([words for *_, words in rows], path)
    costs = [
        (file, _costs(file), scale)
        for names, scale in ((_ACOUSTIC_COSTS, acoustic_scale), (_GRAPH_COSTS, 1))
        if (file := _first_in(path.parent, names))
    ]
    places = {name: place for place, name in enumerate(dict.fromkeys(row[1] for row in rows))}
    for key, name, _, words in sorted(rows, key=lambda row: (places[row[1]], row[2])):
        total = 0.0
        for file, listed, scale in costs:
            if key not in listed:
                raise ForewordError(tr("{source} has no line for “{name}”.", source=file, name=key))
            total -= scale * listed[key]
        spelled = " ".join(symbols.get(word, word) for word in words.split())
        yield _Line(name, spelled, total if costs else None)


def _first_in(folder: Path, names: Iterable[str]) -> Path | None:
    return next(filter(Path.exists, map(folder.joinpath, names)), None)


def _symbols(texts: list[str], path: Path) -> dict[str, str]:
    """Map Kaldi's integer ids to words. The map is empty if the texts are words already."""
    used = {word for text in texts for word in text.split()}
    if not used or not all(map(str.isdecimal, used)):
        return {}
    table = path.with_name("words.txt")
    symbols = {rest: word for _, word, rest in _keyed(_read(table))} if table.exists() else {}
    if used - symbols.keys():
        raise ForewordError(
            tr("{source} holds word numbers. Put their words.txt beside it.", source=path)
        )
    return symbols


def _costs(path: Path) -> dict[str, float]:
    return {key: _number(rest, _place(path, line)) for line, key, rest in _keyed(_read(path))}


def _table(text: str, source: str, suffix: str, layout: TableFormat) -> Iterator[_Line]:
    """Read a table with a row for each hypothesis. The layout's column is that of the scores."""
    sheet = parse_sheet(text, source, suffix, _HYPOTHESES, layout)
    name, words = sheet.find(_NAMES), sheet.find(_HYPOTHESES)
    if name is None or words is None:
        raise ForewordError(tr("{source} needs the columns “id” and “hypothesis”.", source=source))
    sheet = _without_totals(sheet, name, words, source)
    texts, reference = sheet.texts(words), sheet.find(REFERENCES)
    column = _score_column(sheet, name, words, source, layout)
    scores = None if column is None else _scores(sheet, column, texts, source)
    for at, (line, row) in enumerate(zip(sheet.lines, sheet.rows, strict=True)):
        if not row[name]:
            raise ForewordError(
                tr("{source}, line {line}: the id is missing.", source=source, line=line)
            )
        score = None if scores is None else scores[at]
        yield _Line(row[name], texts[at], score, None if reference is None else row[reference])


def _without_totals(sheet: Sheet, name: int, words: int, source: str) -> Sheet:
    """Leave out each row that has a label such as “u1 Total” for an id, and no words."""
    rows, lines = [], []
    for line, row in zip(sheet.lines, sheet.rows, strict=True):
        labels = row[name], row[name].rpartition(" ")[2], "" if row[name] else row[words]
        has_words = row[name] and row[words] and not is_number(row[words])
        if any(map(TOTAL.fullmatch, labels)) and not has_words:
            say_total_left_out(source, line)
        else:
            rows.append(row)
            lines.append(line)
    return Sheet(sheet.columns, rows, lines)


def _score_column(
    sheet: Sheet, name: int, words: int, source: str, layout: TableFormat
) -> int | None:
    """Find the recogniser's scores. Under an unknown heading they might be costs, so it asks."""
    if layout.column:
        return None if layout.column == _NO_SCORES else sheet.named(layout.column)
    if (usual := sheet.find(SCORES)) is not None:
        return usual
    lists = [list(rows) for _, rows in groupby(sheet.rows, lambda row: row[name])]
    possible = [
        column
        for at, column in enumerate(sheet.columns)
        if at not in (name, words)
        and is_mostly(is_number, sheet.texts(at))
        and any(_tells_apart([row[at] for row in rows]) for rows in lists)
    ]
    if not possible:
        return None
    answers = {column: replace(layout, column=column) for column in possible}
    answers[tr("None: the best of each list is first")] = replace(layout, column=_NO_SCORES)
    raise UnclearTableError(
        tr(
            "It is not clear which column of {source} holds the recogniser’s scores, of which "
            "higher is better.",
            source=source,
        ),
        f"Give --column {possible[0]}, or --column {_NO_SCORES} to go by the order of the rows.",
        answers,
    )


def _tells_apart(cells: list[str]) -> bool:
    """True if the cells of one list differ, and do not merely count its rows."""
    counts = all(cell.isdecimal() and len(cell) < 10 for cell in cells) and all(
        int(after) == int(before) + 1 for before, after in pairwise(cells)
    )
    return len(set(cells)) > 1 and not counts


def _scores(sheet: Sheet, column: int, texts: list[str], source: str) -> list[float]:
    cells = sheet.labels(column)
    marks = {found[1] for found in map(_DECIMAL_MARK.search, cells) if found}
    numbers = [
        _number(cell, _place(source, line), marks)
        for cell, line in zip(cells, sheet.lines, strict=True)
    ]
    steps = [len(text.split()) + 1 for text in texts]
    return log_probs(heading_key(sheet.columns[column]), numbers, steps)


def _grouped(lines: Iterable[_Line]) -> list[Utterance]:
    lists: dict[str, list[_Line]] = {}
    for line in lines:
        lists.setdefault(line.utterance, []).append(line)
    utterances = []
    for name, listed in lists.items():
        texts = [line.text for line in listed]
        scores = [line.score for line in listed if line.score is not None]
        reference = next((line.reference for line in listed if line.reference), None)
        given = scores if len(scores) == len(texts) else None
        fields = {"id": name, "hypotheses": texts, "scores": given, "reference": reference}
        kept = {key: value for key, value in fields.items() if value is not None}
        utterances.append(Utterance.of(kept, texts, given, reference))
    return utterances


def _keyed(text: str) -> Iterator[tuple[int, str, str]]:
    """Yield each line's number, first word and remainder."""
    for number, line in enumerate(text.split("\n"), 1):
        if words := line.split():
            yield number, words[0], " ".join(words[1:])


def _place(source: object, line: int) -> str:
    return tr("{source}, line {line}", source=source, line=line)


def _number(text: str, place: str, decimal_marks: Collection[str] = ()) -> float:
    """Read a score. Where its column has one kind of decimal mark, the other parts thousands."""
    if not text:
        raise ForewordError(tr("{place}: the score is missing.", place=place))
    other = "".join({".", ","} - {*decimal_marks}) if len(decimal_marks) == 1 else ""
    plain = re.sub(rf"(?<=\d)[\s'’{other}](?=\d{{3}}(?!\d))", "", text).replace("−", "-")
    try:
        value = float(plain.replace(",", ".") if "," in decimal_marks else plain)
    except ValueError:
        value = float("nan")
    if not is_score(value):
        raise ForewordError(tr("{place}: “{text}” is not a score.", place=place, text=text[:40]))
    return value


def _read(path: Path) -> str:
    return with_plain_line_ends(read_text(path, LARGEST_LIST))
