"""Writes one draft, on two threads of its own: a change never waits, even for a snapshot."""

import os
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...engine.base.translation import tr
from ..base.faults import explained
from .drafts import Change, Draft, DraftFile


class DraftWriter(QObject):
    warned = Signal(str)

    def __init__(self, file: DraftFile, parent: QObject) -> None:
        super().__init__(parent)
        file.claim()
        self.file = file
        self._journal_thread, self._snapshot_thread = ThreadPoolExecutor(1), ThreadPoolExecutor(1)
        self._next_change = self._journal = file.next_change
        self._unwritten: deque[tuple[Change, int]] = deque()  # each with its journal
        self._snapshot: Future[None] | None = None
        self._failure = ""  # why the latest snapshot was not written

    def append(self, at: int, removed: int, inserted: str) -> None:
        change = Change(self._next_change, at, removed, inserted)
        self._next_change += 1
        self._unwritten.append((change, self._journal))
        self._journal_thread.submit(self._write_journal)

    def begin_another_text(self) -> None:
        """A gap in the numbers keeps its changes from being applied to the text before."""
        self._next_change += 1

    def snapshot(self, make: Callable[[], Draft]) -> None:
        """`make` runs on the snapshot's thread. Its draft has all the changes so far."""
        if self._snapshot:
            self._snapshot.cancel()  # unless it has begun
        self._journal = self._next_change
        self._snapshot = self._snapshot_thread.submit(self._write, make, self._next_change)

    def wait(self) -> str:
        """Why the latest snapshot is not on disk, or "" once it is."""
        if self._snapshot:
            self._snapshot.result()
        return self._failure

    def close(self, erase: bool) -> None:
        if erase and self._snapshot:
            self._snapshot.cancel()
        self._snapshot_thread.shutdown()
        self._journal_thread.shutdown()
        if erase:
            with suppress(OSError):  # at worst, the text is offered once more
                self.file.erase()
        self.file.release()
        self.deleteLater()

    def _write_journal(self) -> None:
        """Write and sync the changes that wait. They share a sync, so a slow disk keeps up."""
        waiting = [self._unwritten.popleft() for _ in range(len(self._unwritten))]
        written = set()
        for change, journal in waiting:
            with suppress(OSError):  # the snapshot that follows has the change, or says why not
                written.add(self.file.append(change, journal))
        for path in written:
            _sync(path)
            _sync(path.parent)

    def _write(self, make: Callable[[], Draft], next_change: int) -> None:
        try:
            self.file.write(make(), next_change)
        except Exception as error:
            if not self._failure:  # a full disk fails at every key
                self.warned.emit(
                    tr("Your draft is not being kept. {reason}", reason=explained(error))
                )
            self._failure = explained(error)
        else:
            self._failure = ""
            _sync(self.file.claim().parent)  # or a power cut could keep the deletion alone
            self._journal_thread.submit(self.file.drop_journals, next_change)


def _sync(path: Path) -> None:
    """Wait until a file, or a folder's list of names, is on the disk itself."""
    with suppress(OSError):  # Windows opens no folder, and needs none synced
        descriptor = os.open(path, os.O_RDONLY if path.is_dir() else os.O_RDWR)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
