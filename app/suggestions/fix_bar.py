"""What takes the place of the suggestions at a doubtful word: its fixes, and what else to do."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter, QPen, QPolygonF
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QWidget

from ...engine.base.translation import tr
from ...engine.proofreading.flag import Kind
from ..widgets import theme
from ..widgets.announcement import announce
from ..widgets.controls import Label, column
from ..widgets.tile import ActionTile, Tile, write_fitted
from .doubt import MOST_FIXES, Doubt

Align = Qt.AlignmentFlag
_ROW_SHARES = 10  # a fix takes two of them, and three with a meaning
_SPEAKER = (-5, -2), (-2.5, -2), (1, -5), (1, 5), (-2.5, 2), (-5, 2)


class FixButton(Tile):
    def __init__(self, number: int) -> None:
        super().__init__()
        self.number = number
        self.fix = ""
        self.meaning: str | None = None  # "" keeps the word in line with those that have one

    def show_fix(self, fix: str, meaning: str | None) -> None:
        self.fix, self.meaning = fix, meaning
        self.setAccessibleName(tr("Fix {number}: {word}", number=self.number, word=fix))
        self.setAccessibleDescription(meaning or "")
        self.update()

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside = face.adjusted(8, 2, -4, -2)
        line = self.fontMetrics().height()
        top = inside.adjusted(0, 0, 0, -2 * line if self.meaning is not None else 0)
        word = top.adjusted(0.8 * line, 0, 0, 0)
        write_fitted(painter, word, self.fix, 1.6, self.number == 1, Align.AlignVCenter)
        below = inside.adjusted(0, top.height(), 0, 0)
        painter.drawText(below, Align.AlignLeft | Qt.TextFlag.TextWordWrap, self.meaning or "")
        painter.setPen(theme.muted(self.palette()))
        painter.drawText(top, Align.AlignVCenter, str(self.number))


class HearButton(Tile):
    """A loudspeaker. It is drawn, since not every system has a font with one."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(2.5 * self.fontMetrics().height()), 0)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        colour = painter.pen().color()
        painter.translate(face.center() - QPointF(1, 0))
        painter.scale(face.width() / 22, face.width() / 22)
        painter.setPen(QPen(colour, 0.9))
        painter.drawArc(QRectF(-2.5, -3, 6, 6), -50 * 16, 100 * 16)
        painter.drawArc(QRectF(-5, -5.5, 11, 11), -50 * 16, 100 * 16)
        painter.setBrush(colour)
        painter.drawPolygon(QPolygonF([QPointF(x, y) for x, y in _SPEAKER]))


class FixBar(QWidget):
    """Its owner connects to `clicked` of the four action tiles, and hides any that it lacks."""

    fixed = Signal(str)
    heard = Signal(str)  # what to say

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Fixes"))
        self.doubt: Doubt | None = None
        self.title = Label(wrap=True)
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.title.setIndent(6)
        self.ignore, self.add = ActionTile(tr("Ignore")), ActionTile(tr("Add to my words"))
        self.next, self.done = ActionTile(tr("Next")), ActionTile(tr("Done"))
        self.buttons = [FixButton(index + 1) for index in range(MOST_FIXES)]
        self.speakers = [HearButton() for _ in self.buttons]
        self._heard_last = -1
        self._none = Label()
        self._none.setIndent(6)
        self._none.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._top, self._bottom = QHBoxLayout(), QHBoxLayout()
        parts = self.title, self.add, self.ignore, self.next, self.done
        for part, share in zip(parts, (9, 4, 3, 2, 2), strict=True):
            self._top.addWidget(part, share)
        for index, (button, speaker) in enumerate(zip(self.buttons, self.speakers, strict=True)):
            button.clicked.connect(lambda _=False, index=index: self.pick(index))
            speaker.clicked.connect(lambda _=False, index=index: self.hear(index))
            self._bottom.addWidget(button)
            self._bottom.addWidget(speaker)
        self._bottom.addWidget(self._none)
        layout = column()
        for line, share in (self._top, 19), (self._bottom, 44):
            line.setSpacing(0)
            layout.addLayout(line, share)
        layout.setSpacing(2)
        self.setLayout(layout)
        self.show_waiting("")

    def sizeHint(self) -> QSize:
        """A line more than the suggestions take, for the meanings."""
        return QSize(0, round(6.5 * self.fontMetrics().height()))

    def rows(self) -> list[Sequence[Tile]]:
        """In the order of a scan."""
        fixes = [tile for pair in zip(self.buttons, self.speakers, strict=True) for tile in pair]
        return [fixes, [self.add, self.ignore, self.next, self.done]]

    def show_doubt(self, doubt: Doubt, can_add: bool) -> None:
        """`can_add` is whether there is a profile. A real word is never offered for adding."""
        word, meaning = doubt.word, doubt.meanings.get(doubt.word)
        if doubt.kind is Kind.SPELLING:
            title = tr("“{word}” is not a word that I know.", word=word)
        elif meaning:
            title = tr("“{word}” means: {meaning}", word=word, meaning=meaning)
        else:
            title = tr("“{word}” may be the wrong word here.", word=word)
        self._show(doubt, title, "" if doubt.fixes else tr("No fix was found. You can type one."))
        self.add.show_text(tr("Add to my words") if can_add and doubt.kind is Kind.SPELLING else "")
        fixes = ", ".join(f"{number} {fix}" for number, fix in enumerate(doubt.fixes, 1))
        announce(self, f"{title} {fixes}")

    def show_waiting(self, message: str) -> None:
        self._show(None, message, "")
        self.add.show_text("")

    def pick(self, index: int) -> None:
        if self.doubt and index < len(self.doubt.fixes):
            self.fixed.emit(self.doubt.fixes[index])

    def hear(self, index: int) -> None:
        if self.doubt and index < len(self.doubt.fixes):
            self._heard_last = index
            self.heard.emit(self.doubt.spoken_with(self.doubt.fixes[index]))

    def hear_next(self) -> None:
        """For one key, which goes through the fixes in turn."""
        if self.doubt and self.doubt.fixes:
            self.hear((self._heard_last + 1) % len(self.doubt.fixes))

    def _show(self, doubt: Doubt | None, title: str, note: str) -> None:
        self.doubt, self._heard_last = doubt, -1
        self.title.setText(title)
        self._none.setText(note)
        self.ignore.show_text(tr("Ignore") if doubt else "")
        self.next.show_text(tr("Next") if doubt else "")
        fixes, free = doubt.fixes if doubt else (), _ROW_SHARES
        for index, (button, speaker) in enumerate(zip(self.buttons, self.speakers, strict=True)):
            button.setVisible(index < len(fixes))
            speaker.setVisible(index < len(fixes))
            if doubt and index < len(fixes):
                button.show_fix(
                    fixes[index], doubt.meanings.get(fixes[index], "" if doubt.meanings else None)
                )
                speaker.setAccessibleName(tr("Hear “{word}” in its sentence", word=fixes[index]))
                share = 3 if button.meaning else 2
                self._bottom.setStretchFactor(button, share)
                free -= share
        self._bottom.setStretchFactor(self._none, max(0, free))
