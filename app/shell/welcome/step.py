"""One screen of the welcome: a question, and large tiles that answer it."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QKeyEvent, QPainter
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...access.key_area import KeyArea
from ...access.scan import Tree
from ...widgets import icons, theme
from ...widgets.controls import Label, column, row
from ...widgets.tile import Tile, write_fitted

Align = Qt.AlignmentFlag


class AnswerTile(Tile):
    def __init__(
        self, title: str, action: Callable[[], object], note: str = "", symbol: str = ""
    ) -> None:
        super().__init__()
        self.note, self.symbol = note, symbol
        self.set_title(title)
        self.setAccessibleDescription(note)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        self.clicked.connect(lambda: action())

    def set_title(self, title: str) -> None:
        self.setText(title)
        self.setAccessibleName(title)

    def sizeHint(self) -> QSize:
        return QSize(0, (11 if self.note else 4) * self.fontMetrics().height())

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside = face.adjusted(12, 0, -12, 0)
        if not self.note:
            write_fitted(painter, inside, self.text(), 1.3)
            return
        upper = inside.adjusted(0, 0, 0, -0.45 * inside.height())
        side = min(theme.px(36), upper.height() - theme.px(56))
        if self.symbol and side > theme.px(16):
            place = QRectF(upper.left(), upper.bottom() - theme.px(42) - side, upper.width(), side)
            icons.draw(painter, self.symbol, place, theme.accent(self.palette()))
        write_fitted(
            painter, upper, self.text(), theme.LARGE, True, Align.AlignHCenter | Align.AlignBottom
        )
        painter.setPen(theme.muted(self.palette()))
        painter.setFont(theme.scaled(self.font(), theme.BODY))
        flags = Align.AlignHCenter | Align.AlignTop | Qt.TextFlag.TextWordWrap
        painter.drawText(inside.adjusted(0, upper.height() + 8, 0, 0), flags, self.note)


class WelcomeScreen(KeyArea):
    """A question and its tiles, which are scanned one by one: rows are not explained yet."""

    def __init__(self, title: str, text: str) -> None:
        super().__init__()
        self.setAccessibleName(title)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.title, self.text = Label(title, wrap=True), Label(wrap=True)
        self.title.setFont(theme.scaled(self.font(), 2.2, bold=True))
        self.text.setFont(theme.scaled(self.font(), 1.35))
        self.text.setMinimumHeight(3 * self.text.fontMetrics().height())
        self.say(text)
        self.tiles: list[Tile] = []
        self.column = column(self.title, self.text)
        self.setLayout(self.column)

    def add_row(self, *tiles: Tile, places: int = 0) -> None:
        """Add a row of tiles. With more `places` than tiles, the rest stays empty."""
        line = row()
        for part in *tiles, *(QWidget() for _ in range(len(tiles), places)):
            line.addWidget(part, 1)
        self.column.addLayout(line)
        self.tiles += tiles

    def say(self, text: str) -> None:
        self.text.setText(text)
        self.setAccessibleDescription(text)

    def rows(self) -> list[Sequence[Tile]]:
        return [self.tiles]

    def scan_order(self) -> "Tree[Tile]":
        return list(self.tiles)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        if is_enter and isinstance(tile := self.focusWidget(), Tile):
            tile.click()
        else:
            super().keyPressEvent(event)
