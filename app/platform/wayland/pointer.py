"""The mouse on a wlroots desktop: a virtual pointer clicks, and a clear layer sees the real one.

Wayland tells a program of the pointer only while it is on that program's own surface. So while a
dwell is awaited, one lies over each screen, and it is taken away for as long as events are sent.
"""

import time

from PySide6.QtCore import QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QEnterEvent, QGuiApplication, QMouseEvent, QRegion, QScreen
from PySide6.QtWidgets import QWidget

from ..pointer import Button, Pointer, not_allowed
from . import qts_display
from .client import Display
from .protocols import LAYER_SHELL, VIRTUAL_POINTER
from .roles import Layer, WindowRole, screen_of

_BUTTONS = {Button.PRIMARY: 0x110, Button.SECONDARY: 0x111}  # evdev's codes
_VERTICAL, _WHEEL = 0, 0
_NOTCH = 15 * 256  # degrees, in Wayland's fixed point
# So long after a click, the pointer is looked for. If it is not found in as long again, a menu has
# it. By eye: a menu is open by then, and a busy machine has answered.
_CAPTURED_MS = 1500
_RELAYING_MS = 250  # by eye: a layer that is laid again has the pointer back within this


class _Sensor(QWidget):
    entered, clicked = Signal(), Signal()

    def __init__(self, screen: QScreen) -> None:
        super().__init__(None, Qt.WindowType.Tool | Qt.WindowType.WindowDoesNotAcceptFocus)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.setGeometry(screen.geometry())

    def lay_around(self, keyboard: QWidget) -> None:
        self.setMask(QRegion(self.rect()) - keyboard.geometry().translated(-self.pos()))
        self.show()

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.clicked.emit()

    def enterEvent(self, event: QEnterEvent) -> None:
        self.entered.emit()


class WaylandPointer(Pointer):
    def __init__(self, display: Display, keyboard: QWidget) -> None:
        super().__init__()
        self._display, self._keyboard = display, keyboard
        self._shell = display.bind(LAYER_SHELL)
        self._device = display.bind(VIRTUAL_POINTER).create(
            "create_virtual_pointer", "zwlr_virtual_pointer_v1", None, None
        )
        self._sensors = list(map(_Sensor, QGuiApplication.screens()))
        for sensor in self._sensors:
            self.adopt(sensor)
            sensor.clicked.connect(self.interrupted)
            sensor.entered.connect(self._stop_looking, Qt.ConnectionType.QueuedConnection)
        self._is_watching = self._is_down = False
        self._after_click = QTimer(self, singleShot=True, interval=_CAPTURED_MS)
        self._after_click.timeout.connect(self._look_for_pointer)
        self._looking = QTimer(self, singleShot=True, interval=_CAPTURED_MS)
        self._looking.timeout.connect(self._judge_captured)

    def position(self) -> QPoint | None:
        """Return where Qt last saw the pointer, which is good only while it is seen."""
        self._lay_sensors()  # the keyboard may have moved
        if self._is_seen():
            self._looking.stop()
        elif not self._looking.isActive():
            self._look_for_pointer()
        is_lost = 0 <= self._looking.remainingTime() < _CAPTURED_MS - _RELAYING_MS
        point = QCursor.pos()
        return None if is_lost or self._keyboard.geometry().contains(point) else point

    def watch(self, on: bool) -> None:
        self._is_watching = on
        self._lay_sensors()

    def adopt(self, window: QWidget) -> None:
        WindowRole(window, lambda window: Layer(self._display, self._shell, screen_of(window)))

    def move(self, point: QPoint) -> None:
        self._looking.stop()
        self._lift_sensors()
        whole = QGuiApplication.primaryScreen().virtualGeometry()
        x, y = point.x() - whole.x(), point.y() - whole.y()
        self._emit("motion_absolute", x, y, whole.width(), whole.height())

    def press(self, button: Button, down: bool, count: int = 1) -> None:
        self._is_down = down
        self._emit("button", _BUTTONS[button], down)
        self._after_click.start()

    def scroll(self, notches: int) -> None:
        self._after_click.stop()  # the pointer was seen, to scroll
        self._device.send("axis_source", _WHEEL)
        self._emit("axis_discrete", _VERTICAL, -notches * _NOTCH, -notches)

    def send(self) -> None:
        self._display.roundtrip()

    def close(self) -> None:
        self._after_click.stop()
        self._looking.stop()
        self._lift_sensors()
        for sensor in self._sensors:
            sensor.deleteLater()
        self._device.destroy()

    def _emit(self, request: str, *values: int) -> None:
        self._device.send(request, time.monotonic_ns() // 10**6 % 2**32, *values)
        self._device.send("frame")

    def _lay_sensors(self) -> None:
        if self._is_down or not (self._is_watching or self._looking.isActive()):
            self._lift_sensors()
            return
        for sensor in self._sensors:
            sensor.lay_around(self._keyboard)

    def _lift_sensors(self) -> None:
        for sensor in self._sensors:
            sensor.hide()

    def _look_for_pointer(self) -> None:
        """Check that no menu holds the pointer, which would keep it from the keyboard too."""
        if not self._is_seen():
            self._looking.start()
            self._lay_sensors()

    def _is_seen(self) -> bool:
        windows = self._keyboard, *self._sensors
        return any(window.isVisible() and window.underMouse() for window in windows)

    def _judge_captured(self) -> None:
        if not self._is_seen():
            self.captured.emit()
        self._lay_sensors()

    def _stop_looking(self) -> None:
        if self._looking.isActive():
            self._looking.stop()
            self._lay_sensors()


def connect(keyboard: QWidget) -> Pointer:
    display = qts_display()
    if not display.offered >= {LAYER_SHELL, VIRTUAL_POINTER}:
        raise not_allowed()
    return WaylandPointer(display, keyboard)
