"""The row of suggestions."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QWidget

from ...engine import Suggestion
from ...engine.base.translation import tr, tr_noop
from ...engine.prediction.inflection import ENDINGS
from ..base.formatting import percent
from ..widgets import theme
from ..widgets.announcement import announce
from ..widgets.tile import Tile, write_fitted

Align = Qt.AlignmentFlag
MOST = 9


class SuggestionButton(Tile):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)
        self.suggestion: Suggestion | None = None
        self._describe("")

    @property
    def is_target(self) -> bool:
        return super().is_target and self.suggestion is not None

    def show_suggestion(self, suggestion: Suggestion | None) -> None:
        if suggestion == self.suggestion:
            return
        self.suggestion = suggestion
        self._describe(suggestion.word if suggestion else "")
        self.update()

    def fill(self) -> QColor:
        return super().fill() if self.suggestion else self.palette().color(theme.Role.Window)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if not self.suggestion:
            return
        palette = self.palette()
        inside = face.adjusted(8, 2, -8, -4)
        line = self.fontMetrics().height()
        top = inside.adjusted(0.8 * line, 0, 0, -line)
        foot = QRectF(inside.left(), inside.bottom() - line, inside.width(), line)
        write_fitted(painter, top, self.suggestion.word, 1.6, self.number == 1, Align.AlignVCenter)

        painter.setPen(theme.muted(palette))
        painter.drawText(top.adjusted(-0.8 * line, 0, 0, 0), Align.AlignVCenter, str(self.number))
        share = percent(self.suggestion.probability)
        painter.drawText(foot, Align.AlignRight | Align.AlignVCenter, share)
        track = QRectF(foot.left(), foot.center().y() - 2, max(0, foot.width() - 2.9 * line), 4)
        theme.draw_meter(painter, palette, track, self.suggestion.probability)

    def _describe(self, word: str) -> None:
        self.setAccessibleName(tr("Suggestion {number}: {word}", number=self.number, word=word))


class SuggestionBar(QWidget):
    """Its slots keep their places whatever they hold, so that the hand can learn them."""

    picked = Signal(int)  # from 0
    menu_wanted = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Suggestions"))
        self.buttons = [SuggestionButton(index + 1) for index in range(MOST)]
        self._announced = ""
        row = QHBoxLayout(self)
        row.setContentsMargins(0, 0, 0, 0)
        row.setSpacing(0)
        for index, button in enumerate(self.buttons):
            button.clicked.connect(lambda _=False, index=index: self.picked.emit(index))
            button.customContextMenuRequested.connect(lambda _, i=index: self.menu_wanted.emit(i))
            row.addWidget(button, 1)

    def set_count(self, count: int) -> None:
        for index, button in enumerate(self.buttons):
            button.setVisible(index < count)
        self.setFixedHeight(round(3.4 * self.fontMetrics().height()))

    def show_suggestions(self, suggestions: Sequence[Suggestion]) -> None:
        for index, button in enumerate(self.buttons):
            button.show_suggestion(suggestions[index] if index < len(suggestions) else None)
        words = ", ".join(f"{number} {s.word}" for number, s in enumerate(suggestions, 1))
        if words and words != self._announced:
            announce(self, words)
        self._announced = words


# JOINED The row apart from the five words: a phrase, a word of it, and endings for the last pick.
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
