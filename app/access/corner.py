"""The bottom right corner, where the alarm is on every page and beside every dialog."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from ...engine.base.translation import tr
from ..widgets import theme
from ..widgets.controls import row
from ..widgets.tile import ActionTile, Tile, TileGroup, write_labelled
from .alarm import Alarm, AlarmTile
from .front import knows_places, open_dialog
from .key_area import key_area_of

_CELL = QSize(160, 64)  # pixels before the zoom: about the size of a tile of Talk's bottom row
_LEAST_CELLS = 4  # that fit across a window, however far it is zoomed
_MOST_OF_HEIGHT = 1 / 8  # of the screen, likewise


class CornerTile(ActionTile):
    """A neighbour of the alarm, with a label as large as the alarm's."""

    outlasts_pause = False

    def paint_face(self, painter: QPainter, face: QRectF) -> None:
        write_labelled(painter, face.adjusted(6, 0, -6, 0), self.symbol, self.text(), theme.TITLE)


class CornerBar(TileGroup):
    """Pause, Close and the alarm, in a row that ends in the corner, as Talk's does."""

    def __init__(self, parent: QWidget, corner: "Corner", is_window: bool = False) -> None:
        super().__init__(parent)
        if is_window:
            self.setWindowFlags(Qt.WindowType.ToolTip)  # over every other, and never focused
        self.setAccessibleName(tr("Always at hand"))
        self.leave = CornerTile(tr("Close") if is_window else "")
        self.pause = CornerTile(tr("Pause"))
        self.pause.outlasts_pause = True
        self.leave.symbol = "x"
        self.leave.setAccessibleName(tr("Close"))
        self.alarm = AlarmTile(corner.alarm)
        self._tiles: list[Tile] = [self.pause, self.leave, self.alarm]
        line = row(*self._tiles)
        line.setContentsMargins(0, 0, 0, 0)
        line.setSpacing(0)
        self.setLayout(line)
        self.leave.clicked.connect(parent.close)
        self.pause.clicked.connect(corner.pause_toggled)
        self.hide()

    def rows(self) -> list[Sequence[Tile]]:
        """Put the alarm among a window's keys only while it rings, so typing costs no step."""
        return [[self.alarm]] if self.alarm.alarm.is_ringing else []

    def arrange(self, cell: QRect, has_pause: bool, is_paused: bool) -> None:
        """Show the alarm in `cell`, and the others at its left."""
        self.leave.setVisible(has_pause)
        self.pause.setVisible(has_pause)
        self.pause.show_text(tr("Resume") if is_paused else tr("Pause"))
        self.pause.symbol = "play" if is_paused else "pause"
        self.setGeometry(cell.adjusted(-2 * cell.width() * has_pause, 0, 0, 0))
        if self.isHidden():
            self.show()
            self.raise_()


