"""The row of keys that choose what a dwell does in other programs."""

from enum import StrEnum, auto

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.base.translation import tr, tr_noop
from ..core.layouts import Key
from ..keyboard.key_button import key_row


class Action(StrEnum):
    CLICK = auto()
    DOUBLE_CLICK = auto()
    RIGHT_CLICK = auto()
    DRAG = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


KEEP_ON = "keep_on"
_LABELS = {
    Action.CLICK: tr_noop("Click"),
    Action.DOUBLE_CLICK: tr_noop("Double click"),
    Action.RIGHT_CLICK: tr_noop("Right click"),
    Action.DRAG: tr_noop("Drag"),
    Action.SCROLL_UP: tr_noop("Scroll ↑"),
    Action.SCROLL_DOWN: tr_noop("Scroll ↓"),
    KEEP_ON: tr_noop("Keep on"),
}
_SPOKEN: dict[str, str] = {
    Action.SCROLL_UP: tr_noop("Scroll up"),
    Action.SCROLL_DOWN: tr_noop("Scroll down"),
}


class MouseKeys(QWidget):
    chosen = Signal(Action)
    keep_toggled = Signal()

    def __init__(self, keyboard: QWidget) -> None:
        super().__init__(keyboard)
        self.setAccessibleName(tr("Mouse"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        keys = [Key(name, tr(label), tr(_SPOKEN.get(name, ""))) for name, label in _LABELS.items()]
        row, self.buttons = key_row(keys, self._press)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)

    def sizeHint(self) -> QSize:
        return QSize(0, round(3 * self.fontMetrics().height()))

    def show_state(self, action: Action | None, keeps_on: bool) -> None:
        for button in self.buttons:
            name = button.key.name
            button.engage(keeps_on if name == KEEP_ON else name == action)

    def _press(self, key: Key) -> None:
        if key.name == KEEP_ON:
            self.keep_toggled.emit()
        else:
            self.chosen.emit(Action(key.name))
