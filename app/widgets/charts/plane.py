"""Named points on a plane, and arrows between them."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

import numpy as np
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from ....engine.base.arrays import Floats
from .. import theme
from .chart import LEFT, Chart

_MOST_STRETCH = 2.5  # of one axis against the other; more would make distances misleading
# Where a label may lie from its point: right, left, above, below, and then the corners.
_SIDES = (1, 0), (-1, 0), (0, -1), (0, 1), (1, -1), (-1, -1), (1, 1), (-1, 1)
_DISTANCES = 0.45, 1.1, 2, 3, 4.2, 5.5  # in em
# What a place costs, set by eye: a label moves 2 em to clear a line, and any way to clear text.
_PER_EM, _PER_SIDE, _ON_LINE, _ON_POINT, _ON_LABEL, _OUTSIDE = 1, 0.02, 0.7, 6, 20, 100
_ROUNDS = 2  # in the second, each label moves again with all the others in place


class Style(Enum):
    PLAIN = auto()
    STRONG = auto()
    ACCENT = auto()
    FAINT = auto()
    RING = auto()  # a place where no word is


@dataclass(frozen=True)
class Marker:
    label: str
    point: Sequence[float]
    style: Style = Style.PLAIN

    @property
    def size(self) -> float:
        return {Style.STRONG: 1.3, Style.ACCENT: 1.3, Style.PLAIN: 1.15}.get(self.style, 1)

    @property
    def bold(self) -> bool:
        return self.style in (Style.STRONG, Style.ACCENT)


@dataclass(frozen=True)
class Arrow:
    start: int
    end: int
    dashed: bool = False


class PlaneChart(Chart):
    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.marks: Sequence[Marker] = ()
        self.arrows: Sequence[Arrow] = ()
        self.caption = ""
        self.labels: list[QRectF] = []
        self._placed: object = None  # the drawing that `labels` were placed for

    def show_marks(self, marks: Sequence[Marker], arrows: Sequence[Arrow], caption: str) -> None:
        self.marks, self.arrows, self.caption = marks, arrows, caption
        joined = [f"{marks[each.start].label} → {marks[each.end].label}" for each in arrows]
        self.setAccessibleDescription(f"{', '.join(joined or (m.label for m in marks))}. {caption}")
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.marks:
            return
        em = self.em
        height = self.wrapped_height(self.caption, area.width(), 1)
        painter.setPen(self.muted)
        painter.drawText(
            area, Qt.AlignmentFlag.AlignBottom | Qt.TextFlag.TextWordWrap, self.caption
        )
        area = area.adjusted(0, 0, 0, -height - 0.4 * em)
        margin = min(4.5 * em, area.width() / 6), min(2 * em, area.height() / 6)
        points = self._points(area.adjusted(margin[0], margin[1], -margin[0], -margin[1]))
        lines = [QLineF(points[each.start], points[each.end]) for each in self.arrows]
        widths = (min(self.width_of(m.label, m.size, m.bold), area.width() / 3) for m in self.marks)
        sizes = [QSizeF(width, m.size * em) for width, m in zip(widths, self.marks, strict=True)]
        if self._placed != (drawing := (points, sizes, lines, area, em)):
            self._placed, self.labels = drawing, place_labels(*drawing)
        for arrow, line in zip(self.arrows, lines, strict=True):
            self._draw_arrow(painter, line, arrow.dashed)
        for mark, point, box in zip(self.marks, points, self.labels, strict=True):
            self._draw_point(painter, mark, point, box)
        for mark, box in zip(self.marks, self.labels, strict=True):
            self.fill(painter, box, self.palette().color(theme.Role.Base))
            self.write(painter, box, mark.label, LEFT, self._colour(mark), mark.size, mark.bold)

    def _points(self, plot: QRectF) -> list[QPointF]:
        xs, ys = zip(*(mark.point for mark in self.marks), strict=True)
        across = plot.width() / max(max(xs) - min(xs), 1e-3)
        up = plot.height() / max(max(ys) - min(ys), 1e-3)
        across, up = min(across, _MOST_STRETCH * up), min(up, _MOST_STRETCH * across)
        middle_x, middle_y = (max(xs) + min(xs)) / 2, (max(ys) + min(ys)) / 2
        return [
            plot.center() + QPointF(across * (x - middle_x), up * (middle_y - y))
            for x, y in zip(xs, ys, strict=True)
        ]

    def _colour(self, mark: Marker) -> QColor:
        colours = {Style.ACCENT: self.accent, Style.FAINT: self.muted, Style.RING: self.muted}
        return colours.get(mark.style, self.ink)

    def _draw_arrow(self, painter: QPainter, line: QLineF, dashed: bool) -> None:
        em, weight = self.em, 0.13
        if line.length() < em:
            return
        end = line.pointAt(1 - 0.4 * em / line.length())
        start = line.pointAt(max(0, 1 - em / line.length())) if dashed else line.p1()
        if dashed:
            painter.setPen(QPen(self.accent, weight * em, Qt.PenStyle.DashLine))
            painter.drawLine(line.p1(), start)
        self.arrow(painter, start, end, self.accent, weight)

    def _draw_point(self, painter: QPainter, mark: Marker, point: QPointF, label: QRectF) -> None:
        em = self.em
        nearest = QPointF(
            min(max(point.x(), label.left()), label.right()),
            min(max(point.y(), label.top()), label.bottom()),
        )
        if QLineF(point, nearest).length() > 0.8 * em:
            painter.setPen(QPen(self.muted, 0.05 * em))
            painter.drawLine(point, nearest)
        is_ring = mark.style == Style.RING
        painter.setPen(QPen(self.accent, 0.1 * em) if is_ring else QPen(Qt.PenStyle.NoPen))
        painter.setBrush(self.palette().color(theme.Role.Base) if is_ring else self._colour(mark))
        radius = 0.3 * em if is_ring else 0.2 * mark.size * em
        painter.drawEllipse(point, radius, radius)


def place_labels(
    points: Sequence[QPointF],
    sizes: Sequence[QSizeF],
    lines: Sequence[QLineF],
    area: QRectF,
    em: float,
) -> list[QRectF]:
    """Return a box for each label, clear of the drawing and the rest. Earlier ones go first."""
    dots = np.array([_edges(QRectF(point, point), 0.6 * em) for point in points])
    steps = [
        line.pointAt(t)
        for line in lines
        for t in np.linspace(0, 1, 2 + int(2 * line.length() / em))
    ]
    strokes = np.array([_edges(QRectF(step, step), 0.2 * em) for step in steps]).reshape(-1, 4)
    options = [_candidate_boxes(point, size, em) for point, size in zip(points, sizes, strict=True)]
    edges = np.array([[_edges(box, 0) for box in boxes] for boxes in options])
    costs = [
        np.add.outer(_PER_EM * np.array(_DISTANCES), _PER_SIDE * np.arange(len(_SIDES))).ravel()
        + _OUTSIDE * np.array([not area.contains(box) for box in boxes])
        + _ON_POINT * _overlaps(own, np.delete(dots, label, 0))
        + _ON_LINE * _overlaps(own, strokes)
        for label, (boxes, own) in enumerate(zip(options, edges, strict=True))
    ]
    chosen: dict[int, int] = {}
    for label in list(range(len(points))) * _ROUNDS:
        chosen.pop(label, None)
        taken = np.array([edges[other, at] for other, at in chosen.items()]).reshape(-1, 4)
        margin = np.array([-1, 0, 1, 0]) * 0.3 * em
        chosen[label] = int(
            (costs[label] + _ON_LABEL * _overlaps(edges[label], taken + margin)).argmin()
        )
    return [boxes[chosen[label]] for label, boxes in enumerate(options)]


def _candidate_boxes(point: QPointF, size: QSizeF, em: float) -> list[QRectF]:
    boxes = []
    for distance in _DISTANCES:
        for x, y in _SIDES:
            gap = distance * em * (0.8 if x and y else 1)
            box = QRectF(QPointF(), size)
            offset = QPointF(x * (gap + size.width() / 2), y * (gap + size.height() / 2))
            box.moveCenter(point + offset)
            boxes.append(box)
    return boxes


def _edges(box: QRectF, margin: float) -> tuple[float, ...]:
    return box.left() - margin, box.top() - margin, box.right() + margin, box.bottom() + margin


def _overlaps(boxes: Floats, others: Floats) -> Floats:
    """Count, for each box, how many of the others it meets."""
    starts_before = boxes[:, None, :2] < others[None, :, 2:]
    ends_after = boxes[:, None, 2:] > others[None, :, :2]
    counts: Floats = (starts_before & ends_after).all(2).sum(1)
    return counts
