"""What the phrases and the history have in common."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from .tiles import TalkTile


class ListView(QWidget):
    """It takes the place and the height of the keys, so that Speak and Stop stay where they are."""

    chosen = Signal(str)  # to be said
    inserted = Signal(str)
    finished = Signal()

    def __init__(self, keys: QWidget) -> None:
        super().__init__()
        self._keys = keys
        self.back = TalkTile(tr("Back to the keys"), self.finished.emit)

    def sizeHint(self) -> QSize:
        return super().sizeHint().expandedTo(self._keys.sizeHint())
