"""Taking back a change that has left someone unable to press anything."""

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QDialog, QWidget

from ...engine.base.translation import tr, tr_n
from ..widgets.controls import Label, button, heading, row
from ..widgets.dialog import dialog_column

_SECONDS = 30  # by eye
_STEPS = 12  # at a slow pace it waits this many steps of a scan instead; by eye


class WayInTrial(QDialog):
    """It is accepted by pressing a button in the new way, and rejected by waiting."""

    def __init__(self, parent: QWidget, step_ms: int) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle("Foreword")
        self._left = max(_SECONDS, _STEPS * step_ms // 1000)
        self._countdown = Label(wrap=True)
        # Going back comes first, for two switches of which only the one that selects works.
        buttons = row(
            None, button(tr("Go back"), self.reject), button(tr("Keep this way"), self.accept)
        )
        question = heading(tr("Can you press keys in this way?"))
        self.setLayout(dialog_column(question, self._countdown, buttons))
        self.timer = QTimer(self, interval=1000)
        self.timer.timeout.connect(self._count)
        self.timer.start()
        self._show_time()

    def _count(self) -> None:
        self._left -= 1
        self._show_time()
        if not self._left:
            self.reject()

    def _show_time(self) -> None:
        self._countdown.setText(
            tr_n(
                "If you do nothing, the old way comes back in {n:,} second.",
                "If you do nothing, the old way comes back in {n:,} seconds.",
                self._left,
            )
        )
