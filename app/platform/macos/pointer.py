"""Mouse events, through Quartz, whose points are Qt's. It has not been run on macOS."""

import Quartz
from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from ..pointer import Button, Pointer

_LINES_A_NOTCH = 3  # as on other systems
_BUTTONS = {  # its number, and the events for up and down
    Button.PRIMARY: (
        Quartz.kCGMouseButtonLeft,
        (Quartz.kCGEventLeftMouseUp, Quartz.kCGEventLeftMouseDown),
    ),
    Button.SECONDARY: (
        Quartz.kCGMouseButtonRight,
        (Quartz.kCGEventRightMouseUp, Quartz.kCGEventRightMouseDown),
    ),
}


class MacPointer(Pointer):
    def __init__(self) -> None:
        super().__init__()
        self._events: list[object] = []
        self._at = 0, 0
        self._is_down = False

    def adopt(self, window: QWidget) -> None:
        window.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)

    def move(self, point: QPoint) -> None:
        self._at = point.x(), point.y()
        kind = Quartz.kCGEventLeftMouseDragged if self._is_down else Quartz.kCGEventMouseMoved
        event = Quartz.CGEventCreateMouseEvent(None, kind, self._at, Quartz.kCGMouseButtonLeft)
        self._events.append(event)

    def press(self, button: Button, down: bool, count: int = 1) -> None:
        """Add a press or a release. Its count, and not its timing, makes a click a double one."""
        number, kinds = _BUTTONS[button]
        event = Quartz.CGEventCreateMouseEvent(None, kinds[down], self._at, number)
        Quartz.CGEventSetIntegerValueField(event, Quartz.kCGMouseEventClickState, count)
        self._events.append(event)
        self._is_down = down

    def scroll(self, notches: int) -> None:
        lines, unit = notches * _LINES_A_NOTCH, Quartz.kCGScrollEventUnitLine
        self._events.append(Quartz.CGEventCreateScrollWheelEvent(None, unit, 1, lines))

    def send(self) -> None:
        for event in self._events:
            Quartz.CGEventPost(Quartz.kCGHIDEventTap, event)
        self._events.clear()


def connect(keyboard: QWidget) -> Pointer:
    return MacPointer()
