"""Where Foreword keeps its files, and how it writes them without losing any."""

import os
import re
import secrets
import shutil
import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import appdirs
import psutil

from .errors import ForewordError
from .translation import tr

_SCRATCH = re.compile(r"\.unfinished\.(\d{1,9})\.[0-9a-f]+\.")
_NAME_KEPT = 50  # characters of a file's name in its scratch file's, which must not grow too long
_WINDOWS_PATH = 247  # the longest that every call takes, unless the system is set to allow more
_VERBATIM = "\\\\?\\"  # before a path, it lifts that limit
_DEEPEST = 170  # characters below Foreword's folder: a hub model's file, while it is unfinished


def with_room(path: Path, room: int) -> Path:
    """Spell a path so that Windows still takes it with `room` more characters."""
    name = os.path.normpath(path.absolute()) if os.name == "nt" else ""
    if len(name) + room <= _WINDOWS_PATH:
        return path
    if name.startswith(_VERBATIM):
        return Path(name)
    is_shared = name.startswith("\\\\")
    return Path(f"{_VERBATIM}UNC{name[1:]}" if is_shared else f"{_VERBATIM}{name}")


def data_folder() -> Path:
    folder = os.environ.get("FOREWORD_HOME") or appdirs.user_data_dir("foreword", False)
    return with_room(Path(folder), _DEEPEST)


def profile_folder() -> Path:
    return data_folder() / "profile"


def settings_folder() -> Path:
    folder = os.environ.get("FOREWORD_HOME") or appdirs.user_config_dir("foreword", False)
    return with_room(Path(folder), _DEEPEST)


def scratch_beside(path: Path) -> Path:
    """Make a hidden name for unfinished work. It holds the writer's process id, for `sweep`."""
    name = path.name[-_NAME_KEPT:]
    return path.with_name(f".unfinished.{os.getpid()}.{secrets.token_hex(4)}.{name}")


def sweep() -> None:
    """Delete the unfinished work of dead processes from Foreword's own folders.

    Any other folder is swept when a file is next written there.
    """
    sweep_folder(settings_folder())
    for pattern in "", "*/", "*/[!.]*/", "*/*/[!.]*/":
        sweep_folder(data_folder(), pattern)


def sweep_folder(folder: Path, subfolders: str = "") -> None:
    """Delete dead processes' unfinished work from a folder, or from its matching `subfolders`."""
    with suppress(OSError):
        for scratch in list(folder.glob(f"{subfolders}.unfinished.*")):
            match = _SCRATCH.match(scratch.name)
            if not match or psutil.pid_exists(int(match[1])):
                continue
            if scratch.is_dir():
                shutil.rmtree(scratch, ignore_errors=True)
            else:
                with suppress(OSError):
                    scratch.unlink()


@contextmanager
def replacing(path: Path, private: bool = False) -> Iterator[Path]:
    """Yield a scratch file that takes the place of `path` only once it is written in full."""
    target = path.resolve() if path.is_symlink() else path
    target = with_room(target, _NAME_KEPT)  # which is more than a scratch name adds
    scratch = scratch_beside(target)
    try:
        target.parent.mkdir(parents=True, exist_ok=True)
        sweep_folder(target.parent)
        usual = target.stat().st_mode & 0o777 if target.exists() else 0o666
        scratch.touch(0o600 if private else usual)
        try:
            yield scratch
            with scratch.open("r+b") as written:
                os.fsync(written.fileno())
            scratch.replace(target)
        finally:
            scratch.unlink(missing_ok=True)
    except OSError as error:
        raise unwritable(path, error) from error


def write_over(path: Path, data: bytes) -> None:
    """Write a user's own file, which keeps its mode, its owner, its attributes and its links.

    Where a new file can have all of those, it takes the old one's place in one step. Any other
    is written in place.
    """
    try:
        if path.exists() and not _is_replaceable(path):
            _write_in_place(path, data)
            return
    except OSError as error:
        raise unwritable(path, error) from error
    with replacing(path) as scratch:
        if path.exists():
            if sys.platform != "win32":
                os.chown(scratch, -1, path.stat().st_gid)
            shutil.copystat(path, scratch)
        scratch.write_bytes(data)


def _is_replaceable(path: Path) -> bool:
    found = path.stat()
    if sys.platform != "win32":
        groups = os.getegid(), *os.getgroups()
        if found.st_uid != os.geteuid() or found.st_gid not in groups:
            return False
    return found.st_nlink == 1 and os.access(path.resolve().parent, os.W_OK)


def _write_in_place(path: Path, data: bytes) -> None:
    """Write what the file grows by first, so that a full disk leaves it as it was."""
    size = path.stat().st_size
    try:
        _write_at(path, size, data[size:])
    except OSError:
        os.truncate(path, size)
        raise
    _write_at(path, 0, data)


def _write_at(path: Path, start: int, data: bytes) -> None:
    with path.open("r+b") as file:
        file.seek(start)
        file.write(data)
        file.truncate()
        os.fsync(file.fileno())


def unwritable(path: Path, error: OSError) -> ForewordError:
    return ForewordError(
        tr("Could not write {path}: {reason}.", path=path, reason=error.strerror or error)
    )


def require_separate(output: Path, inputs: Iterable[Path]) -> None:
    """Refuse to write over an input, by whatever name or link, or over a file of a model's folder.
    The path - is standard input."""
    for path in inputs:
        files = list(path.glob("*")) or [path]
        for file in files:
            with suppress(OSError):  # one of the two is no file
                read = os.fstat(sys.stdin.fileno()) if file == Path("-") else file.stat()
                if os.path.samestat(read, output.stat()):
                    raise ForewordError(
                        tr(
                            "{output} is read by this command, and would be destroyed. Name "
                            "another file for the output.",
                            output=output,
                        )
                    )


@contextmanager
def reading(path: Path) -> Iterator[None]:
    """Report any failure in reading one of Foreword's own files as damage to that file."""
    try:
        yield
    except ForewordError:
        raise
    except Exception as error:
        raise ForewordError(
            tr(
                "{path} is damaged ({error}). Restore it from a copy, or remove the model and "
                "make it again.",
                path=path,
                error=error or type(error).__name__,
            )
        ) from error


def require_version(found: object, newest: int, path: Path) -> None:
    """Refuse a stored file that a later release wrote."""
    if not isinstance(found, int):
        raise ValueError(tr("it states no format version"))
    if found > newest:
        raise ForewordError(
            tr(
                "{path} was written by a newer Foreword (format {found}; this one reads up to "
                "{newest}). Upgrade Foreword to open it.",
                path=path,
                found=found,
                newest=newest,
            )
        )
