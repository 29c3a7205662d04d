"""Checksums of files, to detect damage that changes neither their size nor their time."""

import json
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from xxhash import xxh3_64

from .errors import ForewordError
from .storage import replacing

RECORD = "checksums.json"
_CHUNK = 1 << 22  # bytes; few reads, since each may wait for the GIL


def of_file(path: Path) -> str:
    checksum, buffer = xxh3_64(), memoryview(bytearray(min(_CHUNK, path.stat().st_size)))
    with path.open("rb", buffering=0) as file:
        while size := file.readinto(buffer):
            checksum.update(buffer[:size])
    return checksum.hexdigest()


def note(files: Iterable[Path], record: Path) -> None:
    """Write the checksum of each file, by its name."""
    sums = {path.name: of_file(path) for path in files}
    with replacing(record) as scratch:
        scratch.write_text(json.dumps(sums, indent=2), "utf-8")


def note_if_new(files: Iterable[Path], record: Path) -> bool:
    """Take files that have no record as they are. Return False if there is no room to write one."""
    if not record.exists():
        with suppress(ForewordError):
            note(files, record)
    return record.exists()


def match(files: Iterable[Path], record: Path) -> bool:
    """Return True if every file matches the record. A missing or damaged record matches none."""
    try:
        sums = dict(json.loads(record.read_bytes()))
        return all(sums[path.name] == of_file(path) for path in files)
    except (OSError, ValueError, LookupError, TypeError):
        return False
