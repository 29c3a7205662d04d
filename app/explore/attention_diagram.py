"""One head's attention as lines between two copies of a sentence, under a sketch of every head."""

from collections.abc import Hashable

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from ...engine.base.arrays import Floats
from ...engine.base.translation import tr
from ...engine.evaluation.attention_data import MOST_TOKENS, Attention
from ..base.formatting import percent
from ..widgets import theme
from ..widgets.charts.chart import LEFT, Chart, columns, in_proportion


class AttentionDiagram(Chart):
    """Its spots are ("head", n), ("query", n) and ("key", n). One of each kind is always chosen."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.attention: Attention | None = None
        self.layer = self.head = self.query = self.key = 0

    def show_attention(self, attention: Attention, layer: int, head: int) -> None:
        self.attention, self.head, self.query = attention, head, len(attention.tokens) - 1
        self.show_layer(layer)

    def show_layer(self, layer: int) -> None:
        self.layer = layer
        self.choose(("head", self.head))

    def choose(self, key: Hashable) -> None:
        """With another head or query, the key is the one that gets most of the attention."""
        match key:
            case ("head", int(head)):
                self.head = head
            case ("query", int(query)):
                self.query = query
        if self.attention:
            self.key = int(self.attention.weights[self.layer, self.head, self.query].argmax())
        match key:
            case ("key", int(chosen)):
                self.key = chosen
        super().choose(("key", self.key))

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not (attention := self.attention):
            return
        em, weights = self.em, attention.weights[self.layer]
        names = tr("Heads"), tr("Attended to"), tr("Attending")
        margin = max(map(self.width_of, names)) + 0.8 * em
        line = min(1.9 * em, area.height() / 9)
        caption = QRectF(area.left(), area.top(), area.width(), 0.7 * line)
        self.write(painter, caption, self._caption(attention), LEFT, self.muted)
        inside = area.adjusted(margin, line, 0, 0)
        heads = QRectF(inside.left(), inside.top(), inside.width(), 0.27 * area.height())
        keys = QRectF(inside.left(), heads.bottom() + 1.1 * line, inside.width(), line)
        queries = QRectF(inside.left(), inside.bottom() - line, inside.width(), line)
        for name, box in zip(names, (heads, keys, queries), strict=True):
            self.write(painter, QPointF(area.left(), box.center().y()), name, LEFT, self.muted)
        for head, box in enumerate(columns(heads, len(weights), 0.3 * em)):
            self._draw_head(painter, box, head, weights[head])
        widths = [max(self.width_of(token), 1.6 * em) + 0.6 * em for token in attention.tokens]
        above, below = (in_proportion(row, widths, 0.15 * em) for row in (keys, queries))
        for place, token in enumerate(attention.tokens):
            self._draw_query(painter, below[place], place, token)
            if place <= self.query:
                weight = float(weights[self.head, self.query, place])
                self._draw_line(painter, below[self.query], above[place], weight)
                self._draw_key(painter, above[place], place, token, weight)
            else:
                self.write(painter, above[place], token, colour=theme.outline(self.palette()))

    def _caption(self, attention: Attention) -> str:
        where = {"title": attention.model, "layer": self.layer + 1, "head": self.head + 1}
        caption = tr("{title}, layer {layer}, head {head}.", **where)
        if attention.is_recorded:
            return f"{caption} {tr('This is a recording: get the model to try your own sentence.')}"
        if len(attention.tokens) == MOST_TOKENS:
            return f"{caption} {tr('Only the first {most} subwords fit.', most=MOST_TOKENS - 1)}"
        return caption

    def _draw_head(self, painter: QPainter, box: QRectF, head: int, weights: Floats) -> None:
        """A row for each query, and a column for each key."""
        side = min(box.width(), box.height())
        square = QRectF(box.center().x() - side / 2, box.center().y() - side / 2, side, side)
        grid = square.adjusted(0.06 * side, 0.06 * side, -0.06 * side, -0.06 * side)
        cell, shade = grid.width() / len(weights), QColor(self.accent)
        for query, row in enumerate((0.08 + 0.92 * weights.clip(0, 1) ** 0.7).tolist()):
            for key, strength in enumerate(row[: query + 1]):
                shade.setAlphaF(strength)
                place = QRectF(grid.left() + key * cell, grid.top() + query * cell, cell, cell)
                painter.fillRect(place, shade)
        corner = QPointF(grid.right() - 0.15 * side, grid.top() + 0.17 * side)
        is_chosen = head == self.head
        colour = self.ink if is_chosen else self.muted
        self.write(painter, corner, str(head + 1), colour=colour, size=0.9, bold=is_chosen)
        if is_chosen:
            self.outline(painter, square)
        self.spot(("head", head), square, tr("Head {n}", n=head + 1))

    def _draw_query(self, painter: QPainter, box: QRectF, place: int, token: str) -> None:
        is_chosen = place == self.query
        self.fill(painter, box, theme.tint(self.palette(), 1 if is_chosen else 0.15))
        self.write(painter, box, token, size=1.1, bold=is_chosen)
        self.spot(("query", place), box, f"{tr('Attending')}: {token}")

    def _draw_key(
        self, painter: QPainter, box: QRectF, place: int, token: str, weight: float
    ) -> None:
        self.fill(painter, box, theme.tint(self.palette(), 0.1 + 0.9 * weight**0.7))
        self.write(painter, box, token, size=1.1)
        colour = self.ink if weight >= 0.05 else self.muted
        above = box.translated(0, -0.85 * box.height())
        self.write(painter, above, percent(weight), colour=colour, bold=place == self.key)
        self.spot(("key", place), box, f"{tr('Attended to')}: {token} {percent(weight)}")

    def _draw_line(self, painter: QPainter, query: QRectF, key: QRectF, weight: float) -> None:
        start = QPointF(query.center().x(), query.top())
        end = QPointF(key.center().x(), key.bottom())
        bend = QPointF(0, 0.6 * (end.y() - start.y()))
        path = QPainterPath(start)
        path.cubicTo(start + bend, end - bend, end)
        colour = QColor(self.accent)
        colour.setAlphaF(min(1, 0.3 + weight))
        painter.strokePath(
            path, QPen(colour, (0.04 + 0.7 * weight) * self.em, c=Qt.PenCapStyle.FlatCap)
        )
