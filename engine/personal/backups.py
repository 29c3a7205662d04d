"""The profile's two latest verified backups. Hold the folder's lock while changing them."""

import sqlite3
import time
from contextlib import closing, suppress
from pathlib import Path
from sqlite3 import Connection

from ..base.storage import replacing
from . import schema

NEWEST, OLDER = "backup-1.sqlite", "backup-2.sqlite"
SET_ASIDE = "damaged-profile"
_DAY = 24 * 60 * 60


def existing(folder: Path) -> list[Path]:
    """List the backups that exist, newest first."""
    return [folder / name for name in (NEWEST, OLDER) if (folder / name).exists()]


def is_due(folder: Path) -> bool:
    """Return True if no backup was made in the last day."""
    try:
        return abs(time.time() - (folder / NEWEST).stat().st_mtime) > _DAY
    except FileNotFoundError:
        return True


def is_current(db: Connection, folder: Path) -> bool:
    """Return True if the profile has not changed since the newest backup."""
    query = "SELECT clock, edition FROM state"
    state = db.execute(query).fetchall()
    if (folder / NEWEST).exists():
        with suppress(sqlite3.Error), closing(sqlite3.connect(folder / NEWEST)) as backup:
            return backup.execute(query).fetchall() == state
    return False


def renew(db: Connection, folder: Path) -> None:
    """Make a new backup, and verify it before it replaces the older one."""
    with replacing(folder / NEWEST, private=True) as scratch:
        with closing(open_scratch(scratch)) as copy:
            db.backup(copy)
            copy.execute("PRAGMA journal_mode = OFF")  # the copy took the profile's mode
            schema.verify(copy)
        with suppress(FileNotFoundError):
            (folder / NEWEST).replace(folder / OLDER)


def discard(folder: Path) -> None:
    """Delete every copy: backups, damaged files set aside, and any that a kill left unfinished."""
    for pattern in NEWEST, OLDER, f"{SET_ASIDE}-*", ".unfinished.*.sqlite*":
        for path in folder.glob(pattern):
            path.unlink(missing_ok=True)


def open_scratch(path: Path) -> Connection:
    """Open a scratch database without a journal, since it is thrown away if anything fails."""
    db = sqlite3.connect(path, isolation_level=None)
    for setting in "journal_mode = OFF", "synchronous = OFF", "temp_store = MEMORY":
        db.execute(f"PRAGMA {setting}")
    return db
