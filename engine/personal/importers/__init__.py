"""Reading other tools' word lists. A file's format is told by its text, or else by its name."""

import re
import zipfile
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path, PurePosixPath

from ...base.errors import ForewordError
from ...base.progress import Progress, Report, quietly
from ...base.translation import tr
from ...text.files import (
    ZIP_ERRORS,
    decode,
    plain_suffix,
    read_text,
    too_large,
    with_plain_line_ends,
)
from ...text.words import fold
from ..word_list import SkipReason, WordList
from . import dictionaries, expanders
from .table import read_table

LARGEST_WORD_LIST = 20_000_000  # bytes


@dataclass(frozen=True)
class _Format:
    read: Callable[[str], WordList]
    signature: re.Pattern[str]
    suffixes: tuple[str, ...] = ()


_FORMATS = (
    _Format(dictionaries.read_gboard, dictionaries.GBOARD),
    _Format(dictionaries.read_libreoffice, dictionaries.LIBREOFFICE),
    _Format(dictionaries.read_aosp, dictionaries.AOSP, (".combined",)),
    _Format(expanders.read_matches, expanders.ESPANSO, (".yml", ".yaml")),
    _Format(expanders.read_hotstrings, expanders.AUTOHOTKEY, (".ahk",)),
    _Format(dictionaries.read_personal, dictionaries.PERSONAL, (".dic", ".lex", ".pws")),
)
SUFFIXES = (".csv", ".tsv", ".txt", ".zip", ".gz", *(s for f in _FORMATS for s in f.suffixes))


def read_word_list(path: Path, report: Report = quietly) -> WordList:
    """Read a word list in any known format, without repeats. It is empty if all were skipped."""
    if path.suffix.lower() == ".dict":
        raise ForewordError(
            tr("{path} is a compiled dictionary. Import its .combined word list.", path=path)
        )
    report(Progress(tr("Reading"), 0, 0))
    zipped = path.suffix.lower() == ".zip"
    text = _gboard_text(path) if zipped else read_text(path, LARGEST_WORD_LIST)
    return parse_word_list(text, str(path))


def parse_word_list(text: str, source: str) -> WordList:
    text = with_plain_line_ends(text)
    if known := _format_of(text, Path(source)):
        try:
            found = known.read(text)
        except ValueError as error:
            message = tr("Could not read {path}: {cause}.", path=source, cause=error)
            raise ForewordError(message) from error
    else:
        found = read_table(text, source)
    if not found and not found.skipped:
        raise ForewordError(tr("There are no words in {path}.", path=source))
    return _without_repeats(found)


def _format_of(text: str, path: Path) -> _Format | None:
    suffix = ".dic" if path.name.startswith(".hunspell_") else plain_suffix(path)
    by_text = [each for each in _FORMATS if each.signature.search(text)]
    by_name = [each for each in _FORMATS if suffix in each.suffixes]
    by_both = [each for each in by_text if each in by_name or not each.suffixes]
    return next(iter(by_both + by_text + by_name), None)


def _gboard_text(path: Path) -> str:
    try:
        with zipfile.ZipFile(path) as archive:
            for member in archive.namelist():
                if PurePosixPath(member).name.lower() == "dictionary.txt":
                    with archive.open(member) as file:
                        data = file.read(LARGEST_WORD_LIST + 1)
                    if len(data) > LARGEST_WORD_LIST:
                        raise too_large(str(path), LARGEST_WORD_LIST)
                    return decode(data, str(path))
    except ZIP_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise ForewordError(
            tr("Could not read {path}: {cause}.", path=path, cause=cause)
        ) from error
    raise ForewordError(
        tr("{path} holds no dictionary.txt, as Gboard's export does. Unpack it first.", path=path)
    )


def _without_repeats(found: WordList) -> WordList:
    """Drop repeated entries, and the bans of words that the list also wants in another case."""
    unique = replace(
        found,
        words=list(dict.fromkeys(found.words)),
        phrases=list(dict.fromkeys(found.phrases)),
        banned=[],
        readings={name: _without_repeats(each) for name, each in found.readings.items()},
    )
    wanted = {fold(word) for word, _ in found.words}
    for word in dict.fromkeys(found.banned):
        if fold(word) in wanted:
            unique.skip(word, SkipReason.ALSO_WANTED)
        else:
            unique.banned.append(word)
    return unique
