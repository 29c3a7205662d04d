"""Evidence that a program has read the lent keys that it was sent.

A key event carries only the key's code, and a program fetches the keymap when it gets round to the
event. So a lent key must keep its meaning until then, however long that takes. A program handles
its events in order: once it has answered a question that was sent after the keys, it has read them.

Most programs answer the window manager's ping (EWMH). The rest, such as xterm, are told that the
keymap has changed. Fetching it shows that they are at the keys, and going back to sleep with no
further fetch shows that they are through.
"""

import time
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal
from Xlib import X, error
from Xlib.protocol.event import ClientMessage, KeyPress, KeyRelease

from .focus import property_of
from .keymap import BLANK_KEY
from .monitor import X11Monitor
from .watcher import MapRead

# These were chosen by eye.
_PAUSE_MS = 1000  # after the last lent key, its receipt is asked for though none is needed yet
_LOOK_MS, _QUIET_LOOKS = 50, 4  # at the programs that owe one; so many must find one asleep
_HUNG_SECONDS = 120.0  # a program that never answers must not hold the spare keys for ever


@dataclass
class _Question:
    codes: set[int]
    asked_at: float = field(default_factory=time.monotonic)
    ping: int | None = None  # the number that the answer will carry
    mark: int | None = None  # or else the mark after which the keymap must be fetched
    quiet_looks: int | None = None  # since it last was
    process: int | None = None


class Receipts(QObject):
    received = Signal()  # some keys are free to be lent again
    given_up = Signal(int)  # with a window that has not answered for minutes

    def __init__(self, display: Any, monitor: X11Monitor) -> None:
        super().__init__()
        self._display, self._watcher = display, monitor.watcher
        self._root = display.screen().root
        self._protocols, self._ping = map(display.intern_atom, ("WM_PROTOCOLS", "_NET_WM_PING"))
        self._read_events = monitor.read_events
        self._numbers = count(1)
        self._unasked: dict[int, set[int]] = {}  # the codes of keys, by the window that got them
        self._asked: dict[int, _Question] = {}  # by window
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.ask)
        self._looks = QTimer(self, interval=_LOOK_MS)
        self._looks.timeout.connect(self._look)
        monitor.messaged.connect(self._message)
        monitor.map_read.connect(self._map_read)

    @property
    def unread(self) -> set[int]:
        """The codes of the keys that some program may yet look up."""
        return set[int]().union(*self._unasked.values(), *(q.codes for q in self._asked.values()))

    def note(self, window: int, code: int) -> None:
        """Record that a lent key was sent to the window."""
        self._unasked.setdefault(window, set()).add(code)
        self._pause.start()

    def ask(self) -> None:
        """Ask for a receipt from each window that owes one, and has not been asked."""
        for window in self._unasked.keys() - self._asked.keys():
            question = self._asked[window] = _Question(self._unasked.pop(window))
            top = self._top_level(window)
            if top and self._ping in property_of(self._display, top, "WM_PROTOCOLS"):
                self._send_ping(top, question)
            else:
                processes = property_of(self._display, top or self._root, "_NET_WM_PID")
                question.process = next(iter(processes), None)
                self._announce_change(window, question)
            self._looks.start()
        self._display.flush()
        QTimer.singleShot(0, self, self._read_events)  # a reply may have brought some

    def close(self) -> None:
        self._pause.stop()
        self._looks.stop()
        self._asked.clear()

    def _top_level(self, number: int) -> Any:
        """Return the window, or its nearest ancestor, that speaks to the window manager."""
        window = self._window(number)
        with suppress(error.XError):  # it may have closed
            while window and window != self._root:
                if property_of(self._display, window, "WM_PROTOCOLS"):
                    return window
                window = window.query_tree().parent
        return None

    def _send_ping(self, top: Any, question: _Question) -> None:
        """Ping a window. Qt answers to those who watch the root, and GTK its children."""
        question.ping = next(self._numbers)
        self._root.change_attributes(event_mask=X.StructureNotifyMask | X.SubstructureNotifyMask)
        data = 32, [self._ping, question.ping, top.id, 0, 0]
        top.send_event(ClientMessage(window=top, client_type=self._protocols, data=data))

    def _announce_change(self, number: int, question: _Question) -> None:
        """Make a blank key blank, and press it, since some programs look only at a key."""
        window = self._window(number)
        if self._watcher and number > X.PointerRoot:
            question.mark = self._watcher.mark()
        else:  # no fetch can be seen
            question.quiet_looks = 0
        self._display.change_keyboard_mapping(BLANK_KEY, [(X.NoSymbol,) * 2])
        zeros = dict.fromkeys(("time", "child", "root_x", "root_y", "event_x", "event_y"), 0)
        place = {"root": self._root, "window": window, "same_screen": True, **zeros}
        for kind, mask in (KeyPress, X.KeyPressMask), (KeyRelease, X.KeyReleaseMask):
            window.send_event(kind(detail=BLANK_KEY, state=0, **place), mask, propagate=True)

    def _message(self, message: Any) -> None:
        protocol, number = message.data[1][:2]
        if (message.client_type, protocol) == (self._protocols, self._ping):
            for window in [w for w, asked in self._asked.items() if asked.ping == number]:
                self._settle(window)

    def _map_read(self, read: MapRead) -> None:
        own_bits = self._display.display.info.resource_id_mask
        for window, question in list(self._asked.items()):
            is_after = question.mark is not None and read.after_mark >= question.mark
            if is_after and window & ~own_bits == read.client:
                question.quiet_looks = 0

    def _look(self) -> None:
        long_ago = time.monotonic() - _HUNG_SECONDS
        for window, question in list(self._asked.items()):
            if question.quiet_looks is not None and _is_asleep(question.process):
                question.quiet_looks += 1
            if question.quiet_looks == _QUIET_LOOKS or self._has_closed(window):
                self._settle(window)
            elif question.asked_at < long_ago:
                self.given_up.emit(window)
                self._settle(window)
        if not self._asked:
            self._looks.stop()
            self._root.change_attributes(event_mask=X.NoEventMask)
        self._read_events()

    def _has_closed(self, window: int) -> bool:
        try:
            self._window(window).get_attributes()
        except error.BadWindow:
            return True
        return False

    def _settle(self, window: int) -> None:
        self._asked.pop(window, None)
        if window in self._unasked:
            self._pause.start()
        self.received.emit()

    def _window(self, number: int) -> Any:
        return self._display.create_resource_object("window", number)


def _is_asleep(process: int | None) -> bool:
    """Return False while a process runs, waits for its turn or is stopped; True if unknown."""
    try:
        state = Path(f"/proc/{process}/stat").read_bytes().rpartition(b")")[2].split()[0]
    except OSError:
        return True
    return state == b"S"
