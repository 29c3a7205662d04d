"""One file of everything personal, which restores on another machine. See docs/formats.md."""

from pathlib import Path

from ....engine.base.storage import data_folder, profile_folder
from ....engine.personal.snapshot import BEFORE_RESTORING

SUFFIX = ".foreword"


def unfinished_restore() -> Path:
    """Return the folder of a restore under way. Once it exists, even a kill cannot stop that."""
    return data_folder() / "restoring"


def undo_copy() -> Path | None:
    """Return the backup made before the latest restore that has not been undone."""
    return max((profile_folder() / BEFORE_RESTORING).glob(f"[0-9]*{SUFFIX}"), default=None)
