"""The real keyboard and mouse, as the process of `hooks.py` tells of them."""

import json
import sys
from collections import deque
from collections.abc import Collection
from typing import Any

from PySide6.QtCore import QProcess, QSignalBlocker, QTimer

from ...base.program import is_bundle
from ..base import KeyMonitor
from . import hooks
from .injector import chord

_START_MS, _END_MS = 5000, 1000  # the most that is waited; by eye, each takes a tenth of a second


class WindowsMonitor(KeyMonitor):
    """The KeyMonitor of Windows. It sees nothing if the hooks are refused, or have ended."""

    def __init__(self) -> None:
        super().__init__()
        self.own_windows: set[int] = set()
        self.keys_heard = 0
        self._pending: deque[list[Any]] = deque()  # messages that are yet to be signalled
        self._process = QProcess(self)
        self._process.readyReadStandardOutput.connect(self.catch_up)
        self._process.finished.connect(self._lost)
        arguments = ["--hooks"] if is_bundle() else ["-I", "-S", hooks.__file__]
        self._process.start(sys.executable, arguments)
        self._process.waitForReadyRead(_START_MS)

    @property
    def is_behind(self) -> bool:
        self._fetch()
        if self._pending:
            QTimer.singleShot(0, self, self.catch_up)
        return any(message[0] != "grabbed" for message in self._pending)

    def grab(self, names: Collection[str]) -> None:
        if self.sees_outside:
            request = json.dumps({name: chord(name) for name in names})
            self._process.write(f"{request}\n".encode())

    def close(self) -> None:
        self.sees_outside = False
        self._pending.clear()
        self._process.blockSignals(True)
        self._process.closeWriteChannel()
        self._process.waitForFinished(_END_MS)

    def catch_up(self) -> None:
        self._fetch()
        while self._pending:
            match self._pending.popleft():
                case ["ready"]:
                    self.sees_outside = True
                case ["grabbed", name, down]:
                    self.grabbed.emit(name, down)
                case ["character", character] if self.listening:
                    self.overheard.emit(character)
                case _:
                    self.disturbed.emit()

    def _fetch(self) -> None:
        with QSignalBlocker(self._process):
            self._process.waitForReadyRead(0)
        while self._process.canReadLine():
            message = json.loads(bytes(self._process.readLine().data()))
            self.keys_heard += message[0] in ("character", "key")
            if not (message[0] == "click" and message[1] in self.own_windows):
                self._pending.append(message)
        if self.sees_outside and self._process.state() == QProcess.ProcessState.NotRunning:
            self._lost()

    def _lost(self) -> None:
        self.sees_outside = False
        self.disturbed.emit()
