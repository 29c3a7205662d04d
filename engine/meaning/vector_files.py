"""Reading word vectors from the files of GloVe, word2vec and fastText."""

import codecs
import io
import re
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count, islice, takewhile
from pathlib import Path
from typing import IO, NoReturn

import numpy as np

from ..base.arrays import Floats
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, quietly
from ..base.translation import tr
from ..text import encodings, files
from .vectors import Vectors

# These files list the commonest words first. At both limits, the vectors take 400 MB in use.
MOST_WORDS, MOST_DIMENSIONS = 100_000, 1024
SUFFIXES = (".vec", ".bin", ".zip")  # besides .txt, which says nothing
_LONGEST_LINE = 1 << 16  # twice what the most dimensions need, at full precision
_MOST_LINES = 10 * MOST_WORDS  # with those that are empty, or repeat a word
_TITLE_LINES = 20
_FIELD = re.compile(r"[^ \t\n]+")  # any other space may be part of a word
_NUMBER = re.compile(r"[-+]?(\d+\.?\d*|\.\d+)(e[-+]?\d+)?|[-+]?(nan|inf)", re.ASCII | re.I)
_COUNTS = re.compile(r"\s*(\d{1,12})[ \t]+(\d{1,12})\s*", re.ASCII)
_CONTROL = re.compile(rb"[\x00-\x08\x0e-\x1f]")
_FASTTEXT = (793712314).to_bytes(4, "little")
Row = tuple[str, Floats]


def holds_vectors(path: Path) -> bool:
    """Return True if the file looks like word vectors, and not like an ARPA file or prose."""
    if files.plain_suffix(path) in SUFFIXES:
        return True
    try:
        if not path.is_file():  # a pipe can be read only once
            return False
        with _opened(path) as file:
            head = file.read(_LONGEST_LINE)
    except (OSError, ForewordError):
        return False  # whatever reads it next will say why it cannot
    text = files.with_plain_line_ends(head.decode(_encoding(head), "replace"))
    lines = text.strip().split("\n")[:_TITLE_LINES]
    # A line of prose may end in two numbers, but hardly has more numbers than words.
    is_vectors = _COUNTS.fullmatch(lines[0]) or any(
        2 * _dimensions(line) > len(line.split()) for line in lines
    )
    return bool(is_vectors) and "\\data\\" not in text.lower()


def read_vectors(path: Path, report: Report = quietly) -> Vectors:
    """Read the vectors of the first MOST_WORDS words, and no more of the file."""
    rows: dict[str, Floats] = {}
    with _opened(path) as file:
        for word, vector in islice(_rows(file, str(path)), _MOST_LINES):
            if not len(rows) % 1000:
                report(Progress(tr("Reading"), len(rows), MOST_WORDS))
            if word and vector.any():
                rows.setdefault(word, vector)
            if len(rows) == MOST_WORDS:
                break
    if not rows:
        raise ForewordError(
            tr(
                "{path} holds no word vectors. Each line should be a word and then its numbers, "
                "with spaces between them.",
                path=path,
            )
        )
    return Vectors(list(rows), np.stack(list(rows.values())))


@contextmanager
def _opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        if path.suffix.lower() == ".zip":
            with zipfile.ZipFile(path) as archive, archive.open(_member(archive, path)) as file:
                yield file
        else:
            with files.opener(path)(path, "rb") as file:
                yield file
    except files.ZIP_ERRORS as error:
        cause = getattr(error, "strerror", None) or error
        raise ForewordError(
            tr("Could not read {path}: {reason}.", path=path, reason=cause)
        ) from error


def _member(archive: zipfile.ZipFile, path: Path) -> str:
    wanted = re.compile(r"(?i)(?!readme|licen[sc]e|\.).*\.(txt|vec|bin)")
    names = [name for name in archive.namelist() if wanted.fullmatch(Path(name).name)]
    if len(names) != 1:
        raise ForewordError(
            tr(
                "{path} does not hold exactly one file of vectors. Unpack it, and import the one "
                "that you want: {names}",
                path=path,
                names=", ".join((names or archive.namelist())[:8]),
            )
        )
    return names[0]


