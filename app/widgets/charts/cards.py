"""Cards with a title, which stand side by side."""

from collections.abc import Mapping, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....engine.base.translation import tr
from .. import theme
from .chart import LEFT, Chart

_SIZES = 1.3, 1.15, 1.05, 1, 0.9, 0.8, 0.7, 0.6  # the first that fits is used


class _Card(Chart):
    def __init__(self, title: str, subtitle: str) -> None:
        super().__init__(title)
        self._title, self._subtitle = title, subtitle

    def draw(self, painter: QPainter, area: QRectF) -> None:
        line = QRectF(area.left(), area.top(), area.width(), 1.7 * self.em)
        self.write(painter, line, self._title, LEFT, self.accent, 1.35, bold=True)
        line = QRectF(area.left(), line.bottom(), area.width(), self.em)
        self.write(painter, line, self._subtitle, LEFT, self.muted)
        self.draw_body(painter, area.adjusted(0, 3.4 * self.em, 0, 0))

    def draw_body(self, painter: QPainter, area: QRectF) -> None:
        raise NotImplementedError


class FeatureCard(_Card):
    features: Sequence[tuple[str, bool]] = ()

    def show_features(self, features: Sequence[tuple[str, bool]]) -> None:
        self.features = features
        said = (f"{'+' if holds else '−'} {name}" for name, holds in features)
        self.setAccessibleDescription(", ".join(said))
        self.update()

    def draw_body(self, painter: QPainter, area: QRectF) -> None:
        step = min(2.2 * self.em, area.height() / max(len(self.features), 1))
        for place, (name, holds) in enumerate(self.features):
            line = QRectF(area.left(), area.top() + place * step, area.width(), 0.88 * step)
            sign = QRectF(line.left(), line.top(), 1.5 * self.em, line.height())
            colour = self.ink if holds else self.muted
            self.fill(painter, sign, theme.tint(self.palette(), 0.7 if holds else 0.1))
            self.write(painter, sign, "+" if holds else "−", colour=colour, size=1.15, bold=True)
            rest = line.adjusted(2 * self.em, 0, 0, 0)
            self.write(painter, rest, name, LEFT, colour, 1.3, bold=holds)


class ListCard(_Card):
    """A card of words under headings, and perhaps a vector as a row of bars."""

    lists: Mapping[str, str] = {}
    _vector: Sequence[float] = ()

    def show_lists(self, lists: Mapping[str, str], vector: Sequence[float] = ()) -> None:
        self.lists = {heading: words for heading, words in lists.items() if words}
        self._vector = vector
        self.setAccessibleDescription(". ".join(map(": ".join, self.lists.items())))
        self.update()

    def draw_body(self, painter: QPainter, area: QRectF) -> None:
        em = self.em
        if not self.lists:
            line = QRectF(area.left(), area.top(), area.width(), em)
            self.write(painter, line, tr("None are known"), LEFT)
        if self._vector:
            height = min(5 * em, area.height() / 4)
            self._draw_vector(painter, area.adjusted(0, area.height() - height, 0, 0))
            area = area.adjusted(0, 0, 0, -height)
        for size in _SIZES:
            heights = [
                self.wrapped_height(text, area.width(), size) for text in self.lists.values()
            ]
            if sum(heights) + 1.6 * size * em * len(heights) <= area.height():
                break
        top = area.top()
        for (heading, words), height in zip(self.lists.items(), heights, strict=True):
            line = QRectF(area.left(), top, area.width(), size * em)
            self.write(painter, line, heading, LEFT, self.muted, 0.8 * size)
            box = QRectF(area.left(), line.bottom(), area.width(), height)
            self.write_wrapped(painter, box, words, LEFT, size)
            top = box.bottom() + 0.6 * size * em

    def _draw_vector(self, painter: QPainter, area: QRectF) -> None:
        heading = tr("As a vector of {count} numbers", count=len(self._vector))
        line = QRectF(area.left(), area.top(), area.width(), 1.15 * self.em)
        self.write(painter, line, heading, LEFT, self.muted)
        plot = area.adjusted(0, line.height(), 0, 0)
        width = plot.width() / len(self._vector)
        scale = plot.height() / 2 / max(map(abs, self._vector))
        for place, value in enumerate(self._vector):
            bar = QRectF(
                plot.left() + place * width, plot.center().y(), 0.8 * width, -scale * value
            )
            painter.fillRect(bar.normalized(), self.accent)
