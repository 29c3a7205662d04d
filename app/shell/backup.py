"""The File menu's commands that back up everything personal, and restore it."""

import shutil
from collections.abc import Callable, Sequence
from datetime import date
from functools import partial
from pathlib import Path

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal
from PySide6.QtWidgets import QWidget

from ...engine.base.storage import profile_folder
from ...engine.base.translation import tr
from ..core.job import Job, Work
from ..core.settings import Settings
from ..pages.typing_page import TypingPage
from ..personal.backup import SUFFIX, making, restoring, undo_copy
from ..personal.backup.contents import Contents
from ..personal.backup.unpacking import unpack
from ..session import Session
from ..widgets.controls import ask
from ..widgets.file_dialogs import open_path, save_path
from ..widgets.job_progress import JobProgress


class Backup(QObject):
    restored = Signal()  # the library may have more models

    def __init__(
        self,
        parent: QWidget,
        session: Session,
        pages: Callable[[], Sequence[TypingPage]],
        may_leave_texts: Callable[[], bool],
    ) -> None:
        super().__init__(parent)
        self._parent, self._session = parent, session
        self._pages, self._may_leave_texts = pages, may_leave_texts
        self._unpacked: Path | None = None  # the scratch folder of a backup that is being checked
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.job.failed.connect(session.noticed)
        for signal in self.job.failed, self.job.cancelled:
            signal.connect(self._delete_unpacked)

    def back_up(self) -> None:
        if not self._is_free():
            return
        proposed = f"Foreword {date.today()}{SUFFIX}"
        if path := save_path(self._parent, tr("Back up everything"), proposed, _kinds()):
            unwritten = [
                (page.title.lower(), page.persistence.draft())
                for page in self._pages()
                if page.persistence.flush()
            ]
            work = partial(making.back_up, path, self._session.values, unwritten=unwritten)
            then = partial(self._backed_up, path)
            self._session.storage.run(int, lambda _: self._run(tr("Backing up"), work, then))

    def restore(self) -> None:
        if not self._is_free():
            return
        if path := open_path(self._parent, tr("Restore a backup"), _kinds()):
            self._unpack(path)

    def undo(self) -> None:
        if self._is_free() and (copy := undo_copy()):
            self._unpack(copy)

    def _is_free(self) -> bool:
        if self._session.private:
            self._session.noticed.emit(tr("Your words are not read in private mode."))
        return not (self._session.private or self.job.busy or self._unpacked)

    def _run(self, title: str, work: Work, then: Callable[[Contents], None]) -> None:
        self._session.personal.ending.connect(self.job.cancel)
        self.job.run(title, work, then)

    def _backed_up(self, path: Path, contents: Contents) -> None:
        said = tr(
            "Backed up to {path}. {contents} Anyone who has the file can read it.",
            path=path,
            contents=contents.describe(),
        )
        self._session.noticed.emit(said)

    def _unpack(self, path: Path) -> None:
        folder = self._unpacked = restoring.scratch_folder()
        then = partial(self._offer_restore, path, folder)
        self._run(tr("Checking the backup"), partial(unpack, path, folder), then)

    def _delete_unpacked(self) -> None:
        if folder := self._unpacked:
            self._unpacked = None
            self._session.storage.run(partial(shutil.rmtree, folder, ignore_errors=True))

    def _offer_restore(self, path: Path, folder: Path, contents: Contents) -> None:
        is_undoing = path == undo_copy()
        is_wanted = ask(self._parent, _question(contents, is_undoing), tr("Restore"), careful=True)
        if is_wanted and self._may_leave_texts():
            self._session.adaptation.job.cancel()
            work = partial(_put_in_place, folder, path, self._session.values)
            self._session.storage.run(work, lambda _: self._restored(is_undoing))
        self._delete_unpacked()

    def _restored(self, is_undoing: bool) -> None:
        session = self._session
        session.settings.use_profile(profile_folder())  # private mode may have begun meanwhile
        restoring.restore_settings(session.settings)
        for page in self._pages():
            page.persistence.flush()  # as the newest draft, it is the one that comes back
        session.renew(session.private)
        session.storage.changed.emit()
        self.restored.emit()
        if is_undoing:
            session.noticed.emit(tr("Your words, phrases and settings are as they were."))
        else:
            session.noticed.emit(tr("Restored. To go back, choose File ▸ Undo the last restore."))
        session.wanted.choose_for_language(session.values.model)


def _put_in_place(folder: Path, source: Path, values: Settings) -> None:
    restoring.begin(folder, source)
    restoring.restore_files(values)


def _kinds() -> str:
    return tr("Foreword backups (*{suffix});;All files (*)", suffix=SUFFIX)


def _question(contents: Contents, is_undoing: bool) -> str:
    made = QDateTime.fromSecsSinceEpoch(int(contents.made.timestamp()))
    when = QLocale().toString(made, QLocale.FormatType.ShortFormat)
    if is_undoing:
        return tr("Go back to the words, phrases and settings that you had on {when}?", when=when)
    return tr(
        "Restore the backup of {when}? {contents}\n\nIts words, phrases, sentences and settings "
        "take the place of those here, and its drafts and models are added. You can undo this.",
        when=when,
        contents=contents.describe(),
    )
