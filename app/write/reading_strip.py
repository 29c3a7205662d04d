"""Pause and Stop, on show while a text is read aloud."""

from collections.abc import Sequence

from ...engine.base.translation import tr
from ..widgets.action_tile import ActionTile
from ..widgets.controls import Hint, row
from ..widgets.tile import Tile, TileGroup
from .read_aloud import ReadAloud


class ReadingStrip(TileGroup):
    def __init__(self, reader: ReadAloud) -> None:
        super().__init__()
        self._reader = reader
        self._state = Hint(wrap=False)
        self.pause, self.stop = ActionTile(tr("Pause"), "Ctrl+R"), ActionTile(tr("Stop"), "Esc")
        self.pause.clicked.connect(reader.toggle)
        self.stop.clicked.connect(reader.stop)
        layout = row()
        layout.setContentsMargins(4, 0, 0, 0)
        layout.setSpacing(0)
        for part, share in (self._state, 3), (self.pause, 1), (self.stop, 1):
            layout.addWidget(part, share)
        self.setLayout(layout)
        self.setFixedHeight(round(2.4 * self.fontMetrics().height()))
        reader.changed.connect(self._show_state)
        self.hide()

    def rows(self) -> list[Sequence[Tile]]:
        return [[self.pause, self.stop]]

    def _show_state(self) -> None:
        is_reading = self._reader.is_reading
        self._state.setText(tr("Reading aloud") if is_reading else tr("Reading is paused"))
        self.pause.show_text(tr("Pause") if is_reading else tr("Resume"))
        self.setVisible(is_reading or self._reader.is_paused)
