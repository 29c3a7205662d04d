"""The widget of the bar: a small window beside the caret, or a strip docked in another window."""

from collections.abc import Sequence

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QGuiApplication, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..suggestions.tiles import Choice, ChoiceTile
from ..widgets import theme

Hints = Qt.WindowType
_BORDER = 2
_GAP = 4  # between the line and the bar
_LEAD = 24  # the bar begins this far before the caret
_SLACK = 70  # and keeps still until the caret has gone this much further. All by eye.


def bar_corner(caret: QRect | None, size: QSize, room: QRect, now: QPoint | None = None) -> QPoint:
    """Place the bar beside the caret, on the screen, and off the line being typed.

    `now` is its corner, if it is showing. With no caret, it goes to the foot of the screen.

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


class BarWindow(QWidget):
    """Rows of choices that never take the focus. With a parent, it stays in the parent's layout."""

    def __init__(self, parent: QWidget | None = None) -> None:
        floating = Hints.ToolTip | Hints.WindowStaysOnTopHint | Hints.WindowDoesNotAcceptFocus
        super().__init__(parent, Hints.Widget if parent else floating)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setWindowTitle(tr("Foreword suggestions"))
        self.setAccessibleName(self.windowTitle())
        self.tiles: list[ChoiceTile] = []
        self._rows: Sequence[Sequence[Choice]] = ()

    def show_rows(self, rows: Sequence[Sequence[Choice]], caret: QRect | None = None) -> None:
        self._rows = rows
        if not self.isWindow():  # it only grows, so that what lies under it keeps still
            height = self._lay_out(rows, self.width()).height()
            self.setMinimumHeight(max(height, self.minimumHeight()))
        elif rows:
            screen = QGuiApplication.screenAt(caret.center()) if caret else None
            room = (screen or self.screen()).availableGeometry()
            size = self._lay_out(rows, room.width())
            corner = bar_corner(caret, size, room, self.pos() if self.isVisible() else None)
            self.setGeometry(QRect(corner, size))
            self.show()
        else:
            self.hide()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if not self.isWindow():
            self.show_rows(self._rows)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setPen(theme.muted(self.palette()))
            painter.drawRect(self.rect().adjusted(0, 0, -1, -1))

    def _lay_out(self, rows: Sequence[Sequence[Choice]], widest: int) -> QSize:
        """Place the tiles, wrapping a row that is too wide, and return the size that they fill."""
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
