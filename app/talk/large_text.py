"""The message as large as it will go, for someone else to read."""

from bisect import bisect_left
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QFont, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QSizePolicy, QWidget

from ...engine.base.translation import tr
from ..documents.paper import chosen_font
from ..session import Session
from ..widgets import theme
from ..widgets.controls import Label, column
from .tiles import TalkTile, TileRows, TileStyle

_POINTS = range(200, 11, -2)  # the sizes that are tried
_LONGEST = 1500  # characters, from the end; about what fits at the smallest
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Placard(Label):
    def __init__(self) -> None:
        super().__init__()
        self.is_turned = False
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)

    @property
    def box(self) -> QRectF:
        return QRectF(self.rect()).adjusted(*[theme.MARGIN] * 2, *[-theme.MARGIN] * 2)

    def fitted_font(self) -> QFont:
        """Return the largest font in which the text fits with no word broken."""

        def font(points: int) -> QFont:
            made = QFont(self.font())
            made.setPointSize(points)
            return made

        def fits(points: int) -> bool:
            needed = QFontMetricsF(font(points)).boundingRect(self.box, _CENTRED, self.text())
            return needed.width() <= self.box.width() and needed.height() <= self.box.height()

        return font(_POINTS[min(bisect_left(_POINTS, True, key=fits), len(_POINTS) - 1)])

    def paintEvent(self, event: QPaintEvent) -> None:
        palette = self.palette()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setPen(theme.outline(palette))
            painter.setBrush(palette.color(theme.Role.Base))
            face = QRectF(self.rect()).adjusted(2.5, 2.5, -2.5, -2.5)
            painter.drawRoundedRect(face, theme.RADIUS, theme.RADIUS)
            if self.is_turned:
                painter.translate(self.width(), self.height())
                painter.rotate(180)
            painter.setPen(palette.color(theme.Role.Text))
            painter.setFont(self.fitted_font())
            painter.drawText(self.box, _CENTRED, self.text())


class LargeTextView(QWidget):
    """The placard and its tiles. A real keyboard goes on typing into the message."""

    finished = Signal()

    def __init__(self, session: Session, editor: QWidget, speak: Callable[[], object]) -> None:
        super().__init__()
        self._session, self._editor = session, editor
        self.placard = Placard()
        self.back = TalkTile(tr("Back to the keys"), self.finished.emit).with_icon("keyboard")
        self.turn = TalkTile(tr("Turn to face them"), self._turn)
        self.speak = TalkTile(tr("Speak"), speak, TileStyle.MAIN).with_icon("volume-2")
        stop = TalkTile(tr("Stop"), session.voice.stop).with_icon("square")
        self.tiles = TileRows(tr("Large text"), [self.speak, stop, self.turn, self.back])
        layout = column()
        layout.setSpacing(4)
        layout.addWidget(self.placard, 1)
        layout.addWidget(self.tiles)
        self.setLayout(layout)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        session.settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def show_text(self, text: str) -> None:
        self.placard.setText(text.strip()[-_LONGEST:] or tr("Your message shows here."))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() != Qt.Key.Key_Escape and event.text():
            QApplication.sendEvent(self._editor, event)
        else:
            super().keyPressEvent(event)

    def _turn(self) -> None:
        self._session.settings.change(large_text_turned=not self.placard.is_turned)

    def _apply_settings(self) -> None:
        values = self._session.values
        self.placard.is_turned = values.large_text_turned
        self.placard.setFont(chosen_font(self.font(), values))
        self.placard.update()
        self.turn.engage(values.large_text_turned)
