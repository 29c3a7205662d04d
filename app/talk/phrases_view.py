"""All the phrases, in the place of the keys."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..session import Session
from ..widgets.controls import column
from .list_view import ListView
from .phrase_grid import PhraseGrid
from .phrases import PhraseStore
from .tile_area import TileArea
from .tiles import TalkTile


class PhrasesView(ListView):
    arranging_wanted = Signal(str)  # with the category that is open

    def __init__(self, session: Session, store: PhraseStore, keys: QWidget) -> None:
        super().__init__(keys)
        self._store = store
        self.grid = PhraseGrid(self.open, self._press)
        self.insert = TalkTile(tr("Add to the message"), self._toggle_inserting)
        self.arrange = TalkTile(
            tr("Arrange…"), lambda: self.arranging_wanted.emit(self.grid.category)
        )
        phrases = self.grid.phrases
        last = self.back, self.insert, self.arrange, phrases.previous, phrases.next
        self.tiles = TileArea(session, tr("Phrases"), *self.grid.rows, last)
        self.setLayout(column(self.tiles))
        store.changed.connect(self._show)
        self._show()

    def open(self, category: str) -> None:
        self.grid.open(category)
        self._show()

    def _show(self) -> None:
        self.grid.show(self._store.book, says=not self.insert.engaged)

    def _toggle_inserting(self) -> None:
        self.insert.engage(not self.insert.engaged)
        self._show()

    def _press(self, text: str) -> None:
        (self.inserted if self.insert.engaged else self.chosen).emit(text)
