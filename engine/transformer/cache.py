"""The disk cache of what is worked out from a checkpoint. All of it can be made again."""

import hashlib
import shutil
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from safetensors.numpy import save_file
from xxhash import xxh3_64

from ..base.errors import ForewordError
from ..base.storage import data_folder, replacing

VERSION = 2  # raise it when anything that is kept here would come out differently
Arrays = Mapping[str, NDArray[Any]]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr((VERSION, parts)).encode()).hexdigest()[:16]


def folder_for(model: Path, fingerprint: str) -> Path:
    """Return a model's cache folder, and delete any for an earlier state of its files."""
    folder = data_folder() / "cache" / f"{_prefix(model)}{digest(fingerprint)}"
    discard(model, besides=folder)
    return folder


def discard(model: Path, besides: Path | None = None) -> None:
    for folder in (data_folder() / "cache").glob(f"{_prefix(model)}*"):
        if folder != besides:
            shutil.rmtree(folder, ignore_errors=True)


def cached(path: Path, make: Callable[[], Arrays]) -> Arrays:
    """Read the arrays. If they are missing or damaged, make and write them."""
    with suppress(OSError, SafetensorError, TypeError), safe_open(path, "numpy") as file:
        held = {name: file.get_tensor(name) for name in file.keys()}  # noqa: SIM118
        if file.metadata() == _checksum(held):
            return held
    arrays = {name: np.ascontiguousarray(array) for name, array in make().items()}
    with suppress(ForewordError, SafetensorError), replacing(path) as scratch:
        save_file(arrays, scratch, _checksum(arrays))  # a full disk only costs time
    return arrays


def _checksum(arrays: Arrays) -> dict[str, str]:
    """Make the checksum that goes in the file's own metadata, so that both are written at once."""
    checksum = xxh3_64()
    for name, array in sorted(arrays.items()):
        checksum.update(f"{name} {array.dtype} {array.shape}".encode())
        checksum.update(array.ravel().view(np.uint8).data)
    return {"checksum": checksum.hexdigest()}


def _prefix(model: Path) -> str:
    return hashlib.sha256(bytes(model.resolve())).hexdigest()[:16] + "-"
