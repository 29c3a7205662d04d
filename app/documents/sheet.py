"""A text box that is set for easy reading, and that can point at parts of its text."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QPoint, QPointF, QRectF
from PySide6.QtGui import (
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
)
from PySide6.QtWidgets import QTextEdit

from ..widgets import theme
from ..widgets.textbox import KEEP, TextBox
from .spaced_layout import SpacedLayout
from .span import Span

_AVERAGE_TEXT = "We sat in the garden, and then it rained. "  # a font's own average is too wide


class Sheet(TextBox):
    def __init__(self, name: str, margin: int) -> None:
        super().__init__(name, margin=margin)
        document = QTextDocument(self, documentMargin=margin, defaultFont=self.font())
        document.setDefaultTextOption(self.document().defaultTextOption())
        self.spacing = SpacedLayout(document)
        document.setDocumentLayout(self.spacing)
        document.clearUndoRedoStacks()
        document.setModified(False)
        self.setDocument(document)
        self.overlays: list[Callable[[QPainter], None]] = []  # each draws over the text
        self._line_length = 0
        self._highlights: dict[str, list[QTextEdit.ExtraSelection]] = {}

    def set_lines(self, spacing: float, length: int) -> None:
        """In line heights, and in characters. Lines of length 0 are as wide as the box."""
        self.spacing.set_gap(round((spacing - 1) * self.fontMetrics().height()))
        self._line_length = length
        self._centre_lines()

    def highlight(self, purpose: str, spans: Sequence[Span], strong: bool = True) -> None:
        """These take the place of the last ones for this purpose. Strong ones are drawn on top."""
        if not spans and not self._highlights.get(purpose):
            return
        palette, style = self.palette(), QTextCharFormat()
        style.setBackground(theme.tint(palette, 1 if strong else 0.3))
        self._highlights[purpose] = [_selection(span, style) for span in spans]
        if strong:  # to the end of the order
            self._highlights[purpose] = self._highlights.pop(purpose)
        self.setExtraSelections([each for some in self._highlights.values() for each in some])

    def select(self, start: int, end: int) -> None:
        cursor = self.textCursor()
        cursor.setPosition(start)
        cursor.setPosition(end, KEEP)
        self.setTextCursor(cursor)

    def reveal(self, position: int) -> None:
        """Scroll to a place that is out of view, and leave the caret where it is."""
        cursor = QTextCursor(self.document())
        cursor.setPosition(position)
        block, box = cursor.block(), self.cursorRect(cursor)
        if box.isEmpty() or box.top() < 0 or box.bottom() > self.viewport().height():
            self.spacing.ensureBlockLayout(block)
            line = block.layout().lineForTextPosition(cursor.positionInBlock()).lineNumber()
            self.verticalScrollBar().setValue(block.firstLineNumber() + line - 1)

    def range_in_view(self) -> tuple[int, int]:
        """From the start of the top line to the end of the bottom one."""
        first, last = (self.cursorForPosition(QPoint(0, y)) for y in (0, self.viewport().height()))
        first.movePosition(QTextCursor.MoveOperation.StartOfLine)
        last.movePosition(QTextCursor.MoveOperation.EndOfLine)
        return first.position(), last.position()

    def blocks_in_view(self) -> Iterator[tuple[QTextBlock, QPointF]]:
        """Each paragraph, with the place of its corner."""
        block, corner = self.firstVisibleBlock(), self.contentOffset()
        while block.isValid() and corner.y() < self.viewport().height():
            height = self.blockBoundingRect(block).height()
            yield block, corner
            block, corner = block.next(), corner + QPointF(0, height)

    def cursorForPosition(self, point: QPoint) -> QTextCursor:
        return super().cursorForPosition(self._on_a_line(QPointF(point)).toPoint())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(self._aimed(event))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(self._aimed(event))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(self._aimed(event))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        super().mouseDoubleClickEvent(self._aimed(event))

    def resizeEvent(self, event: QResizeEvent) -> None:
        """A strip that opens must not push the caret out of view."""
        showed_caret = 0 <= self.cursorRect().top() < event.oldSize().height()
        self._centre_lines()  # first: while the window opens, no second event tells of the change
        super().resizeEvent(event)
        if showed_caret:
            self.ensureCursorVisible()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        for overlay in self.overlays:
            with QPainter(self.viewport()) as painter:
                overlay(painter)

    def _aimed(self, event: QMouseEvent) -> QMouseEvent:
        place = self._on_a_line(event.position())
        if place == event.position():
            return event
        held = event.button(), event.buttons(), event.modifiers()
        return QMouseEvent(event.type(), place, event.globalPosition(), *held)

    def _on_a_line(self, point: QPointF) -> QPointF:
        """Qt takes a point between two lines for the end of the upper one."""
        half = self.spacing.gap / 2
        if half and 0 <= point.y() < self.viewport().height():
            for block, corner in self.blocks_in_view():
                for number in range(block.lineCount()):
                    line: QRectF = block.layout().lineAt(number).rect().translated(corner)
                    if line.top() - half - 1 <= point.y() <= line.bottom() + half:
                        return QPointF(point.x(), line.center().y())
        return point

    def _centre_lines(self) -> None:
        letter = self.fontMetrics().horizontalAdvance(_AVERAGE_TEXT) / len(_AVERAGE_TEXT)
        wanted = self._line_length * letter + 2 * self.document().documentMargin()
        side = max(0, round((self.width() - wanted) / 2)) if self._line_length else 0
        if side != self.viewportMargins().left():
            self.setViewportMargins(side, 0, side, 0)


def _selection(span: Span, style: QTextCharFormat) -> QTextEdit.ExtraSelection:
    selection = QTextEdit.ExtraSelection()
    selection.cursor, selection.format = span.cursor, style
    return selection
