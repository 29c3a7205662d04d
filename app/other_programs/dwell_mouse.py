"""Clicking, dragging and scrolling in other programs, by resting the pointer."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, QPoint, QTimer, Signal
from PySide6.QtWidgets import QWidget

from ...engine import ForewordError
from ..access.rest import Rest
from ..platform.pointer import Button, open_pointer
from ..session import Session
from .gestures import Gestures
from .mouse_keys import Action, MouseKeys

_TICK_MS = 25
# These were chosen by eye.
_NOTCH_SECONDS = 0.3
_FIRST_SHOWN = 0.15  # of the countdown, so that no ring flickers along the pointer's way
_CLICKS = {
    Action.CLICK: (Button.PRIMARY, 1),
    Action.DOUBLE_CLICK: (Button.PRIMARY, 2),
    Action.RIGHT_CLICK: (Button.SECONDARY, 1),
}
_NOTCHES = {Action.SCROLL_UP: 1, Action.SCROLL_DOWN: -1}


class DwellMouse(QObject):
    """Nothing happens until an action is chosen, and then it happens once, unless Keep on is down.

    A drag is made when both its ends are known, so it can be called off with nothing moved, and no
    button is held while the user looks for the second.
    """

    failed = Signal(str)
    captured = Signal()  # see `Pointer`

    def __init__(self, session: Session, keyboard: QWidget) -> None:
        super().__init__(keyboard)
        self.keys = MouseKeys(keyboard)
        self.action: Action | None = None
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
        """Someone has used the real mouse or keyboard, so the pointer lies where they left it."""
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
        """Where the pointer is: to draw it back to the rest's place would never let it leave."""
        if position is not None and self._rest.is_complete:
            if self._next_notch is None or now >= self._next_notch:
                self._next_notch = now + _NOTCH_SECONDS
                gestures.scroll(position, notches)
        elif self.is_scrolling and self._rest.progress < 1:
            self._next_notch = None
            if not self.keeps_on:
                self.call_off()

    def _act(self, gestures: Gestures, action: Action, place: QPoint) -> None:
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
        """Under Keep on, a click follows, as a menu or a selection needs."""
        self._choose(Action.CLICK if self.keeps_on else None)

    def _toggle(self, action: Action) -> None:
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

    def _choose(self, action: Action | None) -> None:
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
