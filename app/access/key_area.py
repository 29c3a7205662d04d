"""The part of a window that a scan stays in while someone types."""

from typing import Protocol

from PySide6.QtCore import QPointF
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..widgets.tile import Tile, TileGroup
from .scan import Tree


class GazePad(Protocol):
    """Keys over which the eyes can draw a word. Times are in seconds."""

    def begin_gaze(self, key: QWidget, point: QPointF, now: float) -> bool:
        """Begin a word on this key. Return False if none may begin there now."""

    def follow_gaze(self, point: QPointF, now: float) -> bool:
        """Add to the word's path. Return False once the eyes have left the keys."""

    def end_gaze(self) -> bool:
        """Finish the word. Return False if there was none, since no other letter was looked at."""

    def cancel(self) -> None: ...


class AimedKey(Tile):
    """A key of a keyboard, of which a dwell needs to know more than of other tiles."""

    aim: QPointF | None = None  # where on the screen the pointer was, for the press that follows
    pad: GazePad | None = None  # if a word may be begun on it by gaze


class KeyArea(TileGroup):
    """A window's keys and suggestions, where a scan begins and returns after each key.

    So the window's other groups cost a typist no step. A step after the last row leads to them.
    """

    idle_laps = 2  # of a row, without a selection, before the scan leaves it

    def scan_order(self) -> "Tree[Tile]":
        """Return the tiles as nested lists, in scanning order. It is called at every step.

        A tile may be in several places. One that is hidden or disabled is passed over.
        """
        return [list(row) for row in self.rows()]

    def name_of_rest(self) -> str:
        """Return the label of the step that leads to the window's other groups."""
        return tr("Menus and pages")

    def is_waiting(self) -> bool:
        """Return True to hold the scan still while new suggestions are on their way."""
        return False

    def takes_dwell(self, tile: Tile) -> bool:
        """Return True if a dwell may press the tile. It is asked during a pause too."""
        return True

    def settle(self, tile: Tile | None) -> None:
        """Note which one of the area's tiles a dwell or a scan is on, if any."""

    def take_back(self) -> None:
        """Undo the last key. A long press of the switch asks for it, with no row entered."""

    def types_into(self, field: QWidget) -> bool:
        """Return True if these keys serve the field, which then needs no keyboard of its own."""
        return False


def key_area_of(window: QWidget) -> KeyArea | None:
    """Return the window's visible key area, leaving out those of the dialogs that it owns."""
    areas = window.findChildren(KeyArea)
    return next((area for area in areas if area.isVisible() and area.window() is window), None)
