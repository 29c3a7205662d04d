"""An editor's text on disk: a snapshot, and a journal of the changes since. See docs/formats.md."""

import json
import os
import re
import secrets
import time
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict, astuple, dataclass, replace
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from ...engine import ForewordError
from ...engine.base.storage import replacing, require_version
from ...engine.base.translation import tr
from ..base.faults import explained

VERSION = 3
UTF_16 = "utf-16-le", "surrogatepass"
_CLAUSE = re.compile(r"[^\s.!?][^\n.!?]*[.!?]*")

Spans = tuple[tuple[int, int], ...]  # starts and ends in UTF-16 units, in order and apart


@dataclass(frozen=True)
class Draft:
    text: str = ""
    path: str = ""  # of the file that it is a change to
    settled: Spans = ()  # what is not to be learned from it: opened, pasted, or learned already
    digest: str = ""  # of that file, as it was opened or last saved
    saved: bool = False  # whether that file holds this text
    encoding: str = ""  # that it was read in. Versions 1 and 2 do not say

    @property
    def is_worth_keeping(self) -> bool:
        return bool(self.text) and not self.saved


@dataclass(frozen=True)
class Change:
    """One edit in a journal. Places and lengths are in UTF-16 units, as Qt reports them."""

    number: int
    at: int
    removed: int
    inserted: str


