"""The table of ranked sentences: its model, its view, and the delegates that draw its cells."""

import math
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
    QTextLayout,
    QTextOption,
)
from PySide6.QtWidgets import QHeaderView, QStyledItemDelegate, QStyleOptionViewItem, QTableView

from ...engine import RankedSentence
from ...engine.base.translation import number, tr, tr_noop
from ...engine.ranking.rank import Step
from ..access.targets import Place
from ..base.formatting import percent
from ..widgets import theme
from ..widgets.controls import Index
from ..widgets.textbox import utf16_length
from .ranking import MEASURES, Ranking

Role, Align = Qt.ItemDataRole, Qt.AlignmentFlag
SENTENCE_ROLE = Role.UserRole
SHARE_ROLE = SENTENCE_ROLE + 1
END = tr_noop("(end)")

_MEASURES = MEASURES | {"total": tr_noop("Log-probability")}
_MEANINGS = (
    tr_noop("The stronger a word’s shade, the more it surprised the model"),
    tr_noop("Its part of the whole, by the measure that they are ranked by"),
    tr_noop("In natural logarithms: higher is better"),
)
_LEAST_WIDTH = 12  # of the sentences' column, in lines' heights; by eye
_MOST_WRAPPED = 100  # rows, by eye; in a longer list each keeps to one line, as measuring is slow


class Sentences(QAbstractTableModel):
    """The table model of a ranking: sentence, share, and a score for each language model."""

    def __init__(self) -> None:
        super().__init__()
        self.show_ranking(Ranking())

    def show_ranking(self, ranking: Ranking) -> None:
        self.beginResetModel()
        self.ranking = ranking
        self.sentence = lru_cache(maxsize=200)(self._sentence)
        self.endResetModel()

    def index_of(self, row: int) -> int:
        """Return the place of a row's sentence in the input."""
        return int(self.ranking.by_model[0].order[row])

    def rowCount(self, parent: Index | None = None) -> int:
        return len(self.ranking.by_model[0].texts) if self.ranking.by_model else 0

    def columnCount(self, parent: Index | None = None) -> int:
        return 2 + max(1, len(self.ranking.by_model))

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        scores = self.ranking.by_model
        if role == Role.ToolTipRole and orientation == Qt.Orientation.Horizontal:
            return tr(_MEANINGS[min(section, 2)])
        if role != Role.DisplayRole:
            return None
        if orientation == Qt.Orientation.Vertical:
            return f" {number(scores[0].places[self.index_of(section)], ',')} "
        measure = _MEASURES[scores[0].terms.by if scores else "total"]
        measures = self.ranking.titles if len(scores) > 1 else [tr(measure)]
        return [tr("Sentence"), tr("Share"), *measures][section]

    def data(self, index: Index, role: int = Role.DisplayRole) -> object:
        if role == SENTENCE_ROLE:
            return self.sentence(index.row())
        if role == SHARE_ROLE:
            return float(self.ranking.by_model[0].shares[self.index_of(index.row())])
        if role == Role.TextAlignmentRole:
            return Align.AlignCenter
        if role not in (Role.DisplayRole, Role.AccessibleTextRole):
            return None
        sentence = self.sentence(index.row())
        own = self.index_of(index.row())
        if index.column() == 0:
            return sentence.text
        if index.column() == 1:
            return percent(index.data(SHARE_ROLE))
        first, scores = self.ranking.by_model[0], self.ranking.by_model[index.column() - 2]
        value = number(scores.values[own], ".2f").replace("-", "−").replace("inf", "∞")
        differs = scores.places[own] != first.places[own]
        return f"{value}  ≠ {number(scores.places[own], ',')}." if differs else value

    def _sentence(self, row: int) -> RankedSentence:
        return self.ranking.by_model[0].sentence(self.index_of(row))


