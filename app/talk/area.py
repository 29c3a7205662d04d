"""All of Talk's cells as one area, in which a scan stays."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..access.key_area import KeyArea
from ..access.scan import Tree, leaves
from ..documents.editor import Editor
from ..suggestions.panel import Panel
from ..widgets.tile import Tile, TileGroup
from .bottom_row import BottomRow
from .editors import Editors
from .message import EditorRow
from .scan_order import IN_A_LIST, NO_MESSAGE, likeliest_first, outlook_after


class TalkArea(KeyArea):
    """The message, the keys or a view in their place, and the bottom row."""

    def __init__(
        self, editors: Editors, panel: Panel, bottom: BottomRow, parts: Callable[[], list[QWidget]]
    ) -> None:
        """`parts` gives the widgets that are on show above the bottom row."""
        super().__init__()
        self._editors, self._panel, self._bottom, self._parts = editors, panel, bottom, parts
        self.has_spoken = False  # since the view was opened: a question is then likely to follow

    def rows(self) -> list[Sequence[Tile]]:
        return [list(leaves([stop])) for stop in self.scan_order()]

    def scan_order(self) -> "Tree[Tile]":
        parts, is_writing = self._parts(), self._panel.isVisible()
        self.idle_laps = self._panel.idle_laps if is_writing else KeyArea.idle_laps
        top = next((part for part in parts if isinstance(part, EditorRow)), None)
        main, *others = top.tiles.rows()[0] if top else [None]
        answers = self._bottom.answers
        if is_writing:
            stops, outlook = self._panel.scan_order(), outlook_after(self._editors.before_caret())
            undo = self._panel.likely.undo
            if outlook is not NO_MESSAGE and undo.isVisible() and [undo] in stops:
                # A stop of their own, so early, would cost every rarer letter a step.
                stops[stops.index([undo])], answers = [undo, *answers], []
        else:
            groups = parts[-1].findChildren(TileGroup)
            stops = [list(row) for group in groups for row in group.rows()]
            outlook = NO_MESSAGE if self.has_spoken else IN_A_LIST
        order = likeliest_first(outlook, stops, answers, [main] if main else [])
        placed = set(leaves(order))
        (bottom,) = self._bottom.rows()
        return [*order, [tile for tile in (*others, *bottom) if tile and tile not in placed]]

    def name_of_rest(self) -> str:
        return tr("The notice")  # a scan has Talk to itself

    def is_waiting(self) -> bool:
        return self._panel.isVisible() and self._panel.is_waiting()

    def takes_dwell(self, tile: Tile) -> bool:
        return tile is self._bottom.pause or self._panel.takes_dwell(tile)

    def settle(self, tile: Tile | None) -> None:
        self._panel.settle(tile if tile and self._panel.isAncestorOf(tile) else None)

    def take_back(self) -> None:
        if self._panel.isVisible():
            self._panel.take_back()

    def types_into(self, field: QWidget) -> bool:
        """Return True for an editor, so that looking at the message opens no keyboard."""
        return isinstance(field, Editor)
