"""Mouse events, through SendInput."""

import ctypes

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QWidget

from ....engine.base.translation import tr
from ..pointer import Button, Pointer, in_pixels
from .win32 import dll

_INPUT_MOUSE = 0
_MOVE, _WHEEL, _ON_ALL_SCREENS, _ABSOLUTE = 0x1, 0x800, 0x4000, 0x8000
_LEFT, _RIGHT = (0x4, 0x2), (0x10, 0x8)  # up, down
_NOTCH = 120
_SM_SWAPBUTTON, _SM_VIRTUAL_SCREEN = 23, range(76, 80)  # the latter: left, top, width, height
_ACROSS = 65536  # an absolute place is in such parts of the virtual screen


class MouseInput(ctypes.Structure):
    """INPUT with its MOUSEINPUT, which is the largest of the union."""

    class Mouse(ctypes.Structure):
        _fields_ = (
            ("x", ctypes.c_int32),
            ("y", ctypes.c_int32),
            ("data", ctypes.c_int32),
            ("flags", ctypes.c_uint32),
            ("time", ctypes.c_uint32),
            ("extra", ctypes.c_size_t),
        )

    _fields_ = (("type", ctypes.c_uint32), ("mouse", Mouse))


class WindowsPointer(Pointer):
    def __init__(self) -> None:
        super().__init__()
        self._events: list[MouseInput] = []

    def move(self, point: QPoint) -> None:
        """Move to the middle of the pixel, so that no rounding takes the pointer to the next."""
        left, top, width, height = map(dll.user32.GetSystemMetrics, _SM_VIRTUAL_SCREEN)
        pixel = in_pixels(point)
        x = int((pixel.x() - left + 0.5) * _ACROSS / width)
        y = int((pixel.y() - top + 0.5) * _ACROSS / height)
        self._add(MouseInput.Mouse(x, y, flags=_MOVE | _ABSOLUTE | _ON_ALL_SCREENS))

    def press(self, button: Button, down: bool, count: int = 1) -> None:
        is_swapped = bool(dll.user32.GetSystemMetrics(_SM_SWAPBUTTON))
        is_left = (button is Button.PRIMARY) != is_swapped
        self._add(MouseInput.Mouse(flags=(_LEFT if is_left else _RIGHT)[down]))

    def scroll(self, notches: int) -> None:
        self._add(MouseInput.Mouse(data=notches * _NOTCH, flags=_WHEEL))

    def send(self) -> None:
        events, self._events = self._events, []
        array = (MouseInput * len(events))(*events)
        if dll.user32.SendInput(len(events), array, ctypes.sizeof(MouseInput)) != len(events):
            self.failed.emit(tr("Windows did not take the click."))

    def _add(self, event: MouseInput.Mouse) -> None:
        self._events.append(MouseInput(_INPUT_MOUSE, event))


def connect(keyboard: QWidget) -> Pointer:
    return WindowsPointer()