def _rows(file: IO[bytes], source: str) -> Iterator[Row]:
    head = file.read(_LONGEST_LINE)
    file.seek(0)
    if head.startswith(_FASTTEXT):
        raise ForewordError(
            tr("{path} is a whole fastText model. Import its .vec file instead.", path=source)
        )
    first, _, rest = head.partition(b"\n")
    counts = _COUNTS.fullmatch(first.decode("latin-1"))
    if counts and _CONTROL.search(rest.partition(b" ")[2][: 4 * int(counts[2]) + 200]):
        yield from _binary_rows(file, source, int(counts[1]), int(counts[2]))
    else:
        with io.TextIOWrapper(file, _encoding(head), "replace") as text:
            yield from _text_rows(text, source)


def _encoding(head: bytes) -> str:
    """Detect UTF-16. Any other file is read as Latin-1, which keeps the bytes for `_word`."""
    if head[:2] in (b"\xff\xfe", b"\xfe\xff"):
        return "utf-16"
    return "utf-16-le" if head[1:2] == b"\0" else "latin-1"


def _word(data: bytes) -> str:
    """Decode one word by itself, since word2vec may cut a long one in the middle of a character."""
    if named := encodings.preferred().named:
        return data.removeprefix(codecs.BOM_UTF8).decode(named, "replace")
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        return data.decode("cp1252", "replace")


def _dimensions(line: str) -> int:
    """Count the numbers that follow a line's word; 0 if they are too few to be a vector."""
    numbers = len(list(takewhile(_NUMBER.fullmatch, reversed(_FIELD.findall(line)[1:]))))
    return numbers if numbers > 1 else 0


def _text_rows(file: io.TextIOWrapper, source: str) -> Iterator[Row]:
    declared = dimensions = found = 0
    for place in count(1):
        line = file.readline(_LONGEST_LINE).removeprefix("\xef\xbb\xbf")
        if not line or place > _MOST_LINES or (not dimensions and place > _TITLE_LINES):
            break
        if not dimensions and (counts := _COUNTS.fullmatch(line)):
            declared, dimensions = map(int, counts.groups())
            continue
        dimensions = dimensions or _dimensions(line)
        fields = _FIELD.findall(line)
        if not dimensions or not fields:
            continue
        _require_dimensions(dimensions, source)
        # GloVe's largest file has words with spaces in them, and its Twitter file a blank one.
        named, numbers = fields[:-dimensions], fields[-dimensions:]
        try:
            with np.errstate(over="ignore"):
                vector = np.array(numbers, np.float32)
        except ValueError:
            _fail_at(source, place, dimensions)
        is_cut = len(numbers) < dimensions or not (named or line[0] in " \t")
        if is_cut or any(map(_NUMBER.fullmatch, named[1:])) or not np.isfinite(vector).all():
            _fail_at(source, place, dimensions)
        word = " ".join(named)
        found += 1
        yield _word(word.encode("latin-1")) if file.encoding == "latin-1" else word, vector
    if found < declared:
        _fail_short(source, found, declared)


def _binary_rows(file: IO[bytes], source: str, declared: int, dimensions: int) -> Iterator[Row]:
    """Read word2vec's binary rows: a word, a space, 32-bit floats, and perhaps a line end."""
    _require_dimensions(dimensions, source)
    file.readline()
    for found in range(declared):
        letters = takewhile(lambda byte: byte != b" ", iter(lambda: file.read(1), b""))
        word = b"".join(islice(letters, _LONGEST_LINE))
        data = file.read(4 * dimensions)
        if len(data) < 4 * dimensions:
            _fail_short(source, found, declared)
        vector = np.frombuffer(data, "<f4")
        if not np.isfinite(vector).all():
            _fail_at(source, found + 2, dimensions)
        yield _word(word.replace(b"\n", b"")), vector


def _require_dimensions(dimensions: int, source: str) -> None:
    if dimensions > MOST_DIMENSIONS:
        raise ForewordError(
            tr(
                "The vectors in {path} have more than {most:,} dimensions, the most that is taken.",
                path=source,
                most=MOST_DIMENSIONS,
            )
        )


def _fail_at(source: str, line: int, dimensions: int) -> NoReturn:
    raise ForewordError(
        tr(
            "{path}, line {line:,}: expected a word and {count} finite numbers, such as -0.25, "
            "with spaces between them.",
            path=source,
            line=line,
            count=dimensions,
        )
    )


def _fail_short(source: str, found: int, declared: int) -> NoReturn:
    raise ForewordError(
        tr(
            "{path} ends after {found:,} of the {declared:,} words that its first line declares. "
            "If you shortened it yourself, delete that line.",
            path=source,
            found=found,
            declared=declared,
        )
    )
