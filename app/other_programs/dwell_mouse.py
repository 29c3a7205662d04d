"""Clicking, dragging and scrolling in other programs, by resting the pointer."""

from collections.abc import Iterator
from enum import StrEnum, auto

from PySide6.QtCore import QObject, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPen, QRegion
from PySide6.QtWidgets import QSizePolicy, QWidget

from ...engine import ForewordError
from ...engine.base.translation import tr, tr_noop
from ..access.dwell import Rest
from ..core.layouts import Key
from ..keyboard.key_button import key_row
from ..platform.pointer import Button, Pointer, open_pointer
from ..session import Session
from ..widgets import theme


class MouseAction(StrEnum):
    CLICK = auto()
    DOUBLE_CLICK = auto()
    RIGHT_CLICK = auto()
    DRAG = auto()
    SCROLL_UP = auto()
    SCROLL_DOWN = auto()


KEEP_ON = "keep_on"
_LABELS = {
    MouseAction.CLICK: tr_noop("Click"),
    MouseAction.DOUBLE_CLICK: tr_noop("Double click"),
    MouseAction.RIGHT_CLICK: tr_noop("Right click"),
    MouseAction.DRAG: tr_noop("Drag"),
    MouseAction.SCROLL_UP: tr_noop("Scroll ↑"),
    MouseAction.SCROLL_DOWN: tr_noop("Scroll ↓"),
    KEEP_ON: tr_noop("Keep on"),
}
_SPOKEN: dict[str, str] = {
    MouseAction.SCROLL_UP: tr_noop("Scroll up"),
    MouseAction.SCROLL_DOWN: tr_noop("Scroll down"),
}
Hints = Qt.WindowType
_SIDE, _WIDTH = 56, 10  # pixels, by eye
# A program tells a drag from a click by its first few moves, and looks at what lies under it for a
# moment before it takes a drop. Both numbers are in ticks, and were chosen by eye.
_DRAG_MOVES, _DRAG_PAUSE = 10, 4
_TICK_MS = 25
# These were chosen by eye.
_NOTCH_SECONDS = 0.3
_FIRST_SHOWN = 0.15  # of the countdown, so that no ring flickers along the pointer's way
_CLICKS = {
    MouseAction.CLICK: (Button.PRIMARY, 1),
    MouseAction.DOUBLE_CLICK: (Button.PRIMARY, 2),
    MouseAction.RIGHT_CLICK: (Button.SECONDARY, 1),
}
_NOTCHES = {MouseAction.SCROLL_UP: 1, MouseAction.SCROLL_DOWN: -1}


class MouseKeys(QWidget):
    """The row of keys that choose what a dwell does in other programs."""

    chosen = Signal(MouseAction)
    keep_toggled = Signal()

    def __init__(self, keyboard: QWidget) -> None:
        super().__init__(keyboard)
        self.setAccessibleName(tr("Mouse"))
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        keys = [Key(name, tr(label), tr(_SPOKEN.get(name, ""))) for name, label in _LABELS.items()]
        row, self.buttons = key_row(keys, self._press)
        row.setContentsMargins(0, 0, 0, 0)
        self.setLayout(row)

    def sizeHint(self) -> QSize:
        return QSize(0, round(3 * self.fontMetrics().height()))

    def show_state(self, action: MouseAction | None, keeps_on: bool) -> None:
        for button in self.buttons:
            name = button.key.name
            button.engage(keeps_on if name == KEEP_ON else name == action)

    def _press(self, key: Key) -> None:
        if key.name == KEEP_ON:
            self.keep_toggled.emit()
        else:
            self.chosen.emit(MouseAction(key.name))


