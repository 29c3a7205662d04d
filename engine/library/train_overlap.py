"""A checksum of each training sentence, to notice when a model is tested on its own text."""

import zlib
from collections.abc import Iterable, Sequence
from pathlib import Path

import numpy as np

from ..base.arrays import Ints
from ..base.storage import reading

FILE = "seen.npy"


def record(sentences: Iterable[str], folder: Path) -> None:
    np.save(folder / FILE, _checksums(sentences))


def merge(parts: Sequence[Path], folder: Path) -> None:
    np.save(folder / FILE, np.concatenate([_read(part) for part in parts]))


def share_seen(sentences: Sequence[str], folder: Path) -> float:
    """Measure the share of a text that was trained on: by length, as short sentences recur."""
    known = np.isin(_checksums(sentences), _read(folder))
    return float(np.average(known, weights=list(map(len, sentences))))


def _checksums(sentences: Iterable[str]) -> Ints:
    return np.fromiter(map(zlib.crc32, map(str.encode, map(str.strip, sentences))), np.uint32)


def _read(folder: Path) -> Ints:
    if not (folder / FILE).is_file():
        return np.empty(0, np.uint32)
    with reading(folder / FILE):
        checksums: Ints = np.load(folder / FILE)
        return checksums
