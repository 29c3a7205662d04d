"""Drawing a sentence's probabilities."""

import math

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QPainter, QTextLayout, QTextOption
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...engine import RankedSentence
from ...engine.base.translation import tr, tr_noop
from ..access.targets import Place
from ..base.formatting import percent
from ..widgets import theme
from ..widgets.textbox import utf16_length

Index = QModelIndex | QPersistentModelIndex
SENTENCE_ROLE = Qt.ItemDataRole.UserRole
SHARE_ROLE = SENTENCE_ROLE + 1
END = tr_noop("(end)")


class ShadedSentence(QStyledItemDelegate):
    def __init__(self, table: QTableView) -> None:
        super().__init__(table)
        self.chosen = 0, 0  # a row, and a step
        self._table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        painter.save()
        painter.setClipRect(option.rect.adjusted(0, 0, 0, 2 - theme.SPACING))
        painter.setPen(self._table.palette().color(theme.Role.Text))
        self._laid_out(index).draw(painter, QPointF(option.rect.topLeft()))
        painter.restore()

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        height = self._laid_out(index, shaded=False).boundingRect().bottom()
        return QSize(0, math.ceil(height) + theme.SPACING)

    def step_at(self, index: Index, point: QPointF) -> int:
        """The nearest."""
        layout = self._laid_out(index)
        lines = map(layout.lineAt, range(layout.lineCount()))
        line = min(lines, key=lambda line: abs(line.rect().center().y() - point.y()))
        at = line.xToCursor(point.x(), line.CursorPosition.CursorOnCharacter)
        return max(0, sum(span.start <= at for span in layout.formats()) - 1)

    def places(self, index: Index) -> list[Place]:
        """Of the sentence's steps, as far as its row shows them."""
        layout, cell, found = self._laid_out(index), self._table.visualRect(index), []
        words = index.data(SENTENCE_ROLE).words
        for step, span in zip(words, layout.formats(), strict=True):
            for run in layout.glyphRuns(span.start, span.length)[:1]:
                box = run.boundingRect().toRect().translated(cell.topLeft()).adjusted(-2, -4, 2, 4)
                if cell.contains(box.center()):
                    found.append(Place(step.text.strip() or tr(END), box & cell))
        return found

    def _laid_out(self, index: Index, shaded: bool = True) -> QTextLayout:
        """The shades take most of the time, and change no line's length."""
        sentence: RankedSentence = index.data(SENTENCE_ROLE)
        ended = any(step.start == len(sentence.text) for step in sentence.words)
        text = f"{sentence.text} {tr(END)}" if ended else sentence.text
        font = QFont(self._table.font())
        font.setKerning(False)  # which would stop at the edge of a shade
        layout = QTextLayout(text, font)
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(wrapping)
        if shaded:
            steps = range(len(sentence.words))
            layout.setFormats([self._shade(sentence, index.row(), step) for step in steps])
        layout.beginLayout()
        top = float(theme.SPACING)
        line = layout.createLine()
        while line.isValid():
            line.setLineWidth(self._table.columnWidth(index.column()) - 2 * theme.SPACING)
            line.setPosition(QPointF(theme.SPACING, top))
            top += line.height() + 4
            line = layout.createLine()
        layout.endLayout()
        return layout

    def _shade(self, sentence: RankedSentence, row: int, position: int) -> QTextLayout.FormatRange:
        step = sentence.words[position]
        palette = self._table.palette()
        is_end = step.start == len(sentence.text)
        style = theme.surprise(palette, step.log_prob)
        if (row, position) == self.chosen:
            style.setBackground(palette.color(theme.Role.Text))
            style.setForeground(palette.color(theme.Role.Base))
        elif is_end:
            style.setForeground(theme.muted(palette))
        span = QTextLayout.FormatRange()
        span.start = utf16_length(sentence.text[: step.start])
        if is_end:
            span.start += len(" ")
        span.length = len(tr(END)) if is_end else utf16_length(step.text)
        span.format = style
        return span


class ShareBar(QStyledItemDelegate):
    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        middle = option.rect.center().y()
        margin = theme.SPACING
        widest = f"{percent(0.999)} "
        width = option.rect.width() - 2 * margin - option.fontMetrics.horizontalAdvance(widest)
        track = QRectF(option.rect.left() + margin, middle - 3, max(0, width), 8)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setFont(option.font)
        painter.setPen(option.palette.color(theme.Role.Text))
        right = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -margin, 0), right, index.data())
        theme.draw_meter(painter, option.palette, track, index.data(SHARE_ROLE))
        painter.restore()
