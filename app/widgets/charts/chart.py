"""The base of every chart: its frame, its lettering, and the spots that can be chosen."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetricsF,
    QHideEvent,
    QImage,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QPen,
    QResizeEvent,
)
from PySide6.QtWidgets import QAbstractButton, QSizePolicy, QWidget

from .. import theme

Align = Qt.AlignmentFlag
LEFT, CENTRE, RIGHT = Align.AlignLeft, Align.AlignHCenter, Align.AlignRight
PRESENTING = "presenting"  # a property of a page, in which no text is then smaller than its font
_TICK = 0.8  # the size of a tick's label before an audience
_SMALLEST = 0.7  # of its size, to which text shrinks before it is cut short
_SHRINKING = 1, 0.9, 0.8, _SMALLEST  # of wrapped text; the first that fits is used
_ARROWS: dict[int, complex] = {
    Qt.Key.Key_Left: -1,
    Qt.Key.Key_Right: 1,
    Qt.Key.Key_Up: -1j,
    Qt.Key.Key_Down: 1j,
}


@dataclass(frozen=True)
class Hotspot:
    box: QRectF
    name: str


def in_proportion(row: QRectF, widths: Sequence[float], gap: float) -> list[QRectF]:
    """Divide a row into boxes in proportion to the widths, with gaps between them."""
    scale = (row.width() - gap * (len(widths) - 1)) / (sum(widths) or 1)
    boxes, left = [], row.left()
    for width in widths:
        boxes.append(QRectF(left, row.top(), scale * width, row.height()))
        left += scale * width + gap
    return boxes


def columns(row: QRectF, count: int, gap: float) -> list[QRectF]:
    return in_proportion(row, [1] * count, gap)


def is_presented(widget: QWidget | None) -> bool:
    """Return True if the widget is part of a page that is being shown to an audience."""
    return widget is not None and (
        bool(widget.property(PRESENTING)) or is_presented(widget.parentWidget())
    )


class Chart(QWidget):
    """A painted widget with spots, which are the parts that can be chosen.

    A subclass keeps its data, calls `redraw` when that changes, and implements `draw`. It sizes
    everything in `em`, so that it grows with the application's font.

    Over each spot lies an unpainted button, for the pointer, keys, dwell, switches and screen
    readers alike.
    """

    picked = Signal(object)  # the key of a spot

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.has_sheet = True  # of its own; not if it lies on a card
        self.least_size = 0.0  # of its text, in times its font
        self.chosen: Hashable = None
        self.spots: dict[Hashable, Hotspot] = {}
        self.buttons: list[SpotButton] = []
        self._is_outdated = False  # whether the next painting must place the buttons again

    @property
    def em(self) -> float:
        """The height of a line of text."""
        return QFontMetricsF(self.font()).height()

    @property
    def ink(self) -> QColor:
        return self.palette().color(theme.Role.Text)

    @property
    def muted(self) -> QColor:
        return theme.muted(self.palette())

    @property
    def accent(self) -> QColor:
        return theme.accent(self.palette())

    def draw(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError

    def spot(self, key: Hashable, box: QRectF, name: str) -> None:
        """Declare, from `draw`, a part that can be chosen. A screen reader speaks its name."""
        self.spots[key] = Hotspot(QRectF(box), name)

    def choose(self, key: Hashable) -> None:
        """Outline a spot, without a signal."""
        self.chosen = key
        self.redraw()

    def pick(self, key: Hashable) -> None:
        """Choose a spot and emit `picked`, as a click on it does."""
        self.choose(key)
        self.picked.emit(key)

    def pick_again(self, otherwise: Hashable) -> None:
        """Pick the chosen spot again after new data or, if it has gone, `otherwise`."""
        for key in self.chosen, otherwise:
            if key in self.spots:
                self.pick(key)
                return

    def redraw(self) -> None:
        """Find the spots by drawing off screen, place their buttons, and repaint."""
        nowhere = QImage(1, 1, QImage.Format.Format_RGB32)
        with QPainter(nowhere) as painter:
            self._paint(painter)
        self._place_buttons()
        self.update()

    def lettering(self, size: float = 1, bold: bool = False) -> QFont:
        font = QFont(self.font())
        font.setPointSizeF(self.fontInfo().pointSizeF() * max(size, self.least_size))
        font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
        return font

    def width_of(self, text: str, size: float = 1, bold: bool = False) -> float:
        return QFontMetricsF(self.lettering(size, bold)).horizontalAdvance(text) + 2

    def write(
        self,
        painter: QPainter,
        place: QRectF | QPointF,
        text: str,
        align: Qt.AlignmentFlag = CENTRE,
        colour: QColor | None = None,
        size: float = 1,
        bold: bool = False,
    ) -> QRectF:
        """Draw one line, shrunk to fit a box or anchored at a point. Return where it lies."""
        size = max(size, self.least_size)
        width = self.width_of(text, size, bold)
        if isinstance(place, QPointF):
            left = place.x() - width * {LEFT: 0, CENTRE: 0.5, RIGHT: 1}[align]
            place = QRectF(left, place.y() - size * self.em / 2, width, size * self.em)
        if painter.device().width() == 1:  # `redraw` wants only the places
            return place
        fit = min(1, place.width() / width, 1.15 * place.height() / (size * self.em))
        font = self.lettering(size * max(fit, _SMALLEST), bold)
        if QFontMetricsF(font).horizontalAdvance(text) > place.width() + 1:
            text = QFontMetricsF(font).elidedText(text, Qt.TextElideMode.ElideRight, place.width())
        painter.setFont(font)
        painter.setPen(colour or self.ink)
        flags = align | Align.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip
        painter.drawText(place, flags, text)
        return place

    def write_tick(
        self, painter: QPainter, at: QPointF, text: str, align: Qt.AlignmentFlag = CENTRE
    ) -> None:
        """Draw the label of a tick on an axis, which alone may be small before an audience."""
        least, self.least_size = self.least_size, 0
        self.write(painter, at, text, align, self.muted, _TICK if least else 1)
        self.least_size = least

    def least_width(self, text: str, size: float = 1, bold: bool = False) -> float:
        """Return the width of the narrowest box in which `write` does not cut the text short."""
        return self.width_of(text, _SMALLEST * size, bold)

    def wrapped_height(self, text: str, width: float, size: float, bold: bool = False) -> float:
        metrics = QFontMetricsF(self.lettering(size, bold))
        return metrics.boundingRect(QRectF(0, 0, width, 0), Qt.TextFlag.TextWordWrap, text).height()

    def write_wrapped(
        self,
        painter: QPainter,
        box: QRectF,
        text: str,
        align: Align,
        size: float = 1,
        colour: QColor | None = None,
        bold: bool = False,
    ) -> None:
        """Draw several lines of text, shrunk to fit the box and then cut short."""

        def fits(factor: float) -> bool:
            return self.wrapped_height(text, box.width(), size * factor, bold) <= box.height() + 1

        factor = next(filter(fits, _SHRINKING), _SHRINKING[-1])
        while not fits(factor) and " " in text:
            text = text.rpartition(" ")[0] + "…"
        painter.setFont(self.lettering(size * factor, bold))
        painter.setPen(colour or self.ink)
        painter.drawText(box, align | Qt.TextFlag.TextWordWrap, text)

    def fill(self, painter: QPainter, box: QRectF, colour: QColor) -> None:
        """Fill a box with round corners."""
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(box, 0.2 * self.em, 0.2 * self.em)
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def outline(self, painter: QPainter, box: QRectF) -> None:
        """Outline a box, to mark it as chosen."""
        painter.setPen(QPen(self.ink, 0.11 * self.em))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawRoundedRect(box, 0.2 * self.em, 0.2 * self.em)

    def arrow(
        self, painter: QPainter, start: QPointF, end: QPointF, colour: QColor, weight: float = 0.09
    ) -> None:
        """Draw an arrow, whose `weight` is its thickness in em."""
        along = complex(end.x() - start.x(), end.y() - start.y())
        if not along:
            return
        back = -along / abs(along) * (0.25 + 2 * weight) * self.em
        barbs = [back * (1 + side * 0.45j) for side in (-1, 1)]
        painter.setPen(QPen(colour, weight * self.em))
        painter.drawLine(start, end + QPointF(back.real, back.imag) * 0.8)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawPolygon([end, *(end + QPointF(barb.real, barb.imag) for barb in barbs)])
        painter.setBrush(Qt.BrushStyle.NoBrush)

    def minimumSizeHint(self) -> QSize:
        return QSize(120, 80)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self._paint(painter)
        if self._is_outdated:
            QTimer.singleShot(0, self, self._place_buttons)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._is_outdated = True

    def hideEvent(self, event: QHideEvent) -> None:
        """Delete the buttons, since a zoom or a theme takes time for each widget, even unseen."""
        self._is_outdated = True
        while self.buttons:
            self.buttons.pop().deleteLater()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._is_outdated = True
            self.update()

    def _paint(self, painter: QPainter) -> None:
        em, whole = self.em, QRectF(self.rect())
        self.spots, self.least_size = {}, float(is_presented(self))
        painter.setFont(self.font())
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        area = whole
        if self.has_sheet:
            c = theme.colours(self.palette())
            theme.draw_box(painter, whole, c.card, c.line, theme.CARD_RADIUS)
            area = whole.adjusted(0.8 * em, 0.5 * em, -0.8 * em, -0.5 * em)
        painter.setPen(self.ink)
        if min(area.width(), area.height()) < em:
            return
        self.draw(painter, area)
        if self.chosen in self.spots:
            self.outline(painter, self.spots[self.chosen].box)

    def _place_buttons(self) -> None:
        self._is_outdated = False
        while len(self.buttons) < len(self.spots):
            self.buttons.append(SpotButton(self))
        entry = self.chosen if self.chosen in self.spots else next(iter(self.spots), None)
        for button, (key, spot) in zip(self.buttons, self.spots.items(), strict=False):
            button.key = key
            button.setGeometry(spot.box.toRect())
            button.setAccessibleName(spot.name)
            button.setChecked(key == self.chosen)
            policy = Qt.FocusPolicy.StrongFocus if key == entry else Qt.FocusPolicy.ClickFocus
            button.setFocusPolicy(policy)
            button.show()
        for button in self.buttons[len(self.spots) :]:
            button.hide()


class SpotButton(QAbstractButton):
    """The button over a spot. Tab stops at one in a chart, arrows move, Space or Enter picks."""

    def __init__(self, chart: Chart) -> None:
        super().__init__(chart)
        self.key: Hashable = None
        self._chart = chart
        self._is_pointed_at = False  # a pointer that merely lies here must mark nothing on a slide
        self.setCheckable(True)
        self.setMouseTracking(True)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.clicked.connect(self._pick)

    def paintEvent(self, event: QPaintEvent) -> None:
        by_key = self.window().testAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
        if self._is_pointed_at or (self.hasFocus() and by_key):
            with QPainter(self) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(QPen(self._chart.accent, 2))
                painter.drawRoundedRect(QRectF(self.rect()).adjusted(1, 1, -1, -1), 3, 3)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self._point_at(True)

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(False)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        elif event.key() in _ARROWS:
            self.window().setAttribute(Qt.WidgetAttribute.WA_KeyboardFocusChange)
            self._neighbour(_ARROWS[event.key()]).setFocus()
        else:
            super().keyPressEvent(event)

    def _point_at(self, is_pointed_at: bool) -> None:
        if is_pointed_at != self._is_pointed_at:
            self._is_pointed_at = is_pointed_at
            self.update()

    def _pick(self) -> None:
        self._chart.pick(self.key)

    def _neighbour(self, direction: complex) -> "SpotButton":
        """Return the nearest button that way, or itself at an edge. A step aside counts double."""

        def offset(other: SpotButton) -> complex:
            step = other.geometry().center() - self.geometry().center()
            return complex(step.x(), step.y()) / direction

        ahead = [each for each in self._chart.buttons if each.isVisible() and offset(each).real > 2]
        return min(ahead, key=lambda b: offset(b).real + 2 * abs(offset(b).imag), default=self)
