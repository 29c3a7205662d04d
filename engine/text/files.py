"""Reading the text files that people bring."""

import bz2
import gzip
import io
import logging
import lzma
import re
import sys
import zipfile
import zlib
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any

from ..base.errors import ForewordError
from ..base.progress import file_size
from ..base.translation import tr, tr_noop
from . import encodings

COMPRESSED: dict[str, Callable[..., Any]] = {".gz": gzip.open, ".bz2": bz2.open, ".xz": lzma.open}
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, OSError, EOFError, RuntimeError)
if sys.version_info >= (3, 14):  # whose zipfile reads Zstandard too
    from compression.zstd import ZstdError

    ZIP_ERRORS = (*_ZIP_ERRORS, ZstdError)
else:
    ZIP_ERRORS = _ZIP_ERRORS
WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")
_BLOCK = 1 << 21
# Formats that may be all ASCII, and so would pass for text.
_NOT_PROSE = {
    tr_noop("a PDF"): re.compile(rb"%PDF-\d\.\d\s"),
    tr_noop("an RTF"): re.compile(rb"\{\\rtf1?[\\{]"),
}


class TooLargeError(ForewordError):
    """Input past a stated limit."""


def opener(path: Path) -> Callable[..., Any]:
    return COMPRESSED.get(path.suffix.lower()) or open


def packed(path: Path, data: bytes) -> bytes:
    """Compress the data if the path's suffix asks for that."""
    if path.suffix.lower() not in COMPRESSED:
        return data
    with opener(path)(buffer := io.BytesIO(), "wb") as file:
        file.write(data)
    return buffer.getvalue()


def plain_suffix(path: Path) -> str:
    """Return the suffix under any compression: .txt for both notes.TXT and notes.txt.gz."""
    return (Path(path.stem) if path.suffix.lower() in COMPRESSED else path).suffix.lower()


@dataclass(frozen=True)
class Decoded:
    """A file's text, decoded without loss, and its encoding."""

    encoding: str
    exact: str  # as `encodings.escaped` gives it

    @classmethod
    def of(cls, data: bytes, source: str, encoding: str = "") -> "Decoded":
        """Decode in the encoding given, or else in the preferred one. Refuse what is not text."""
        for kind, signature in _NOT_PROSE.items():
            if signature.match(data):
                raise ForewordError(
                    tr(
                        "{source} is {kind} file. Save it as plain text, in UTF-8.",
                        source=source,
                        kind=tr(kind),
                    )
                )
        # chardet names no encoding for text that has control characters.
        known = encoding or encodings.encoding_of(data)
        decoded = cls(known or "utf-8", encodings.escaped(data, known or "utf-8"))
        if "\0" in decoded.exact or (not known and decoded.first_stray_line):
            raise decoded._not_text(source)
        return decoded

    def _not_text(self, source: str) -> ForewordError:
        if source.lower().endswith(WORKBOOKS):
            return workbook_refused(source)
        if self.first_stray_line:
            message = tr_noop("{source} is not a text file. Save it as plain text, in UTF-8.")
        else:
            message = tr_noop(
                "{source} is not a text file: line {line:,} has a NUL character. Delete that, or "
                "save the file as plain text, in UTF-8."
            )
        return ForewordError(tr(message, source=source, line=self._line_of(self.exact.find("\0"))))

    def _line_of(self, place: int) -> int:
        return with_plain_line_ends(self.exact[:place]).count("\n") + 1

    @property
    def first_stray_line(self) -> int:
        """The number of the first line with a byte that the encoding lacks, or 0."""
        try:
            self.exact.encode()  # several times quicker than a search for them
        except UnicodeEncodeError as stray:
            return self._line_of(stray.start)
        return 0

    def doubt(self, source: str, always: bool = False) -> str:
        """Say how the file was read. Of sound Unicode it says nothing, unless `always`."""
        title = encodings.title(self.encoding)
        if line := self.first_stray_line:
            return tr(
                "{source} was read as {encoding}, but has a stray byte in line {line:,}.",
                source=source,
                encoding=title,
                line=line,
            )
        if encodings.is_unicode(self.encoding) and not always:
            return ""
        return tr("{source} was read as {encoding}.", source=source, encoding=title)


def decode(data: bytes, source: str) -> str:
    """Decode bytes, keeping their line ends. A doubtful reading is logged as a warning."""
    decoded, preference = Decoded.of(data, source), encodings.preferred()
    text = decoded.exact.removeprefix(encodings.BYTE_ORDER_MARK)
    if doubt := decoded.doubt(source):
        text, strays = encodings.STRAY.subn(encodings.UNREADABLE, text)
        if strays or not preference.named:
            logging.getLogger("foreword").warning("%s", f"{doubt} {preference.advice}".rstrip())
    return text


def read_text(path: Path, limit: int) -> str:
    """Read a file with `read_bytes`, and `decode` it."""
    return decode(read_bytes(path, limit), name_of(path))


def name_of(path: Path) -> str:
    """Return what a message calls a file."""
    return "Standard input" if path == Path("-") else str(path)


def read_bytes(path: Path, limit: int) -> bytes:
    """Read up to `limit` bytes of a file, decompressed. The path - is standard input."""
    if path == Path("-"):
        return _read_stream(sys.stdin.buffer, name_of(path), limit)
    try:
        if path.stat().st_size > limit:
            raise too_large(str(path), limit)
        with opener(path)(path, "rb") as file:
            return _read_stream(file, str(path), limit)
    except (OSError, EOFError, lzma.LZMAError, zlib.error) as error:
        raise unreadable(path, getattr(error, "strerror", None) or error) from error


def _read_stream(stream: IO[bytes], source: str, limit: int) -> bytes:
    data = stream.read(limit + 1)
    if len(data) > limit:
        raise too_large(source, limit)
    return data


def unreadable(path: Path, reason: object) -> ForewordError:
    return ForewordError(tr("Could not read {path}: {reason}.", path=path, reason=reason))


def workbook_refused(source: str) -> ForewordError:
    return ForewordError(tr("{path} is a spreadsheet. Save it as CSV first.", path=source))


def too_large(source: str, limit: int) -> TooLargeError:
    return TooLargeError(
        tr(
            "{source} is larger than {size}, the most that is taken.",
            source=source,
            size=file_size(limit),
        )
    )


def with_plain_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def blocks(text: str) -> Iterator[str]:
    """Yield whole lines, about two megabytes at a time, so that no list of all words is made."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _BLOCK) + 1 or len(text)
        yield text[start:end]
        start = end
