"""The rounded button that keys and suggestions are drawn on."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QKeySequence, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from . import theme

Align = Qt.AlignmentFlag
_SHRINKING = (1, 0.85, 0.7, 0.6)  # the sizes that long text is tried at, chosen by eye


class Tile(QAbstractButton):
    """A button that dwell and scanning can light. A click leaves the focus where it was."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Expanding)
        self.lit = False  # by a scan
        self.countdown = 0.0  # how much of a dwell has passed

    @property
    def is_target(self) -> bool:
        """True if a dwell or a scan may stop on it."""
        return self.isVisible() and self.isEnabled()

    def show_attention(self, lit: bool, countdown: float = 0) -> None:
        if (lit, countdown) != (self.lit, self.countdown):
            self.lit, self.countdown = lit, countdown
            self.update()

    def fill(self) -> QColor:
        return self.palette().color(theme.Role.Base)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        write_fitted(painter, face.adjusted(6, 0, -6, 0), self.text(), 1.15)

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        face = QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5)
        pen = QPen(theme.outline(palette))
        if self.lit or (self.is_target and (self.hasFocus() or self.underMouse())):
            pen = QPen(theme.accent(palette), 5 if self.lit else 2)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(pen)
            painter.setBrush(theme.tint(palette, 1) if self.isDown() else self.fill())
            painter.drawRoundedRect(face, theme.RADIUS, theme.RADIUS)
            if self.countdown:
                side = min(face.width(), face.height()) - 6
                dial = QRectF(0, 0, side, side)
                dial.moveCenter(face.center())
                painter.setBrush(theme.tint(palette, 1))
                painter.setPen(Qt.PenStyle.NoPen)
                painter.drawPie(dial, 90 * 16, round(-360 * 16 * self.countdown))
            painter.setPen(palette.color(theme.Role.Text))
            self.paint_face(painter, face)


class TileGroup(QWidget):
    def rows(self) -> list[Sequence[Tile]]:
        """Return the tiles row by row, in the order of a scan."""
        raise NotImplementedError


def write_fitted(
    painter: QPainter,
    box: QRectF,
    text: str,
    size: float,
    bold: bool = False,
    align: Align = Align.AlignCenter,
) -> None:
    """Draw one line of text in a box: smaller if it is long, and then elided."""
    usual = painter.font()
    for shrunk in _SHRINKING:
        font = theme.scaled(usual, size * shrunk, bold)
        metrics = QFontMetrics(font)
        if metrics.horizontalAdvance(text) <= box.width() and metrics.ascent() <= box.height():
            break
    painter.setFont(font)
    fitted = metrics.elidedText(text, Qt.TextElideMode.ElideMiddle, int(box.width()) + 1)
    painter.drawText(box, align | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine, fitted)
    painter.setFont(usual)


class ActionTile(Tile):
    """A tile that names an action and its shortcut. With no text, it is an empty place."""

    def __init__(self, text: str, keys: str = "") -> None:
        super().__init__()
        self.keys = keys
        self.show_text(text)

    def show_text(self, text: str) -> None:
        self.setText(text)
        self.setAccessibleName(text or self.accessibleName())
        self.setEnabled(bool(text))

    def fill(self) -> QColor:
        return theme.blend(super().fill(), self.palette().color(theme.Role.Text), 0.08)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.text():
            super().paintEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        """Draw the text, and the shortcut if there is room for both."""
        inside = face.adjusted(8, 0, -8, 0)
        hint = QKeySequence(self.keys).toString(QKeySequence.SequenceFormat.NativeText)
        if not hint or self.fontMetrics().horizontalAdvance(self.text() + hint) > inside.width():
            write_fitted(painter, inside, self.text(), 1)
            return
        write_fitted(painter, inside, self.text(), 1, align=Align.AlignVCenter)
        painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside, hint, 0.85, align=Align.AlignVCenter | Align.AlignRight)
