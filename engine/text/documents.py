"""Extracting the prose from text, Markdown, word processors' files and mail."""

import codecs
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..base.errors import ForewordError
from ..base.translation import tr
from . import files
from .prose import without_markup

LARGEST_DOCUMENT = 100_000_000  # bytes of a text, of a .docx or .odt file unpacked, or of one mail
LARGEST_MAILBOX = 2_000_000_000
_MARKDOWN = (".md", ".markdown")
PLAIN = (".txt", *_MARKDOWN)
SUFFIXES = (*PLAIN, ".docx", ".odt", ".eml", ".mbox")


def texts_in(path: Path, most_plain: int = LARGEST_DOCUMENT) -> Iterator[str]:
    """Yield a file's text, or that of each of its mails. An unknown kind is read as plain text."""
    suffix = path.suffix.lower()
    if path.is_file() and not path.stat().st_size:  # such as a mail folder with nothing in it
        return
    if suffix in (".docx", ".odt"):
        from .word_processors import docx_text, odt_text

        with _reading(path, LARGEST_DOCUMENT), zipfile.ZipFile(path) as archive:
            if sum(member.file_size for member in archive.infolist()) > LARGEST_DOCUMENT:
                raise files.too_large(tr("{path}, unpacked,", path=path), LARGEST_DOCUMENT)
            yield docx_text(archive) if suffix == ".docx" else odt_text(archive)
    elif suffix == ".eml":
        from . import mail

        with _reading(path, LARGEST_DOCUMENT):
            _refuse_utf16(path)
            yield mail.own_text(path.read_bytes())
    elif suffix == ".mbox" or _is_unnamed_mailbox(path):
        from . import mail

        with _reading(path, LARGEST_MAILBOX):
            _refuse_utf16(path)
            yield from mail.own_texts(path)
    elif files.plain_suffix(path) in (".docx", ".odt", ".eml", ".mbox"):
        raise ForewordError(tr("{path} is compressed. Unpack it first.", path=path))
    else:
        text = files.with_plain_line_ends(files.read_text(path, most_plain))
        yield without_markup(text) if files.plain_suffix(path) in _MARKDOWN else text


def _refuse_utf16(path: Path) -> None:
    """Refuse mail that an editor has saved as UTF-16: it no longer has the encoding it states."""
    with path.open("rb") as file:
        if file.read(2) in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
            raise ForewordError(
                tr("{path} was saved as UTF-16. Export it from the mail program again.", path=path)
            )


def _is_unnamed_mailbox(path: Path) -> bool:
    """Return True for an mbox file with no suffix, as Thunderbird and mutt write them."""
    if path.suffix or not path.is_file():
        return False
    with _reading(path, LARGEST_MAILBOX), path.open("rb") as file:
        first, second = file.readline(1000), file.readline(1000)
    return first.startswith(b"From ") and second.partition(b" ")[0].endswith(b":")


@contextmanager
def _reading(path: Path, limit: int) -> Iterator[None]:
    """Replace a library's errors for a damaged file, which may quote the text, with Foreword's."""
    try:
        if path.stat().st_size > limit:
            raise files.too_large(str(path), limit)
        yield
    except (ForewordError, MemoryError, ImportError):
        raise
    except Exception as error:
        if cause := getattr(error, "strerror", None):
            raise files.unreadable(path, cause) from error
        raise ForewordError(
            tr(
                "{path} is damaged, has a password, or is not the kind of file that its name "
                "says. Open it in the program that made it, and save it again or as plain text.",
                path=path,
            )
        ) from None