class DwellRing(QWidget):
    """The ring that fills around the place where a dwell is about to click.

    It is cut to shape, since X11 may have no transparency, and edged to show on any colour.
    """

    def __init__(self) -> None:
        untouchable = Hints.WindowTransparentForInput | Hints.WindowDoesNotAcceptFocus
        bare = (
            Hints.FramelessWindowHint | Hints.BypassWindowManagerHint | Hints.NoDropShadowWindowHint
        )
        super().__init__(None, Hints.Tool | Hints.WindowStaysOnTopHint | untouchable | bare)
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground)
        self.progress = 0.0
        self.setFixedSize(_SIDE, _SIDE)
        hole = self.rect().adjusted(_WIDTH, _WIDTH, -_WIDTH, -_WIDTH)
        self.setMask(_disc(self.rect()) - _disc(hole))

    def show_at(self, place: QPoint, progress: float) -> None:
        self.move(place - QPoint(_SIDE // 2, _SIDE // 2))
        self.progress = progress
        self.update()
        if self.isHidden():
            self.show()
            self.raise_()  # above a menu that has opened since

    def paintEvent(self, event: QPaintEvent) -> None:
        track = QRectF(_WIDTH / 2, _WIDTH / 2, _SIDE - _WIDTH, _SIDE - _WIDTH)
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for colour, width in ("black", _WIDTH + 2), ("white", _WIDTH - 3):
                painter.setPen(QPen(QColor(colour), width))
                painter.drawEllipse(track)
            painter.setPen(QPen(theme.accent(self.palette()), _WIDTH - 3, c=Qt.PenCapStyle.FlatCap))
            painter.drawArc(track, 90 * 16, round(-360 * 16 * self.progress))


def _disc(box: QRect) -> QRegion:
    return QRegion(box, QRegion.RegionType.Ellipse)


class Gestures:
    """Sends clicks, scrolls and drags, and owns the rings that show where."""

    def __init__(self, pointer: Pointer) -> None:
        self.pointer = pointer
        self.ring, self.mark = DwellRing(), DwellRing()  # the latter: where a drag is to begin
        for window in self.ring, self.mark:
            pointer.adopt(window)

    def click(self, place: QPoint, button: Button, times: int) -> None:
        self.pointer.move(place)
        for count in range(1, times + 1):
            self.pointer.press(button, True, count)
            self.pointer.press(button, False, count)
        self.pointer.send()

    def scroll(self, place: QPoint, notches: int) -> None:
        self.pointer.move(place)
        self.pointer.scroll(notches)
        self.pointer.send()

    def drag(self, start: QPoint, end: QPoint) -> Iterator[bool]:
        """Drag, yielding True after each move. Run to its end, it lets the button go."""
        way = [start + (end - start) * (n / _DRAG_MOVES) for n in range(_DRAG_MOVES)]
        self.pointer.move(start)
        self.pointer.press(Button.PRIMARY, True)
        for point in [start] * _DRAG_PAUSE + way + [end] * _DRAG_PAUSE:
            self.pointer.move(point)
            self.pointer.send()
            yield True
        self.pointer.move(end)
        self.pointer.press(Button.PRIMARY, False)
        self.pointer.send()

    def close(self) -> None:
        self.pointer.close()
        for window in self.ring, self.mark:
            window.hide()
            window.deleteLater()


class DwellMouse(QObject):
    """Does the chosen action where the pointer rests: once, unless Keep on is down.

    A drag is made when both its ends are known, so it can be called off with nothing moved, and no
    button is held while the user looks for the second.
    """

    failed = Signal(str)
    captured = Signal()  # see `Pointer`

    def __init__(self, session: Session, keyboard: QWidget) -> None:
        super().__init__(keyboard)
        self.keys = MouseKeys(keyboard)
        self.action: MouseAction | None = None
        self.keeps_on = False
        self._session, self._keyboard = session, keyboard
        self._gestures: Gestures | None = None  # from the first choice on
        self._rest = self._new_rest()
        self._drag_start: QPoint | None = None
        self._dragging: Iterator[bool] | None = None
        self._next_notch: float | None = None  # when it is due, while scrolling
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)
        self.keys.chosen.connect(self._toggle)
        self.keys.keep_toggled.connect(self._toggle_keep)
        session.access.paused_changed.connect(self.call_off)
        session.settings.changed.connect(self._apply_settings)
        self.keys.setHidden(session.values.way_in != "dwell")

    @property
    def is_scrolling(self) -> bool:
        return self._next_notch is not None

    def call_off(self) -> None:
        self._choose(None)

    def give_way(self) -> None:
        """Drop the dwell in hand, because someone has used the real mouse or keyboard."""
        if not self.is_scrolling:  # whose own notches are heard too
            self._rest.spend()

    def close(self) -> None:
        self.call_off()
        if self._gestures:
            self._gestures.close()
            self._gestures = None

    def tick(self) -> None:
        if not (self._gestures and self.action):
            return
        if self._dragging:
            if not next(self._dragging, False):
                self._finish()
            return
        now, rest = self._session.access.clock(), self._rest
        position = self._gestures.pointer.position()
        rest.update(now, position)
        if _FIRST_SHOWN < rest.progress < 1:
            self._gestures.ring.show_at(rest.place, rest.progress)
        else:
            self._gestures.ring.hide()
        if self.action in _NOTCHES:
            self._scroll(self._gestures, _NOTCHES[self.action], position, now)
        elif rest.is_complete:
            self._act(self._gestures, self.action, rest.place)

    def _scroll(
        self, gestures: Gestures, notches: int, position: QPoint | None, now: float
    ) -> None:
        """Scroll where the pointer is. Drawn back to its resting place, it could never leave."""
        if position is not None and self._rest.is_complete:
            if self._next_notch is None or now >= self._next_notch:
                self._next_notch = now + _NOTCH_SECONDS
                gestures.scroll(position, notches)
        elif self.is_scrolling and self._rest.progress < 1:
            self._next_notch = None
            if not self.keeps_on:
                self.call_off()

    def _act(self, gestures: Gestures, action: MouseAction, place: QPoint) -> None:
        if action in _CLICKS:
            gestures.click(place, *_CLICKS[action])
            self._finish()
        elif self._drag_start is None:
            self._drag_start = place
            self._rest.spend()
            gestures.mark.show_at(place, 1)
        else:
            gestures.mark.hide()
            self._dragging = gestures.drag(self._drag_start, place)

    def _finish(self) -> None:
        """End the action. Under Keep on a click follows, as a menu or a selection needs."""
        self._choose(MouseAction.CLICK if self.keeps_on else None)

    def _toggle(self, action: MouseAction) -> None:
        try:
            self._gestures = self._gestures or self._open()
        except ForewordError as error:
            self.failed.emit(str(error))
            return
        is_off = action == self.action or self._session.access.paused
        self._choose(None if is_off else action)

    def _toggle_keep(self) -> None:
        self.keeps_on = not self.keeps_on
        self._choose(self.action if self.keeps_on else None)

    def _choose(self, action: MouseAction | None) -> None:
        for _ in self._dragging or ():  # a button is never left down
            pass
        self.action, self._rest = action, self._new_rest()
        self._drag_start = self._dragging = self._next_notch = None
        self.keys.show_state(action, self.keeps_on)
        if self._gestures:
            self._gestures.ring.hide()
            self._gestures.mark.hide()
            self._gestures.pointer.watch(action is not None)
        if action:
            self._timer.start()
            self.tick()  # where the pointer lies already, it was not brought for this
        else:
            self._timer.stop()

    def _open(self) -> Gestures:
        pointer = open_pointer(self._keyboard)
        pointer.failed.connect(self.failed)
        pointer.interrupted.connect(self.call_off)
        pointer.captured.connect(self.call_off)
        pointer.captured.connect(self.captured)
        return Gestures(pointer)

    def _new_rest(self) -> Rest:
        values = self._session.values
        return Rest(values.dwell_ms / 1000, values.tremor)

    def _apply_settings(self) -> None:
        dwells = self._session.values.way_in == "dwell"
        self.keys.setVisible(dwells)
        if not dwells:
            self.call_off()
