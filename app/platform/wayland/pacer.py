"""Sends a long text in parts, since a compositor disconnects a program that falls far behind."""

from collections import deque
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 400  # by eye
_MOST_UNSEEN = 10  # parts; of keys that is some 50 kB, and a program's socket holds about 200


class Pacer(QObject):
    """Waits for a program that tells its text, and pauses for any other, between parts."""

    def __init__(self) -> None:
        super().__init__()
        self._queue: deque[Callable[[], None]] = deque()
        self._unseen: int | None = None  # parts since the program last told its text, if it does
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._send_next)

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def add(self, send: Callable[[], None]) -> None:
        self._add([send])

    def add_text(self, send: Callable[[str], None], text: str, size: int) -> None:
        self._add([partial(send, text[at : at + size]) for at in range(0, len(text), size)])

    def program_spoke(self, tells_text: bool) -> None:
        self._unseen = 0 if tells_text else None
        if not self._pause.isActive():
            self._send_next()

    def stop(self) -> None:
        self._queue.clear()
        self._unseen = None
        self._pause.stop()

    def _add(self, sends: list[Callable[[], None]]) -> None:
        self._queue.extend(sends)
        if not self._pause.isActive():
            self._send_next()

    def _send_next(self) -> None:
        if not self._queue or self._unseen == _MOST_UNSEEN:
            return
        self._queue.popleft()()
        if self._queue:
            self._pause.start()
            if self._unseen is not None:
                self._unseen += 1
