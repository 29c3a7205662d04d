"""A D-Bus connection that Qt's event loop reads."""

from jeepney import Message
from jeepney.io.blocking import DBusConnection
from PySide6.QtCore import QObject, QSocketNotifier, Signal


class Link(QObject):
    received = Signal(object)  # a Message
    lost = Signal()

    def __init__(self, connection: DBusConnection) -> None:
        super().__init__()
        self._connection = connection
        self._notifier = QSocketNotifier(connection.sock.fileno(), QSocketNotifier.Type.Read, self)
        self._notifier.activated.connect(self._read)

    def send(self, message: Message) -> int:
        """Send a message, and return the serial that its reply will name."""
        serial: int = next(self._connection.outgoing_serial)
        if self._notifier.isEnabled():
            try:
                self._connection.send(message, serial)
            except OSError:
                self._lose()
        return serial

    def close(self) -> None:
        self._notifier.setEnabled(False)
        self._connection.close()

    def _read(self) -> None:
        while self._notifier.isEnabled():
            try:
                message = self._connection.receive(timeout=0)
            except TimeoutError:
                return
            except OSError:
                self._lose()
            else:
                self.received.emit(message)

    def _lose(self) -> None:
        self.close()
        self.lost.emit()
