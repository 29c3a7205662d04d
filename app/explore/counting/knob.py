"""A slider for one number of a model, and the base of the views that follow such sliders."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QEvent, QRectF, QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QSlider, QStyle, QWidget

from ....engine.base.formula import Number
from ....engine.explore.texts import Text
from ...core.active_model import ActiveModel
from ...widgets import theme
from ...widgets.controls import Label, row
from ..view import View

HUNDREDTHS = tuple(n / 100 for n in range(101))


class _Slider(QSlider):
    """A slider as tall as a line of text, so that it grows for an audience. A click sets it."""

    def __init__(self) -> None:
        super().__init__(Qt.Orientation.Horizontal)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)

    def paintEvent(self, event: QPaintEvent) -> None:
        side, c = self.height(), theme.colours(self.palette())
        left = QStyle.sliderPositionFromValue(0, self.maximum(), self.value(), self.width() - side)
        handle = QRectF(left, 0, side, side)
        track = QRectF(0, 0.38 * side, self.width(), 0.24 * side)
        fill, border = (c.accent, c.text) if self.hasFocus() else (c.card, c.accent)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            theme.draw_meter(painter, self.palette(), track, handle.center().x() / self.width())
            theme.draw_box(painter, handle, fill, border, side, 0.12 * side)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons() & Qt.MouseButton.LeftButton:
            side = self.height()
            left, span = round(event.position().x() - side / 2), self.width() - side
            self.setValue(QStyle.sliderValueFromPosition(0, self.maximum(), left, span))


class Knob(QWidget):
    """A slider over a list of stops, with its symbol and its value beside it."""

    turned = Signal()

    def __init__(self, symbol: str, name: str, stops: Sequence[float], value: float) -> None:
        super().__init__()
        self.symbol, self._stops = symbol, stops
        self._readings = [f"{symbol} = {Number(stop)}" for stop in stops]
        self.reading = Label()
        self.slider = _Slider()
        self.slider.setMaximum(len(stops) - 1)
        self.slider.setAccessibleName(f"{symbol}: {name}")
        self.slider.setPageStep(max(1, len(stops) // 10))
        self.slider.valueChanged.connect(self._moved)
        self.setToolTip(name)
        self.setLayout(layout := row(self.reading, self.slider))
        layout.setContentsMargins(0, 0, 0, 0)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self._fit_reading()
        self.set(value)

    @property
    def value(self) -> float:
        return self._stops[self.slider.value()]

    def set(self, value: float) -> None:
        """Move to the nearest stop, without a signal."""
        distances = [abs(stop - value) for stop in self._stops]
        with QSignalBlocker(self.slider):
            self.slider.setValue(distances.index(min(distances)))
        self._show_value()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._fit_reading()

    def _fit_reading(self) -> None:
        """Make room for the longest value, or the slider would shift under the pointer."""
        width_of = self.fontMetrics().horizontalAdvance
        self.reading.setFixedWidth(max(map(width_of, self._readings)) + width_of(" "))

    def _show_value(self) -> None:
        self.reading.setText(self._readings[self.slider.value()])
        self.slider.setAccessibleDescription(self.reading.text())

    def _moved(self) -> None:
        self._show_value()
        self.turned.emit()


class KnobView(View):
    """A view that keeps up with a drag, by answering for the latest value whenever it is free.

    To ask at every move would drop each answer for the next, and show none until the drag ended.
    """

    uses_text = True
    knobs: Sequence[Knob]

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self._is_behind = False
        self.channel.finished.connect(self._catch_up)

    def follow(self) -> None:
        self._is_behind = True
        if not self.channel.busy:
            self._catch_up()

    def _catch_up(self) -> None:
        if self._is_behind:
            self._is_behind = False
            self.refresh()
