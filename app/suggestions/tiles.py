"""The look of every candidate: the tiles of the panel, and those of the bar at the caret."""

from collections.abc import Callable
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QKeySequence, QPainter, QPaintEvent, QPen, QPolygonF
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.base.translation import tr, tr_noop
from ..base.formatting import percent
from ..widgets import theme
from ..widgets.tile import Tile, write_fitted
from .candidate import Candidate, CandidateKind

Align = Qt.AlignmentFlag
GREY = CandidateKind.PHRASE | CandidateKind.PHRASE_WORD  # as they are after the caret
_NAMES = {  # for screen readers
    CandidateKind.WORD: tr_noop("Suggestion {number}: {word}"),
    CandidateKind.PHRASE: tr_noop("Phrase: {word}"),
    CandidateKind.PHRASE_WORD: tr_noop("Next word of the phrase: {word}"),
    CandidateKind.ENDING: tr_noop("Ending: {word}"),
    CandidateKind.FIX: tr_noop("Fix {number}: {word}"),
}
_SPEAKER = (-5, -2), (-2.5, -2), (1, -5), (1, 5), (-2.5, 2), (-5, 2)
# A ChoiceTile, in lines of text, by eye. Most words fit the least width, so the slots seldom move.
_HEIGHT, _LEAST_WIDTH, _MOST_WIDTH = 1.9, 5.2, 24
_PADDING, _SMALL = 8, 0.8


class CandidateTile(Tile):
    """A slot for one kind of candidate. It keeps its place while it is empty."""

    chosen = Signal(Candidate)

    def __init__(self, kind: CandidateKind, number: int = 0) -> None:
        super().__init__()
        self.kind, self.number = kind, number
        self.candidate: Candidate | None = None
        self.clicked.connect(self._choose)
        self._describe()

    @property
    def word(self) -> str:
        return self.candidate.text if self.candidate else ""

    @property
    def is_target(self) -> bool:
        return super().is_target and self.candidate is not None

    def show_candidate(self, candidate: Candidate | None) -> None:
        if candidate != self.candidate:
            self.candidate = candidate
            self._describe()
            self.update()

    def _paint_numbered(self, painter: QPainter, box: QRectF) -> None:
        word = box.adjusted(0.8 * self.fontMetrics().height(), 0, 0, 0)
        write_fitted(painter, word, self.word, 1.6, self.number == 1, Align.AlignVCenter)
        painter.setPen(theme.muted(self.palette()))
        painter.drawText(box, Align.AlignVCenter, str(self.number))

    def _describe(self) -> None:
        self.setAccessibleName(tr(_NAMES[self.kind], number=self.number, word=self.word))

    def _choose(self) -> None:
        if self.candidate:
            self.chosen.emit(self.candidate)


class SuggestionButton(CandidateTile):
    """A numbered word, over a meter of its probability."""

    def __init__(self, number: int) -> None:
        super().__init__(CandidateKind.WORD, number)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def fill(self) -> QColor:
        return super().fill() if self.candidate else self.palette().color(theme.Role.Window)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if not self.candidate:
            return
        inside, line = face.adjusted(8, 2, -8, -4), self.fontMetrics().height()
        self._paint_numbered(painter, inside.adjusted(0, 0, 0, -line))
        if (probability := self.candidate.probability) is not None:
            foot = QRectF(inside.left(), inside.bottom() - line, inside.width(), line)
            painter.drawText(foot, Align.AlignRight | Align.AlignVCenter, percent(probability))
            track = QRectF(foot.left(), foot.center().y() - 2, max(0, foot.width() - 2.9 * line), 4)
            theme.draw_meter(painter, self.palette(), track, probability)


class Extra(CandidateTile):
    """A phrase, its next word or an ending. It is not drawn while it is empty."""

    hint = ""  # the keys that take it, where there are any

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.candidate:
            super().paintEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside, middle = face.adjusted(8, 0, -8, 0), Align.AlignVCenter
        hint = self.fontMetrics().horizontalAdvance(self.hint)
        if self.kind in GREY:
            painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside.adjusted(0, 0, -hint, 0), self.word, 1.15, align=middle)
        painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside, self.hint, 0.85, align=middle | Align.AlignRight)

    def _describe(self) -> None:
        self.setEnabled(self.candidate is not None)
        super()._describe()


