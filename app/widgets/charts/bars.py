"""Labelled bars, one under another."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...base.formatting import fine_percent
from .. import theme
from .chart import LEFT, RIGHT, Chart


class BarChart(Chart):
    """If it is `pickable`, each bar is a spot, whose key is its place."""

    def __init__(
        self, name: str, figure: Callable[[float], str] = fine_percent, pickable: bool = False
    ) -> None:
        super().__init__(name)
        self.title = ""
        self.bars: Sequence[tuple[str, float]] = ()
        self._longest = 1.0
        self._figure = figure
        self._pickable = pickable

    def show_bars(self, title: str, bars: Sequence[tuple[str, float]], longest: float = 0) -> None:
        """`longest` is the value of a full bar, for charts that share a scale."""
        self.title, self.bars = title, bars
        self._longest = longest or max([1e-9, *(value for _, value in bars)])
        self.setAccessibleDescription(", ".join(f"{w} {self._figure(v)}" for w, v in bars))
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em = self.em
        step = min(2.4 * em, area.height() / (len(self.bars) + 1))
        size = 1.15 if step > 1.6 * em else 1
        widest = max([0, *(self.width_of(word, size) for word, _ in self.bars)])
        label = min(widest, area.width() * 0.4)
        figure = max([0, *(self.width_of(self._figure(value), size) for _, value in self.bars)])
        line = QRectF(area.left(), area.top(), area.width(), step)
        self.write(painter, line, self.title, LEFT, self.muted)
        for place, (word, value) in enumerate(self.bars):
            line.translate(0, step)
            name = line.adjusted(0, 0, label - line.width(), 0)
            self.write(painter, name, word, LEFT, size=size)
            self.write(painter, line, self._figure(value), RIGHT, size=size)
            track = line.adjusted(label + 0.6 * em, 0.33 * step, -figure - 0.6 * em, -0.33 * step)
            theme.draw_meter(painter, self.palette(), track, value / self._longest)
            if self._pickable:
                box = line.adjusted(-0.35 * em, 0, 0.35 * em, 0)
                self.spot(place, box, f"{word} {self._figure(value)}")
