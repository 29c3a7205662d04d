"""Talk's tiles, and rows of them that a scan takes as one group."""

from collections.abc import Callable, Sequence
from enum import Enum, auto

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPaintEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from ...engine.base.translation import tr
from ..widgets import theme
from ..widgets.tile import Tile, TileGroup

# All by eye.
_SIZES = 1.15, 1, 0.85  # that a caption is tried at, before it is cut short
_ROW_LINES = 3.1  # a row's height, in lines of text
_LONGEST_CAPTION = 200  # characters; no tile has room for more
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Look(Enum):
    COMMAND = auto()
    SPEECH = auto()  # it says something
    MAIN = auto()  # the one to press next


class TalkTile(Tile):
    """Its caption wraps. With none it is not drawn, but it keeps its place."""

    def __init__(
        self, caption: str, action: Callable[[], object], look: Look = Look.COMMAND
    ) -> None:
        super().__init__()
        self.look = look
        self.engaged = False  # a mode that is on, or the one that is chosen
        self.caption = ""
        self.show_caption(caption)
        self.setMinimumSize(24, 28)
        self.clicked.connect(lambda: action())

    def show_caption(self, caption: str, name: str = "") -> None:
        """`name` is for screen readers, where the caption does not say enough."""
        self.caption = " ".join(caption[:_LONGEST_CAPTION].split())
        self.setText(self.caption.replace("&", "&&"))
        self.setAccessibleName(name or self.caption or tr("Empty"))
        self.setEnabled(bool(caption))

    def engage(self, engaged: bool) -> None:
        self.engaged = engaged
        self.setAccessibleDescription(tr("On") if engaged else "")
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(0, round(_ROW_LINES * self.fontMetrics().height()))

    def fill(self) -> QColor:
        palette = self.palette()
        if not self.isEnabled():
            return palette.color(theme.Role.Window)
        if self.engaged or self.look is Look.MAIN:
            return theme.tint(palette, 1 if self.engaged else 0.6)
        grey = 0.08 if self.look is Look.COMMAND else 0
        return theme.blend(super().fill(), palette.color(theme.Role.Text), grey)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.caption:
            super().paintEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        box = face.adjusted(6, 0, -6, 0)
        for size in _SIZES:
            font = theme.scaled(self.font(), size, self.engaged or self.look is Look.MAIN)
            metrics = QFontMetricsF(font)
            if _fits(self.caption, metrics, box):
                break
        text = self.caption
        while len(text) > 2 and not _fits(text, metrics, box):
            text = text[: len(text) - 2 - len(text) // 10].rstrip() + "…"
        painter.setFont(font)
        painter.drawText(box, _CENTRED, text)


class TileRows(TileGroup):
    """Rows of equal height. None leaves a gap in a row."""

    def __init__(self, name: str, *rows: Sequence[TalkTile | None]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)
        self._rows: list[Sequence[Tile]] = [[tile for tile in row if tile] for row in rows]
        column = self.column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for row in rows:
            line = QHBoxLayout()
            for tile in row:
                if tile:
                    line.addWidget(tile, 1)
                else:
                    line.addSpacing(2 * theme.MARGIN)
            column.addLayout(line, 1)

    def rows(self) -> list[Sequence[Tile]]:
        return self._rows


def _fits(text: str, metrics: QFontMetricsF, box: QRectF) -> bool:
    needed = metrics.boundingRect(box, _CENTRED, text)
    return needed.width() <= box.width() and needed.height() <= max(box.height(), metrics.height())
