"""The disk cache of what is worked out from a checkpoint. All of it can be made again."""

import hashlib
import os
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

VERSION = 3  # raise it when anything that is kept here would come out differently
_MODEL = "model.txt"  # in each folder, it names the model
Arrays = Mapping[str, NDArray[Any]]


def digest(*parts: object) -> str:
    return hashlib.sha256(repr((VERSION, parts)).encode()).hexdigest()[:16]


def folder_for(model: Path, fingerprint: str) -> Path:
    """Return a model's cache folder, and delete those that no model can use any more."""
    folder = data_folder() / "cache" / digest(_place(model), fingerprint)
    discard(model, besides=folder)
    with suppress(ForewordError):  # a full disk only costs time
        if _model_of(folder) is None:
            with replacing(folder / _MODEL) as scratch:
                scratch.write_bytes(os.fsencode(_place(model)))
    return folder


def discard(model: Path, besides: Path | None = None) -> None:
    """Delete the cache folders of this model, and of any that is gone."""
    for folder in (data_folder() / "cache").glob("*"):
        owner = _model_of(folder)
        if folder != besides and owner in (None, model.resolve()):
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


def is_download(model: Path) -> bool:
    return model.resolve().parent == (data_folder() / "hub").resolve()


def _place(model: Path) -> str:
    """Name a model's folder; a download's from the data folder, so that this can be moved."""
    return f"hub/{model.resolve().name}" if is_download(model) else str(model.resolve())


def _model_of(folder: Path) -> Path | None:
    """Return the model that a cache folder is for, if that is still there."""
    try:
        return (data_folder() / os.fsdecode((folder / _MODEL).read_bytes())).resolve(strict=True)
    except (OSError, ValueError):
        return None