class RankTable(QTableView):
    """The view of a ranking, in which a click or the arrow keys select one word."""

    step_chosen = Signal(int, int)  # the sentence's index, and the step's

    def __init__(self) -> None:
        super().__init__(showGrid=False)
        self.setAccessibleName(tr("Ranked sentences"))
        self.sentences = Sentences()
        self._shading = ShadedSentence(self)
        self.setModel(self.sentences)
        self.setFont(theme.scaled(self.font(), 1.15))
        self.setTabKeyNavigation(False)
        self.setSelectionMode(QTableView.SelectionMode.NoSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setItemDelegateForColumn(0, self._shading)
        self.setItemDelegateForColumn(1, ShareBar(self))
        line = self.fontMetrics().height()
        self.verticalHeader().setDefaultSectionSize(line + 2 * theme.SPACING)
        self.verticalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self.horizontalHeader().setDefaultSectionSize(round(7.5 * line))

    def show_ranking(self, ranking: Ranking) -> None:
        self.sentences.show_ranking(ranking)
        self._fit()
        if steps := self._steps(0):
            self.choose(0, min(range(len(steps)), key=lambda step: steps[step].log_prob))

    def choose(self, row: int, step: int) -> None:
        if steps := self._steps(row):
            self._shading.chosen = row, max(0, min(step, len(steps) - 1))
            self.scrollTo(self.sentences.index(row, 0))
            self.viewport().update()
            self.step_chosen.emit(self.sentences.index_of(row), self._shading.chosen[1])

    def places(self) -> list[list[Place]]:
        first, last = self.rowAt(0), self.rowAt(self.viewport().height() - 1)
        rows = range(max(0, first), last + 1 if last >= 0 else self.sentences.rowCount())
        return [self._shading.places(self.sentences.index(row, 0)) for row in rows]

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index = self.indexAt(event.position().toPoint()).siblingAtColumn(0)
        if index.isValid():
            corner = QPointF(self.visualRect(index).topLeft())
            self.choose(index.row(), self._shading.step_at(index, event.position() - corner))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = {Qt.Key.Key_Left: (0, -1), Qt.Key.Key_Right: (0, 1)}
        moves |= {Qt.Key.Key_Up: (-1, 0), Qt.Key.Key_Down: (1, 0)}
        if move := moves.get(Qt.Key(event.key())):
            self.choose(self._shading.chosen[0] + move[0], self._shading.chosen[1] + move[1])
        else:
            super().keyPressEvent(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit()

    def _steps(self, row: int) -> Sequence[Step]:
        return self.sentences.sentence(row).words if 0 <= row < self.sentences.rowCount() else ()

    def _fit(self) -> None:
        self.setColumnHidden(1, self.sentences.columnCount() > 4)
        others = sum(map(self.columnWidth, range(1, self.sentences.columnCount())))
        least = _LEAST_WIDTH * self.fontMetrics().height()
        self.setColumnWidth(0, max(least, self.viewport().width() - others))
        if self.sentences.rowCount() <= _MOST_WRAPPED:
            self.resizeRowsToContents()


class ShadedSentence(QStyledItemDelegate):
    """The delegate that draws a sentence with each word shaded by its surprisal."""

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
        """Return the index of the step that is nearest to a point in the cell."""
        layout = self._laid_out(index)
        lines = map(layout.lineAt, range(layout.lineCount()))
        line = min(lines, key=lambda line: abs(line.rect().center().y() - point.y()))
        at = line.xToCursor(point.x(), line.CursorPosition.CursorOnCharacter)
        return max(0, sum(span.start <= at for span in layout.formats()) - 1)

    def places(self, index: Index) -> list[Place]:
        """Return the clickable places of the sentence's steps, as far as its row shows them."""
        layout, cell, found = self._laid_out(index), self._table.visualRect(index), []
        words = index.data(SENTENCE_ROLE).words
        for step, span in zip(words, layout.formats(), strict=True):
            for run in layout.glyphRuns(span.start, span.length)[:1]:
                box = run.boundingRect().toRect().translated(cell.topLeft()).adjusted(-2, -4, 2, 4)
                if cell.contains(box.center()):
                    found.append(Place(step.text.strip() or tr(END), box & cell))
        return found

    def _laid_out(self, index: Index, shaded: bool = True) -> QTextLayout:
        """Lay a sentence out. Measuring can skip the shades, which are slow and move nothing."""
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
        right = Align.AlignRight | Align.AlignVCenter
        painter.drawText(option.rect.adjusted(0, 0, -margin, 0), right, index.data())
        theme.draw_meter(painter, option.palette, track, index.data(SHARE_ROLE))
        painter.restore()
