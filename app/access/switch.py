"""Telling a meant press of a switch from a tremor or a bounce."""

import math

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent

from ...engine.base.translation import tr
from ..core.settings import SWITCHES

_BUTTONS = {
    Qt.MouseButton.LeftButton: "mouse1",
    Qt.MouseButton.MiddleButton: "mouse2",
    Qt.MouseButton.RightButton: "mouse3",
}


class Switch:
    """A press counts when it ends, if it was long enough and did not follow too soon on another."""

    def __init__(self, hold: float, ignore: float) -> None:
        self._hold, self._ignore = hold, ignore
        self._down_at: float | None = None
        self._counted_at = -math.inf

    @property
    def is_down(self) -> bool:
        return self._down_at is not None

    def held_for(self, now: float) -> float:
        """Beyond the time that any press must last."""
        return 0 if self._down_at is None else now - self._down_at - self._hold

    def down(self, now: float) -> None:
        if now - self._counted_at >= self._ignore:
            self._down_at = now

    def up(self, now: float) -> bool:
        counts = self._down_at is not None and now - self._down_at >= self._hold
        self._down_at = None
        if counts:
            self._counted_at = now
        return counts

    def cancel(self) -> None:
        """The press that has begun will not count."""
        self._down_at = None


def switch_name(event: QEvent) -> str:
    """The key or the button that the event is about, as the settings name it; or ""."""
    if isinstance(event, QKeyEvent):
        is_enter = event.key() == Qt.Key.Key_Enter  # which is the one on the number pad
        return QKeySequence(Qt.Key.Key_Return if is_enter else event.key()).toString()
    return _BUTTONS.get(event.button(), "") if isinstance(event, QMouseEvent) else ""


def switch_title(name: str) -> str:
    return tr(SWITCHES[name]) if name in SWITCHES else name
