"""Charts of text: short passages under titles, and one text cut into pieces in several ways."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QPainter

from ....engine.base.translation import tr, tr_n
from .. import theme
from .chart import LEFT, RIGHT, Chart, in_proportion

_SIZES = (1.4, 1.25, 1.1, 1, 0.85, 0.7)  # the first that fits is used
_WRAPPED = Qt.TextFlag.TextWordWrap | Qt.AlignmentFlag.AlignTop


class Passages(Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)  # so that a screen reader can reach it
        self.passages: Sequence[tuple[str, str]] = ()

    def show_passages(self, passages: Sequence[tuple[str, str]]) -> None:
        self.passages = passages
        self.setAccessibleDescription("\n".join(f"{title}: {text}" for title, text in passages))
        self.update()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.passages:
            self.write(painter, area, tr("Loading…"), colour=self.muted)
            return
        step = area.height() / len(self.passages)
        title = QRectF(area.left(), area.top(), area.width(), min(2 * self.em, step / 3))
        body = QRectF(title.left(), title.bottom(), title.width(), step - title.height())
        for size in _SIZES:
            measure = QFontMetricsF(self.lettering(size)).boundingRect
            if all(measure(body, _WRAPPED, t).height() <= body.height() for _, t in self.passages):
                break
        for place, (name, text) in enumerate(self.passages):
            self.write(painter, title.translated(0, place * step), name, LEFT, self.accent, 1, True)
            painter.setFont(self.lettering(size))
            painter.setPen(self.ink)
            painter.drawText(body.translated(0, place * step), _WRAPPED, text)


class PieceChart(Chart):
    """Rows of one text's pieces. Every letter has one width, so that the rows line up.

    A piece is a spot, whose key is its row and its place, except in the first and finest row.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.rows: Sequence[tuple[str, Sequence[str]]] = ()

    def show_rows(self, rows: Sequence[tuple[str, Sequence[str]]]) -> None:
        self.rows = rows
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em, step = self.em, area.height() / max(1, len(self.rows))
        letters = max([1, *(len("".join(pieces)) for _, pieces in self.rows)])
        pitch, height = min(2.2 * em, area.width() / letters), min(2.6 * em, 0.52 * step)
        for line, (title, pieces) in enumerate(self.rows):
            top = area.top() + (line + 0.5) * step - 0.85 * height
            heading = QRectF(area.left(), top, area.width(), 0.65 * height)
            self.write(painter, heading, title, LEFT, self.muted)
            count = tr_n("{n} piece", "{n} pieces", len(pieces))
            self.write(painter, heading, count, RIGHT, self.muted)
            lengths = list(map(len, pieces))
            indent = (letters - sum(lengths)) * pitch
            strip = QRectF(area.left() + indent, heading.bottom(), pitch * sum(lengths), height)
            for place, box in enumerate(in_proportion(strip, lengths, 0)):
                box.adjust(0.09 * em, 0, -0.09 * em, 0)
                piece = pieces[place].replace(" ", "␣")
                self.fill(painter, box, theme.tint(self.palette(), 0.55 if line else 0.25))
                self.write(painter, box, piece, size=min(1.4, 1.15 * pitch / em))
                if line:
                    self.spot((line, place), box, f"{title}: {piece}")
