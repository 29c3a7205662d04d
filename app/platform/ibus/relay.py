"""A small program between IBus and Foreword, which keeps the keyboard working if Foreword hangs.

Every key waits for the engine's answer. Where Foreword gives none in time, this answers in its
place, and goes on doing so until Foreword says that it has caught up. What Foreword typed in
ignorance meanwhile is dropped. When Foreword ends, even by a kill, IBus gets its own engine back:
it is otherwise left with none, and dead keys type nothing.

Its arguments are the address of IBus's bus and the seconds that a key may wait. Its standard input
is a socket to Foreword. D-Bus messages cross both ways, with these signals of its own:

    Missed          to Foreword: keys have passed that it did not see
    Awake           from Foreword, in answer to that
    Displaced name  the engine to give back
    Kept keysyms    keys that no program gets, whether or not Foreword answers
    Owed text       what real keys have typed, and Foreword has yet to commit
"""

import ctypes
import queue
import select
import signal
import socket
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from itertools import count
from typing import Any

from jeepney import (
    DBusAddress,
    HeaderFields,
    Message,
    MessageType,
    Parser,
    message_bus,
    new_method_call,
    new_method_return,
    new_signal,
)
from jeepney.bus import get_bus
from jeepney.io.blocking import open_dbus_connection, prep_socket

IBUS = DBusAddress("/org/freedesktop/IBus", "org.freedesktop.IBus", "org.freedesktop.IBus")
ENGINE = DBusAddress("/org/freedesktop/IBus/Engine/1", interface="org.freedesktop.IBus.Engine")
RELAY = DBusAddress("/foreword", interface="foreword.Relay")
RELEASE = 1 << 30  # in a key's state
GTK_4 = "gtk4-im"  # a client that swaps keys that are handed back late, so their text is committed
_PROPERTIES = {"FocusId": ("b", True), "ActiveSurroundingText": ("b", True)}
_SHIFT, _CTRL_ALT_SUPER = 1, 4 | 8 | 64
_OWN_SERIALS = 2**31  # Foreword's are below
_PARTING_SECONDS = 0.01  # between two looks at whether IBus has seen Foreword go


def ibus_text(text: str) -> tuple[str, object]:
    return "(sa{sv}sv)", ("IBusText", {}, text, ("(sa{sv}av)", ("IBusAttrList", {}, [])))


class Relay:
    """The relay's rules, apart from sockets and clocks."""

    def __init__(
        self, to_ibus: Callable[[Message], object], to_foreword: Callable[[Message], object]
    ) -> None:
        self.unanswered: dict[int, Message] = {}  # the keys that wait, by serial, oldest first
        self.displaced = ""
        self.name = ""  # Foreword's, on the bus
        self._client = ""  # the one that has the focus
        self._to_ibus, self._to_foreword = to_ibus, to_foreword
        self._kept: list[int] = []
        self._owed = ""
        self._held: list[Message] = []  # signals that count only if the key's answer follows
        self._stands_in = self._has_untold_keys = False

    def from_ibus(self, message: Message) -> None:
        member = _member(message)
        if member == "ProcessKeyEvent":
            self._key(message)
            return
        if message.header.message_type == MessageType.method_call:
            self._to_ibus(new_method_return(message, *_answer(member, message.body)))
        if member.startswith("Focus"):
            self._client, self._owed = message.body[1] if member == "FocusInId" else "", ""
        self.name = self.name or message.header.fields.get(HeaderFields.destination, "")
        self._to_foreword(message)

    def from_foreword(self, message: Message) -> None:
        kind, member = message.header.message_type, _member(message)
        if kind == MessageType.method_call:
            self._to_ibus(message)
        elif kind == MessageType.method_return:
            if self.unanswered.pop(message.header.fields[HeaderFields.reply_serial], None):
                self._send_held()
                self._to_ibus(message)
        elif member == "Displaced":
            self.displaced = message.body[0]
        elif member == "Kept":
            self._kept = message.body[0]
        elif member == "Awake" and self._has_untold_keys:
            self._tell_missed()
        elif member == "Awake":
            self._stands_in = False
        elif not self._stands_in:
            self._held.append(message)
            if not self.unanswered:
                self._send_held()

    def stand_in(self) -> None:
        """Let the keys that wait pass, and all that follow until Foreword has caught up."""
        self._stands_in = True
        self._held.clear()
        if self._owed:
            self._commit(self._owed)
            self._owed = ""
        for call in self.unanswered.values():
            self._let_pass(call)
        self.unanswered.clear()
        self._tell_missed()

    def _key(self, call: Message) -> None:
        keysym, _, state = call.body
        is_kept = keysym in self._kept and not state & (_SHIFT | _CTRL_ALT_SUPER)
        if is_kept:
            self._to_ibus(new_method_return(call, "b", (True,)))
        elif self._stands_in:
            self._let_pass(call)
        else:
            self.unanswered[call.header.serial] = call
        if self._stands_in:
            self._has_untold_keys = True
        else:
            self._to_foreword(call)

    def _let_pass(self, call: Message) -> None:
        keysym, _, state = call.body
        may_type = self._client.startswith(GTK_4) and not state & (RELEASE | _CTRL_ALT_SUPER)
        typed = chr(_xkb().xkb_keysym_to_utf32(keysym)) if may_type else "\0"
        if typed.isprintable():
            self._commit(typed)
        self._to_ibus(new_method_return(call, "b", (typed.isprintable(),)))

    def _commit(self, text: str) -> None:
        self._to_ibus(new_signal(ENGINE, "CommitText", "v", (ibus_text(text),)))

    def _send_held(self) -> None:
        for message in self._held:
            if _member(message) == "Owed":
                self._owed += message.body[0]
                continue
            if _member(message) == "CommitText":
                self._owed = ""
            self._to_ibus(message)
        self._held.clear()

    def _tell_missed(self) -> None:
        self._has_untold_keys = False
        self._to_foreword(new_signal(RELAY, "Missed"))


