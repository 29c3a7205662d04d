"""Mouse events, through the XTEST extension."""

import time
from concurrent.futures import ThreadPoolExecutor

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget
from Xlib import X
from Xlib.display import Display

from ..pointer import Button, Pointer, in_pixels

_BUTTONS = {Button.PRIMARY: 1, Button.SECONDARY: 3}
_WHEEL_UP, _WHEEL_DOWN = 4, 5
_THAW_SECONDS, _LOOK_SECONDS = 5.0, 0.002  # the longest wait, and each step of it; by eye


class X11Pointer(Pointer):
    """Sends on a thread of its own, since it may have to wait for the window manager."""

    def __init__(self) -> None:
        super().__init__()
        self._display = Display()
        self._thread = ThreadPoolExecutor(1)
        self._at = QPoint()
        self._events: list[tuple[int, int, QPoint]] = []  # the kind, the button meant, the place

    def move(self, point: QPoint) -> None:
        self._at = in_pixels(point)
        self._events.append((X.MotionNotify, 0, self._at))

    def press(self, button: Button, down: bool, count: int = 1) -> None:
        kind = X.ButtonPress if down else X.ButtonRelease
        self._events.append((kind, _BUTTONS[button], self._at))

    def scroll(self, notches: int) -> None:
        for kind in [X.ButtonPress, X.ButtonRelease] * abs(notches):
            self._events.append((kind, _WHEEL_UP if notches > 0 else _WHEEL_DOWN, self._at))

    def send(self) -> None:
        self._thread.submit(self._send, self._events)
        self._events = []

    def close(self) -> None:
        self._thread.submit(self._display.close)
        self._thread.shutdown(wait=False)

    def _send(self, events: list[tuple[int, int, QPoint]]) -> None:
        fake = self._display.xtest_fake_input
        real = {meant: n for n, meant in enumerate(self._display.get_pointer_mapping(), 1)}
        for kind, meant, place in events:
            button = real.get(meant, meant)
            if meant and button != meant:
                self._await_thaw()
            fake(X.MotionNotify, x=place.x(), y=place.y())
            if meant:
                fake(kind, button)
        self._display.sync()

    def _await_thaw(self) -> None:
        """Nudge the pointer by a pixel, and wait until it has moved.

        While a window manager holds a press back, the pointer is frozen. X queues the next events,
        and then puts them through the user's mapping of buttons a second time.
        """
        x, y = start = self._position()
        self._display.xtest_fake_input(X.MotionNotify, x=x - 1 if x else 1, y=y - 1 if y else 1)
        deadline = time.monotonic() + _THAW_SECONDS
        while self._position() == start and time.monotonic() < deadline:
            time.sleep(_LOOK_SECONDS)

    def _position(self) -> tuple[int, int]:
        pointer = self._display.screen().root.query_pointer()
        return pointer.root_x, pointer.root_y


def connect(keyboard: QWidget) -> Pointer:
    return X11Pointer()
