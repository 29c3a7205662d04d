"""Importing and exporting the phrase book."""

import zipfile
from pathlib import Path

from ...base.errors import ForewordError
from ...base.progress import Progress, Report, quietly
from ...base.storage import replacing
from ...base.translation import tr
from ...text.files import ZIP_ERRORS, plain_suffix, read_text, too_large
from ..phrase_book import PhraseBook
from . import open_board, table
from .found import Found

SUFFIXES = ".obz", ".obf", ".csv", ".tsv", ".txt", ".json", ".zip"
LARGEST_PACKAGE = 1_000_000_000  # bytes, most of them pictures, which are not unpacked


def read_phrases(path: Path, report: Report = quietly, language: str = "en") -> Found:
    report(Progress(tr("Reading"), 0, 0))
    found = Found()
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise ForewordError(tr("{path} is a spreadsheet. Save it as CSV first.", path=path))
    if path.suffix.lower() in (".obz", ".zip") or zipfile.is_zipfile(path):
        _add_package(found, path, language)
    else:
        text = read_text(path, open_board.LARGEST_BOARDS)
        if plain_suffix(path) in (".obf", ".json") or text.lstrip().startswith("{"):
            open_board.add_board(found, text, str(path), language)
        else:
            table.add_table(found, text, path)
    if not found.size:
        raise ForewordError(tr("There are no phrases in {path}.", path=path))
    return found


def write_phrases(path: Path, book: PhraseBook, category: str, language: str) -> None:
    """Export the book in the format that the name's ending says. An .obf holds only `category`."""
    suffix = path.suffix.lower()
    if suffix == ".csv":
        table.write_table(path, book)
    elif suffix == ".obf":
        with replacing(path, private=True) as scratch:
            open_board.write_board(scratch, book, category, language)
    elif suffix == ".obz":
        with replacing(path, private=True) as scratch:
            open_board.write_package(scratch, book, language)
    else:
        raise ForewordError(tr("End the name with .obz, .obf or .csv, to say which format."))


def _add_package(found: Found, path: Path, language: str) -> None:
    try:
        if path.stat().st_size > LARGEST_PACKAGE:
            raise too_large(str(path), LARGEST_PACKAGE)
        with zipfile.ZipFile(path) as archive:
            open_board.add_package(found, archive, str(path), language)
    except ZIP_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise ForewordError(
            tr("Could not read {path}: {cause}.", path=path, cause=cause)
        ) from error
