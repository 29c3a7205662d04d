"""The record in an exported table of how it was made, so that its numbers can be made again."""

import hashlib
import shlex
from collections.abc import Mapping, Sequence
from importlib.metadata import version

from ..ranking.sheet import LONGEST_REPEATED, Sheet, column_of, distinct
from .registry import ModelEntry, find

Option = str | bool | Sequence[str]


def recorded(
    sheet: Sheet, models: Mapping[str, ModelEntry], command: str, options: Mapping[str, Option]
) -> Sheet:
    """Add a column for each model's revision, and one for Foreword's version and the options."""
    names = [*(column_of("revision", name) for name in models), "options"]
    first = *map(revision, models.values()), _command_line(command, options)
    later = tuple(None if len(cell) > LONGEST_REPEATED else cell for cell in first)
    rows = [(*row, *(later if at else first)) for at, row in enumerate(sheet.rows)]
    return Sheet(distinct([*sheet.columns, *names]), rows)


def revision(entry: ModelEntry) -> str:
    """Name exactly what a model is: its commit on the hub, or else the SHA-256 of its files."""
    if entry.revision:
        return f"{entry.repository}@{entry.revision}"
    if entry.kind == "language":
        return f"wordfreq {version('wordfreq')}"
    if entry.manifest and entry.manifest.parts:
        parts = entry.manifest.parts
        return " + ".join(f"{part.weight:g} × {revision(find(part.model))}" for part in parts)
    files = sorted(entry.path.glob("*.safetensors")) or sorted(entry.path.glob("*")) or [entry.path]
    digest = hashlib.sha256()
    for path in files:
        if path.is_file():
            with path.open("rb") as file:
                hashlib.file_digest(file, lambda: digest)
    return f"{entry.repository}@" * bool(entry.repository) + f"sha256:{digest.hexdigest()}"


def _command_line(command: str, options: Mapping[str, Option]) -> str:
    flags = []
    for name, value in options.items():
        if isinstance(value, bool):
            flags.append(f"--{name}" if value else f"--no-{name}")
        else:
            for each in filter(None, [value] if isinstance(value, str) else value):
                flags += f"--{name}", each
    return f"foreword {version('foreword')}: {shlex.join([command, *flags])}"
