"""Laying out a sentence with a rounded shade behind each word."""

from collections.abc import Iterator
from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFont, QPainter, QPalette, QTextLayout, QTextOption

from ...engine import RankedSentence
from ...engine.base.translation import tr, tr_noop
from ...engine.ranking.rank import Step
from ..widgets import theme
from ..widgets.textbox import utf16_length

END = tr_noop("(end)")
PADDING = 14  # pixels round a sentence
_OVERHANG = 0.13  # of a line's height: how far a shade reaches into the space beside its word


def sentence_font(usual: QFont) -> QFont:
    font = theme.scaled(usual, theme.DISPLAY)
    font.setWordSpacing(theme.GAP - 1)  # room for the shades
    return font


@dataclass(frozen=True)
class _Word:
    step: Step
    start: int  # in UTF-16 units
    length: int


class ShadedSentence:
    """A sentence as an editor of this width would lay it out, with a mark for its end."""

    def __init__(self, sentence: RankedSentence, font: QFont, width: float) -> None:
        self._text = text = sentence.text
        self._words = [
            _Word(step, utf16_length(text) + 1, utf16_length(tr(END)))
            if step.start == len(text)
            else _Word(step, utf16_length(text[: step.start]), utf16_length(step.text))
            for step in sentence.words
        ]
        ended = bool(sentence.words) and sentence.words[-1].start == len(text)
        self._layout = layout = QTextLayout(f"{text} {tr(END)}" if ended else text, font)
        wrapping = QTextOption()
        wrapping.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(wrapping)
        self._end = QTextLayout.FormatRange()
        if ended:
            self._end.start, self._end.length = self._words[-1].start, self._words[-1].length
            self._end.format.setFontPointSize(font.pointSizeF() * theme.BODY / theme.DISPLAY)
            layout.setFormats([self._end])
        layout.beginLayout()
        top = float(PADDING)
        while (line := layout.createLine()).isValid():
            line.setLineWidth(width - 2 * PADDING)
            line.setPosition(QPointF(PADDING, top))
            top += line.height()
        layout.endLayout()
        self.height = top + PADDING

    def boxes(self, step: int) -> Iterator[QRectF]:
        """Yield the box of a step's word, or one for each line where it is broken."""
        word, layout = self._words[step], self._layout
        end = word.start + word.length
        first, last = (layout.lineForTextPosition(at) for at in (word.start, max(0, end - 1)))
        for line in map(layout.lineAt, range(first.lineNumber(), last.lineNumber() + 1)):
            ends = max(word.start, line.textStart()), min(end, line.textStart() + line.textLength())
            left, right = sorted(_x(line.cursorToX(at)) for at in ends)
            before, after = (_OVERHANG * line.height() * g for g in self._gaps_beside(word.step))
            yield QRectF(left - before, line.y(), right - left + before + after, line.height())

    def position_at(self, point: QPointF) -> int:
        """Return the caret's place that is nearest to a point, in UTF-16 units."""
        lines = map(self._layout.lineAt, range(self._layout.lineCount()))
        line = min(lines, key=lambda line: abs(line.rect().center().y() - point.y()))
        return line.xToCursor(point.x())

    def step_at(self, position: int) -> int:
        return max(0, sum(word.start <= position for word in self._words) - 1)

    def end_of(self, step: int) -> int:
        word = self._words[step]
        return min(word.start + word.length, utf16_length(self._text))

    def draw_shades(
        self, painter: QPainter, palette: QPalette, chosen: int | None, typed: str | None = None
    ) -> None:
        """Shade each word, and ring the chosen one. With `typed`, only those that it still has."""
        c = theme.colours(palette)
        for n, word in enumerate(self._words):
            step = word.step
            known = self._text[: step.start + len(step.text)]
            if typed is not None and (step.start == len(self._text) or not typed.startswith(known)):
                return
            shade = theme.surprise_shade(palette, step.log_prob)
            for box in self.boxes(n):
                ring = c.accent if n == chosen else None
                theme.draw_box(painter, box.adjusted(0, -1, 0, 1), shade, ring, theme.RADIUS - 2, 2)
                if theme.is_surprising(step.log_prob):
                    inset = theme.px(theme.GAP + 1)
                    under = QRectF(box.left() + inset, box.bottom() - 3, box.width() - 2 * inset, 1)
                    painter.fillRect(under, c.quiet)

    def draw_text(self, painter: QPainter, palette: QPalette) -> None:
        painter.setPen(palette.color(theme.Role.Text))
        self._layout.draw(painter, QPointF())

    def _gaps_beside(self, step: Step) -> list[bool]:
        """Say for each side of a word whether its shade may reach out, over no letter or mark."""
        sides = step.start - 1, step.start + len(step.text)
        is_end = step.start == len(self._text)
        return [is_end or not self._text[at : at + 1].strip() for at in sides]


def _x(found: object) -> float:
    """Take the number from what `cursorToX` returns, which PySide pairs with the position."""
    assert isinstance(found, tuple)
    return float(found[0])
