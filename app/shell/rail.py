"""The rail at the side of the window: an icon and a word for each page, and for Settings."""

from collections.abc import Sequence

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QCursor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from ...engine.base.translation import tr
from ..widgets import icons, theme
from ..widgets.side_tabs import TabColumn

_WIDTH, _HEIGHT, _ICON = 72, 60, 22  # pixels of an entry, and of its icon, before the zoom
_SYMBOLS = {
    "Write": "pen-line",
    "Talk": "message-circle",
    "Compare": "scale",
    "Generate": "sparkles",
    "Explore": "graduation-cap",
    "Models": "boxes",
}
TITLES = tuple(_SYMBOLS)  # as the pages have them


class Rail(TabColumn):
    """The pages, one under another. It is a tab bar to screen readers, dwell and switches."""

    def __init__(self) -> None:
        super().__init__(tr("Pages"))
        for title in TITLES:
            self.addTab(tr(title))

    def tabSizeHint(self, index: int) -> QSize:
        return _entry_size(self, [self.tabText(n) for n in range(self.count())])

    def minimumTabSizeHint(self, index: int) -> QSize:
        return QSize(self.tabSizeHint(index).width(), _least_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for n, symbol in enumerate(_SYMBOLS.values()):
                is_current = n == self.currentIndex()
                _draw_entry(painter, self, self.tabRect(n), symbol, self.tabText(n), is_current)
            if self.hasFocus():
                theme.draw_focus(painter, self.palette(), _face(self.tabRect(self.currentIndex())))


class RailButton(QAbstractButton):
    """An entry at the foot of the rail, which opens a dialog."""

    def __init__(self, symbol: str, text: str) -> None:
        super().__init__()
        self._symbol = symbol
        self.setText(text)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Minimum, QSizePolicy.Policy.Maximum)

    def sizeHint(self) -> QSize:
        return _entry_size(self, [self.text()])

    def minimumSizeHint(self) -> QSize:
        return QSize(self.sizeHint().width(), _least_height(self))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            _draw_entry(painter, self, self.rect(), self._symbol, self.text(), is_current=False)
            if self.hasFocus():
                theme.draw_focus(painter, self.palette(), _face(self.rect()))


def _entry_size(widget: QWidget, titles: Sequence[str]) -> QSize:
    """Return one size for all the entries, with room for Settings, which lies under them."""
    metrics = QFontMetrics(theme.scaled(widget.font(), theme.SMALL, bold=True))
    widest = max(map(metrics.horizontalAdvance, [*titles, tr("Settings")])) + theme.px(
        theme.SPACING
    )
    return QSize(round(max(theme.px(_WIDTH), widest)), round(theme.px(_HEIGHT)))


def _least_height(widget: QWidget) -> int:
    return widget.fontMetrics().height() + theme.SPACING


def _face(box: QRect) -> QRectF:
    return QRectF(box).adjusted(0, 0, 0, -theme.GAP)


def _draw_entry(
    painter: QPainter, widget: QWidget, box: QRect, symbol: str, text: str, is_current: bool
) -> None:
    """Draw a word under its icon, which shrinks and then goes where the window is low."""
    palette, face = widget.palette(), _face(box)
    c = theme.colours(palette)
    if is_current:
        theme.draw_box(painter, face, c.tint, c.accent if theme.is_high_contrast(palette) else None)
    elif widget.underMouse() and box.contains(widget.mapFromGlobal(QCursor.pos())):
        theme.draw_box(painter, face, c.key)
    ink = c.accent if is_current else c.quiet
    painter.setFont(theme.scaled(widget.font(), theme.SMALL, bold=is_current))
    painter.setPen(ink)
    line, gap = painter.fontMetrics().height(), theme.px(theme.GAP - 1)
    side = min(theme.px(_ICON), face.height() - line - 3 * gap)
    if side >= line / 2:
        top = face.top() + (face.height() - side - gap - line) / 2
        icons.draw(painter, symbol, QRectF(face.left(), top, face.width(), side), ink)
        face = QRectF(face.left(), top + side + gap, face.width(), line)
    painter.drawText(face, Qt.AlignmentFlag.AlignCenter, text)
