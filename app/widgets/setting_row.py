"""Laying out the Settings dialog: a row for each setting, and a card for each section."""

from collections.abc import Iterable, Sequence
from functools import cached_property

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QLayout, QWidget

from ...engine.base.translation import tr
from ..core.settings_search import matches, searchable
from . import theme
from .card import Card
from .controls import Hint, column, heading, labelled, row

_CONTROL_WIDTH = 130  # pixels before the zoom; a dwell's − and + then leave a figure in view


class SettingRow(QWidget):
    def __init__(self, names: Iterable[str], *parts: QWidget | QLayout) -> None:
        """`names` are the English texts by which a search finds it."""
        super().__init__()
        self.names = tuple(names)
        self.is_ruled = False  # whether a line parts it from a row above
        layout = column(*parts)
        layout.setContentsMargins(0, theme.GAP + 2, 0, theme.GAP + 1)
        self.setLayout(layout)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.is_ruled:
            with QPainter(self) as painter:
                painter.fillRect(0, 0, self.width(), 1, theme.outline(self.palette()))


class LabelledRow(SettingRow):
    """A label, and a list or a number: at its right, or under it where there is no room."""

    def __init__(self, label: str, control: QWidget, names: Iterable[str] = ()) -> None:
        words = labelled(tr(label), control)
        words.setWordWrap(True)
        words.setMinimumWidth(0)
        line = row(words, control)
        line.setStretch(0, 1)
        super().__init__([label, *names], line)
        self._words, self._control, self._line = words, control, line
        control.setMinimumWidth(round(theme.px(_CONTROL_WIDTH)))
        control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        control.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Let the wheel scroll the rows, and never change a setting that passes under it."""
        if event.type() == QEvent.Type.Wheel:
            event.ignore()
            return True
        return False

    def resizeEvent(self, event: QResizeEvent) -> None:
        needed = self._words.minimumSizeHint().width() + self._control.sizeHint().width()
        ways = QBoxLayout.Direction
        fits = needed + theme.MARGIN <= self.width()
        self._line.setDirection(ways.LeftToRight if fits else ways.TopToBottom)


class Section(QWidget):
    """A heading over a card of rows, and notes under it. Title and notes are in English."""

    def __init__(self, title: str, rows: Sequence[SettingRow], notes: Sequence[str] = ()) -> None:
        super().__init__()
        self.hide()  # until `show_matches`, or every section would be laid out as the dialog opens
        self.title, self._rows = title, rows
        self._note = Hint(" ".join(map(tr, notes)))
        self._note.setContentsMargins(theme.GAP, 0, theme.GAP, 0)
        name = heading(tr(title))
        name.setContentsMargins(theme.GAP, theme.GAP + 2, 0, theme.GAP)
        card = Card(*rows)
        card.column.setSpacing(0)
        card.column.setContentsMargins(theme.MARGIN, theme.GAP, theme.MARGIN, theme.GAP)
        self.setLayout(column(name, card, self._note))

    @cached_property
    def _texts(self) -> dict[SettingRow, str]:
        return {each: searchable([self.title, *each.names]) for each in self._rows}

    def show_matches(self, query: str) -> list[SettingRow]:
        """Show the rows that a query finds, and return them. An empty one finds all."""
        found = [each for each, text in self._texts.items() if matches(query, text)]
        for each in self._texts:
            each.is_ruled = each in found[1:]
            each.setVisible(each in found)
            each.update()
        self._note.setVisible(bool(self._note.text()) and not query)
        self.setVisible(bool(found))
        return found
