"""Reading and writing phrases as plain lines, or as a spreadsheet with headings."""

from collections.abc import Sequence
from pathlib import Path

from ...base.errors import ForewordError
from ...base.translation import tr
from ...text.files import plain_suffix
from ...text.rows import bare_marks, read_rows
from ...text.tables import headed_table, heading_key, unguarded, write_rows
from ...text.words import fold
from ..phrase_book import PhraseBook, title_of
from .found import Found

_COLUMNS = "category", "phrase", "label"
_HEADINGS = {
    heading: column
    for column, headings in {
        "category": "category categories topic board kategorie catégorie categoría",
        "phrase": "phrase phrases text message messages sentence vocalization satz frase",
        "label": "label beschriftung étiquette etiqueta",
        "kind": "kind",  # as My words exports it
    }.items()
    for heading in headings.split()
}


def add_table(found: Found, text: str, path: Path) -> None:
    """Add the phrases of a list or a table. The file's name is the category of those with none."""
    is_list = plain_suffix(path) not in (".csv", ".tsv")

    def is_header(headings: Sequence[str]) -> bool:
        return "phrase" in map(_HEADINGS.get, headings) and len(headings) > is_list

    table = headed_table(text, str(path), is_header)
    if not table:
        for line in filter(str.strip, text.splitlines()) if is_list else _one_column(text, path):
            found.add(path.stem, line)
        return
    columns = [_HEADINGS.get(heading_key(heading)) for heading in table.headings]
    category = path.stem
    for row in table.rows:
        cells = dict(zip(columns, row.cells, strict=True))
        category = cells.get("category") or category  # as under a merged cell
        phrase = cells.get("phrase") or cells.get("label")
        if phrase and fold(cells.get("kind", "")) not in ("word", "never"):
            found.add(category, phrase, cells.get("label", ""))


def write_table(path: Path, book: PhraseBook) -> None:
    rows = [(title_of(name), e.text, e.label) for name, entries in book.pages for e in entries]
    write_rows(path, _COLUMNS, rows, private=True)


def _one_column(text: str, path: Path) -> list[str]:
    """Read a table with no header, which can only be one column of phrases."""
    rows = read_rows(text, str(path), "")
    for row in rows:
        if bare_marks(row.text):
            raise ForewordError(
                tr(
                    "{source}, line {line}: there are more cells than headings. {advice}",
                    source=path,
                    line=row.line,
                    advice=tr("Give the columns the headings category, phrase and label."),
                )
            )
    return [unguarded(row.cells[0]) for row in rows]
