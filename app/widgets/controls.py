"""Small widgets that every page uses. Each shows its text as text, never as markup."""

from collections.abc import Callable, Collection, Iterable, Sequence
from functools import partial
from pathlib import Path
from typing import TypeVar

from PySide6.QtCore import (
    QItemSelectionModel,
    QModelIndex,
    QObject,
    QPersistentModelIndex,
    QSize,
    Qt,
)
from PySide6.QtGui import QAction, QDropEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QHBoxLayout,
    QHeaderView,
    QLabel,
    QLayout,
    QLineEdit,
    QMenu,
    QMessageBox,
    QPushButton,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableWidget,
    QTableWidgetItem,
    QVBoxLayout,
    QWidget,
)

from ...engine.base.translation import tr
from ..core.actions import Action, Scopes, call, needs
from . import theme

Index = QModelIndex | QPersistentModelIndex
Control = TypeVar("Control", bound=QObject)
CAREFUL = "careful"  # the name of the property that `careful` sets


class Label(QLabel):
    def __init__(self, text: str = "", wrap: bool = False) -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)


class Hint(Label):
    """Quieter text, for explanations."""

    def __init__(self, text: str = "", wrap: bool = True) -> None:
        super().__init__(text, wrap)

    def paintEvent(self, event: QPaintEvent) -> None:
        flags = self.alignment() | (Qt.TextFlag.TextWordWrap if self.wordWrap() else 0)
        with QPainter(self) as painter:
            painter.setPen(theme.muted(self.palette()))
            painter.drawText(self.contentsRect(), flags, self.text())


def heading(text: str) -> Label:
    label = Label(text)
    label.setFont(theme.scaled(label.font(), theme.TITLE, bold=True))
    return label


def button(text: str, action: Callable[[], object]) -> QPushButton:
    made = QPushButton(text, autoDefault=False)
    made.clicked.connect(lambda: action())
    return made


def careful(control: Control) -> Control:
    """Mark a button, a tile or a menu's entry that gives a consent, quits, or erases for good.

    A dwell or a scan then needs a second selection for it. One that asks by itself needs no mark.
    """
    control.setProperty(CAREFUL, True)
    return control


def field(name: str, placeholder: str = "", text: str = "", longest: int = 32_767) -> QLineEdit:
    made = QLineEdit(text, placeholderText=placeholder, maxLength=longest)
    made.setAccessibleName(name)
    return made


def labelled(text: str, control: QWidget) -> Label:
    """Make a label for the control, and give the control the same accessible name."""
    label = Label(text)
    label.setBuddy(control)
    label.setMinimumWidth(label.sizeHint().width() + 2)  # an underlined letter can clip the last
    control.setAccessibleName(text.replace("&", ""))
    return label


def row(*parts: QWidget | QLayout | None) -> QBoxLayout:
    """Lay parts out side by side. None stands for the space that is left over."""
    return _filled(QHBoxLayout(), parts)


def column(*parts: QWidget | QLayout | None, margin: int = 0) -> QBoxLayout:
    layout = _filled(QVBoxLayout(), parts)
    layout.setContentsMargins(margin, margin, margin, margin)
    return layout


def _filled(layout: QBoxLayout, parts: tuple[QWidget | QLayout | None, ...]) -> QBoxLayout:
    layout.setSpacing(theme.SPACING)
    for part in parts:
        if part is None:
            layout.addStretch(1)
        elif isinstance(part, QWidget):
            layout.addWidget(part)
        else:
            layout.addLayout(part)
    return layout


def dropped_paths(event: QDropEvent) -> list[Path]:
    return [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]


def ask(
    parent: QWidget, question: str, *choices: str, neither: str = "", careful: bool = False
) -> str | None:
    """Ask, and return the choice, or None for `neither`, which is the default if `careful`."""
    box = QMessageBox(QMessageBox.Icon.NoIcon, "Foreword", question, parent=parent)
    box.setTextFormat(Qt.TextFormat.PlainText)
    buttons = [box.addButton(choice, QMessageBox.ButtonRole.AcceptRole) for choice in choices]
    declining = box.addButton(neither or tr("Cancel"), QMessageBox.ButtonRole.RejectRole)
    box.setDefaultButton(declining if careful else buttons[0])
    box.setEscapeButton(declining)
    box.exec()
    box.deleteLater()
    pairs = zip(choices, buttons, strict=True)
    return next((choice for choice, made in pairs if made is box.clickedButton()), None)


