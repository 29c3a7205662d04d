"""Switch scanning: the timing and display of a scan in the front window."""

from collections.abc import Callable
from functools import reduce
from operator import or_

from PySide6.QtCore import QMargins, QPoint, QRect, Qt
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

from ...engine.base.translation import tr
from ..core.settings import Settings
from .attention import Highlighter
from .key_area import KeyArea, key_area_of
from .overlay import Mark
from .scan import Scan, Tree
from .targets import Target
from .text_field import AskText
from .window_tree import window_tree

_FIRST_STEP = 1.5  # steps: after a selection the eye needs longer; chosen by eye
_LAPS_BEFORE_REST = 3  # by eye; in a window with no keys, the scan then stops for a reader
_STALE_SECONDS = 0.25  # by eye: between searches for targets, each of which takes a few ms


class Scanning:
    """The driver of a `Scan`, over whichever of Foreword's windows is in front."""

    def __init__(
        self,
        values: Settings,
        highlighter: Highlighter,
        ask_text: AskText,
        stepped: Callable[[], object],
    ) -> None:
        self._highlighter, self._ask_text, self._stepped = highlighter, ask_text, stepped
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
        self._first_seconds = _FIRST_STEP * self._step_seconds + values.first_stop_ms / 1000
        self._is_automatic = values.way_in == "scan"

    def follow(self, now: float, window: QWidget | None) -> bool:
        """Move the scan to this window. Return True if the window or its key area has changed."""
        area = key_area_of(window) if window else None
        if window is self._window and area is self._area:
            return False
        self._behind = {w: scan for w, scan in self._behind.items() if isValid(w) and w.isVisible()}
        if self._window and not self._area:
            self._behind[self._window] = self._scan
        self._window, self._area = window, area
        self._rebuild_tree(now)
        earlier = self._behind.pop(window, None) if window else None
        self._scan = earlier if earlier and not area else self._new_scan()
        self._linger(now)
        return True

    def tick(self, now: float, is_switch_down: bool) -> None:
        """Step if a step is due, unless a switch is down or suggestions are on their way."""
        is_waiting = bool(self._area and self._area.is_waiting())
        if is_switch_down or is_waiting:
            self._due = max(self._due, now + self._step_seconds / 2)
        elif self._is_automatic and now >= self._due and not self._is_resting:
            self.step(now)
            return
        if now >= self._stale_at and not is_switch_down:
            self._rebuild_tree(now)
            if self._scan.lit != self._lit:  # the window has changed under the light
                self._due = max(self._due, now + self._step_seconds)
            self._show()
        if is_waiting:
            self._stale_at = now

    def restart(self, now: float) -> None:
        self._rebuild_tree(now)
        self._scan = self._new_scan()
        self._linger(now)

    def step(self, now: float) -> None:
        self._rebuild_tree(now)
        if self._area:
            self._scan.idle_laps = self._area.idle_laps
        self._scan.step()
        self._due = now + self._step_seconds
        self._show()
        self._stepped()

    def select(self, now: float) -> None:
        """Select what was lit, though the window may have changed since."""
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
        self._due, self._stale_at = now + self._first_seconds, now
        # The key area holds the tile until the next tick, so a queued press finds it unchanged.
        self._highlighter.highlight(())
        target.activate()

    def go_back(self, now: float) -> None:
        """Leave a row, a group or a menu; or, at the top of the keys, undo the last key."""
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

    def _rebuild_tree(self, now: float) -> None:
        self._tree = window_tree(self._window, self._ask_text) if self._window else []
        self._stale_at = now + _STALE_SECONDS

    def _linger(self, now: float) -> None:
        self._due = now + self._first_seconds
        self._show()

    def _show(self) -> None:
        self._lit = lit = self._scan.lit
        if self._is_resting and self._window:
            self._highlighter.highlight(())
            label = label_box(self._window, tr("Press to go on"))
            label.moveBottom(_place_of(self._window).bottom())
            self._highlighter.show_marks(self._window, [Mark(label, sign=tr("Press to go on"))])
            return
        is_back = self._scan.is_on_way_back
        self._highlighter.highlight(lit, lit=True)
        self._highlighter.settle(
            lit[0] if len(lit) == 1 and not is_back and lit[0].rect() else None
        )
        self._highlighter.show_marks(self._window, self._way_back() if is_back else [])

    def _way_back(self) -> list[Mark]:
        """Return a label for the step that leaves a branch, to tell it from the one that enters."""
        boxes = list(filter(None, (target.rect() for target in self._lit)))
        if not (self._window and boxes):
            return []
        if self._scan.is_at_top:
            text = tr("Close")
        elif self._area and self._scan.is_at_start:
            text = self._area.name_of_rest()
        else:
            text = tr("Back")
        label = label_box(self._window, text)
        label.moveCenter(reduce(or_, boxes).center())
        return [Mark(label & _place_of(self._window), lit=True, sign=text)]


def label_box(window: QWidget, text: str) -> QRect:
    """Return a box in the middle of the window, with room for the text in bold."""
    metrics = window.fontMetrics()
    label = QRect(0, 0, round(1.6 * metrics.horizontalAdvance(text)), metrics.height())
    label += QMargins(12, 10, 12, 10)
    label.moveCenter(_place_of(window).center())
    return label


def _place_of(window: QWidget) -> QRect:
    return QRect(window.mapToGlobal(QPoint()), window.size())
