"""One file of everything personal, which restores on another machine. See docs/formats.md."""

from pathlib import Path

from ....engine.base.storage import data_folder, profile_folder
from ....engine.personal.snapshot import BEFORE_RESTORING

SUFFIX = ".foreword"


def unfinished_restore() -> Path:
    """A restore has happened once its files are in this folder, even if it is then killed."""
    return data_folder() / "restoring"


def undo_copy() -> Path | None:
    """What there was before the latest restore that has not been undone."""
    return max((profile_folder() / BEFORE_RESTORING).glob(f"[0-9]*{SUFFIX}"), default=None)
