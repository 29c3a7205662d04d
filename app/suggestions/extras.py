"""The row apart from the five words: a phrase, a word of it, and endings for the last pick."""

from collections.abc import Mapping

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...engine import Suggestion
from ...engine.base.translation import tr, tr_noop
from ...engine.prediction.inflection import ENDINGS
from ..widgets import theme
from ..widgets.tile import Tile, write_fitted

PHRASE, PHRASE_WORD = "phrase", "phrase word"
_PHRASE_WIDTH = 3  # in other tiles
_TITLES = {
    PHRASE: tr_noop("Phrase: {word}"),
    PHRASE_WORD: tr_noop("Next word of the phrase: {word}"),
}
_ENDING_TITLE = tr_noop("Ending: {word}")


class Extra(Tile):
    """It is not drawn while it is empty, but it keeps its place."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.name = name
        self.hint = ""  # the keys that take it, where there are any
        self.word = ""
        self._describe()

    def show_word(self, word: str) -> None:
        if word != self.word:
            self.word = word
            self._describe()
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.word:
            super().paintEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside = face.adjusted(8, 0, -8, 0)
        middle = Qt.AlignmentFlag.AlignVCenter
        hint = self.fontMetrics().horizontalAdvance(self.hint)
        if self.name in _TITLES:  # grey, as it is after the caret
            painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside.adjusted(0, 0, -hint, 0), self.word, 1.15, align=middle)
        painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside, self.hint, 0.85, align=middle | middle.AlignRight)

    def _describe(self) -> None:
        self.setEnabled(bool(self.word))
        self.setAccessibleName(tr(_TITLES.get(self.name, _ENDING_TITLE), word=self.word))


class Extras(QWidget):
    picked = Signal(str)

    def __init__(self) -> None:
        super().__init__()
        self.phrase, self.phrase_word = Extra(PHRASE), Extra(PHRASE_WORD)
        self.endings = [Extra(name) for name in ENDINGS]
        self.buttons = [self.phrase, self.phrase_word, *self.endings]
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for button in self.buttons:
            button.clicked.connect(lambda _=False, name=button.name: self.picked.emit(name))
            row.addWidget(button, _PHRASE_WIDTH if button is self.phrase else 1)

    def show_phrase(self, phrase: str, word: str) -> None:
        """One that could not be read in its own tile takes the room of the endings."""
        room = self.width() * _PHRASE_WIDTH / (_PHRASE_WIDTH + len(self.buttons) - 1)
        fits = self.fontMetrics().horizontalAdvance(phrase) <= room
        for button in self.endings:
            button.setVisible(fits)
        self.phrase.show_word(phrase)
        self.phrase_word.show_word(word if word != phrase else "")

    def show_endings(self, endings: Mapping[str, Suggestion]) -> None:
        for button in self.endings:
            button.show_word(endings[button.name].word if button.name in endings else "")
