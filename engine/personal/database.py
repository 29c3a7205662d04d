"""The profile's SQLite file: private, whole after a kill, and restored when it is damaged."""

import logging
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from sqlite3 import Connection
from typing import TYPE_CHECKING, TypeVar

from ..base.errors import ForewordError
from ..base.storage import require_version, sweep_folder
from ..base.translation import tr
from . import backups, recovery, schema

if TYPE_CHECKING:
    from filelock import BaseFileLock

T = TypeVar("T")
FILE, LOCK = "profile.sqlite", "profile.lock"
_PATIENCE = 20  # seconds to wait for another copy of Foreword
_FAILURES = (sqlite3.Error, OSError, UnicodeDecodeError)


class Database:
    """A connection to the profile, for one thread at a time. Many may be open on one folder.

    SQLite's own locks order the transactions. The folder's lock orders backing up, erasing and
    restoring, so that no copy is made of what is being erased.
    """

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.path = folder / FILE
        self._connection: Connection | None = None
        self._inode: int | None = None  # of the file that was opened
        self._lock: BaseFileLock | None = None
        self._backup_failed = False

    def __del__(self) -> None:
        self._disconnect()

    def read(self, work: Callable[[Connection], T]) -> T:
        return self._transaction("BEGIN", work)

    def write(self, work: Callable[[Connection], object]) -> None:
        self._transaction("BEGIN IMMEDIATE", work)
        if not self._backup_failed and backups.is_due(self.folder):
            self.back_up()

    def erase(self, work: Callable[[Connection], object]) -> None:
        """Write, and leave no trace of what was deleted: in the file, its log or any copy.

        The copies go before the change is committed, so that a kill leaves none that could bring
        a word back. So the file must first be known to be sound.
        """

        def change(db: Connection) -> None:
            schema.verify(db)
            work(db)
            backups.discard(self.folder)

        with self._explained(), self._locked():
            try:
                self._transaction("BEGIN IMMEDIATE", change)
                self._run(lambda db: db.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"))
            finally:
                self.back_up()

    def back_up(self) -> None:
        """Back up the profile if it has changed. A failure is logged as a warning, not raised."""

        def renew(db: Connection) -> None:
            if not backups.is_current(db, self.folder):
                with self._locked():
                    backups.renew(self._connect(), self.folder)

        try:
            self._run(renew)
            self._backup_failed = False
        except ForewordError as error:
            self._backup_failed = True
            logging.getLogger("foreword").warning(
                tr("The profile was not backed up. {error}", error=error)
            )

    def close(self) -> None:
        if self.path.exists():
            self.back_up()
        self._disconnect()

    def _transaction(self, begin: str, work: Callable[[Connection], T]) -> T:
        def committed(db: Connection) -> T:
            with db:
                db.execute(begin)
                return work(db)

        return self._run(committed)

    def _run(self, work: Callable[[Connection], T]) -> T:
        """Run `work` on the connection. If the file is damaged, rebuild it and try once more."""
        with self._explained():
            try:
                return work(self._connect())
            except _FAILURES as error:
                if not schema.is_damage(error):
                    raise
            self._disconnect()
            with self._locked():
                if self._inode_now() == self._inode:  # or else another copy has restored it
                    recovery.rebuild(self.path)
            return work(self._connect())

    @contextmanager
    def _explained(self) -> Iterator[None]:
        try:
            yield
        except _FAILURES as error:
            self._disconnect()
            cause = getattr(error, "strerror", None) or error
            if schema.is_damage(error):
                cause = tr("it is damaged")
            # The error itself may quote the user's text, so no traceback is to show it.
            raise ForewordError(
                tr("Could not use the profile {path}: {cause}.", path=self.path, cause=cause)
            ) from None

    def _locked(self) -> "BaseFileLock":
        from filelock import FileLock  # slow to import

        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        if self._lock is None:
            self._lock = FileLock(self.folder / LOCK, _PATIENCE, mode=0o600)
        return self._lock

    def _inode_now(self) -> int | None:
        """Return the file's inode, or None if the file is missing or empty."""
        try:
            status = self.path.stat()
        except FileNotFoundError:
            return None
        return status.st_ino if status.st_size else None

    def _connect(self) -> Connection:
        inode = self._inode_now()
        if self._connection and inode == self._inode:
            return self._connection
        self._disconnect()
        self._inode = inode
        if inode is None:
            raise schema.DamageError  # a first profile is made as a lost one is
        self.folder.chmod(0o700)
        sweep_folder(self.folder)
        db = sqlite3.connect(
            self.path, timeout=_PATIENCE, isolation_level=None, check_same_thread=False
        )
        try:
            self._prepare(db)
        except BaseException:
            db.close()
            raise
        self._connection = db
        return db

    def _prepare(self, db: Connection) -> None:
        version = schema.version_of(db)
        require_version(version, schema.VERSION, self.path)
        if version < 1:
            raise schema.DamageError
        db.execute("PRAGMA secure_delete = ON")
        db.execute("PRAGMA temp_store = MEMORY")
        # With a log, typing never waits for a writer. SQLite does not wait its turn to switch to
        # one; if another copy is in the way, the next start will do it.
        with suppress(sqlite3.OperationalError):
            db.execute("PRAGMA journal_mode = WAL")
        if version < schema.VERSION:
            schema.migrate(db)
            with suppress(ForewordError), self._locked():  # the next write tries again, and warns
                backups.renew(db, self.folder)

    def _disconnect(self) -> None:
        if self._connection:
            self._connection.close()
            self._connection = None
