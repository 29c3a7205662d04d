"""The focused window, by wlr-foreign-toplevel-management, and its place, by sway's socket."""

import json
import os
import socket
import struct
from functools import partial
from typing import Any

from PySide6.QtCore import QObject, QPoint, Signal
from PySide6.QtGui import QGuiApplication

from .client import Display, Proxy
from .protocols import INTERFACES, TOPLEVELS

_HEADER = struct.Struct("=6sII")  # a magic word, the length, and the kind of message
_GET_TREE, _GET_VERSION = 4, 7
_FIRST_WITH_POPUPS = 1, 10
_PATIENCE = 0.2  # seconds; by eye, an answer takes a millisecond
_ACTIVATED = 2


class Toplevels(QObject):
    """The programs' windows. Where the protocol is lacking, the focus seems never to move."""

    focus_moved = Signal()

    def __init__(self, display: Display, seat: Proxy) -> None:
        super().__init__()
        self._seat = seat
        self._programs: dict[Proxy, str] = {}  # in the order in which they last had the focus
        self._active: Proxy | None = None
        self._lists = [each.listen(toplevel=self._opened) for each in display.bind_all(TOPLEVELS)]

    @property
    def program(self) -> str:
        return self._programs[self._active] if self._active else ""

    def focused(self) -> int:
        return self._active.address if self._active else 0

    def focus_previous(self) -> bool:
        for window, program in reversed(self._programs.items()):
            if program != QGuiApplication.desktopFileName():
                window.send("activate", self._seat)
                return True
        return False

    def close(self) -> None:
        for each in self._lists:
            each.destroy("stop")
        for window in self._programs:
            window.destroy()

    def _opened(self, address: int) -> None:
        window = Proxy(address, INTERFACES[TOPLEVELS].announces)
        self._programs = {window: ""} | self._programs
        window.listen(
            app_id=partial(self._named, window),
            state=partial(self._state_changed, window),
            closed=partial(self._closed, window),
        )

    def _named(self, window: Proxy, name: bytes) -> None:
        self._programs[window] = name.decode(errors="replace")

    def _state_changed(self, window: Proxy, states: bytes) -> None:
        is_active = _ACTIVATED in memoryview(states).cast("I")
        if is_active != (window is self._active):
            self._active = window if is_active else None
            self._programs[window] = self._programs.pop(window)
            self.focus_moved.emit()

    def _closed(self, window: Proxy) -> None:
        self._state_changed(window, b"")
        del self._programs[window]
        window.destroy()


def _ask(kind: int) -> Any:
    """Ask sway's socket. Under another compositor the answer is empty."""
    try:
        with socket.socket(socket.AF_UNIX) as connection, connection.makefile("rb") as answers:
            connection.settimeout(_PATIENCE)
            connection.connect(os.environ.get("SWAYSOCK", ""))
            connection.sendall(_HEADER.pack(b"i3-ipc", 0, kind))
            _, length, _ = _HEADER.unpack(answers.read(_HEADER.size))
            return json.loads(answers.read(length).decode(errors="replace"))
    except (OSError, struct.error):
        return {}


def lacks_popups() -> bool:
    version = _ask(_GET_VERSION)
    return bool(version) and (version["major"], version["minor"]) < _FIRST_WITH_POPUPS


def focused_corner() -> QPoint | None:
    """Locate the focused window's contents, since sway before 1.10 shows no input popups."""
    nodes = [_ask(_GET_TREE)]
    for node in nodes:
        if node.get("focused"):
            outer, inner = node["rect"], node["window_rect"]
            return QPoint(outer["x"] + inner["x"], outer["y"] + inner["y"])
        nodes += node.get("nodes", []) + node.get("floating_nodes", [])
    return None
