"""A row of controls that wraps on to further lines where it is too narrow."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QRect, QSize, Qt
from PySide6.QtWidgets import QBoxLayout, QLabel, QLayout, QLayoutItem

from ..widgets import theme
from ..widgets.controls import column

_LEAST_FIELD = 7  # lines' heights across, of a control that stretches; by eye


@dataclass(frozen=True)
class _Cell:
    item: QLayoutItem
    width: int  # the least that will do
    height: int
    stretch: int  # its share of what a line has to spare

    @property
    def is_label(self) -> bool:
        label = self.item.widget()
        return isinstance(label, QLabel) and label.buddy() is not None


class Flow(QLayout):
    """A layout that takes over a row's parts, and wraps them. A label stays with its control."""

    def __init__(self, row: QBoxLayout) -> None:
        super().__init__()
        self._items: list[QLayoutItem] = []
        self._stretches: dict[QLayoutItem, int] = {}
        self._measured: list[list[_Cell]] | None = None  # Qt asks dozens of times for one change
        self.setContentsMargins(0, 0, 0, 0)
        while row.count():
            stretch, item = row.stretch(0), row.takeAt(0)
            assert item
            if widget := item.widget():
                self.addWidget(widget)
            else:
                if inner := item.layout():
                    self.addChildLayout(inner)
                self.addItem(item)
            self._stretches[self._items[-1]] = stretch

    def addItem(self, item: QLayoutItem) -> None:
        self._items.append(item)

    def count(self) -> int:
        return len(self._items)

    def itemAt(self, index: int) -> QLayoutItem | None:
        return self._items[index] if index < len(self._items) else None

    def takeAt(self, index: int) -> QLayoutItem | None:
        return self._items.pop(index) if index < len(self._items) else None

    def invalidate(self) -> None:
        self._measured = None
        super().invalidate()

    def expandingDirections(self) -> Qt.Orientation:
        return Qt.Orientation.Horizontal

    def hasHeightForWidth(self) -> bool:
        return True

    def heightForWidth(self, width: int) -> int:
        return max([0, *(box.bottom() + 1 for _, box in self._places(width))])

    def sizeHint(self) -> QSize:
        return self.minimumSize()

    def minimumSize(self) -> QSize:
        size = QSize(0, 0)
        for group in self._groups():
            size = size.expandedTo(QSize(_width(group), _height(group)))
        return size

    def setGeometry(self, rect: QRect) -> None:
        super().setGeometry(rect)
        for item, box in self._places(rect.width()):
            item.setGeometry(box.translated(rect.topLeft()))

    def _groups(self) -> list[list[_Cell]]:
        if self._measured is None:
            self._measured = self._measure()
        return self._measured

    def _measure(self) -> list[list[_Cell]]:
        """Return the parts on show, in runs that no line may break."""
        groups: list[list[_Cell]] = []
        for item in self._items:
            widget, stretch = item.widget(), self._stretches[item]
            if widget and item.isEmpty():
                continue
            hint = item.sizeHint()
            width = hint.width()
            if widget and item.expandingDirections() & Qt.Orientation.Horizontal:
                stretch = stretch or 1
            if widget and stretch:
                least = _LEAST_FIELD * widget.fontMetrics().height()
                width = max(least, item.minimumSize().width())
            if not (groups and groups[-1][-1].is_label):
                groups.append([])
            groups[-1].append(_Cell(item, width, hint.height(), stretch))
        return groups

    def _places(self, width: int) -> Iterator[tuple[QLayoutItem, QRect]]:
        lines: list[list[_Cell]] = []
        for group in self._groups():
            if not lines or _width(lines[-1] + group) > width:
                lines.append([])
            lines[-1] += group
        top = 0
        for line in lines:
            left, height, spare = 0, _height(line), max(0, width - _width(line))
            shares = sum(cell.stretch for cell in line) or 1
            for cell in line:
                across = cell.width + spare * cell.stretch // shares
                yield cell.item, QRect(left, top, across, height)
                left += across + theme.SPACING
            top += height + theme.SPACING


def wrapping(controls: QLayout) -> QLayout:
    """Make a row of controls, or each row in a column of them, into a `Flow`."""
    if not isinstance(controls, QBoxLayout):
        return controls
    if controls.direction() == QBoxLayout.Direction.LeftToRight:
        return Flow(controls)
    items = list(iter(lambda: controls.takeAt(0), None))
    return column(*(wrapping(rows) if (rows := i.layout()) else i.widget() for i in items))


def _width(cells: list[_Cell]) -> int:
    return sum(cell.width for cell in cells) + theme.SPACING * (len(cells) - 1)


def _height(cells: list[_Cell]) -> int:
    return max(cell.height for cell in cells)
