"""Importing phrases from a file, and exporting them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget
from shiboken6 import isValid

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_n
from ...engine.personal import phrase_files
from ...engine.personal.phrase_book import MINE, title_of
from ...engine.personal.phrase_files.found import Found
from ..core.job import Job
from ..session import Session
from ..widgets.job_progress import JobProgress
from .phrases import PhraseStore


class Transfer(QObject):
    reported = Signal(str)
    imported = Signal(str)  # the first category that got something

    def __init__(self, session: Session, store: PhraseStore, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._store, self._parent = session, store, parent
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.job.succeeded.connect(self._add)
        self.job.failed.connect(self.reported)

    def import_phrases(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in phrase_files.SUFFIXES)
        kinds = tr("Boards and lists of phrases ({patterns});;All files (*)", patterns=patterns)
        if name := QFileDialog.getOpenFileName(self._parent, tr("Import phrases"), "", kinds)[0]:
            language = self._session.values.language
            self.job.start(partial(phrase_files.read_phrases, Path(name), language=language))
            self.progress.begin(tr("Reading"))

    def export_phrases(self, category: str) -> None:
        suffixes = {
            tr("All categories, as Open Board Format (*.obz)"): ".obz",
            tr("All categories, for a spreadsheet (*.csv)"): ".csv",
            tr("The open category, as one board (*.obf)"): ".obf",
        }
        name, kind = QFileDialog.getSaveFileName(
            self._parent, tr("Export phrases"), f"{title_of(MINE)}.obz", ";;".join(suffixes)
        )
        if name:
            path = Path(name if Path(name).suffix else name + suffixes.get(kind, ".obz"))
            book, language = self._store.book, self._session.values.language
            self._session.storage.run(
                partial(phrase_files.write_phrases, path, book, category, language),
                lambda _: self._report_export(path),
            )

    def _report_export(self, path: Path) -> None:
        if isValid(self):
            self.reported.emit(tr("Exported to {path}.", path=path))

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
        added = book.size - before.size
        said = [tr_n("Imported {n:,} new phrase.", "Imported {n:,} new phrases.", added)]
        if found.skipped:
            said.append(
                tr_n(
                    "{n:,} entry was left out: it is hidden, too long, or not something to say.",
                    "{n:,} entries were left out: they are hidden, too long, or not something to "
                    "say.",
                    found.skipped,
                )
            )
        self.reported.emit(" ".join(said))
