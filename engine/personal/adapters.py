"""The profile's LoRA adapters, each deleted when any text that it was trained on is erased.

Each is a folder under adapters/. docs/formats.md describes it.
"""

import json
import secrets
import shutil
from collections.abc import Collection, Iterator, Sequence, Set
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from ..base.errors import ForewordError
from ..base.storage import scratch_beside, sweep_folder
from ..base.translation import tr
from ..text.words import WORD, fold
from .terms import holds, terms_in

VERSION = 1
FOLDER, DESCRIPTION = "adapters", "adapter.json"


@dataclass(frozen=True)
class Adapter:
    folder: Path
    last_message: int


def find(profile: Path, model: str) -> Adapter | None:
    """Find the adapter for the weights with the identity `model`. A later release's is ignored."""
    for folder in (profile / FOLDER).glob(f"{model}-*"):
        with suppress(OSError, ValueError, TypeError, KeyError):
            description = json.loads((folder / DESCRIPTION).read_bytes())
            if description["version"] <= VERSION:
                return Adapter(folder, int(description["last_message"]))
    return None


@contextmanager
def making(profile: Path) -> Iterator[Path]:
    """Yield a scratch folder for a new adapter, and delete it afterwards unless it is published."""
    scratch = scratch_beside(profile / FOLDER)
    sweep_folder(profile)
    try:
        scratch.mkdir(mode=0o700)
        yield scratch
    except OSError as error:
        raise ForewordError(
            tr(
                "Could not write in {profile}: {reason}.",
                profile=profile,
                reason=error.strerror or error,
            )
        ) from error
    finally:
        shutil.rmtree(scratch, ignore_errors=True)


def publish(scratch: Path, model: str, last_message: int, texts: Sequence[str]) -> None:
    """Move a finished adapter into the profile, replacing the model's earlier one."""
    text = fold("\n".join(texts))
    words = sorted({*WORD.findall(text), *terms_in(text)})
    description = {"version": VERSION, "last_message": last_message, "words": words}
    (scratch / DESCRIPTION).write_text(json.dumps(description))
    for path in filter(Path.is_file, scratch.rglob("*")):
        path.chmod(0o600)
    drop_those_of(scratch.parent, model)
    (scratch.parent / FOLDER).mkdir(mode=0o700, exist_ok=True)
    scratch.rename(scratch.parent / FOLDER / f"{model}-{secrets.token_hex(4)}")


def drop_those_of(profile: Path, model: str) -> None:
    for adapter in (profile / FOLDER).glob(f"{model}-*"):
        _delete(adapter)


def drop_those_that_saw(profile: Path, keys: Set[str], message_ids: Collection[int]) -> None:
    for adapter in (profile / FOLDER).glob("*"):
        if _may_have_seen(adapter, keys, message_ids):
            _delete(adapter)


def drop_all(profile: Path) -> None:
    for adapter in (profile / FOLDER).glob("*"):
        _delete(adapter)


def _may_have_seen(adapter: Path, keys: Set[str], message_ids: Collection[int]) -> bool:
    try:
        description = json.loads((adapter / DESCRIPTION).read_bytes())
        last_message = int(description["last_message"])
        words = " ".join(description["words"])
    except (OSError, ValueError, TypeError, KeyError):
        return True
    if holds(words, keys) or any(number <= last_message for number in message_ids):
        return True
    listed = set(words.split())  # which may have Wi-Fi only as its parts
    return any(listed.issuperset(WORD.findall(key)) for key in keys)


def _delete(adapter: Path) -> None:
    if adapter.is_dir() and not adapter.is_symlink():
        shutil.rmtree(adapter)
    else:
        adapter.unlink()
