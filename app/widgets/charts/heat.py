"""A table whose cells are shaded by their values."""

from collections.abc import Callable, Sequence

import numpy as np
from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ....engine.base.arrays import Floats
from ....engine.base.translation import number
from .. import theme
from .chart import LEFT, RIGHT, Chart


def two_figures(value: float) -> str:
    if value.is_integer():
        return number(value, ",.0f")
    return number(np.format_float_positional(value, 2, fractional=False, trim="-"), "")


class HeatMap(Chart):
    """A shaded table. Each cell is a spot, whose key is (row, column); NaN is left blank."""

    def __init__(
        self, name: str, corner: str = "", figure: Callable[[float], str] = two_figures
    ) -> None:
        super().__init__(name)
        self.rows: Sequence[str] = ()
        self.columns: Sequence[str] = ()
        self.values: Floats = np.zeros((0, 0))
        self._corner, self._figure = corner, figure

    def show_table(self, rows: Sequence[str], columns: Sequence[str], values: Floats) -> None:
        self.rows, self.columns, self.values = rows, columns, values
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.values.size:
            return
        em = self.em
        widest = max(self.width_of(self._corner), *(self.width_of(r, 1.1, True) for r in self.rows))
        margin = min(widest + 0.6 * em, area.width() / 4)
        width = (area.width() - margin) / len(self.columns)
        height = min(4 * em, area.height() / (len(self.rows) + 1))
        gap = 0.06 * em

        def cell(row: int, column: int) -> QRectF:
            left, top = area.left() + margin + column * width, area.top() + (row + 1) * height
            return QRectF(left, top, width, height).adjusted(gap, gap, -gap, -gap)

        def heading(row: int) -> QRectF:
            return QRectF(area.left(), cell(row, 0).top(), margin - 0.5 * em, height - 2 * gap)

        self.write(painter, heading(-1), self._corner, LEFT, self.muted)
        for row, name in enumerate(self.rows):
            self.write(painter, heading(row), name, RIGHT, size=1.1, bold=True)
        for column, name in enumerate(self.columns):
            top = cell(-1, column).adjusted(0.15 * em, 0, -0.15 * em, 0)  # clear of the next
            self.write(painter, top, name, size=1.1, bold=True)
        largest = np.nanmax(np.abs(self.values))
        for (row, column), value in np.ndenumerate(self.values):
            if np.isnan(value):
                continue
            box, figure = cell(row, column), self._figure(float(value))
            strength = 0.12 + 0.88 * (abs(value) / largest) ** 0.5 if value else 0
            self.fill(painter, box, theme.tint(self.palette(), strength))
            self.write(painter, box, figure, colour=self.ink if value else self.muted, size=1.1)
            self.spot((row, column), box, f"{self.rows[row]}, {self.columns[column]}: {figure}")
