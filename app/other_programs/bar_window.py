"""The small window of the bar at the caret. It shows choices, and never takes the focus."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from PySide6.QtCore import QEvent, QPoint, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFontMetrics, QGuiApplication, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..widgets import theme
from ..widgets.tile import Tile, write_fitted

# JOINED Where the bar goes: beside the caret, on the screen, and off the line being typed.
_GAP = 4  # between the line and the bar
_LEAD = 24  # the bar begins this far before the caret
_SLACK = 70  # and keeps still until the caret has gone this much further. All by eye.


def bar_corner(caret: QRect | None, size: QSize, room: QRect, now: QPoint | None = None) -> QPoint:
    """`now` is its corner, if it is showing. With no caret, it is at the foot of the screen.

    >>> screen = QRect(0, 0, 800, 600)
    >>> bar_corner(QRect(100, 50, 1, 20), QSize(300, 30), screen).toTuple()
    (76, 74)
    >>> bar_corner(QRect(790, 570, 1, 20), QSize(300, 30), screen).toTuple()
    (500, 536)
    """
    lowest = room.bottom() + 1 - size.height()
    if caret is None:
        x, y = room.center().x() - size.width() // 2, lowest - _GAP
    else:
        x, y = caret.x() - _LEAD, caret.bottom() + 1 + _GAP
        if y > lowest:
            y = caret.top() - _GAP - size.height()
    if now is not None and now.y() == y and -_LEAD <= x - now.x() <= _SLACK:
        x = now.x()
    x = min(x, room.right() + 1 - size.width())
    return QPoint(max(room.left(), x), max(room.top(), min(y, lowest)))


Flag, Align = Qt.WindowType, Qt.AlignmentFlag
# In lines of text, by eye. Most words fit the least width, so the slots seldom move.
_HEIGHT, _LEAST_WIDTH, _MOST_WIDTH = 1.9, 5.2, 24
_PADDING, _BORDER, _SMALL = 8, 2, 0.8


@dataclass(frozen=True)
class Choice:
    text: str
    action: Callable[[], object] | None = field(compare=False)  # None: it is only a caption
    key: str = ""  # that takes it
    is_quiet: bool = False  # grey, as a phrase is after the caret
    name: str = ""  # for a screen reader, where the text is only a sign
    note: str = ""  # in grey after the text, such as its meaning


class ChoiceTile(Tile):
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
        """Not if another word has come under the pointer since the press."""
        if self.choice.action and self._pressed.text == self.choice.text:
            self.choice.action()


class BarWindow(QWidget):
    def __init__(self) -> None:
        super().__init__(
            None, Flag.ToolTip | Flag.WindowStaysOnTopHint | Flag.WindowDoesNotAcceptFocus
        )
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Foreword suggestions"))
        self.setAccessibleName(self.windowTitle())
        self.tiles: list[ChoiceTile] = []

    def show_rows(self, rows: Sequence[Sequence[Choice]], caret: QRect | None) -> None:
        screen = QGuiApplication.screenAt(caret.center()) if caret else None
        room = (screen or self.screen()).availableGeometry()
        size = self._lay_out(rows, room.width())
        corner = bar_corner(caret, size, room, self.pos() if self.isVisible() else None)
        self.setGeometry(QRect(corner, size))
        self.show()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.muted(self.palette()))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _lay_out(self, rows: Sequence[Sequence[Choice]], widest: int) -> QSize:
        """A row that is wider than the screen wraps."""
        count = sum(map(len, rows))
        self.tiles += [ChoiceTile(self) for _ in range(count - len(self.tiles))]
        for tile in self.tiles[count:]:
            tile.hide()
        unused = iter(self.tiles)
        filled = QRect(_BORDER, _BORDER, 0, 0)
        for row in rows:
            x, y = _BORDER, filled.bottom() + 1
            for choice, tile in zip(row, unused, strict=False):
                tile.show_choice(choice)
                size = tile.sizeHint()
                if x + size.width() + _BORDER > widest:
                    x, y = _BORDER, filled.bottom() + 1
                tile.setGeometry(x, y, size.width(), size.height())
                tile.show()
                x += size.width()
                filled |= tile.geometry()
        return filled.size() + QSize(2 * _BORDER, 2 * _BORDER)
