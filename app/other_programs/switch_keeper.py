"""Keeping the switch when another program takes the focus."""

from contextlib import suppress
from typing import cast

from PySide6.QtCore import QObject, QTimer
from PySide6.QtGui import QGuiApplication

from ...engine import ForewordError
from ..access.front import bring_forward
from ..platform import is_down, open_platform
from ..platform.base import Platform
from ..session import Session

_SETTLE_MS = 300  # by eye: between two of Foreword's own windows, none has the focus for a moment
_LOOK_MS = 100  # by eye: a hold may be timed from so much too late


class SwitchKeeper(QObject):
    """Brings Foreword's window back at a press of the switch, for someone who cannot click it.

    The switch is left to other programs while that window is minimised, and while the bar at the
    caret is on, since a real keyboard is then in use. It is still watched, so that a hold raises
    the alarm. The floating keyboard takes the switch by itself. The left button is neither taken
    nor watched, or no one could use the mouse.
    """

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self._platform: Platform | None = None
        self._has_tried = self._has_raised = False  # since the focus left
        self._down: set[str] = set()  # of the switches that are watched
        self._due = QTimer(self, singleShot=True)
        self._due.timeout.connect(self._update)
        application = cast(QGuiApplication, QGuiApplication.instance())
        application.focusWindowChanged.connect(self._update_soon)
        session.access.switches_changed.connect(self._start_again)
        self._update_soon()

    def release(self) -> None:
        self._has_tried = self._has_raised = False
        if platform := self._platform:
            self._platform = None
            if platform.monitor:
                platform.monitor.grabbed.disconnect(self._pressed)
                platform.monitor.grab([])
            platform.close()

    def _start_again(self) -> None:
        self.release()
        self._update_soon()

    def _update_soon(self) -> None:
        if self._session.access.switches:
            self._due.start(_SETTLE_MS)

    def _update(self) -> None:
        access, values = self._session.access, self._session.values
        is_away = not QGuiApplication.focusWindow()
        front = access.front if is_away and values.keep_switch and not access.floating else None
        names = [name for name in access.switches if front and name != "mouse1"]
        is_left = values.bar or bool(front and front.isMinimized())
        self._watch(names if is_left else [])
        if is_left or not names:
            self.release()
        elif not self._has_tried:
            self._has_tried = True
            self._take(names)
        if is_away and access.switches:
            self._due.start(_LOOK_MS)  # nothing signals a hold, or that a window was minimised

    def _watch(self, names: list[str]) -> None:
        """Pass on the holds of these switches, which are not taken. After an alarm, show Stop."""
        access = self._session.access
        was_down, self._down = self._down, set(filter(is_down, names))
        for name in was_down ^ self._down:
            access.switch_moved_in_passing(name, name in self._down)
        if was_down - self._down and self._session.voice.alarm.is_ringing and access.front:
            bring_forward(access.front)

    def _take(self, names: list[str]) -> None:
        with suppress(ForewordError):  # not every desktop allows it
            self._platform = open_platform()
            if monitor := self._platform.monitor:
                monitor.grabbed.connect(self._pressed)
                monitor.grab(names)

    def _pressed(self, name: str, down: bool) -> None:
        """Raise the window. Later presses count as switches, even if it was refused the focus."""
        access = self._session.access
        (access.switch_moved if self._has_raised else access.switch_moved_in_passing)(name, down)
        if not down and (front := access.front):
            self._has_raised = True
            bring_forward(front)
