"""Dwell, over whichever of Foreword's windows is under the pointer."""

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QMenuBar, QWidget

from ...engine.base.translation import tr
from ..core.settings import Settings
from .attention import Attention, area_holding
from .dwell import Dwell, Spot
from .overlay import Mark
from .targets import Part, Target, TileTarget
from .text_field import AskText
from .under_pointer import under_pointer
from .window_tree import targets_around

_OUTSIDE_LINES = 4  # the side of the spot beside a menu, in which the pointer must rest; by eye


class Dwelling:
    def __init__(self, values: Settings, attention: Attention, ask_text: AskText) -> None:
        self._attention, self._ask_text = attention, ask_text
        self._dwell: Dwell[Target] = Dwell(values.dwell_ms / 1000, values.tremor)

    def apply(self, values: Settings) -> None:
        self._dwell.seconds, self._dwell.tremor = values.dwell_ms / 1000, values.tremor

    def begin(self, now: float, pointer: QPoint) -> None:
        """What the pointer lies on already was not chosen."""
        self._dwell.update(now, pointer, None)

    def tick(self, now: float, paused: bool) -> None:
        dwell = self._dwell
        if dwell.spot and dwell.spot.target.rect() != dwell.spot.box:
            dwell.forget()
        pointer, widget = under_pointer()
        around = self._targets_near(widget, pointer)
        spots = [Spot(target, box) for target in around if (box := target.rect())]
        if dwell.target and not _takes_dwell(dwell.target, paused):
            dwell.hold_back()
        under = next((spot for spot in spots if spot.box.contains(pointer)), None)
        pressed = dwell.update(now, pointer, under)
        if pressed and _takes_dwell(pressed, paused):
            # It stays settled until the next tick, so it cannot change while the press is queued.
            self._attention.highlight(())
            pressed.activate()
            if pressed.repeats:
                dwell.start_again(now)
            return
        target = dwell.target if dwell.target and _takes_dwell(dwell.target, paused) else None
        self._attention.highlight([target] if target else [], progress=dwell.progress)
        self._attention.show_marks(widget, [] if paused else _signs(spots))
        self._attention.settle(target)

    def _targets_near(self, widget: QWidget | None, pointer: QPoint) -> list[Target]:
        if widget is None:
            return []
        window, modal = widget.window(), QApplication.activeModalWidget()
        if QApplication.activePopupWidget():
            if window.windowType() != Qt.WindowType.Popup:
                return [] if isinstance(widget, QMenuBar) else [_beside_menu(window, pointer)]
        elif modal and window is not modal:
            return []
        return targets_around(widget, self._ask_text)


def _takes_dwell(target: Target, paused: bool) -> bool:
    if isinstance(target, TileTarget) and (area := area_holding(target)):
        return area.takes_dwell(target.tile)
    return not paused


def _signs(spots: list[Spot[Target]]) -> list[Mark]:
    """The buttons that a control gains while the pointer is on it."""
    parts = ((spot.target, spot.box) for spot in spots if isinstance(spot.target, Part))
    return [Mark(box, sign=part.sign) for part, box in parts if part.sign]


def _beside_menu(window: QWidget, pointer: QPoint) -> Part:
    """Resting there closes the menu, as a click there would."""

    def close_menus() -> None:
        while (popup := QApplication.activePopupWidget()) and popup.close():
            pass

    side = _OUTSIDE_LINES * window.fontMetrics().height()
    box = QRect(0, 0, side, side)
    box.moveCenter(window.mapFromGlobal(pointer))
    return Part(window, "beside", tr("Close"), box, close_menus)
