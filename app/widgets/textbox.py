"""A plain-text editor that stays quick whatever is pasted into it.

Qt lays out a whole paragraph at every key, which takes a second for a megabyte. So an enormous
paragraph is held in pieces. Each break is a wrap: an invisible mark and a line end, neither of
which is part of the text.
"""

import re

from PySide6.QtCore import QMimeData, Qt, Signal
from PySide6.QtGui import QKeyEvent, QTextCursor, QTextOption
from PySide6.QtWidgets import QPlainTextEdit

from ...engine.base.translation import tr
from ..base.limits import LARGEST_DOCUMENT
from . import theme

Move = QTextCursor.MoveOperation
KEEP = QTextCursor.MoveMode.KeepAnchor
MARK = "\u2065"  # unassigned, so no text holds it, and ignorable, so no font draws it
WRAP = f"{MARK}\n"
PIECE = 3000  # characters; by eye, Qt lays out so many with no lag

_OVERLONG = re.compile(rf"^.{{{2 * PIECE},}}", re.MULTILINE)
_PIECE = re.compile(rf".{{{PIECE // 2},{PIECE}}} |.{{1,{PIECE}}}")


def wrapped(text: str) -> str:
    """Return the text as an editor holds it: with plain line ends, and long paragraphs wrapped."""
    text = text.replace(MARK, "").replace("\r\n", "\n").replace("\r", "\n")
    return _OVERLONG.sub(lambda line: WRAP.join(_PIECE.findall(line[0])), text)


def unwrapped(held: str) -> str:
    """Return the text that an editor holds, without its wraps. Qt ends a paragraph with U+2029."""
    return held.replace("\u2029", "\n").replace(WRAP, "").replace(MARK, "")


def utf16_length(text: str) -> int:
    """Return the length as Qt counts it: in UTF-16 units, of which an emoji takes two."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class TextBox(QPlainTextEdit):
    refused = Signal(str)

    def __init__(self, name: str, size: float = 1.3, margin: int = theme.SPACING) -> None:
        super().__init__(tabChangesFocus=True)
        self.setAccessibleName(name)
        self.setFont(theme.scaled(self.font(), size))
        self.setWordWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        self.document().setDocumentMargin(margin)
        self.document().clearUndoRedoStacks()  # Qt takes a new margin for an edit
        self.document().setModified(False)
        self._caret = 0
        self.cursorPositionChanged.connect(self._keep_out_of_wraps)

    @property
    def length(self) -> int:
        """The length of the held text, in UTF-16 units."""
        return self.document().characterCount() - 1

    def held(self) -> str:
        """Return the text with its wraps, so that Qt's positions apply to it."""
        raw = self.document().toRawText()  # toPlainText would change no-break spaces
        return raw.replace("\u2029", "\n")

    def held_between(self, start: int, end: int) -> str:
        cursor = QTextCursor(self.document())
        cursor.setPosition(start)
        cursor.setPosition(end, KEEP)
        return cursor.selectedText().replace("\u2029", "\n")

    def text(self) -> str:
        return unwrapped(self.held())

    def set_text(self, text: str) -> None:
        self.setPlainText(wrapped(text))

    def selection(self) -> str:
        return unwrapped(self.textCursor().selectedText())

    def before_caret(self) -> str:
        return unwrapped(self.held_between(0, self.textCursor().selectionStart()))

    def after_caret(self) -> str:
        """Return the text from the caret to the end of its paragraph."""
        cursor = self.textCursor()
        cursor.setPosition(cursor.selectionEnd())
        cursor.movePosition(Move.EndOfBlock, KEEP)
        return unwrapped(cursor.selectedText())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Make Delete and Backspace step over a wrap, to the character beyond it."""
        cursor = self.textCursor()
        if not cursor.hasSelection():
            at = cursor.position()
            if event.key() == Qt.Key.Key_Delete and self._is_wrap(at):
                cursor.setPosition(at + len(WRAP))
                self.setTextCursor(cursor)
            elif event.key() == Qt.Key.Key_Backspace and self._is_wrap(at - len(WRAP)):
                cursor.setPosition(at - len(WRAP))
                self.setTextCursor(cursor)
        super().keyPressEvent(event)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        cursor = self.textCursor()
        kept = self.document().characterCount() - (cursor.selectionEnd() - cursor.selectionStart())
        if kept + len(text) > LARGEST_DOCUMENT:
            self.refused.emit(
                tr(
                    "Nothing was pasted: the text would pass {most:,} characters.",
                    most=LARGEST_DOCUMENT,
                )
            )
            return
        cursor.beginEditBlock()  # or Undo would take the typing before it too
        cursor.insertText(wrapped(text))
        cursor.endEditBlock()
        self.setTextCursor(cursor)

    def createMimeDataFromSelection(self) -> QMimeData:
        data = QMimeData()
        data.setText(self.selection())
        return data

    def _is_wrap(self, start: int) -> bool:
        end = start + len(WRAP)
        return start >= 0 and end <= self.length and self.held_between(start, end) == WRAP

    def _keep_out_of_wraps(self) -> None:
        """Move the caret out of a wrap, where an edit would make the break part of the text."""
        cursor = self.textCursor()
        at = cursor.position()
        if self._is_wrap(at - 1):
            stepped_in = self._caret == at - 1
            mode = KEEP if cursor.hasSelection() else QTextCursor.MoveMode.MoveAnchor
            cursor.setPosition(at + 1 if stepped_in else at - 1, mode)
            self.setTextCursor(cursor)
        self._caret = cursor.position()
