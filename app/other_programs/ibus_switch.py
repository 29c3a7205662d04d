"""The button that does what `foreword ibus` does."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox

from ...engine import ForewordError
from ...engine.base.translation import tr
from ..platform.ibus import registration


class IBusSwitch(QCheckBox):
    said = Signal(str)

    def __init__(self) -> None:
        super().__init__(tr("Be an input method, through IBus"))
        self.setChecked(registration.is_registered())
        self.clicked.connect(self._register)

    def _register(self, on: bool) -> None:
        try:
            registration.set_registered(on)
            self.said.emit(tr("This takes effect when Foreword next starts."))
        except ForewordError as error:
            self.said.emit(str(error))
        self.setChecked(registration.is_registered())
