"""Reads the focused field on a thread of its own, so that a program that hangs stalls nothing."""

import threading
import time
from collections.abc import Callable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from itertools import count
from queue import Empty, Queue
from typing import Any

from PySide6.QtCore import QObject, QPoint, QRect, Signal
from PySide6.QtGui import QGuiApplication

from ..base import Field
from ..secrecy import names_a_secret
from .bus import PATIENCE, Bus, NoAnswerError, Questions, open_bus
from .focus import EVENTS, Focus, FocusTracker, is_about_text
from .text import hides_its_text, read_text
from .tree import GTK_3, GTK_4, IN_WINDOW, ON_SCREEN, QT, Role, labels_of

_BRIEF = 0.1  # seconds that the window's thread waits for a program; a read takes 5 to 50 ms
_BLINK = 0.3  # seconds without the focus, before that is reported; by eye
_REREADS = 8  # of a new field, a blink apart: a browser measures its letters late. By eye
_YIELDING = 0.03  # seconds after a key, in which the engine has the processor; by eye
_READ_AGAIN = object()  # among the events


@dataclass(frozen=True)
class _Reading:
    number: int
    focus: Focus | None
    field: Field | None  # with its caret as the program gave it


class AtspiSource(QObject):
    _arrived = Signal(_Reading)

    def __init__(self, window_corner: Callable[[], QPoint | None] | None, is_wayland: bool) -> None:
        """Under Wayland, and in GTK 4, a program knows only where in its window the caret is."""
        super().__init__()
        self._window_corner, self._is_wayland = window_corner, is_wayland
        self._connected: tuple[Bus, FocusTracker] | None = None
        self._numbers = count(1)
        self._newest = 0  # of the readings that the window has seen
        self._events: Queue[Any] = Queue()  # None ends the thread
        self._changed: Callable[[Field | None], None] | None = None
        self._arrived.connect(self._deliver)

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        threading.Thread(target=self._run, daemon=True).start()

    def read(self) -> Field | None:
        reading = self._read(_BRIEF)
        if reading.field:
            self._newest = reading.number
        else:
            self._events.put(_READ_AGAIN)
        return self._placed(reading)

    def close(self) -> None:
        self._changed = None
        self._events.put(None)

    def _deliver(self, reading: _Reading) -> None:
        if self._changed and reading.number > self._newest:
            self._newest = reading.number
            self._changed(self._placed(reading))

    def _run(self) -> None:
        with suppress(NoAnswerError), closing(open_bus(enable=True)) as bus:
            tracker = FocusTracker(bus)
            self._connected = bus, tracker
            bus.subscribe(EVENTS, self._events)
            tracker.find()
            self._events.put(_READ_AGAIN)
            self._serve(tracker)

    def _serve(self, tracker: FocusTracker) -> None:
        """A key that Foreword takes costs a program the focus for a moment, which is no news."""
        is_due, last, rereads = False, None, 0
        while None not in (events := self._next_events(_BLINK if is_due else None)):
            for event in events:
                is_due |= event is _READ_AGAIN or tracker.follow(event)
            if is_due and (tracker.focus or not events):
                rereads = _REREADS if tracker.focus != last else rereads - 1
                is_due, last = bool(tracker.focus and rereads > 0), tracker.focus
                self._arrived.emit(self._read(PATIENCE))

    def _next_events(self, seconds: float | None) -> list[Any]:
        """All that wait, since one reading answers them all."""
        events = []
        with suppress(Empty):
            events.append(self._events.get(timeout=seconds))
            if is_about_text(events[0]):
                time.sleep(_YIELDING)
            while True:
                events.append(self._events.get_nowait())
        return events

    def _read(self, seconds: float) -> _Reading:
        number = next(self._numbers)
        if self._connected:
            bus, tracker = self._connected
            with suppress(NoAnswerError):
                if focus := tracker.focus:
                    return _Reading(number, focus, self._field(Questions(bus, seconds), focus))
        return _Reading(number, None, None)

    def _field(self, ask: Questions, focus: Focus) -> Field:
        """Read the field, unless it is secret. That is asked each time: Firefox tells a label
        late, and a password that was being shown may be hidden again."""
        field = focus.field
        if not focus.is_editable:
            return field
        if ask.call(focus.node, "Accessible.GetRole") == Role.PASSWORD:
            return replace(field, password=True)
        if not field.is_multiline and names_a_secret(*labels_of(ask, focus.node)):
            return replace(field, password=True)
        if field.password is None:
            field = replace(field, password=hides_its_text(ask, focus.node))
        if field.password:
            return field
        axes = IN_WINDOW if focus.toolkit == GTK_4 else ON_SCREEN
        return read_text(ask, focus.node, field, axes)

    def _placed(self, reading: _Reading) -> Field | None:
        field, focus = reading.field, reading.focus
        if not (field and focus) or field.caret is None:
            return field
        caret = _in_points(field.caret.adjusted(0, 0, 0, focus.doubt), focus.toolkit)
        if caret is not None and (self._is_wayland or focus.toolkit == GTK_4):
            corner = self._window_corner() if self._window_corner else None
            caret = caret.translated(corner) if corner is not None else None
        return replace(field, caret=caret)


def _in_points(box: QRect, toolkit: str) -> QRect | None:
    """Browsers give pixels, Qt its own points, and GTK points of a whole number of pixels."""
    for screen in QGuiApplication.screens():
        ratio = screen.devicePixelRatio()
        whole = max(1, int(ratio))
        unit = {GTK_3: whole, GTK_4: whole, QT: ratio}.get(toolkit, 1)
        corner = screen.geometry().topLeft()  # the same in Qt's points and in pixels
        place = box.topLeft() if toolkit == QT else corner + (box.topLeft() * unit - corner) / ratio
        if screen.geometry().contains(place):
            return QRect(place.x(), place.y(), 1, round(box.height() * unit / ratio))
    return None
