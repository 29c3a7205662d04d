"""The mouse, in other programs: where it is, and moves, clicks and turns of its wheel."""

from enum import Enum, auto
from importlib import import_module

from PySide6.QtCore import QObject, QPoint, QRect, Qt, Signal
from PySide6.QtGui import QCursor, QGuiApplication
from PySide6.QtWidgets import QApplication, QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr
from .routes import Desktop, this_desktop

_ROUTES = {  # by Qt's plugin, which must be the desktop's own: XWayland sees only its own windows
    (Desktop.X11, "xcb"): "x11",
    (Desktop.WAYLAND, "wayland"): "wayland",
    (Desktop.WINDOWS, "windows"): "windows",
    (Desktop.MACOS, "cocoa"): "macos",
}


class Button(Enum):
    """A mouse button by its role, whichever way round the user has the real ones."""

    PRIMARY = auto()
    SECONDARY = auto()


class Pointer(QObject):
    """The mouse, in Qt's points. A button and the wheel act where the last `move` went, once `send`
    is called, so that a tremor cannot come between a press and its release."""

    failed = Signal(str)
    interrupted = Signal()  # by a click of the real mouse, which was kept from the program
    captured = Signal()  # by another program's menu, which hides it from Foreword until it closes

    def position(self) -> QPoint | None:
        """Return where the pointer is, or None while it is on one of Foreword's own windows."""
        point = QCursor.pos()
        under = QApplication.widgetAt(point)
        is_own = under and not under.windowFlags() & Qt.WindowType.WindowTransparentForInput
        return None if is_own else point

    def watch(self, on: bool) -> None:
        """Start or stop following the pointer. `position` is asked only while this is on."""

    def adopt(self, window: QWidget) -> None:
        """Let a window that takes no input lie over other programs, at a place of its own."""

    def move(self, point: QPoint) -> None:
        raise NotImplementedError

    def press(self, button: Button, down: bool, count: int = 1) -> None:
        """Press or release a button. `count` is 2 in the second click of a double one."""
        raise NotImplementedError

    def scroll(self, notches: int) -> None:
        """Turn the wheel. Up is positive."""
        raise NotImplementedError

    def send(self) -> None:
        raise NotImplementedError

    def close(self) -> None:
        pass


def open_pointer(keyboard: QWidget) -> Pointer:
    """Connect to the mouse. Raise ForewordError, with the reason, where that is not allowed."""
    route = _ROUTES.get((this_desktop(), QGuiApplication.platformName()))
    if not route:
        raise not_allowed()
    pointer: Pointer = import_module(f".{route}.pointer", __package__).connect(keyboard)
    return pointer


def not_allowed() -> ForewordError:
    return ForewordError(
        tr(
            "This desktop does not tell Foreword where the pointer is. Use its own dwell click: "
            "in GNOME’s settings it is Hover Click, under Accessibility."
        )
    )


def in_pixels(point: QPoint) -> QPoint:
    """Convert Qt's points to pixels. Qt keeps each screen's corner, and scales what is within."""
    screen = QGuiApplication.screenAt(point) or QGuiApplication.primaryScreen()
    corner = screen.geometry().topLeft()
    return corner + (point - corner) * screen.devicePixelRatio()


def in_points(pixels: QRect) -> QRect:
    """Convert the screen's pixels to Qt's points."""
    for screen in QGuiApplication.screens():
        corner, scale = screen.geometry().topLeft(), screen.devicePixelRatio()
        if QRect(corner, screen.size() * scale).contains(pixels.topLeft()):
            return QRect(corner + (pixels.topLeft() - corner) / scale, pixels.size() / scale)
    return pixels
