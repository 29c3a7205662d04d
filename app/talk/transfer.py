"""The import of phrases from a file or a folder of recordings, and their export."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtWidgets import QDialog, QListWidget, QWidget
from shiboken6 import isValid

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_n
from ...engine.personal import phrase_files
from ...engine.personal.media import Media
from ...engine.personal.phrase_book import MINE, PhraseBook, title_of
from ...engine.personal.phrase_files.found import Found
from ..core.job import Job
from ..session import Session
from ..widgets.controls import button, labelled, row
from ..widgets.dialog import dialog_column
from ..widgets.file_dialogs import folder_path, open_path, save_path
from ..widgets.job_progress import JobProgress
from .phrases import PhraseStore


class Transfer(QObject):
    reported = Signal(str)
    imported = Signal(str)  # the first category that got something

    def __init__(self, session: Session, store: PhraseStore, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._store, self._parent = session, store, parent
        self._media = Media(session.personal.folder) if session.personal.folder else None
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.job.failed.connect(self.reported)

    def import_phrases(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in phrase_files.SUFFIXES)
        kinds = tr("Boards, lists and recordings ({patterns});;All files (*)", patterns=patterns)
        self._read(open_path(self._parent, tr("Import phrases"), kinds))

    def import_folder(self) -> None:
        if self._media:
            title = tr("A folder of recordings, each named by what it says")
            self._read(folder_path(self._parent, title))
        else:
            self.reported.emit(tr("Nothing is kept in private mode."))

    def export_phrases(self, category: str) -> None:
        kinds = (
            tr("All categories, as Open Board Format (*.obz)"),
            tr("All categories, for a spreadsheet (*.csv)"),
            tr("The open category, as one board (*.obf)"),
        )
        proposed = f"{title_of(MINE)}.obz"
        if path := save_path(self._parent, tr("Export phrases"), proposed, ";;".join(kinds)):
            book, language = self._store.book, self._session.values.language
            self._session.storage.run(
                partial(phrase_files.write_phrases, path, book, category, language, self._media),
                partial(self._report_export, path),
            )

    def _report_export(self, path: Path, left_out: int) -> None:
        said = tr("Exported to {path}.", path=path)
        lacking = tr_n("It lacks {n:,} recording.", "It lacks {n:,} recordings.", left_out)
        if isValid(self):
            self.reported.emit(f"{said} {lacking}" if left_out else said)

    def _read(self, path: Path | None) -> None:
        if path:
            language = self._session.values.language
            work = partial(phrase_files.read_phrases, path, language=language, media=self._media)
            self.job.run(tr("Reading"), work, self._add)

    def _add(self, found: Found) -> None:
        before = self._store.book
        try:
            self._store.change(found.added_to)
        except ForewordError as error:
            self.reported.emit(str(error))
            return
        book = self._store.book
        earlier = before.categories
        if changed := [name for name, entries in book.pages if entries != earlier.get(name)]:
            self.imported.emit(changed[0])
        self.reported.emit(" ".join(_summary(found, before, book)))
        if found.refused_sounds:
            RefusedSounds(self._parent, found.refused_sounds).open()


class RefusedSounds(QDialog):
    """The list of the sounds that an import left out, so that no original is thrown away."""

    def __init__(self, parent: QWidget, reasons: list[str]) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Import phrases"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.list = QListWidget()
        self.list.setWordWrap(True)
        self.list.addItems(reasons)
        about = labelled(tr("These did not come in. Keep the originals."), self.list)
        self.setLayout(dialog_column(about, self.list, row(None, button(tr("Close"), self.close))))


def _summary(found: Found, before: PhraseBook, book: PhraseBook) -> Iterator[str]:
    yield tr_n("Imported {n:,} new phrase.", "Imported {n:,} new phrases.", book.size - before.size)
    if recorded := len(book.recordings) - len(before.recordings):
        yield tr_n("{n:,} recording came in.", "{n:,} recordings came in.", recorded)
    if found.skipped:
        yield tr_n(
            "{n:,} entry was left out: it is hidden, too long, or not something to say.",
            "{n:,} entries were left out: they are hidden, too long, or not something to say.",
            found.skipped,
        )
    if found.refused_pictures:
        yield tr_n(
            "{n:,} picture did not come in.",
            "{n:,} pictures did not come in.",
            found.refused_pictures,
        )
