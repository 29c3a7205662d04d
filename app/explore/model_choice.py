"""The choice of order and smoothing for a model that is counted from a view's text."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox, QWidget

from ...engine.base.translation import tr, tr_noop
from ...engine.explaining import Explaining
from ...engine.explore import figures
from ...engine.explore.texts import Text
from ...engine.models.training_config import SMOOTHINGS
from ..core.active_model import Loaded
from ..widgets.controls import row
from ..widgets.dialog import choices

SMOOTHERS = dict(reversed(SMOOTHINGS.items()))
IN_USE = {"": tr_noop("The model in use")}
_ORDERS = {"1": tr_noop("Unigram"), "2": tr_noop("Bigram"), "3": tr_noop("Trigram")}

Opener = Callable[[], Explaining]  # for the engine's thread


def opener(current: Loaded, text: Text, order: int, smoothing: str) -> Opener:
    """Return a function that counts a model from the text; given no smoothing, the one in use."""
    if not smoothing:
        return lambda: current.handle.explaining
    return lambda: Explaining(figures.counted_model(text, order, smoothing))


def choose(box: QComboBox, key: object) -> None:
    box.setCurrentIndex(box.findData(key))


class ModelChoice(QWidget):
    changed = Signal()

    def __init__(self, smoothing: str, or_in_use: bool = False) -> None:
        super().__init__()
        self.order = choices(_ORDERS, "2")
        self.smoothing = choices(SMOOTHERS | IN_USE if or_in_use else SMOOTHERS, smoothing)
        self.order.setAccessibleName(tr("Order"))
        self.smoothing.setAccessibleName(tr("Smoothing"))
        layout = row(self.order, self.smoothing)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)
        for box in self.order, self.smoothing:
            box.currentIndexChanged.connect(self._changed)

    @property
    def title(self) -> str:
        if not self.smoothing.currentData():
            return self.smoothing.currentText()
        return f"{self.order.currentText()}, {self.smoothing.currentText()}"

    def set(self, order: int, smoothing: str) -> None:
        choose(self.order, str(order))
        choose(self.smoothing, smoothing)

    def opener(self, current: Loaded, text: Text) -> Opener:
        return opener(current, text, int(self.order.currentData()), self.smoothing.currentData())

    def _changed(self) -> None:
        self.order.setEnabled(bool(self.smoothing.currentData()))
        self.changed.emit()
