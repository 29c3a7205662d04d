"""A tile that does one thing, with the keys that do it too."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QKeySequence, QPainter, QPaintEvent

from . import theme
from .tile import Tile, write_fitted

Align = Qt.AlignmentFlag


class ActionTile(Tile):
    """It is not drawn while it has no text, but it keeps its place."""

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
        """The keys are left out where the text needs their room."""
        inside = face.adjusted(8, 0, -8, 0)
        hint = QKeySequence(self.keys).toString(QKeySequence.SequenceFormat.NativeText)
        if not hint or self.fontMetrics().horizontalAdvance(self.text() + hint) > inside.width():
            write_fitted(painter, inside, self.text(), 1)
            return
        write_fitted(painter, inside, self.text(), 1, align=Align.AlignVCenter)
        painter.setPen(theme.muted(self.palette()))
        write_fitted(painter, inside, hint, 0.85, align=Align.AlignVCenter | Align.AlignRight)