@cache
def _xkb() -> ctypes.CDLL:
    return ctypes.CDLL("libxkbcommon.so.0")


def _member(message: Message) -> str:
    return str(message.header.fields.get(HeaderFields.member, ""))


def _answer(member: str, asked: tuple[Any, ...]) -> tuple[str | None, tuple[Any, ...]]:
    """Return the signature and values of an engine's answer to any call but a key."""
    match member:
        case "CreateEngine":
            return "o", (ENGINE.object_path,)
        case "GetAll":
            return "a{sv}", ({},)
        case "Get":
            return "v", (_PROPERTIES.get(asked[1], ("b", False)),)
    return None, ()


class _Peer:
    """One end of the relay. A thread writes to it, since a stopped process soon takes no more."""

    def __init__(self, connection: socket.socket) -> None:
        self.fileno = connection.fileno
        self._socket, self._parser = connection, Parser()
        self._serials = count(_OWN_SERIALS)
        self._outgoing: queue.SimpleQueue[bytes] = queue.SimpleQueue()
        self._writer = threading.Thread(target=self._write, daemon=True)
        self._writer.start()

    def send(self, message: Message) -> None:
        """Queue a message. One that is handed on keeps its serial."""
        serial = message.header.serial if message.header.serial > 0 else next(self._serials)
        self._outgoing.put(message.serialise(serial))

    def receive(self) -> list[Message]:
        """Read the messages that have come. Raise ConnectionError if the peer has gone."""
        if not (data := self._socket.recv(1 << 16)):
            raise ConnectionResetError
        return list(self._parser.feed(data))

    def close(self) -> None:
        self._outgoing.put(b"")
        self._writer.join()
        self._socket.close()

    def _write(self) -> None:
        with suppress(OSError):
            while data := self._outgoing.get():
                self._socket.sendall(data)


def _serve(relay: Relay, ibus: _Peer, foreword: _Peer, patience: float) -> None:
    """Hand messages on until Foreword ends."""
    deadline = 0.0
    while True:
        oldest = next(iter(relay.unanswered), None)
        wait = max(0.0, deadline - time.monotonic()) if oldest else None
        ready = select.select([foreword, ibus], [], [], wait)[0]
        try:
            for message in foreword.receive() if foreword in ready else ():
                relay.from_foreword(message)
        except ConnectionError:
            return
        for message in ibus.receive() if ibus in ready else ():
            relay.from_ibus(message)
        if next(iter(relay.unanswered), None) != oldest:
            deadline = time.monotonic() + patience
        elif oldest and time.monotonic() >= deadline:
            relay.stand_in()


def _give_back(relay: Relay, address: str) -> None:
    """Set the displaced engine, once IBus has seen Foreword go and has cleared its engine."""
    with open_dbus_connection(address) as bus:
        while bus.send_and_get_reply(message_bus.NameHasOwner(relay.name)).body == (True,):
            time.sleep(_PARTING_SECONDS)
        bus.send_and_get_reply(new_method_call(IBUS, "SetGlobalEngine", "s", (relay.displaced,)))


def main(address: str, patience: str) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)  # it ends after Foreword, and by itself
    with suppress(OSError):  # IBus has gone
        ibus, foreword = _Peer(prep_socket(get_bus(address))), _Peer(socket.socket(fileno=0))
        relay = Relay(ibus.send, foreword.send)
        _serve(relay, ibus, foreword, float(patience))
        relay.stand_in()
        ibus.close()
        _give_back(relay, address)


if __name__ == "__main__":
    main(*sys.argv[-2:])