class _PaddedCells(QStyledItemDelegate):
    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return super().sizeHint(option, index) + QSize(theme.MARGIN + theme.SPACING, theme.SPACING)


class Grid(QTableWidget):
    """A short, read-only table of text, whose column at `stretch` takes the spare width."""

    def __init__(self, name: str, columns: Sequence[str], stretch: int = 0) -> None:
        super().__init__(0, len(columns))
        self.when_empty = ""  # what it says in place of rows
        self.setAccessibleName(name)
        self.setHorizontalHeaderLabels(list(columns))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setEditTriggers(QTableWidget.EditTrigger.NoEditTriggers)
        self.setSelectionBehavior(QTableWidget.SelectionBehavior.SelectRows)
        self.setItemDelegate(_PaddedCells(self))
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height())
        header = self.horizontalHeader()
        header.setHighlightSections(False)
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setSectionResizeMode(QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(stretch, QHeaderView.ResizeMode.Stretch)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.rowCount():
            with QPainter(self.viewport()) as painter:
                painter.setPen(theme.muted(self.palette()))
                flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap
                painter.drawText(self.viewport().rect(), flags, self.when_empty)

    def show_rows(self, rows: Iterable[Sequence[str]]) -> None:
        self.setRowCount(0)
        for row, cells in enumerate(rows):
            self.insertRow(row)
            for column, cell in enumerate(cells):
                self.setItem(row, column, QTableWidgetItem(cell))

    def chosen_rows(self) -> list[int]:
        return sorted(index.row() for index in self.selectionModel().selectedRows())

    def choose_rows(self, rows: Iterable[int]) -> None:
        flags = QItemSelectionModel.SelectionFlag
        for row in rows:
            self.selectionModel().setCurrentIndex(
                self.model().index(row, 0), flags.Select | flags.Rows
            )

    def cell(self, row: int, column: int = 0) -> str:
        return str(self.model().index(row, column).data())


class ActionMenu(QMenu):
    """A menu of actions from the table. `scopes` returns what they act on at that moment."""

    def __init__(
        self,
        rows: Iterable[Action | None],
        scopes: Callable[[], Scopes],
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._scopes = scopes
        self._entries: dict[Action, QAction] = {}
        self._submenus: dict[Action, QMenu] = {}
        for action in rows:
            if action is None:
                self.addSeparator()
            elif action.do and "menu" in needs(action.do):
                self._submenus[action] = self.addMenu(tr(action.title))
            else:
                entry = self._entries[action] = self.addAction(tr(action.title))
                entry.setCheckable(action.checked is not None)
                entry.setProperty(CAREFUL, action.careful)
                entry.triggered.connect(partial(self._run, action))
        self.aboutToShow.connect(self.refresh)
        self.aboutToHide.connect(self._free_shortcuts)

    def bind_keys(self, values: object, switches: Collection[str]) -> None:
        """Give the entries their shortcuts, but for keys that serve as switches."""
        for action, entry in self._entries.items():
            keys = [key for key in action.keys_for(values) if key not in switches]
            entry.setShortcuts(list(map(QKeySequence, keys)))

    def refresh(self) -> None:
        scopes = self._scopes()
        for action, entry in self._entries.items():
            entry.setEnabled(action.is_enabled(scopes))
            entry.setVisible(not action.visible or bool(call(action.visible, scopes)))
            entry.setChecked(action.checked is not None and bool(call(action.checked, scopes)))
            if action.text:
                entry.setText(str(call(action.text, scopes)))
        self.clear_submenus()
        for action, menu in self._submenus.items():
            action.run({**scopes, "menu": menu})
            menu.setEnabled(not menu.isEmpty())

    def clear_submenus(self) -> None:
        for menu in self._submenus.values():
            menu.clear()

    def _run(self, action: Action, _checked: bool = False) -> None:
        action.run(self._scopes())

    def _free_shortcuts(self) -> None:
        """Let every shortcut through, since an action may be enabled before the menu next shows."""
        for action, entry in self._entries.items():
            if action.keys:
                entry.setVisible(True)
                entry.setEnabled(True)
