"""Talk's view for ordering, renaming, recording and removing phrases by tiles."""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_n
from ...engine.personal.media import Media
from ...engine.personal.phrase_book import MINE, PhraseBook, one_line, title_of
from ..personal.pictures import add_picture
from ..session import Session
from ..speech.recording_dialog import RecordingDialog
from ..widgets.controls import Label, ask, column
from ..widgets.file_dialogs import open_path
from .message import Question
from .phrases import Change, PhraseGrid, PhraseStore
from .tiles import TalkTile, TileRows, TileStyle
from .transfer import Transfer


class ArrangeView(QWidget):
    """The grid of phrases, with commands for the chosen phrase or else the open category."""

    asked = Signal(Question)
    finished = Signal()

    def __init__(self, session: Session, store: PhraseStore) -> None:
        super().__init__()
        self._store, self._voice, self._profile = store, session.voice, session.personal.folder
        self._chosen: str | None = None
        self._is_moving = False  # whether the next category that is pressed takes the phrase
        self.grid = PhraseGrid(
            self._category_pressed, self._phrase_pressed, session.personal.folder
        )
        self.status = Label(wrap=True)
        self.first = TalkTile(tr("Put first"), partial(self._shift, -sys.maxsize))
        self.earlier = TalkTile(tr("Earlier"), partial(self._shift, -1))
        self.later = TalkTile(tr("Later", "in an order"), partial(self._shift, 1))
        self.move_to = TalkTile(tr("Move to…"), self._toggle_moving)
        self.change = TalkTile(tr("Change…"), self._change)
        self.label = TalkTile(tr("Short label…"), self._label)
        self.recording = TalkTile(tr("Recording…"), self._record)
        self.picture = TalkTile(tr("Picture…"), self._choose_picture)
        self.remove = TalkTile(tr("Remove"), self._remove)
        self.done = TalkTile(tr("Done"), self.finished.emit, TileStyle.MAIN)
        self.undo = TalkTile(tr("Undo"), self._undo)
        self.new_phrase = TalkTile(tr("New phrase…"), self._new_phrase)
        self.new_category = TalkTile(tr("New category…"), self._new_category)
        self.transfer = transfer = Transfer(session, store, self)
        importing = TalkTile(tr("Import…"), transfer.import_phrases)
        folder = TalkTile(tr("Folder of recordings…"), transfer.import_folder)
        exporting = TalkTile(tr("Export…"), lambda: transfer.export_phrases(self.grid.category))
        placing = self.first, self.earlier, self.later, self.move_to
        adding = self.new_phrase, self.new_category, importing, folder, exporting
        self.tiles = TileRows(
            tr("Arrange phrases"),
            *self.grid.rows,
            [*placing, self.change, self.label, self.recording, self.picture, self.remove],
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
        for tile in self.move_to, self.label, self.recording, self.picture:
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
            return tr("Choose a phrase or a category.")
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
            self._take_away(lambda book: book.without_phrase(category, text))
        elif self._may_remove(category):
            self._take_away(lambda book: book.without_category(category))

    def _may_remove(self, category: str) -> bool:
        """Ask about a category with phrases: a second press of a phrase's Remove comes here."""
        count = len(self._store.book.categories[category])
        question = tr_n(
            "Remove “{name}” with its {n:,} phrase?",
            "Remove “{name}” with its {n:,} phrases?",
            count,
            name=title_of(category),
        )
        return not count or bool(ask(self, question, tr("Remove"), careful=True))

    def _take_away(self, change: Change) -> None:
        if self._may_become(change(self._store.book)):
            self._store.change(change)

    def _undo(self) -> None:
        if self._may_become(self._store.earlier):
            self._store.undo()

    def _may_become(self, book: PhraseBook) -> bool:
        """Return True unless a recording would be lost, and the user will not have that."""
        lost = self._store.book.count_recordings_lost_in(book)
        question = tr_n(
            "This also removes {n:,} recording.", "This also removes {n:,} recordings.", lost
        )
        return not lost or bool(ask(self, question, tr("Remove"), careful=True))

    def _record(self) -> None:
        def keep(text: str, file: str) -> None:
            self._store.change(lambda book: book.with_recording(text, file))

        if not self._profile:
            self.status.setText(tr("Nothing is kept in private mode."))
        elif text := self._chosen:
            media, kept = Media(self._profile), self._store.book.recordings.get(text, "")
            RecordingDialog(self, self._voice, media, text, kept, partial(keep, text)).open()

    def _choose_picture(self) -> None:
        if not self._profile:
            self.status.setText(tr("Nothing is kept in private mode."))
        elif text := self._chosen:
            try:
                if (file := self._ask_for_picture(text, self._profile)) is not None:
                    self._store.change(lambda book: book.with_picture(text, file))
            except ForewordError as error:
                self.status.setText(str(error))

    def _ask_for_picture(self, text: str, profile: Path) -> str | None:
        """Return the file of the phrase's new picture, "" for none, or None to leave it be."""
        if text in self._store.book.pictures:
            another, remove = tr("Choose another…"), tr("Remove")
            choice = ask(self, tr("This phrase has a picture."), another, remove)
            if choice != another:
                return "" if choice else None
        kinds = tr("Pictures (*.png *.jpg *.jpeg *.svg);;All files (*)")
        path = open_path(self, tr("Choose a picture"), kinds)
        return add_picture(profile, path) if path else None

    def _change(self) -> None:
        category = self.grid.category
        if old := self._chosen:
            title = tr("Change the phrase")
            if old in self._store.book.recordings:
                title = tr("Change the phrase. Its recording stays, and still says the old words.")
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
