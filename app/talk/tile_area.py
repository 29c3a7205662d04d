"""The tiles of a view that has no keys."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..access.key_area import KeyArea
from ..documents.editor import Editor
from ..session import Session
from ..widgets.tile import Tile
from .tiles import TalkTile, TileRows


class TileArea(TileRows, KeyArea):
    """A scan stays in it, as it does among the keys. Its last row ends with Pause, so that someone
    who dwells can look at the phrases without saying one."""

    def __init__(self, session: Session, name: str, *rows: Sequence[TalkTile]) -> None:
        pause = TalkTile(tr("Pause"), session.access.toggle_pause)
        super().__init__(name, *rows[:-1], [*rows[-1], pause])
        self._session, self.pause = session, pause
        session.access.paused_changed.connect(self._show_pause)
        session.settings.changed.connect(self._show_pause)
        self._show_pause()

    def takes_dwell(self, tile: Tile) -> bool:
        return tile is self.pause or not self._session.access.paused

    def types_into(self, field: QWidget) -> bool:
        """So that looking at the message opens no keyboard."""
        return isinstance(field, Editor)

    def _show_pause(self) -> None:
        paused = self._session.access.paused
        self.pause.setVisible(self._session.values.way_in != "pointer")
        self.pause.show_caption(tr("Resume") if paused else tr("Pause"))
        self.pause.engage(paused)
