"""Talk's view for ordering, renaming, removing, importing and exporting phrases by tiles."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QFileDialog, QWidget
from shiboken6 import isValid

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_n
from ...engine.personal import phrase_files
from ...engine.personal.phrase_book import MINE, PhraseBook, one_line, title_of
from ...engine.personal.phrase_files.found import Found
from ..core.job import Job
from ..session import Session
from ..widgets.controls import Label, column
from ..widgets.job_progress import JobProgress
from .editors import Question
from .phrases import PhraseGrid, PhraseStore
from .tiles import TalkTile, TileArea, TileStyle


class Transfer(QObject):
    """The import of phrases from a file, and their export."""

    reported = Signal(str)
    imported = Signal(str)  # the first category that got something

    def __init__(self, session: Session, store: PhraseStore, parent: QWidget) -> None:
        super().__init__(parent)
        self._session, self._store, self._parent = session, store, parent
        self.job = Job(self)
        self.progress = JobProgress(self.job)
        self.job.failed.connect(self.reported)

    def import_phrases(self) -> None:
        patterns = " ".join(f"*{suffix}" for suffix in phrase_files.SUFFIXES)
        kinds = tr("Boards and lists of phrases ({patterns});;All files (*)", patterns=patterns)
        if name := QFileDialog.getOpenFileName(self._parent, tr("Import phrases"), "", kinds)[0]:
            language = self._session.values.language
            work = partial(phrase_files.read_phrases, Path(name), language=language)
            self.job.run(tr("Reading"), work, self._add)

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


class ArrangeView(QWidget):
    """The grid of phrases, with commands for the chosen phrase or else the open category."""

    asked = Signal(Question)
    finished = Signal()

    def __init__(self, session: Session, store: PhraseStore) -> None:
        super().__init__()
        self._store = store
        self._chosen: str | None = None
        self._is_moving = False  # whether the next category that is pressed takes the phrase
        self.grid = PhraseGrid(self._category_pressed, self._phrase_pressed)
        self.status = Label(wrap=True)
        self.first = TalkTile(tr("Put first"), partial(self._shift, -sys.maxsize))
        self.earlier = TalkTile(tr("Earlier"), partial(self._shift, -1))
        self.later = TalkTile(tr("Later", "in an order"), partial(self._shift, 1))
        self.move_to = TalkTile(tr("Move to…"), self._toggle_moving)
        self.change = TalkTile(tr("Change…"), self._change)
        self.label = TalkTile(tr("Short label…"), self._label)
        self.remove = TalkTile(tr("Remove"), self._remove)
        self.done = TalkTile(tr("Done"), self.finished.emit, TileStyle.MAIN)
        self.undo = TalkTile(tr("Undo"), store.undo)
        self.new_phrase = TalkTile(tr("New phrase…"), self._new_phrase)
        self.new_category = TalkTile(tr("New category…"), self._new_category)
        self.transfer = transfer = Transfer(session, store, self)
        importing = TalkTile(tr("Import…"), transfer.import_phrases)
        exporting = TalkTile(tr("Export…"), lambda: transfer.export_phrases(self.grid.category))
        placing = self.first, self.earlier, self.later, self.move_to
        adding = self.new_phrase, self.new_category, importing, exporting
        self.tiles = TileArea(
            session,
            tr("Arrange phrases"),
            *self.grid.rows,
            [*placing, self.change, self.label, self.remove],
            [self.done, self.undo, *adding, self.grid.phrases.next],
        )
        layout = column(self.status, transfer.progress)
        layout.addWidget(self.tiles, 1)
        self.setLayout(layout)
        store.changed.connect(self._show)
        transfer.imported.connect(self.open)
        transfer.reported.connect(self.status.setText)

    def open(self, category: str) -> None:
        self.grid.open(category)
        self._choose(None)

    def _choose(self, text: str | None) -> None:
        self._chosen, self._is_moving = text, False
        self._show()

    def _show(self) -> None:
        book = self._store.book
        if self._chosen and not book.has(self.grid.category, self._chosen):
            self._chosen, self._is_moving = None, False
        self.grid.show(book, self._chosen, says=False)
        self.remove.show_caption(tr("Remove") if self._chosen else tr("Remove category"))
        is_movable = bool(self._chosen) or self.grid.category != MINE
        for tile in self.first, self.earlier, self.later, self.change, self.remove:
            tile.setEnabled(is_movable)
        for tile in self.move_to, self.label:
            tile.setEnabled(bool(self._chosen))
        self.move_to.engage(self._is_moving)
        self.undo.setEnabled(self._store.can_undo)
        self.status.setText(self._advice())

    def _advice(self) -> str:
        if self._is_moving:
            return tr("Now choose the category that it goes to.")
        if self._chosen:
            return tr("The commands below apply to the marked phrase.")
        if self.grid.category == MINE:
            return tr("Choose a phrase or a category. The first four here are beside your message.")
        name = title_of(self.grid.category)
        return tr("Choose a phrase, or use the commands below on all of “{name}”.", name=name)

    def _category_pressed(self, category: str) -> None:
        if self._is_moving and (text := self._chosen):
            here = self.grid.category
            self._store.change(lambda book: book.phrase_moved(here, text, category))
            self._choose(None)
        else:
            self.open(category)

    def _phrase_pressed(self, text: str) -> None:
        self._choose(None if text == self._chosen else text)

    def _toggle_moving(self) -> None:
        self._is_moving = not self._is_moving
        self._show()

    def _shift(self, places: int) -> None:
        category = self.grid.category
        if text := self._chosen:
            self._store.change(lambda book: book.phrase_shifted(category, text, places))
        else:
            self._store.change(lambda book: book.category_shifted(category, places))

    def _remove(self) -> None:
        category = self.grid.category
        if text := self._chosen:
            self._store.change(lambda book: book.without_phrase(category, text))
        else:
            self._store.change(lambda book: book.without_category(category))

    def _change(self) -> None:
        category = self.grid.category
        if old := self._chosen:
            title = tr("Change the phrase")
            self._ask(title, old, lambda book, new: book.reworded(category, old, new), self._choose)
        else:
            title = tr("Rename the category")
            self._ask(title, category, lambda book, new: book.renamed(category, new), self.open)

    def _label(self) -> None:
        category, entries = self.grid.category, self._store.book.categories[self.grid.category]
        entry = next(each for each in entries if each.text == self._chosen)
        self._ask(
            tr("A few words for its tile, or none to show the whole phrase"),
            entry.label,
            lambda book, label: book.labelled(category, entry.text, label),
            lambda _: self._choose(entry.text),
        )

    def _new_phrase(self) -> None:
        category = self.grid.category
        title = tr("A new phrase for “{name}”", name=title_of(category))
        self._ask(title, "", lambda book, text: book.with_phrase(text, category), self._choose)

    def _new_category(self) -> None:
        self._ask(tr("The name of the new category"), "", PhraseBook.with_category, self.open)

    def _ask(
        self,
        title: str,
        text: str,
        change: Callable[[PhraseBook, str], PhraseBook],
        then: Callable[[str], None],
    ) -> None:
        def take(answer: str) -> None:
            self._store.change(lambda book: change(book, answer))
            then(one_line(answer))

        self.asked.emit(Question(title, take, text))
