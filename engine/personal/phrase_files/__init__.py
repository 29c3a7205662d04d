"""Importing and exporting the phrase book."""

import zipfile
from functools import partial
from pathlib import Path

from ...base.errors import ForewordError
from ...base.progress import Progress, Report, quietly
from ...base.storage import replacing
from ...base.translation import tr
from ...text.files import (
    WORKBOOKS,
    ZIP_ERRORS,
    plain_suffix,
    read_text,
    too_large,
    workbook_refused,
)
from .. import sound_files
from ..media import Media
from ..phrase_book import MINE, PhraseBook
from . import board_export, open_board, recordings, table
from .found import Found

SUFFIXES = ".obz", ".obf", ".csv", ".tsv", ".txt", ".json", ".zip", *sound_files.SUFFIXES
LARGEST_PACKAGE = 4_000_000_000  # bytes, packed or not
_OTHER_SOUNDS = ".m4a", ".aac", ".wma", ".amr", ".aif", ".opus"  # which are not taken for text


def read_phrases(
    path: Path, report: Report = quietly, language: str = "en", media: Media | None = None
) -> Found:
    """Read a file of phrases, or a folder of recordings. Sounds and pictures go to `media`."""
    report(Progress(tr("Reading"), 0, 0))
    found, suffix = Found(media), path.suffix.lower()
    if path.is_dir():
        recordings.add_folder(found, path, report)
    elif suffix in WORKBOOKS:
        raise workbook_refused(str(path))
    elif suffix in (*sound_files.SUFFIXES, *_OTHER_SOUNDS):
        file = path.name, partial(recordings.read_sound, path)
        recordings.add_files(found, [file], MINE, report)
    elif suffix in (".obz", ".zip") or zipfile.is_zipfile(path):
        _add_package(found, path, language, report)
    else:
        text = read_text(path, open_board.LARGEST_BOARDS)
        if plain_suffix(path) in (".obf", ".json") or text.lstrip().startswith("{"):
            open_board.add_board(found, text, str(path), language)
        else:
            table.add_table(found, text, path)
    if not found.size:
        empty = tr("There are no phrases in {path}.", path=path)
        raise ForewordError(" ".join([empty, *found.refused_sounds[:1]]))
    return found


def write_phrases(
    path: Path, book: PhraseBook, category: str, language: str, media: Media | None = None
) -> int:
    """Export the book in the format that the name's ending says. An .obf holds only `category`.

    Return how many of those phrases' recordings the file lacks.
    """
    suffix = path.suffix.lower()
    if suffix == ".csv":
        table.write_table(path, book)
        return len(set(book.recordings.values()))
    if suffix not in (".obf", ".obz"):
        raise ForewordError(tr("End the name with .obz, .obf or .csv, to say which format."))
    export = board_export.Export(book, language, media)
    with replacing(path, private=True) as scratch:
        if suffix == ".obf":
            export.write_board(scratch, category)
        else:
            export.write_package(scratch)
    return len(export.unreadable & set(book.recordings.values()))


def _opened(path: Path) -> zipfile.ZipFile:
    """Open a zip. A Mac writes the names in UTF-8 and does not say so, and they may be phrases."""
    try:
        return zipfile.ZipFile(path, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        return zipfile.ZipFile(path)


def _add_package(found: Found, path: Path, language: str, report: Report) -> None:
    try:
        if path.stat().st_size > LARGEST_PACKAGE:
            raise too_large(str(path), LARGEST_PACKAGE)
        with _opened(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > LARGEST_PACKAGE:
                raise too_large(str(path), LARGEST_PACKAGE)
            names = list(map(str.lower, archive.namelist()))
            has_boards = any(name.endswith((".obf", open_board.MANIFEST)) for name in names)
            if not has_boards and any(name.endswith(sound_files.SUFFIXES) for name in names):
                recordings.add_archive(found, archive, path.stem, report)
            else:
                open_board.add_package(found, archive, str(path), language)
    except ZIP_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise ForewordError(
            tr("Could not read {path}: {cause}.", path=path, cause=cause)
        ) from error
