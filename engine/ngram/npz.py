"""An n-gram model as one .npz file. docs/formats.md describes it."""

import io
from functools import partial
from pathlib import Path
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np
from numpy.typing import NDArray

from ..base.arrays import Ints
from ..base.storage import reading, replacing, require_version
from ..base.translation import tr
from ..text.tokenizers import TOKENIZERS
from ..text.vocabulary import Vocabulary
from .model import NgramModel
from .table import LARGEST_BACKOFF, Level, NgramTable

VERSION = 2  # a model of version 1 spells unknown numbers, and folds by `version_1_fold`
FILE = "table.npz"  # in a model's folder


def save(model: NgramModel, path: Path, compress: bool = False) -> None:
    arrays: dict[str, Any] = {
        "version": VERSION,
        "order": model.table.order,
        "tokenizer": model.tokenizer.name,
        "words": np.frombuffer("\n".join(model.vocabulary.words).encode(), np.uint8),
    }
    if model.table.log_penalty:
        arrays["log_penalty"] = model.table.log_penalty
    for n, level in enumerate(model.table.levels, 1):
        gaps = np.diff(level.keys, prepend=0)
        arrays[f"gaps{n}"] = gaps.astype(np.min_scalar_type(gaps.max(initial=0)))
        arrays[f"log_probs{n}"] = level.log_probs
        arrays[f"log_backoffs{n}"] = level.log_backoffs
    with replacing(path) as scratch, ZipFile(scratch, "w") as archive:
        for name, array in arrays.items():
            member = ZipInfo(f"{name}.npy")
            if compress and not name.startswith("log_probs"):  # slow to inflate, and little smaller
                member.compress_type = ZIP_DEFLATED
            with archive.open(member, "w", force_zip64=True) as file:
                np.save(file, array, allow_pickle=False)


def read(path: Path) -> NgramModel:
    with reading(path), ZipFile(path) as archive:
        array = partial(_member, archive)
        require_version(version := array("version").item(), VERSION, path)
        tokenizer = TOKENIZERS[array("tokenizer").item()]
        words = array("words").tobytes().decode().split("\n")
        vocabulary = Vocabulary.read(words, tokenizer.cased, version)
        levels = [
            Level(
                _summed(array(f"gaps{n}")),
                array(f"log_probs{n}").astype(np.float32, copy=False),
                array(f"log_backoffs{n}").astype(np.float32, copy=False),
            )
            for n in range(1, array("order").item() + 1)
        ]
        is_penalised = "log_penalty.npy" in archive.namelist()
        table = NgramTable(levels, float(array("log_penalty").item()) if is_penalised else 0)
        _check(table, vocabulary.start + 1)
    model = NgramModel(vocabulary, tokenizer, table)
    model.spells_numbers = version == 1
    return model


def _member(archive: ZipFile, name: str) -> NDArray[Any]:
    """Inflate an array in one step. `np.load` takes hundreds, and waits for the GIL after each."""
    header = io.BytesIO(data := archive.read(f"{name}.npy"))
    np.lib.format.read_magic(header)
    shape, _, dtype = np.lib.format.read_array_header_1_0(header)
    return np.frombuffer(data, dtype, offset=header.tell()).reshape(shape)


def _summed(gaps: Ints) -> Ints:
    """Turn gaps into keys. It sums in place, since touching new memory takes longer than adding."""
    keys = gaps.astype(np.int64)
    return np.cumsum(keys, out=keys)


def _check(table: NgramTable, width: int) -> None:
    """Refuse a table that was made wrong. The archive's checksums catch only accidents."""
    histories = 1
    for level in table.levels:
        keys, backoffs = level.keys, level.log_backoffs
        if len(keys) != len(level.log_probs) or (
            level is not table.levels[-1] and len(keys) != len(backoffs)
        ):
            raise ValueError(tr("its tables differ in length"))
        ascending = (keys[1:] > keys[:-1]).all() and (keys[:1] >= 0).all()
        if not ascending or (keys[-1:] >= histories * width).any():
            raise ValueError(tr("its n-grams are out of order"))
        if not (
            level.log_probs.max(initial=0) < 0.01 and backoffs.max(initial=0) <= LARGEST_BACKOFF
        ):
            raise ValueError(tr("a probability is out of range"))
        histories = len(keys)
    if table.width != width or not -10 < table.log_penalty <= 0:
        raise ValueError(tr("its table does not fit its words"))
