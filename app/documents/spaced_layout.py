"""Line spacing for a QPlainTextEdit, whose own layout ignores a paragraph's line height."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QTextBlock, QTextCursor, QTextDocument, QTextLayout
from PySide6.QtWidgets import QPlainTextDocumentLayout


class SpacedLayout(QPlainTextDocumentLayout):
    """Qt asks for a paragraph's rectangle before it uses its lines, so they are spread then."""

    def __init__(self, document: QTextDocument) -> None:
        super().__init__(document)
        self.gap = 0  # pixels under each line
        self._room = 0  # pixels left empty under one paragraph
        self._room_at = -1, 0  # its number, and how many lines it had

    def set_gap(self, gap: int) -> None:
        if gap != self.gap:
            self.gap = gap
            self.document().setDefaultFont(self.document().defaultFont())  # drops every layout

    def reserve(self, block: QTextBlock, height: int) -> None:
        """Leave at least this much room under a paragraph, until its number of lines changes."""
        at = block.blockNumber(), block.lineCount()
        if at != self._room_at or height > self._room:
            self._set_room(at, height)

    def release_unless_at(self, caret: QTextCursor) -> None:
        """The room stays from key to key, or the text under it would jump at each."""
        if self._room and not (caret.atBlockEnd() and caret.blockNumber() == self._room_at[0]):
            self._set_room((-1, 0), 0)

    def blockBoundingRect(self, block: QTextBlock) -> QRectF:
        box = super().blockBoundingRect(block)
        if self.gap and block.isValid():
            if self._spread(block.layout()):
                box = super().blockBoundingRect(block)
            box.adjust(0, 0, 0, self.gap)
        if self._room and (block.blockNumber(), block.lineCount()) == self._room_at:
            box.adjust(0, 0, 0, self._room)
        return box

    def _set_room(self, at: tuple[int, int], height: int) -> None:
        self._room_at, self._room = at, height
        self.documentSizeChanged.emit(self.documentSize())
        self.requestUpdate()

    def _spread(self, lines: QTextLayout) -> bool:
        """Whether they had to be moved."""
        if lines.lineCount() < 2 or lines.lineAt(1).y() > lines.lineAt(0).height() + self.gap / 2:
            return False
        for number in range(1, lines.lineCount()):
            line = lines.lineAt(number)
            line.setPosition(line.position() + QPointF(0, number * self.gap))
        return True
