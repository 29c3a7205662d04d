"""The File menu's commands that back up everything personal, and restore it."""

import shutil
from datetime import date
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QObject, Qt
from PySide6.QtWidgets import QFileDialog

from ...engine.base.storage import profile_folder
from ...engine.base.translation import tr
from ..core.job import Job, Work
from ..core.settings import Settings
from ..personal.backup import SUFFIX, making, restoring, undo_copy
from ..personal.backup.contents import Contents
from ..personal.backup.unpacking import unpack
from ..widgets.controls import ask
from ..widgets.job_progress import JobProgress
from .leaving import may_leave_texts

if TYPE_CHECKING:
    from .main import MainWindow


class Backup(QObject):
    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window, self._session = window, window.session
        self._path = Path()  # that is being written or read
        self._unpacked: Path | None = None
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.job.succeeded.connect(self._succeeded)
        self.job.failed.connect(self._session.noticed)
        self.job.ended.connect(self._ended, Qt.ConnectionType.QueuedConnection)

    def back_up(self) -> None:
        if not self._is_free():
            return
        proposed = Path.home() / f"Foreword {date.today()}{SUFFIX}"
        title = tr("Back up everything")
        if name := QFileDialog.getSaveFileName(self._window, title, str(proposed), _kinds())[0]:
            self._path = Path(name if Path(name).suffix else name + SUFFIX)
            unwritten = [
                (page.title.lower(), page.persistence.draft())
                for page in self._window.typing_pages
                if page.persistence.flush()
            ]
            work = partial(making.back_up, self._path, self._session.values, unwritten=unwritten)
            self._session.storage.run(int, lambda _: self._start(tr("Backing up"), work))

    def restore(self) -> None:
        if not self._is_free():
            return
        title = tr("Restore a backup")
        if name := QFileDialog.getOpenFileName(self._window, title, str(Path.home()), _kinds())[0]:
            self._unpack(Path(name))

    def undo(self) -> None:
        if self._is_free() and (copy := undo_copy()):
            self._unpack(copy)

    def _is_free(self) -> bool:
        if self._session.private:
            self._session.noticed.emit(tr("Your words are not read in private mode."))
        return not (self._session.private or self.job.busy or self._unpacked)

    def _start(self, title: str, work: Work) -> None:
        self._session.personal.ending.connect(self.job.cancel)
        self.job.start(work)
        self.progress.begin(title)

    def _unpack(self, path: Path) -> None:
        self._path, self._unpacked = path, restoring.scratch_folder()
        self._start(tr("Checking the backup"), partial(unpack, path, self._unpacked))

    def _ended(self) -> None:
        """This comes after `_succeeded`, which has taken a folder that is to be used."""
        if not self.job.busy and (folder := self._unpacked):
            self._unpacked = None
            self._session.storage.run(partial(shutil.rmtree, folder, ignore_errors=True))

    def _succeeded(self, contents: Contents) -> None:
        folder, self._unpacked = self._unpacked, None
        if not folder:
            said = tr(
                "Backed up to {path}. {contents} Anyone who has the file can read it.",
                path=self._path,
                contents=contents.describe(),
            )
            self._session.noticed.emit(said)
            return
        is_undoing = self._path == undo_copy()
        is_wanted = ask(self._window, _question(contents, is_undoing), tr("Restore"), careful=True)
        if is_wanted and may_leave_texts(self._window):
            self._session.adaptation.job.cancel()
            work = partial(_put_in_place, folder, self._path, self._session.values)
            self._session.storage.run(work, lambda _: self._restored(is_undoing))
        self._session.storage.run(partial(shutil.rmtree, folder, ignore_errors=True))

    def _restored(self, is_undoing: bool) -> None:
        window, session = self._window, self._session
        session.settings.use_profile(profile_folder())  # private mode may have begun meanwhile
        restoring.restore_settings(session.settings)
        for page in window.typing_pages:
            page.persistence.flush()  # as the newest draft, it is the one that comes back
        session.renew(session.private)
        session.storage.changed.emit()
        window.models.library_changed.emit()
        if is_undoing:
            session.noticed.emit(tr("Your words, phrases and settings are as they were."))
        else:
            session.noticed.emit(tr("Restored. To go back, choose File ▸ Undo the last restore."))
        window.chooser.choose_for_language(session.values.model)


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
