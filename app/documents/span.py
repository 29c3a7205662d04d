"""A stretch of an editor's text that keeps its place while the text around it changes."""

from PySide6.QtGui import QTextCursor, QTextDocument

from ..widgets.textbox import KEEP


class Span:
    """Positions are Qt's, in UTF-16 units."""

    def __init__(self, document: QTextDocument, start: int, end: int) -> None:
        self.cursor = QTextCursor(document)
        self.cursor.setPosition(start)
        self.cursor.setPosition(end, KEEP)
        self.cursor.setKeepPositionOnInsert(True)  # what is typed after it is not part of it

    @property
    def start(self) -> int:
        return self.cursor.selectionStart()

    @property
    def end(self) -> int:
        return self.cursor.selectionEnd()

    @property
    def text(self) -> str:
        return self.cursor.selectedText()
