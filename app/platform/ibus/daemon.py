"""The connection to ibus-daemon, on which Foreword's engine stands in for the keyboard layout's.

The engine is registered for as long as the connection lasts. So it needs no file in a system
folder, and no place among the desktop's input sources. The connection runs through `relay.py`.
"""

import socket
import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib.metadata import version
from typing import Any

from jeepney import (
    HeaderFields,
    MatchRule,
    Message,
    MessageType,
    Properties,
    message_bus,
    new_method_call,
    new_method_return,
    new_signal,
)
from jeepney.io.blocking import DBusConnection
from PySide6.QtCore import QObject, QSocketNotifier, Qt, QTimer, Signal

from ....resources import FOLDER
from ...base.program import is_bundle
from ..input_method import PATIENCE_SECONDS
from . import relay
from .registration import bus_address, is_running
from .relay import ENGINE, IBUS, RELAY

NAME = "foreword"
_RECONNECT_MS = 3000  # by eye
_SETTLING_MS = 150  # by eye: GNOME sets its engine twice over, as a password field comes and goes

Handler = Callable[..., bool | None]


class Link(QObject):
    """A D-Bus connection that Qt's event loop reads."""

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


def _component() -> tuple[str, object]:
    """Describe the engine to IBus. The layout "default" leaves the user's as it is."""
    about = "Word prediction"
    named = NAME, "Foreword", about, "other", "MIT", "", str(FOLDER / "icon.svg"), "default"
    engine = "(sa{sv}ssssssssussssssss)", ("IBusEngineDesc", {}, *named, 0, *[""] * 8)
    described = "org.freedesktop.IBus.Foreword", about, version("foreword"), "MIT", *[""] * 4
    return "(sa{sv}ssssssssavav)", ("IBusComponent", {}, *described, [], [engine])


def stands_in_for(engine: str) -> bool:
    """Return True for a plain layout. An input method, such as Pinyin, keeps its place."""
    return not engine or engine.startswith("xkb:")


class Daemon(QObject):
    connected = Signal()
    lost = Signal()
    missed = Signal()  # keys passed unseen, and what was typed since was dropped

    def __init__(self, handlers: dict[str, Handler]) -> None:
        """`handlers` go by the engine's methods and properties. Only that for keys answers."""
        super().__init__()
        self._handlers = handlers
        self._afterwards: list[Callable[[], None]] = []
        self._link: Link | None = None
        self._asked = 0  # the serial of the question which engine is in use
        self._displaced = ""  # the last engine that was not Foreword's
        self._relay: subprocess.Popen[bytes] | None = None
        self._settling = QTimer(self, singleShot=True, interval=_SETTLING_MS)
        self._settling.timeout.connect(self._ask_engine)
        # Keys wait for Foreword once it is the engine. So that is left until the event loop runs.
        self._retry = QTimer(self, singleShot=True)
        self._retry.timeout.connect(self._connect)
        self._retry.start(0)

    def emit_signal(self, name: str, signature: str | None = None, *values: object) -> None:
        self._send(new_signal(ENGINE, name, signature, values))

    def tell_relay(self, name: str, signature: str | None = None, *values: object) -> None:
        self._send(new_signal(RELAY, name, signature, values))

    def after_answer(self, act: Callable[[], None]) -> None:
        """Put off a handler's slow work until the program has its answer."""
        self._afterwards.append(act)

    def restart_engine(self) -> None:
        if self._displaced:
            self._use(self._displaced)

    def close(self) -> None:
        self._retry.stop()
        self._settling.stop()
        if self._link:
            self._link.close()
        if self._relay:
            with suppress(subprocess.TimeoutExpired):
                self._relay.wait(1)
        self._link = self._relay = None

    def _connect(self) -> None:
        connection = self._start_relay() if is_running() else None
        if not connection:
            self.close()
            self._retry.start(_RECONNECT_MS)
            return
        self._link = Link(connection)
        self._link.received.connect(self._handle)
        self._link.lost.connect(self._lose, Qt.ConnectionType.QueuedConnection)
        changes = MatchRule(type="signal", interface=IBUS.interface, member="GlobalEngineChanged")
        self._send(message_bus.AddMatch(changes))
        self._send(new_method_call(IBUS, "RegisterComponent", "v", (_component(),)))
        self._ask_engine()
        self.connected.emit()

    def _start_relay(self) -> DBusConnection | None:
        """Start the relay in its own session, which a stop or a kill from the terminal spares."""
        script = ["--relay"] if is_bundle() else ["-P", relay.__file__]
        command = [sys.executable, *script, bus_address(), str(PATIENCE_SECONDS)]
        ours, theirs = socket.socketpair()
        try:
            with theirs:
                self._relay = subprocess.Popen(
                    command,
                    stdin=theirs.fileno(),
                    stdout=subprocess.DEVNULL,
                    start_new_session=True,
                )
            return DBusConnection(ours)
        except OSError:
            ours.close()
            return None

    def _send(self, message: Message) -> int:
        return self._link.send(message) if self._link else 0

    def _lose(self) -> None:
        self.close()
        self._retry.start(_RECONNECT_MS)
        self.lost.emit()

    def _handle(self, message: Message) -> None:
        kind, fields = message.header.message_type, message.header.fields
        member = fields.get(HeaderFields.member)
        if kind == MessageType.method_call:
            self._called(message, member)
        elif member == "Missed":
            self.missed.emit()
            self.tell_relay("Awake")
        elif fields.get(HeaderFields.reply_serial) == self._asked:
            self._told_engine("" if kind == MessageType.error else _engine_name(message.body[0]))
        elif member == "GlobalEngineChanged" or kind == MessageType.error:
            self._settling.start()

    def _ask_engine(self) -> None:
        self._asked = self._send(Properties(IBUS).get("GlobalEngine"))

    def _told_engine(self, engine: str) -> None:
        if engine not in (NAME, ""):
            self._displaced = engine
            self.tell_relay("Displaced", "s", engine)
        if stands_in_for(engine):
            self._use(NAME)

    def _use(self, engine: str) -> None:
        self._send(new_method_call(IBUS, "SetGlobalEngine", "s", (engine,)))

    def _called(self, call: Message, member: str) -> None:
        """Run a handler. A key is answered even if that fails; the relay answers the rest."""
        name, values = (call.body[1], call.body[2][1]) if member == "Set" else (member, call.body)
        taken = False
        try:
            if name in self._handlers:
                taken = bool(self._handlers[name](*values))
        finally:
            if member == "ProcessKeyEvent":
                self._send(new_method_return(call, "b", (taken,)))
        while self._afterwards:
            self._afterwards.pop(0)()


def _engine_name(variant: tuple[str, Any]) -> str:
    signature, value = variant
    return _engine_name(value) if signature == "v" else str(value[2])
