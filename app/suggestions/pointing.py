"""Noticing that the pointer has come to rest on a tile."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from ..widgets.tile import Tile

_REST_MS = 350  # by eye: a pointer that only crosses a tile is quicker


class Pointing(QObject):
    """A tile whose word changes under a pointer that lies still is not pointed at anew."""

    pointed = Signal(Tile)

    def __init__(self, tiles: Iterable[Tile], parent: QObject) -> None:
        super().__init__(parent)
        self._tile: QObject | None = None
        self._rested = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rested.timeout.connect(lambda: self.pointed.emit(self._tile))
        for tile in tiles:
            tile.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter:
            self._tile = watched
            self._rested.start()
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.MouseButtonPress):
            self._rested.stop()
        return False
