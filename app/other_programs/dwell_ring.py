"""The ring that fills around the place where a dwell is about to click."""

from PySide6.QtCore import QMargins, QMarginsF, QPoint, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QWidget

from ..widgets import theme

Flag = Qt.WindowType
_SIDE, _WIDTH = 56, 10  # pixels, by eye


class DwellRing(QWidget):
    """It is cut to its shape, since an X11 desktop may have no transparency. It is edged in black
    and white, since it may lie on any colour."""

    def __init__(self) -> None:
        untouchable = Flag.WindowTransparentForInput | Flag.WindowDoesNotAcceptFocus
        bare = Flag.FramelessWindowHint | Flag.BypassWindowManagerHint | Flag.NoDropShadowWindowHint
        super().__init__(None, Flag.Tool | Flag.WindowStaysOnTopHint | untouchable | bare)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.progress = 0.0
        self.setFixedSize(_SIDE, _SIDE)
        hole = self.rect() - QMargins(_WIDTH, _WIDTH, _WIDTH, _WIDTH)
        self.setMask(_disc(self.rect()) - _disc(hole))

    def show_at(self, place: QPoint, progress: float) -> None:
        self.move(place - QPoint(_SIDE // 2, _SIDE // 2))
        self.progress = progress
        self.update()
        if self.isHidden():
            self.show()
            self.raise_()  # above a menu that has opened since

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(self.rect()) - QMarginsF(*[_WIDTH / 2] * 4)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ("black", _WIDTH + 2), ("white", _WIDTH - 3):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(track)
            painter.setPen(QPen(theme.accent(self.palette()), _WIDTH - 3, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(track, 90 * 16, round(-360 * 16 * self.progress))


def _disc(box: QRect) -> QRegion:
    return QRegion(box, QRegion.RegionType.Ellipse)
