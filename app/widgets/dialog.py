"""The base of Foreword's dialogs, and the forms and choices in them."""

from collections.abc import Mapping
from pathlib import Path

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import (
    QComboBox,
    QDialog,
    QDialogButtonBox,
    QFormLayout,
    QLayout,
    QWidget,
)

from ...engine import ForewordError
from ...engine.base.translation import tr
from . import theme
from .controls import Label, button, column, labelled, row
from .file_dialogs import TEXT_FILES, open_path

_LEAST_WIDTH = 530  # pixels, by eye


class Dialog(QDialog):
    """A dialog with one action, which stays open and shows the error until `submit` succeeds."""

    def __init__(self, parent: QWidget, title: str, action: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.problem = Label(wrap=True)
        self.problem.setFont(theme.scaled(self.font(), 1, bold=True))
        self.problem.hide()
        self._buttons = QDialogButtonBox()  # no child yet, or it would be first to get the focus
        self._buttons.addButton(tr("Cancel"), QDialogButtonBox.ButtonRole.RejectRole)
        self.go = self._buttons.addButton(action, QDialogButtonBox.ButtonRole.AcceptRole)
        self._buttons.accepted.connect(self._try)
        self._buttons.rejected.connect(self.reject)

    def hold(self, *parts: QWidget | QLayout | None) -> None:
        self.setLayout(dialog_column(*parts, self.problem, self._buttons))
        self.go.setDefault(True)

    def submit(self) -> None:
        """Carry out the action. Raise ForewordError for what the user must change."""

    def _try(self) -> None:
        try:
            self.submit()
        except ForewordError as error:
            self.problem.setText(str(error))
            self.problem.show()
        else:
            self.accept()


def dialog_column(*parts: QWidget | QLayout | None) -> QLayout:
    """Lay out a dialog, with a least width that a long translation can still widen."""
    layout = column(*parts, margin=theme.MARGIN)
    layout.addStrut(_LEAST_WIDTH)
    return layout


def form(*rows: tuple[str, QWidget]) -> QFormLayout:
    layout = QFormLayout()
    layout.setSpacing(theme.SPACING)
    layout.setContentsMargins(0, 0, 0, 0)
    for text, control in rows:
        layout.addRow(labelled(text, control), control)
    return layout


def choices(titles: Mapping[str, str], current: str = "") -> QComboBox:
    """Make a combo box from keys and their English titles, which are translated here."""
    box = QComboBox()
    for key, title in titles.items():
        box.addItem(tr(title), key)
    box.setCurrentIndex(max(0, box.findData(current)))
    return box


class FileChoice(QWidget):
    """A control that chooses one text file, or none."""

    changed = Signal()

    def __init__(self, otherwise: str) -> None:
        super().__init__()
        self.path: Path | None = None
        self._otherwise = otherwise
        self._name = Label(otherwise)
        choose = button(tr("Choose…"), self._choose)
        self.setFocusProxy(choose)
        layout = row(self._name, None, choose)
        layout.setContentsMargins(0, 0, 0, 0)
        self.setLayout(layout)

    def set_path(self, path: Path | None) -> None:
        self.path = path
        self._name.setText(path.name if path else self._otherwise)
        self.changed.emit()

    def _choose(self) -> None:
        self.set_path(open_path(self, tr("Choose a text"), tr(TEXT_FILES)))
