"""Every key and click on the display, and who reads the keymap, through the RECORD extension.

Nothing is kept.
"""

import struct
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from Xlib import X, error
from Xlib.display import Display
from Xlib.ext import record

_EVENT = struct.Struct("=BB2xI12xhh4xH2x")  # kind, detail, time, root x and y, state
_NO_OPERATION, _GET_KEYBOARD_MAPPING, _XKB_GET_MAP = 127, 101, 8  # the numbers of requests


@dataclass(frozen=True)
class Event:
    kind: int  # from X.KeyPress to X.ButtonRelease
    detail: int  # the key's code, or the button's number
    time: int
    x: int
    y: int
    state: int


@dataclass(frozen=True)
class MapRead:
    """A program's request for the keymap."""

    client: int  # the bits that the numbers of all its windows share
    after_mark: int  # the last of Foreword's marks that the server had seen


class Watcher:
    def __init__(
        self, display: Any, heard: Callable[[Event], None], map_read: Callable[[MapRead], None]
    ) -> None:
        """`heard` and `map_read` are called on a thread of their own."""
        self._display, self._heard, self._map_read = display, heard, map_read
        xkb = display.query_extension("XKEYBOARD").major_opcode
        wanted = [
            _range(device_events=(X.KeyPress, X.ButtonRelease)),
            _range(core_requests=(_NO_OPERATION,) * 2),
            _range(core_requests=(_GET_KEYBOARD_MAPPING,) * 2),
            _range(ext_requests=(xkb, xkb, _XKB_GET_MAP, _XKB_GET_MAP)),
        ]
        self._context = display.record_create_context(0, [record.AllClients], wanted)
        display.sync()
        self._marks_sent = self._marks_heard = 0
        self._has_begun = self._has_ended = False
        self._progress = threading.Condition()
        self._thread = threading.Thread(target=self._listen, daemon=True)
        self._thread.start()
        self._wait_for(lambda: self._has_begun)

    def mark(self) -> int:
        """Put a mark among what is recorded, after the requests so far, and return its number."""
        self._display.no_operation()
        self._marks_sent += 1
        return self._marks_sent

    def catch_up(self) -> None:
        """Wait until all that the server has done so far has been heard."""
        mark = self.mark()
        self._display.sync()
        self._wait_for(lambda: self._marks_heard >= mark)

    def stop(self) -> None:
        self._display.record_disable_context(self._context)
        self._display.sync()
        self._thread.join(1)

    def _wait_for(self, is_done: Callable[[], bool]) -> None:
        with self._progress:
            self._progress.wait_for(lambda: is_done() or self._has_ended)

    def _listen(self) -> None:
        try:
            with suppress(error.ConnectionClosedError):
                connection = Display()
                connection.record_enable_context(self._context, self._receive)
                connection.close()
        finally:
            with self._progress:
                self._has_ended = True
                self._progress.notify()

    def _receive(self, reply: Any) -> None:
        if reply.category == record.FromServer:
            for kind, *details in _EVENT.iter_unpack(reply.data):
                self._heard(Event(kind & 0x7F, *details))
        elif reply.category == record.FromClient and not reply.client_swapped:
            is_own = reply.id_base == self._display.display.info.resource_id_base
            for number in _requests_in(reply.data):
                if number == _NO_OPERATION:
                    self._marks_heard += is_own
                elif not is_own:
                    self._map_read(MapRead(reply.id_base, self._marks_heard))
        with self._progress:
            self._has_begun = True
            self._progress.notify()


def _range(**wanted: tuple[int, ...]) -> dict[str, object]:
    pairs = "core_requests", "core_replies", "delivered_events", "device_events", "errors"
    nothing: dict[str, object] = dict.fromkeys(pairs, (0, 0))
    nothing |= dict.fromkeys(("ext_requests", "ext_replies"), (0, 0, 0, 0))
    return {**nothing, "client_started": False, "client_died": False, **wanted}


def _requests_in(data: bytes) -> Iterator[int]:
    """Yield the number of each request. One too long to state its length is the last."""
    while data:
        number, words = struct.unpack_from("=BxH", data)
        yield number
        data = data[4 * words :] if words else b""