class FixButton(CandidateTile):
    """A numbered fix, over its meaning."""

    has_room_for_note = False  # so that it stays in line with a fix that has a meaning

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside, line = face.adjusted(8, 2, -4, -2), self.fontMetrics().height()
        top = inside.adjusted(0, 0, 0, -2 * line if self.has_room_for_note else 0)
        below = inside.adjusted(0, top.height(), 0, 0)
        note = self.candidate.note if self.candidate else ""
        painter.drawText(below, Align.AlignLeft | Qt.TextFlag.TextWordWrap, note)
        self._paint_numbered(painter, top)


class HearButton(Tile):
    """A loudspeaker button. It is drawn, since not every system has a font with one."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(2.5 * self.fontMetrics().height()), 0)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        colour = painter.pen().color()
        painter.translate(face.center() - QPointF(1, 0))
        painter.scale(face.width() / 22, face.width() / 22)
        painter.setPen(QPen(colour, 0.9))
        painter.drawArc(QRectF(-2.5, -3, 6, 6), -50 * 16, 100 * 16)
        painter.drawArc(QRectF(-5, -5.5, 11, 11), -50 * 16, 100 * 16)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _SPEAKER]))


@dataclass(frozen=True)
class Choice:
    """The text, key and action of a tile in the bar at the caret."""

    text: str
    action: Callable[[], object] | None = field(compare=False)  # None: it is only a caption
    key: str = ""  # that takes it
    is_quiet: bool = False  # grey, as a phrase is after the caret
    name: str = ""  # for a screen reader, where the text is only a sign
    note: str = ""  # in grey after the text, such as its meaning


class ChoiceTile(Tile):
    """A compact tile, as wide as its text, for the bar at the caret."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__()
        self.choice = self._pressed = Choice("", None)
        self._size = QSize()
        self.setParent(parent)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.pressed.connect(self._note_press)
        self.clicked.connect(self._choose)

    def show_choice(self, choice: Choice) -> None:
        earlier, self.choice = self.choice, choice
        if choice != earlier:
            self.setAccessibleName(choice.name or choice.text)
            self._size = self._measure()
            self.update()

    def sizeHint(self) -> QSize:
        return self._size

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._size = self._measure()
        super().changeEvent(event)

    def _measure(self) -> QSize:
        line = self.fontMetrics().height()
        width = self.fontMetrics().horizontalAdvance(self.choice.text)
        width += self._small_width(self._key_label()) + self._small_width(self.choice.note)
        least = _LEAST_WIDTH * line if self.choice.key else 0
        width = min(max(width + 2 * _PADDING + 8, round(least)), _MOST_WIDTH * line)
        return QSize(width, round(_HEIGHT * line))

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.choice.action:
            super().paintEvent(event)
        else:
            with QPainter(self) as painter:
                self.paint_face(painter, QRectF(self.rect()))

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside = face.adjusted(_PADDING, 0, -_PADDING, 0)
        if self.choice.is_quiet:
            painter.setPen(theme.muted(self.palette()))
        text_box = inside.adjusted(self._small_width(self._key_label()), 0, 0, 0)
        write_fitted(painter, text_box, self.choice.text, 1, align=Align.AlignVCenter)
        painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside, self._key_label(), _SMALL, align=Align.AlignVCenter)
        if self.choice.note:
            taken = self.fontMetrics().horizontalAdvance(self.choice.text) + _PADDING
            note_box = text_box.adjusted(taken, 0, 0, 0)
            write_fitted(painter, note_box, self.choice.note, _SMALL, align=Align.AlignVCenter)

    def _key_label(self) -> str:
        keys = QKeySequence(self.choice.key.removeprefix("Num+"))
        return keys.toString(QKeySequence.SequenceFormat.NativeText)

    def _small_width(self, text: str) -> int:
        if not text:
            return 0
        return QFontMetrics(theme.scaled(self.font(), _SMALL)).horizontalAdvance(text) + _PADDING

    def _note_press(self) -> None:
        self._pressed = self.choice

    def _choose(self) -> None:
        """Act, unless another word has come under the pointer since the press."""
        if self.choice.action and self._pressed.text == self.choice.text:
            self.choice.action()
