"""The alarm and a way back, for a resting pointer, while Foreword may be out of sight."""

import math

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ..widgets.controls import row
from .alarm import Alarm, AlarmTile
from .corner import CornerTile, cell_size
from .front import bring_forward, knows_places

_AWAY_SECONDS = 1  # by eye: between two of Foreword's own windows, none has the focus for a moment


class Beacon:
    """Two tiles in the screen's corner, over all programs, while none of Foreword is in front."""

    def __init__(self, alarm: Alarm) -> None:
        self.tiles: QWidget | None = None
        self._alarm = alarm
        self._front: QWidget | None = None
        self._away_since = math.inf

    def follow(self, now: float, front: QWidget | None, is_on_top: bool) -> None:
        """Show or hide the tiles. A window that `is_on_top` is in sight without the focus."""
        self._front = front
        is_behind = not (is_on_top or QGuiApplication.focusWindow())
        if not (front and (is_behind or front.isMinimized()) and knows_places()):
            self.hide()
            return
        self._away_since = min(self._away_since, now)
        if now - self._away_since >= _AWAY_SECONDS:
            self._show(front)

    def hide(self) -> None:
        self._away_since = math.inf
        if self.tiles:
            self.tiles.hide()
            self.tiles.deleteLater()
            self.tiles = None

    def _come_back(self) -> None:
        if self._front:
            bring_forward(self._front)

    def _show(self, front: QWidget) -> None:
        if not self.tiles:
            self.tiles = QWidget(None, Qt.WindowType.ToolTip)  # a child would be minimised too
            back = CornerTile("Foreword")
            back.symbol, back.outlasts_pause = "app-window", True
            back.clicked.connect(self._come_back)
            line = row(back, AlarmTile(self._alarm))
            line.setContentsMargins(0, 0, 0, 0)
            line.setSpacing(0)
            self.tiles.setLayout(line)
        cell = cell_size(front)
        place = QRect(0, 0, 2 * cell.width(), cell.height())
        place.moveBottomRight(front.screen().availableGeometry().bottomRight())
        self.tiles.setGeometry(place)
        self.tiles.show()
