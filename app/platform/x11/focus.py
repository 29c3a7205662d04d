"""The focus, as the window manager reports and moves it (EWMH)."""

import os
from contextlib import suppress
from typing import Any

from PySide6.QtCore import QPoint, QRect, QTimer
from PySide6.QtWidgets import QWidget
from Xlib import X, error
from Xlib.protocol.event import ClientMessage

from ..base import FocusControl
from ..pointer import in_points
from .monitor import X11Monitor

_FOR_THE_USER = 2  # the source of a request to activate a window


class X11Focus(FocusControl):
    def __init__(self, display: Any, monitor: X11Monitor) -> None:
        self._display, self._monitor = display, monitor

    def focused(self) -> int:
        window = self._display.get_input_focus().focus
        QTimer.singleShot(0, self._monitor, self._monitor.read_events)  # a reply may bring some
        return int(getattr(window, "id", window))

    def program(self) -> str:
        """Return the class of the active window."""
        with suppress(error.XError):  # it may have closed
            if (window := self._active_window()) and (names := window.get_wm_class()):
                return str(names[1])
        return ""

    def window_corner(self) -> QPoint | None:
        """Return the active window's corner, within any shadow that it draws itself."""
        with suppress(error.XError):
            if window := self._active_window():
                extents = property_of(self._display, window, "_GTK_FRAME_EXTENTS")
                left, _, top, _ = extents or [0] * 4
                corner = self._display.screen().root.translate_coords(window, left, top)
                return in_points(QRect(corner.x, corner.y, 1, 1)).topLeft()
        return None

    def adopt(self, window: QWidget) -> None:
        self._monitor.adopt(window)

    def focus_previous(self) -> bool:
        root = self._display.screen().root
        atom = self._display.intern_atom
        for number in reversed(property_of(self._display, root, "_NET_CLIENT_LIST_STACKING")):
            window = self._display.create_resource_object("window", number)
            kinds = property_of(self._display, window, "_NET_WM_WINDOW_TYPE")
            ordinary = not kinds or atom("_NET_WM_WINDOW_TYPE_NORMAL") in kinds
            ours = os.getpid() in property_of(self._display, window, "_NET_WM_PID")
            if ordinary and not ours and window.get_attributes().map_state:
                kind, data = atom("_NET_ACTIVE_WINDOW"), [_FOR_THE_USER, X.CurrentTime, 0, 0, 0]
                ask = ClientMessage(window=window, client_type=kind, data=(32, data))
                root.send_event(ask, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
                self._display.flush()
                return True
        return False

    def _active_window(self) -> Any:
        numbers = property_of(self._display, self._display.screen().root, "_NET_ACTIVE_WINDOW")
        return self._display.create_resource_object("window", numbers[0]) if any(numbers) else None


def property_of(display: Any, window: Any, name: str) -> list[int]:
    """Return the numbers in a window's property, or none if the window has closed."""
    with suppress(error.XError):
        if found := window.get_full_property(display.get_atom(name), X.AnyPropertyType):
            return list(found.value)
    return []
