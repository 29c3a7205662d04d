"""The panel's tiles: offers, the steps of a continuation, endings and fixes."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine.base.translation import tr, tr_noop
from ..base.formatting import percent
from ..widgets import icons, theme
from ..widgets.tile import Tile, write_fitted
from .candidate import Candidate, CandidateKind

Align = Qt.AlignmentFlag
_NAMES = {  # for screen readers
    CandidateKind.WORD: tr_noop("Suggestion {number}: {word}"),
    CandidateKind.ENDING: tr_noop("Ending: {word}"),
    CandidateKind.FIX: tr_noop("Fix {number}: {word}"),
}
_METER = 3  # pixels


def key_width(tile: QWidget, key: str) -> float:
    """Return the room that `draw_key` takes."""
    return theme.keycap_size(tile.font(), key).width() + theme.px(1.5 * theme.GAP) if key else 0


def draw_key(painter: QPainter, tile: QWidget, box: QRectF, key: str) -> QRectF:
    """Draw the name of a key at the left of a box, and return what is left of the box."""
    if key:
        size = theme.keycap_size(tile.font(), key)
        cap = QRectF(box.left(), box.center().y() - size.height() / 2, size.width(), size.height())
        theme.draw_keycap(painter, tile.palette(), cap, key)
    return box.adjusted(key_width(tile, key), 0, 0, 0)


class CandidateTile(Tile):
    """A slot for one kind of candidate. It keeps its place while it is empty."""

    chosen = Signal(Candidate)

    def __init__(self, kind: CandidateKind, number: int = 0) -> None:
        super().__init__()
        self.kind, self.number = kind, number
        self.candidate: Candidate | None = None
        self.probability: float | None = None  # if it is to be shown
        self.key_name = ""  # of the real key that takes it, if that is to be shown
        self.clicked.connect(self._choose)
        self._describe()

    @property
    def word(self) -> str:
        return self.candidate.text if self.candidate else ""

    @property
    def is_target(self) -> bool:
        return super().is_target and self.candidate is not None

    def show_candidate(self, candidate: Candidate | None, probability: float | None = None) -> None:
        if (candidate, probability) != (self.candidate, self.probability):
            self.candidate, self.probability = candidate, probability
            self._describe()
            self.update()

    def show_key(self, name: str) -> None:
        if name != self.key_name:
            self.key_name = name
            self.update()

    def _inside(self, face: QRectF) -> QRectF:
        padding = theme.px(theme.SPACING)
        return face.adjusted(padding, 0, -padding, 0)

    def _describe(self) -> None:
        self.setAccessibleName(tr(_NAMES[self.kind], number=self.number, word=self.word))

    def _choose(self) -> None:
        if self.candidate:
            self.chosen.emit(self.candidate)


class SuggestionButton(CandidateTile):
    """An offer, or the first word of a continuation."""

    def __init__(self, number: int) -> None:
        super().__init__(CandidateKind.WORD, number)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.CustomContextMenu)

    def fill(self) -> QColor:
        colours = theme.colours(self.palette())
        return colours.tint if self.candidate else colours.ground

    def ink(self) -> QColor:
        return theme.colours(self.palette()).accent

    def border(self) -> QColor | None:
        is_framed = not self.candidate or theme.is_high_contrast(self.palette())
        return theme.colours(self.palette()).line if is_framed else None

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        if not self.candidate:
            return
        ink, inside = painter.pen(), self._inside(face)
        if (probability := self.probability) is not None:
            line = self.fontMetrics().height()
            inside.setBottom(inside.bottom() - line)
            foot = QRectF(inside.left(), inside.bottom() - theme.GAP / 2, inside.width(), line)
            painter.setPen(theme.muted(self.palette()))
            right = Align.AlignRight | Align.AlignVCenter
            write_fitted(painter, foot, percent(probability), theme.SMALL, align=right)
            width = max(0, foot.width() - 2.6 * line)
            track = QRectF(foot.left(), foot.center().y() - _METER / 2, width, _METER)
            theme.draw_meter(painter, self.palette(), track, probability)
        has_room = inside.width() > 2.5 * key_width(self, self.key_name)
        key = self.key_name if has_room else ""
        inside = draw_key(painter, self, inside, key)
        painter.setPen(ink)
        align = Align.AlignVCenter if key else Align.AlignCenter
        write_fitted(painter, inside, self.word, theme.LARGE, True, align)


class StepTile(CandidateTile):
    """A further word or mark of a continuation. It takes all that is above it too."""

    def __init__(self, above: CandidateTile) -> None:
        super().__init__(CandidateKind.WORD, above.number)
        self._above = above
        self._is_reached = False  # by the pointer, on this tile or one below

    @property
    def label(self) -> str:
        return self.word[len(self._above.word) :].strip()

    def event(self, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Enter, QEvent.Type.Leave):
            tile: CandidateTile = self
            while isinstance(tile, StepTile):
                tile._is_reached = event.type() == QEvent.Type.Enter and self.is_target
                tile.update()
                tile = tile._above
        return super().event(event)

    def fill(self) -> QColor:
        colours = theme.colours(self.palette())
        return colours.tint if self._is_reached else colours.ground

    def border(self) -> QColor | None:
        colours = theme.colours(self.palette())
        return theme.blend(colours.line, colours.edge, 0.3)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.candidate:
            super().paintEvent(event)

    def ink(self) -> QColor:
        colours = theme.colours(self.palette())
        return colours.accent if self._is_reached else colours.quiet

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        is_mark = not any(map(str.isalnum, self.label))  # a comma is easily missed
        size = theme.WRITING if is_mark else theme.TITLE
        box = self._inside(face).translated(0, -face.height() / 6 * is_mark)  # for a comma's tail
        write_fitted(painter, box, self.label, size, is_mark)
        if self.probability is not None:
            right = Align.AlignRight | Align.AlignVCenter
            write_fitted(
                painter, self._inside(face), percent(self.probability), theme.SMALL, align=right
            )

    def _describe(self) -> None:
        self._is_reached = False
        self.setEnabled(self.candidate is not None)
        super()._describe()


class EndingTile(CandidateTile):
    """Another form of the word that was just taken. It is not drawn while it is empty."""

    def __init__(self) -> None:
        super().__init__(CandidateKind.ENDING)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.candidate:
            super().paintEvent(event)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside = draw_key(painter, self, self._inside(face), self.key_name)
        align = Align.AlignVCenter if self.key_name else Align.AlignCenter
        write_fitted(painter, inside, self.word, theme.TITLE, align=align)

    def _describe(self) -> None:
        self.setEnabled(self.candidate is not None)
        super()._describe()


class FixButton(CandidateTile):
    """A fix, over its meaning."""

    has_room_for_note = False  # so that it stays in line with a fix that has a meaning

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        inside, line = face.adjusted(8, 2, -4, -2), self.fontMetrics().height()
        top = inside.adjusted(0, 0, 0, -2 * line if self.has_room_for_note else 0)
        below = inside.adjusted(0, top.height(), 0, 0)
        note = self.candidate.note if self.candidate else ""
        painter.drawText(below, Align.AlignLeft | Qt.TextFlag.TextWordWrap, note)
        word = draw_key(painter, self, top, self.key_name)
        write_fitted(painter, word, self.word, theme.LARGE, self.number == 1, Align.AlignVCenter)


class HearButton(Tile):
    """A loudspeaker button."""

    def __init__(self) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Expanding)

    def sizeHint(self) -> QSize:
        return QSize(round(2.5 * self.fontMetrics().height()), 0)

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        side = self.fontMetrics().height() * theme.TITLE
        box = QRectF(0, 0, side, side)
        box.moveCenter(face.center())
        icons.draw(painter, "volume-2", box, painter.pen().color())
