"""The focus on a wlroots desktop, and the windows that must never take it."""

import json
import os
import socket
import struct
from typing import Any

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QWidget

from ..base import FocusControl
from .client import Display
from .method import WaylandMethod
from .protocols import LAYER_SHELL
from .roles import InputPopup, Layer, WindowRole, screen_of
from .toplevels import Toplevels

_HEADER = struct.Struct("=6sII")  # a magic word, the length, and the kind of message
_GET_TREE, _GET_VERSION = 4, 7
_FIRST_WITH_POPUPS = 1, 10
_PATIENCE = 0.2  # seconds; by eye, an answer takes a millisecond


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


class WaylandFocus(FocusControl):
    def __init__(self, display: Display, method: WaylandMethod, toplevels: Toplevels) -> None:
        self.has_popups = not lacks_popups()
        self._display, self._method, self._toplevels = display, method, toplevels
        self._shell = display.bind(LAYER_SHELL)

    def focused(self) -> int:
        return self._toplevels.focused()

    def focus_previous(self) -> bool:
        return self._toplevels.focus_previous()

    def adopt(self, window: QWidget) -> None:
        role = WindowRole(window, self._role_for)
        self._method.changed.connect(role.reconsider)

    def _role_for(self, window: QWidget) -> InputPopup | Layer:
        in_field = self._method.context is not None and self._method.context.is_field
        if window.windowType() == Qt.WindowType.ToolTip and self.has_popups and in_field:
            return InputPopup(self._method.proxy)
        return Layer(self._display, self._shell, screen_of(window))
