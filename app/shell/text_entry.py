"""The keyboard that opens when a dwell or a scan presses a text field."""

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtWidgets import QDialog, QSizePolicy

from ...engine.base.translation import tr
from ..access.text_field import TextField
from ..documents.editor import Editor
from ..keyboard.keys import Keyboard
from ..session import Session
from ..suggestions.ghost import Ghost
from ..suggestions.panel import Panel
from ..widgets import theme
from ..widgets.controls import column, heading, row
from ..widgets.tile import ActionTile

_TOOLS = "delete_word undo clear", "slower faster smaller larger"
_SIZE = QSize(900, 600)  # by eye


class TextEntry(QDialog):
    """A dialog with an editor, suggestions and keys, which fills in a field of any window.

    The field changes at Done. Nothing is learned from what is typed here.
    """

    def __init__(self, session: Session, field: TextField) -> None:
        super().__init__(field.widget.window())
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Type"))
        self.setModal(True)
        self._field = field
        self.editor = Editor(field.name or tr("Your text"), theme.SPACING)
        self.editor.setFont(theme.scaled(self.font(), 1.4 * session.values.text_size / 100))
        self.editor.set_text(field.text)
        self.panel = Panel(session, self.editor, Keyboard(_TOOLS))
        Ghost(self.editor, self.panel.controller)
        done, clear, cancel = map(ActionTile, (tr("Done"), tr("Clear"), tr("Cancel")))
        for tile in done, clear, cancel:
            tile.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
            tile.setMinimumHeight(round(2.8 * self.fontMetrics().height()))
        self.panel.more_rows.append([done, clear, cancel])
        done.clicked.connect(self._finish)
        clear.clicked.connect(self._clear)
        cancel.clicked.connect(self.reject)
        self.finished.connect(self.panel.controller.stop)
        field.widget.destroyed.connect(self.reject)
        if field.enter:
            self.editor.selectAll()
            self.editor.blockCountChanged.connect(self._enter_soon)
        title = heading(self.editor.accessibleName())
        layout = column(title, self.editor, self.panel, margin=theme.SPACING)
        layout.addLayout(row(done, clear, cancel))
        layout.setStretchFactor(self.editor, 1)
        self.setLayout(layout)
        self.resize(_SIZE.boundedTo(self.screen().availableSize() - QSize(0, 40)))
        self.editor.setFocus()

    def _clear(self) -> None:
        self.editor.selectAll()
        self.editor.textCursor().removeSelectedText()

    def _finish(self) -> None:
        text = self.editor.text()
        if self._field.enter:  # one line, without the space that follows a pick
            text = text.replace("\n", "").strip()
        self.accept()
        if text != self._field.text:
            self._field.write(text)

    def _enter_soon(self) -> None:
        QTimer.singleShot(0, self, self._enter)  # the editor is in the middle of an edit

    def _enter(self) -> None:
        """Treat Enter, for a field of one line, as Done and then that field's own Enter."""
        if self.isVisible() and self._field.enter:
            self.editor.undo()  # the line break, which may have replaced the selected text
            self._finish()
            self._field.enter()
