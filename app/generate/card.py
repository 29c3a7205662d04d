"""One sample, with its words shaded by probability."""

from functools import partial

from PySide6.QtCore import QEvent, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QTextCharFormat
from rapidfuzz.distance import Prefix

from ...engine.base.translation import tr
from ...engine.models.sampling import Sample, SampledWord
from ..access.targets import Place
from ..widgets import theme
from ..widgets.card import Card
from ..widgets.controls import Hint, row
from ..widgets.header import QuietButton
from ..widgets.textbox import KEEP, TextBox, utf16_length


class SampleView(TextBox):
    """A read-only sample, in which a click or Enter asks for a word's alternatives."""

    word_chosen = Signal(SampledWord)

    def __init__(self) -> None:
        self.sample = Sample("")  # first, since Qt sends events while it is being made
        super().__init__(tr("Generated text"), size=theme.WRITING)
        self.setReadOnly(True)
        self.setUndoRedoEnabled(False)
        flags = Qt.TextInteractionFlag
        self.setTextInteractionFlags(flags.TextSelectableByMouse | flags.TextSelectableByKeyboard)

    def show_sample(self, sample: Sample) -> None:
        """Show a sample, rewriting only the part that has changed."""
        kept = Prefix.similarity(self.sample.text, sample.text)
        self.sample = sample
        cursor = self.textCursor()
        cursor.setPosition(utf16_length(sample.text[:kept]))
        cursor.movePosition(cursor.MoveOperation.End, KEEP)
        cursor.insertText(sample.text[kept:], QTextCharFormat())
        self._shade_from(kept)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.PaletteChange:
            self._shade_from(0)

    def places(self) -> list[list[Place]]:
        text, cursor, room = self.sample.text, self.textCursor(), self.viewport().rect()
        ends = room.topLeft(), room.bottomRight()
        first, last = (self.cursorForPosition(point).position() for point in ends)
        lines: dict[int, list[Place]] = {}
        for word in self.sample.words:
            start, end = utf16_length(text[: word.start]), utf16_length(text[: word.end])
            if first <= start < min(end, last):
                cursor.setPosition(start)
                box = self.cursorRect(cursor)
                box.setWidth(self.fontMetrics().horizontalAdvance(text[word.start : word.end]))
                lines.setdefault(box.top(), []).append(Place(text[word.start : word.end], box))
        return list(lines.values())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        if event.button() == Qt.MouseButton.LeftButton and not self.textCursor().hasSelection():
            self._choose()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._choose()
        else:
            super().keyPressEvent(event)

    def _shade_from(self, start: int) -> None:
        text, cursor = self.sample.text, self.textCursor()
        for word in self.sample.words:
            if word.end >= start:
                cursor.setPosition(utf16_length(text[: word.start]))
                cursor.setPosition(utf16_length(text[: word.end]), KEEP)
                cursor.setCharFormat(theme.surprise(self.palette(), word.log_prob))

    def _choose(self) -> None:
        at = len(self.before_caret())
        if word := next((w for w in self.sample.words if w.start <= at <= w.end), None):
            self.word_chosen.emit(word)


class SampleCard(Card):
    """One model's sample, with buttons that send it to Write or Compare."""

    sent = Signal(str, str)  # the title of a page, and the text

    def __init__(self, title: str) -> None:
        super().__init__(margin=theme.SPACING)
        self.view = SampleView()
        self.view.setMinimumHeight(4 * self.view.fontMetrics().height())
        self.to_write = QuietButton("pen-line", tr("To Write"), partial(self._send, "Write"))
        self.to_compare = QuietButton("scale", tr("To Compare"), partial(self._send, "Compare"))
        label = Hint(title, wrap=False)
        label.setMinimumWidth(40)
        top = row(label, None, self.to_write, self.to_compare)
        top.setContentsMargins(theme.SPACING, 0, 0, 0)
        self.column.addLayout(top)
        self.column.addWidget(self.view)
        self.column.setSpacing(0)

    def _send(self, page: str) -> None:
        self.sent.emit(page, self.view.sample.text)
