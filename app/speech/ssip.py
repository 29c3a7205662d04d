"""A connection to Linux's Speech Dispatcher, in its protocol SSIP. Nothing here waits.

Qt's own engine starts the server and lists thousands of voices on the window's thread, which takes
seconds, and it reports no words.
"""

import os
import shutil
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Qt, QTimer, Signal
from PySide6.QtNetwork import QLocalSocket

_RETRY_MS, _RETRIES = 50, 200  # the server may take seconds to start on a slow disk
_EVENT = "7"  # the first digit of a reply that nothing asked for


@dataclass(frozen=True)
class Reply:
    code: str
    values: list[str]


class Connection(QObject):
    """The first command connects, and starts the server if need be."""

    notified = Signal(Reply)
    lost = Signal()  # or it could not be made; the commands that waited are dropped

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._socket = QLocalSocket(self)
        self._socket.readyRead.connect(self._read)
        # Queued, since the socket also sends this while its parent is being destroyed.
        self._socket.stateChanged.connect(self._check, Qt.ConnectionType.QueuedConnection)
        self._retrying = QTimer(self, interval=_RETRY_MS)
        self._retrying.timeout.connect(self._connect)
        self._tries = 0
        self._was_connected = False
        self._unsent = self._unread = b""
        self._awaiting: deque[Callable[[Reply], object] | None] = deque()
        self._values: list[str] = []  # of the reply that is arriving

    @property
    def is_open(self) -> bool:
        return self._is_connected() or self._retrying.isActive()

    def send(self, command: str, answered: Callable[[Reply], object] | None = None) -> None:
        self._awaiting.append(answered)
        self._unsent += f"{command}\r\n".encode(errors="replace")
        if not self._retrying.isActive():
            self._connect()

    def close(self) -> None:
        self._retrying.stop()
        self._tries, self._unsent, self._unread, self._values = 0, b"", b"", []
        self._awaiting.clear()
        self._was_connected = False
        self._socket.abort()

    def _connect(self) -> None:
        if not self._is_connected():
            self._socket.connectToServer(str(_address()))
        if self._is_connected():
            self._retrying.stop()
            self._socket.write(self._unsent)
            self._socket.flush()
            self._tries, self._unsent, self._was_connected = 0, b"", True
        elif self._tries > _RETRIES:
            self._give_up()
        else:
            if not self._tries and not _start_server():
                self._tries = _RETRIES
            self._tries += 1
            self._retrying.start()

    def _is_connected(self) -> bool:
        return self._socket.state() == QLocalSocket.LocalSocketState.ConnectedState

    def _check(self) -> None:
        if not self.is_open and self._was_connected:
            self._give_up()

    def _give_up(self) -> None:
        self.close()
        self.lost.emit()

    def _read(self) -> None:
        """A reply is lines of "700-value", and a last one of "700 text"."""
        *lines, self._unread = (self._unread + self._socket.readAll().data()).split(b"\r\n")
        for line in (each.decode(errors="replace") for each in lines):
            if line[3:4] == "-":
                self._values.append(line[4:])
                continue
            reply, self._values = Reply(line[:3], self._values), []
            if reply.code.startswith(_EVENT):
                self.notified.emit(reply)
            elif self._awaiting and (answered := self._awaiting.popleft()):
                answered(reply)


def is_installed() -> bool:
    return bool(_program()) or _address().exists()


def _program() -> str | None:
    return shutil.which(os.environ.get("SPEECHD_CMD") or "speech-dispatcher")


def _start_server() -> bool:
    process = QProcess()
    process.setProgram(_program() or "")
    process.setArguments(
        ["--spawn", "--communication-method", "unix_socket", "--socket-path", str(_address())]
    )
    process.setStandardOutputFile(QProcess.nullDevice())
    process.setStandardErrorFile(QProcess.nullDevice())
    return bool(process.program() and process.startDetached())


def _address() -> Path:
    """Where libspeechd looks."""
    kind, _, path = os.environ.get("SPEECHD_ADDRESS", "").partition(":")
    if kind == "unix_socket" and path:
        return Path(path)
    folder = os.environ.get("XDG_RUNTIME_DIR") or os.environ.get("XDG_CACHE_HOME")
    return Path(folder or Path.home() / ".cache") / "speech-dispatcher" / "speechd.sock"
