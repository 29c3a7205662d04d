"""The dialog that reports an unexpected error."""

import sys

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QDialog

from ...engine import ForewordError
from ...engine.base.storage import replacing
from ...engine.base.translation import tr
from ..widgets import style
from ..widgets.controls import Hint, Label, button, heading, row
from ..widgets.dialog import dialog_column
from ..widgets.file_dialogs import save_path
from ..widgets.textbox import TextBox

_MOST_FAULTS = 20  # one fault can set off many


class FaultDialog(QDialog):
    """The report of unexpected errors. It shows each once, and lets writing go on."""

    occurred = Signal(str)

    def __init__(self) -> None:
        style.install()
        super().__init__()
        self.setWindowTitle("Foreword")
        self._logs: list[str] = []
        self.message = Label(tr("Your text is still there, and you can go on."), wrap=True)
        self.about = Hint(
            tr(
                "A report helps to get this mended. It says where in the program the fault was, "
                "and holds none of your text. Foreword sends it nowhere."
            )
        )
        self.log = TextBox(tr("Report"), size=1)
        self.log.setReadOnly(True)
        self.log.hide()
        self.reveal = button(tr("Show the report"), self._reveal)
        self.copy = button(tr("Copy it"), lambda: QApplication.clipboard().setText(self.log.text()))
        self.save = button(tr("Save it…"), self._save)
        self._close = button(tr("Close"), self.close)
        self.setLayout(
            dialog_column(
                heading(tr("Something went wrong inside Foreword")),
                self.message,
                self.about,
                self.log,
                row(self.reveal, self.copy, self.save, None, self._close),
            )
        )
        self.occurred.connect(self._show)

    def show_failed_start(self, log: str) -> None:
        """Report that Foreword could not start, and wait until the dialog is closed."""
        self.message.setText(tr("It could not start. Your drafts and your words are kept."))
        self._show(log)
        if sys.stderr:
            print(log, file=sys.stderr)
        if QApplication.platformName() != "offscreen":  # where nobody could close it
            self.exec()

    def _show(self, log: str) -> None:
        if log not in self._logs and len(self._logs) < _MOST_FAULTS:
            self._logs.append(log)
            self.log.set_text("\n\n".join(self._logs))
            self._close.setFocus()
            if not self.isVisible():  # a modal dialog would block one that is not
                self.setModal(QApplication.activeModalWidget() is not None)
            self.show()

    def _reveal(self) -> None:
        self.log.show()
        self.log.setFocus()
        self.reveal.hide()

    def _save(self) -> None:
        if path := save_path(self, tr("Report"), "foreword-report.txt"):
            try:
                with replacing(path) as scratch:
                    scratch.write_text(f"{self.log.text()}\n", "utf-8")
            except ForewordError as error:
                self.about.setText(str(error))
