"""Proofreading what is in view, in the pauses, and underlining what it finds."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import cast

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen

from ...engine.proofreading.flag import Kind
from ...engine.text.sentences import needs_capital
from ...engine.text.words import LONGEST_WORD
from ..documents.editor import Editor
from ..documents.sheet import Paper
from ..documents.span import Sentence, Span, sentences_between
from ..session import Session
from ..widgets import theme
from .checker import Checker, Finding

# JOINED Underlines: a wave for what is not a word, and a double line for what may be the wrong one.
_COLOURS = {  # for dark text and for light text
    Kind.SPELLING: ("#c8281e", "#ff8a80"),
    Kind.REAL_WORD: ("#1f5fc4", "#82b8ff"),
}
_UNITS_A_LINE = 24  # an underline's measures are in units of this part of the font's height


@dataclass(frozen=True)
class _Drawn:
    end: int  # of the word, when it was drawn
    block: int
    pieces: Sequence[tuple[QPoint, QImage]]  # one for each line, from its paragraph's corner


class UnderlinePainter(QObject):
    """Every key repaints the page, so one is drawn anew only if its word may have moved."""

    def __init__(self, sheet: Paper) -> None:
        super().__init__(sheet)
        self._sheet = sheet
        self._findings: Sequence[Finding] = ()
        self._drawn: dict[int, _Drawn] = {}  # by the finding's index
        self._look: tuple[object, ...] = ()
        sheet.document().contentsChange.connect(self._forget_from)
        sheet.overlays.append(self._paint)

    def show(self, findings: Sequence[Finding]) -> None:
        self._findings, self._drawn = findings, {}
        self._sheet.viewport().update()

    def _forget_from(self, at: int, _removed: int, _added: int) -> None:
        """An edit may also take the start of its word to another line."""
        self._drawn = {i: old for i, old in self._drawn.items() if old.end < at - LONGEST_WORD}

    def _paint(self, painter: QPainter) -> None:
        sheet = self._sheet
        if not self._findings:
            return
        sizes = sheet.viewport().width(), sheet.spacing.gap, sheet.devicePixelRatioF()
        if (look := (*sizes, sheet.font(), sheet.palette().cacheKey())) != self._look:
            self._look, self._drawn = look, {}
        corners = {block.blockNumber(): at.toPoint() for block, at in sheet.blocks_in_view()}
        for index, finding in enumerate(self._findings):
            if index not in self._drawn:
                self._drawn[index] = self._draw(finding)
            drawn = self._drawn[index]
            if drawn.block in corners:
                for place, image in drawn.pieces:
                    painter.drawImage(corners[drawn.block] + place, image)

    def _draw(self, finding: Finding) -> _Drawn:
        sheet, span, kind = self._sheet, finding.span, finding.doubt.kind
        sheet.spacing.blockBoundingRect(span.cursor.block())  # which lays it out
        unit = max(1, round(sheet.fontMetrics().height() / _UNITS_A_LINE))
        has_light_text = sheet.palette().color(theme.Role.Text).lightnessF() > 0.5
        style = kind, _COLOURS[kind][has_light_text], unit, sheet.devicePixelRatioF()
        pieces = [
            (line.topLeft() + QPoint(0, unit), _underline(line.width(), *style))
            for line in (_baselines(span) if finding.is_intact else ())
        ]
        return _Drawn(span.end, span.cursor.blockNumber(), pieces)


def _baselines(span: Span) -> Iterator[QRect]:
    """One for each line that it is on."""
    block = span.cursor.block()
    start, end = span.start - block.position(), span.end - block.position()
    while start < end and (line := block.layout().lineForTextPosition(start)).isValid():
        stop = min(end, line.textStart() + line.textLength())
        left, right = sorted(cast("list[float]", line.cursorToX(at))[0] for at in (start, stop))
        yield QRect(round(left), round(line.y() + line.ascent()), max(1, round(right - left)), 1)
        start = max(stop, start + 1)


@lru_cache(256)
def _underline(width: int, kind: Kind, colour: str, unit: int, scale: float) -> QImage:
    image = QImage(
        round(width * scale), round(5 * unit * scale), QImage.Format.Format_ARGB32_Premultiplied
    )
    image.setDevicePixelRatio(scale)
    image.fill(Qt.GlobalColor.transparent)
    with QPainter(image) as painter:
        if kind is Kind.SPELLING:
            wave, half = QPainterPath(), 4 * unit
            for index, x in enumerate(range(0, width, half)):
                wave.quadTo(x + half / 2, (-1) ** index * 3 * unit, x + half, 0)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.strokePath(wave.translated(0, 2.5 * unit), QPen(QColor(colour), 1.4 * unit))
        else:
            for top in unit, 3 * unit:
                painter.fillRect(0, top, width, unit, QColor(colour))
    return image


_PAUSE_MS = 500  # by eye: longer than the gaps within a word, and than the work for the next key
_GATHER_MS = 100  # results that come within this long are drawn together


class Underlines(QObject):
    changed = Signal()

    def __init__(self, session: Session, editor: Editor, checker: Checker) -> None:
        super().__init__(editor)
        self.findings: list[Finding] = []  # in view, in order
        self._session, self._editor, self._checker = session, editor, checker
        self._painter = UnderlinePainter(editor)
        self._channel = checker.new_channel(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._refresh)
        for signal in editor.moved, editor.verticalScrollBar().valueChanged, checker.outdated:
            signal.connect(self._await_pause)
        checker.changed.connect(self._refresh_soon)
        session.settings.changed.connect(self._await_pause)
        editor.installEventFilter(self)

    @property
    def is_settled(self) -> bool:
        return not (self._pause.isActive() or self._channel.busy or self._gather.isActive())

    def at(self, position: int) -> Finding | None:
        intact = (finding for finding in self.findings if finding.is_intact)
        return next((each for each in intact if each.span.start <= position <= each.span.end), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Resize):
            self._await_pause()
        return False

    def _await_pause(self) -> None:
        """All that a key costs."""
        if self._channel.busy:
            self._channel.cancel()
        self._gather.stop()
        self._pause.start()

    def _in_view(self) -> list[Sentence]:
        editor = self._editor
        if self._session.values.proofreading == "off" or not editor.isVisible():
            return []
        return list(sentences_between(editor.document(), *editor.range_in_view()))

    def _holds_caret(self, sentence: Sentence) -> bool:
        """Spaces after a sentence that has no final mark are still part of it."""
        caret = self._editor.textCursor().position()
        if caret <= sentence.end:
            return caret > sentence.start
        gap = self._editor.held_between(sentence.end, min(caret, sentence.end + 80))
        return not gap.strip() and not needs_capital(sentence.text + gap)

    def _check(self) -> None:
        due = [each for each in self._in_view() if not self._checker.is_current(each)]
        if due := [sentence for sentence in due if not self._holds_caret(sentence)]:
            self._checker.check(due, self._channel)
        self._refresh()

    def _refresh_soon(self) -> None:
        if not self._gather.isActive():
            self._gather.start()

    def _refresh(self) -> None:
        """While a sentence is edited, the words that are left alone keep their underlines."""
        kept = [old for old in self.findings if old.is_intact and not self._checker.is_ignored(old)]
        had_any, self.findings = bool(self.findings), []
        for sentence in self._in_view():
            found = self._checker.findings(sentence)
            if found is None:
                found = [old for old in kept if sentence.start <= old.span.start < sentence.end]
            self.findings += found
        if had_any or self.findings:
            self._painter.show(self.findings)
            self.changed.emit()