class DraftFile:
    """A page's draft on disk, locked by one running copy. A draft that none holds is waiting."""

    def __init__(self, folder: Path, name: str) -> None:
        self.warnings: list[str] = []
        self.next_change = 0  # a number that nothing on disk has
        self._folder, self._name = folder, name
        self._path: Path | None = None
        self._lock: QLockFile | None = None

    def take_up(self, oldest: bool = False) -> Draft:
        """Hold the newest draft that is waiting, or the oldest."""
        return next(self._waiting(oldest), Draft())

    def count_waiting(self) -> int:
        return sum(1 for _ in DraftFile(self._folder, self._name)._waiting())

    def read_all(self) -> list[Draft]:
        """Return the waiting and the held drafts, oldest first, without taking any up."""
        found = []
        for path in sorted(self._folder.glob(f"{self._name}-*.json"), key=_age, reverse=True):
            with suppress(OSError):  # its holder has just removed it
                found.append(self._read(path))
        return [draft for draft in found if draft and draft.is_worth_keeping]

    def claim(self) -> Path:
        """Lock the snapshot and return its path: a new one, unless a draft has been taken up."""
        if self._path is None:
            self._path = self._folder / f"{self._name}-{secrets.token_hex(4)}.json"
        if self._lock is None:
            with suppress(OSError):  # writing will say why
                self._folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            self._hold(self._path)
        return self._path

    def write(self, draft: Draft, next_change: int = 0) -> None:
        """Write a snapshot, which holds every change before `next_change`."""
        stored = {"version": VERSION, **asdict(draft), "next_change": next_change}
        with replacing(self.claim(), private=True) as scratch:
            scratch.write_text(json.dumps(stored, ensure_ascii=False), "utf-8", "surrogatepass")

    def append(self, change: Change, journal: int) -> Path:
        """Write a change. Return its journal, which is named for its snapshot's `next_change`."""
        path = (self._path or self.claim()).with_suffix(f".{journal}.log")
        with open(path, "a", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
            file.write(json.dumps(astuple(change)) + "\n")
        return path

    def drop_journals(self, before: int) -> None:
        for path in _journals(self.claim()):
            if int(path.suffixes[-2].lstrip(".")) < before:
                path.unlink(missing_ok=True)

    def erase(self) -> None:
        for path in *_journals(self.claim()), self.claim():
            path.unlink(missing_ok=True)

    def release(self) -> None:
        if self._lock:
            self._lock.unlock()
        self._lock = self._path = None

    def _waiting(self, oldest: bool = False) -> Iterator[Draft]:
        """Yield each waiting draft, held until the next. Erase those with nothing to restore."""
        for path in sorted(self._folder.glob(f"{self._name}-*.json"), key=_age, reverse=oldest):
            with suppress(OSError):  # another copy has just removed it
                draft = self._read(path) if self._hold(path) else None
                if draft and draft.is_worth_keeping:
                    yield draft
                elif draft:
                    self.erase()
            self.release()

    def _hold(self, path: Path) -> bool:
        lock = QLockFile(str(path.with_suffix(".lock")))
        lock.setStaleLockTime(0)  # a lock is stale only when its process is gone
        if lock.tryLock(0):
            self._lock, self._path = lock, path
        return self._lock is lock

    def _read(self, path: Path) -> Draft | None:
        try:
            stored = json.loads(path.read_bytes())
            require_version(stored["version"], VERSION, path)
            if stored["version"] == 1:
                stored |= {"digest": "", "saved": False, "next_change": 0}
            text, file = str(stored["text"]), str(stored["path"])
            if stored["version"] < 3:
                settled = _places_of(str(stored["settled"]), text)
            else:
                settled = tuple((int(start), int(end)) for start, end in stored["settled"])
            draft = Draft(text, file, settled, str(stored["digest"]), stored["saved"] is True)
            draft = replace(draft, encoding=str(stored.get("encoding", "")))
            return self._replayed(draft, int(stored["next_change"]), path)
        except ForewordError as error:
            self.warnings.append(str(error))
        except (ValueError, KeyError, TypeError, OverflowError):
            aside = f"damaged-draft-{time.time_ns()}"
            for part in path, *_journals(path):
                part.rename(part.with_name(part.name.replace(path.stem, aside)))
            self.warnings.append(
                tr("A draft was damaged, and is now in {path}.", path=path.with_stem(aside))
            )
        return None

    def _replayed(self, draft: Draft, first: int, path: Path) -> Draft:
        """Apply the journal's changes, up to the first gap in their numbers. They do not say where
        their text came from, so it is not learned from."""
        changes = {change.number: change for change in _changes(path)}
        self.next_change = max([first, *changes]) + 1
        if first not in changes:
            return draft
        units = bytearray(draft.text.encode(*UTF_16))
        number, settled = first, draft.settled
        while number in changes:
            change = changes[number]
            start, end = 2 * change.at, 2 * (change.at + change.removed)
            units[start:end] = inserted = change.inserted.encode(*UTF_16)
            settled = after_edit(settled, change.at, change.removed, len(inserted) // 2, True)
            number += 1
        return replace(draft, text=units.decode(*UTF_16), settled=settled, saved=False)


def after_edit(spans: Spans, at: int, removed: int, added: int, marked: bool) -> Spans:
    """Return where the spans lie after an edit. What it added is among them if `marked`.

    >>> after_edit(((0, 10),), at=4, removed=1, added=3, marked=False)
    ((0, 4), (7, 12))
    """
    rest, shift = at + removed, added - removed
    moved = [
        *((start, min(end, at)) for start, end in spans),
        (at, at + added if marked else at),
        *((max(start, rest) + shift, end + shift) for start, end in spans),
    ]
    joined: list[tuple[int, int]] = []
    for start, end in moved:
        if start < end:
            is_adjacent = joined and joined[-1][1] == start
            joined.append((joined.pop()[0] if is_adjacent else start, end))
    return tuple(joined)


def erase_drafts(folder: Path) -> None:
    for path in *folder.glob("*.json"), *folder.glob("*.log"):
        path.unlink(missing_ok=True)


def _places_of(settled: str, text: str) -> Spans:
    """Find the settled parts, which versions 1 and 2 held as text. If one is lost, take all."""
    spans: list[tuple[int, int]] = []
    at = units = 0
    for clause in map(str.strip, _CLAUSE.findall(settled)):
        found = text.find(clause, at)
        if found < 0:
            return ((0, _units(text)),)
        gap = text[at:found]
        start = units + _units(gap)
        at, units = found + len(clause), start + _units(clause)
        spans.append((spans.pop()[0] if spans and not gap.strip() else start, units))
    return tuple(spans)


def _units(text: str) -> int:
    return len(text.encode(*UTF_16)) // 2


def _age(path: Path) -> float:
    try:
        return time.time() - path.stat().st_mtime
    except OSError:
        return 0


def _journals(snapshot: Path) -> list[Path]:
    return list(snapshot.parent.glob(f"{snapshot.stem}.[0-9]*.log"))


def _changes(snapshot: Path) -> Iterator[Change]:
    for journal in _journals(snapshot):
        for line in journal.read_bytes().splitlines():
            with suppress(ValueError, TypeError):  # a kill or a full disk cut it short
                number, at, removed, inserted = json.loads(line)
                yield Change(int(number), int(at), int(removed), str(inserted))


class DraftWriter(QObject):
    """A draft's writer, with two threads, so that a change never waits for a snapshot."""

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
        """Leave a gap in the numbers, so that later changes are not applied to the text before."""
        self._next_change += 1

    def snapshot(self, make: Callable[[], Draft]) -> None:
        """Queue a snapshot. `make` runs on its thread, and gives a draft with every change."""
        if self._snapshot:
            self._snapshot.cancel()  # unless it has begun
        self._journal = self._next_change
        self._snapshot = self._snapshot_thread.submit(self._write, make, self._next_change)

    def wait(self) -> str:
        """Wait for the latest snapshot. Return why it is not on disk, or "" if it is."""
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
