"""The user's own models on disk: a folder each, which appears only once it is whole."""

import json
import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from pathlib import Path

import regex

from ..base.errors import ForewordError
from ..base.storage import (
    data_folder,
    reading,
    require_version,
    scratch_beside,
    sweep,
    sweep_folder,
    unwritable,
)
from ..base.translation import tr

VERSION = 1
MANIFEST = "model.json"
BUILT_IN = ("english", "smollm2-135m", "smollm2-360m")
_NAME = regex.compile(r"(?!(?i:con|prn|aux|nul|com\d|lpt\d)(?:\.|$))\w(?:[\w .-]{0,48}\w)?")


def new_id() -> str:
    return secrets.token_hex(8)


@dataclass(frozen=True)
class MixtureComponent:
    model: str  # the id of a stored model, so that it can be renamed; or else a name
    weight: float


@dataclass(frozen=True)
class Manifest:
    """The contents of a stored model's model.json."""

    kind: str
    description: str
    source: str
    parts: tuple[MixtureComponent, ...] = ()  # of a mixture
    id: str = field(default_factory=new_id)

    @classmethod
    def read(cls, folder: Path) -> "Manifest":
        path = folder / MANIFEST
        with reading(path):
            stored = json.loads(path.read_bytes())
            require_version(stored["version"], VERSION, path)
            kind, description, source, id_ = (
                str(stored[key]) for key in ("kind", "description", "source", "id")
            )
            parts = tuple(
                MixtureComponent(str(p["model"]), float(p["weight"])) for p in stored["parts"]
            )
            return cls(kind, description, source, parts, id_)

    def write(self, folder: Path) -> None:
        (folder / MANIFEST).write_text(json.dumps({"version": VERSION, **asdict(self)}, indent=2))


def folders() -> list[Path]:
    found = (data_folder() / "models").glob("[!.]*")
    return sorted(filter(Path.is_dir, found), key=lambda folder: folder.name.lower())


def require_free(name: str, besides: Path | None = None) -> Path:
    """Refuse a name that is unfit or taken. Return the folder that the new model will have."""
    if not _NAME.fullmatch(name):
        raise ForewordError(
            tr(
                "“{name}” cannot be a model's name. Use up to 50 letters, digits, spaces, dots "
                "and hyphens, such as my-mail; a name is not a path.",
                name=name,
            )
        )
    others = (folder.name for folder in folders() if folder != besides)
    if name.lower() in map(str.lower, (*BUILT_IN, *others)):
        raise ForewordError(
            tr("The name “{name}” is taken. Choose another, or remove that model.", name=name)
        )
    return data_folder() / "models" / name


@contextmanager
def filling(folder: Path) -> Iterator[Path]:
    """Yield a scratch folder that becomes `folder` once the block has filled it."""
    scratch = scratch_beside(folder)
    try:
        sweep()
        sweep_folder(folder.parent)
        scratch.mkdir(mode=0o700, parents=True)  # a model can give its text away
        yield scratch
        for path in scratch.iterdir():
            with path.open("r+b") as written:
                os.fsync(written.fileno())
        scratch.rename(folder)
    except OSError as error:
        raise unwritable(folder, error) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def move(folder: Path, target: Path) -> None:
    try:
        folder.rename(target)
    except OSError as error:
        raise ForewordError(
            tr(
                "Could not change {folder}: {reason}.",
                folder=folder,
                reason=error.strerror or error,
            )
        ) from error


def discard(folder: Path) -> None:
    """Delete a model's folder. It is renamed first, so it leaves the library at one stroke."""
    scratch = scratch_beside(folder)
    move(folder, scratch)
    shutil.rmtree(scratch, ignore_errors=True)