class Corner(QObject):
    """Keeps the alarm in view and uncovered, in the corner of each window given to `dock`.

    A page that has an `AlarmTile` there keeps its own. Any other gives up a margin for a bar. A
    dialog gets a bar in that same place, as a window of its own, which its modality lets through.
    """

    pause_toggled = Signal()

    def __init__(self, alarm: Alarm, parent: QObject) -> None:
        super().__init__(parent)
        self.alarm = alarm
        self.is_wanted = self.can_pause = self.is_paused = False
        self._docked: list[CornerBar] = []
        self._beside: CornerBar | None = None  # that of the dialog in front
        self._cleared: tuple[QWidget, QRect] | None = None  # the window last moved, and from where
        alarm.changed.connect(self.refresh)
        alarm.tiles_changed.connect(self.refresh, Qt.ConnectionType.QueuedConnection)

    @property
    def can_resume(self) -> bool:
        bars = filter(None, [*self._docked, self._beside])
        return any(isValid(bar) and bar.pause.isVisible() for bar in bars)

    def dock(self, window: QWidget) -> None:
        self._docked.append(CornerBar(window, self))
        window.installEventFilter(self)

    def refresh(self) -> None:
        is_shown = self.is_wanted or self.alarm.is_ringing
        self._docked = list(filter(isValid, self._docked))
        for bar in self._docked:
            self._place_docked(bar, is_shown)
        self._place_beside(open_dialog() if is_shown else None)
        if is_shown and (menu := QApplication.activePopupWidget()):
            self._keep_clear(menu, self._cell_for(menu))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Resize):
            self.refresh()
        return False

    def _place_docked(self, bar: CornerBar, is_shown: bool) -> None:
        window, cell = bar.window(), QRect()
        if is_shown and not any(tile is not bar.alarm for tile in self.alarm.tiles_in(window)):
            cell.setSize(cell_size(window))
            cell.moveBottomRight(window.rect().bottomRight() - QPoint(theme.SPACING, theme.GAP))
            bar.arrange(cell, self.can_pause and not key_area_of(window), self.is_paused)
        else:
            bar.hide()
        window.setContentsMargins(0, 0, 0, cell.height() and cell.height() + theme.GAP)

    def _place_beside(self, dialog: QDialog | None) -> None:
        bar = self._beside if self._beside and isValid(self._beside) else None
        if bar and bar.parentWidget() is not dialog:
            bar.hide()
            bar.deleteLater()
            bar = None
        if dialog:
            bar = bar or CornerBar(dialog, self, is_window=True)
            bar.arrange(self._cell_for(dialog) or _under(dialog), self.can_pause, self.is_paused)
            self._keep_clear(dialog, bar.geometry())
        self._beside = bar

    def _cell_for(self, window: QWidget) -> QRect | None:
        """Return the alarm's place on the screen, in the window that this one belongs to."""
        while parent := window.parentWidget():
            window = parent.window()
        tiles = self.alarm.tiles_in(window) if knows_places() and not window.isMinimized() else []
        return QRect(tiles[0].mapToGlobal(QPoint()), tiles[0].size()) if tiles else None

    def _keep_clear(self, window: QWidget, place: QRect | None) -> None:
        """Move a dialog or a menu up off `place`, and shorten a dialog that has no room."""
        frame, top = window.frameGeometry(), window.screen().availableGeometry().top()
        if not place or self._cleared == (window, frame):
            return
        if not frame.intersects(place) and frame.top() >= top:  # a title bar may come after a move
            return
        self._cleared = window, frame
        if (excess := frame.height() - (place.top() - top)) > 0 and isinstance(window, QDialog):
            window.resize(window.width(), window.height() - excess)
        window.move(frame.left(), max(top, place.top() - frame.height()))


def is_in_corner(tile: Tile) -> bool:
    """Return True for the alarm and its neighbours, which no dialog or menu blocks."""
    return isinstance(tile, AlarmTile | CornerTile)


def outlasts_pause(tile: Tile) -> bool:
    return isinstance(tile, AlarmTile) or (isinstance(tile, CornerTile) and tile.outlasts_pause)


def bar_beside(window: QWidget) -> CornerBar | None:
    bar = window.findChildren(CornerBar, options=Qt.FindChildOption.FindDirectChildrenOnly)
    return next((each for each in bar if each.isWindow() and each.isVisible()), None)


def cell_size(window: QWidget) -> QSize:
    most = QSize(
        window.width() // _LEAST_CELLS, round(window.screen().size().height() * _MOST_OF_HEIGHT)
    )
    return (_CELL * theme.px(1)).boundedTo(most)


def _under(dialog: QDialog) -> QRect:
    """Return a place for the alarm under a dialog whose window's corner is not to be found."""
    cell = QRect(QPoint(), cell_size(dialog))
    cell.moveTopRight(dialog.frameGeometry().bottomRight() + QPoint(0, 1))
    cell.moveBottom(min(cell.bottom(), dialog.screen().availableGeometry().bottom()))
    return cell
