"""A scan, over whichever of Foreword's windows is in front."""

import math
from functools import reduce
from operator import or_

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...engine.base.translation import tr
from ..core.settings import SWITCHES, Settings
from .attention import Highlighter
from .key_area import KeyArea, key_area_of
from .overlay import Mark
from .scan import Scan, Tree
from .targets import Target
from .text_field import AskText
from .window_tree import window_tree

_FIRST_STEP = 1.5  # steps: after a selection the eye needs longer; chosen by eye
_LAPS_BEFORE_REST = 3  # by eye: then, where there are no keys, someone is reading
_STALE_SECONDS = 0.25  # by eye: then the window is looked through again, which takes a few ms


class Scanning:
    def __init__(self, values: Settings, attention: Highlighter, ask_text: AskText) -> None:
        self._attention, self._ask_text = attention, ask_text
        self._window: QWidget | None = None
        self._area: KeyArea | None = None
        self._tree: Tree[Target] = []
        self._scan = self._new_scan()
        self._behind: dict[QWidget, Scan[Target]] = {}  # to go on with when a menu or dialog closes
        self._due = 0.0  # when it next steps
        self._stale_at = 0.0
        self._lit: list[Target] = []
        self.apply(values)

    def apply(self, values: Settings) -> None:
        self._step_seconds = values.scan_ms / 1000
        self._is_automatic = values.way_in == "scan"

    def follow(self, now: float, window: QWidget | None) -> bool:
        """Whether this is another window, or another page's keys, than before."""
        area = key_area_of(window) if window else None
        if window is self._window and area is self._area:
            return False
        self._behind = {w: scan for w, scan in self._behind.items() if isValid(w) and w.isVisible()}
        if self._window and not self._area:
            self._behind[self._window] = self._scan
        self._window, self._area = window, area
        self._look(now)
        earlier = self._behind.pop(window, None) if window else None
        self._scan = earlier if earlier and not area else self._new_scan()
        self._linger(now)
        return True

    def tick(self, now: float, is_switch_down: bool) -> None:
        """The light stays where it is while a switch is down, or fresh suggestions are due."""
        is_waiting = bool(self._area and self._area.is_waiting())
        if is_switch_down or is_waiting:
            self._due = max(self._due, now + self._step_seconds / 2)
        elif self._is_automatic and now >= self._due and not self._is_resting:
            self.step(now)
            return
        if now >= self._stale_at and not is_switch_down:
            self._look(now)
            if self._scan.lit != self._lit:  # the window has changed under the light
                self._due = max(self._due, now + self._step_seconds)
            self._show()
        if is_waiting:
            self._stale_at = now

    def restart(self, now: float) -> None:
        self._look(now)
        self._scan = self._new_scan()
        self._linger(now)

    def step(self, now: float) -> None:
        self._look(now)
        if self._area:
            self._scan.idle_laps = self._area.idle_laps
        self._scan.step()
        self._due = now + self._step_seconds
        self._show()

    def select(self, now: float) -> None:
        """It acts on what was lit, though the window may have changed since."""
        if self._is_resting:
            self.restart(now)
            return
        if self._scan.is_on_way_back and self._scan.is_at_top:
            self.go_back(now)
            return
        target = self._scan.select(stays=lambda target: target.repeats)
        if not (target and target.rect()):
            self._linger(now)
            return
        self._due, self._stale_at = now + _FIRST_STEP * self._step_seconds, now
        # It stays settled until the next tick, so it cannot change while the press is queued.
        self._attention.highlight(())
        target.activate()

    def go_back(self, now: float) -> None:
        """Out of a row or a group, or out of a menu. Among the keys, the last is taken back."""
        if self._area and self._scan.is_at_start:
            self._area.take_back()
            self._scan.restart()
        elif self._window and self._scan.is_at_top and self._is_in_popup:
            self._window.close()
        else:
            self._scan.go_back()
        self._linger(now)

    @property
    def _is_resting(self) -> bool:
        has_idled = self._scan.laps_at_top >= _LAPS_BEFORE_REST
        return has_idled and self._is_automatic and not self._area

    @property
    def _is_in_popup(self) -> bool:
        return self._window is not None and self._window.windowType() == Qt.WindowType.Popup

    def _new_scan(self) -> Scan[Target]:
        return Scan(lambda: self._tree, self._area is not None, can_leave=self._is_in_popup)

    def _look(self, now: float) -> None:
        self._tree = window_tree(self._window, self._ask_text) if self._window else []
        self._stale_at = now + _STALE_SECONDS

    def _linger(self, now: float) -> None:
        self._due = now + _FIRST_STEP * self._step_seconds
        self._show()

    def _show(self) -> None:
        self._lit = lit = self._scan.lit
        if self._is_resting and self._window:
            self._attention.highlight(())
            label = _label(self._window, tr("Press to go on"))
            label.moveBottom(_place_of(self._window).bottom())
            self._attention.show_marks(self._window, [Mark(label, sign=tr("Press to go on"))])
            return
        is_back = self._scan.is_on_way_back
        self._attention.highlight(lit, lit=True)
        self._attention.settle(lit[0] if len(lit) == 1 and not is_back and lit[0].rect() else None)
        self._attention.show_marks(self._window, self._way_back() if is_back else [])

    def _way_back(self) -> list[Mark]:
        """A label in the middle of all that is lit, to tell this step from the one that enters."""
        boxes = list(filter(None, (target.rect() for target in self._lit)))
        if not (self._window and boxes):
            return []
        if self._scan.is_at_top:
            text = tr("Close")
        elif self._area and self._scan.is_at_start:
            text = tr("Menus and pages")
        else:
            text = tr("Back")
        label = _label(self._window, text)
        label.moveCenter(reduce(or_, boxes).center())
        return [Mark(label & _place_of(self._window), lit=True, sign=text)]


def _label(window: QWidget, text: str) -> QRect:
    """With room for the text in bold, in the middle of the window."""
    metrics = window.fontMetrics()
    label = QRect(0, 0, round(1.6 * metrics.horizontalAdvance(text)), metrics.height())
    label += QMargins(12, 10, 12, 10)
    label.moveCenter(_place_of(window).center())
    return label


def _place_of(window: QWidget) -> QRect:
    return QRect(window.mapToGlobal(QPoint()), window.size())


# JOINED Telling a meant press of a switch from a tremor or a bounce.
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
