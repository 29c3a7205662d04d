"""libwayland-client through ctypes, so that Foreword can share Qt's connection and surfaces."""

import ctypes
import os
import select
import sys
import threading
from collections.abc import Callable
from copy import copy
from ctypes import POINTER, c_char_p, c_int, c_int32, c_size_t, c_uint32, c_void_p
from functools import cache
from typing import Any, Self

from .protocols import INTERFACES

Handler = Callable[..., object]


class _Message(ctypes.Structure):
    _fields_ = ("name", c_char_p), ("signature", c_char_p), ("types", POINTER(c_void_p))


class _Interface(ctypes.Structure):
    _fields_ = (
        ("name", c_char_p),
        ("version", c_int),
        ("request_count", c_int),
        ("requests", POINTER(_Message)),
        ("event_count", c_int),
        ("events", POINTER(_Message)),
    )


class _Array(ctypes.Structure):
    _fields_ = ("size", c_size_t), ("allocated", c_size_t), ("data", c_void_p)


class _Argument(ctypes.Union):
    """A message's argument, whose members are named by their letters in a signature."""

    _fields_ = (
        *(("i", c_int32), ("u", c_uint32), ("h", c_int32)),
        *(("s", c_char_p), ("o", c_void_p), ("n", c_void_p), ("a", POINTER(_Array))),
    )


_Dispatcher = ctypes.CFUNCTYPE(c_int, c_void_p, c_void_p, c_uint32, c_void_p, POINTER(_Argument))
_FUNCTIONS: dict[str, tuple[Any, ...]] = {  # the result, then the arguments
    "wl_display_connect": (c_void_p, c_char_p),
    "wl_display_disconnect": (None, c_void_p),
    "wl_display_cancel_read": (None, c_void_p),
    "wl_display_create_queue": (c_void_p, c_void_p),
    "wl_display_dispatch_pending": (c_int, c_void_p),
    "wl_display_dispatch_queue_pending": (c_int, c_void_p, c_void_p),
    "wl_display_get_fd": (c_int, c_void_p),
    "wl_display_prepare_read_queue": (c_int, c_void_p, c_void_p),
    "wl_display_read_events": (c_int, c_void_p),
    "wl_display_roundtrip_queue": (c_int, c_void_p, c_void_p),
    "wl_event_queue_destroy": (None, c_void_p),
    "wl_proxy_create_wrapper": (c_void_p, c_void_p),
    "wl_proxy_set_queue": (None, c_void_p, c_void_p),
    "wl_proxy_wrapper_destroy": (None, c_void_p),
    "wl_display_flush": (c_int, c_void_p),
    "wl_display_roundtrip": (c_int, c_void_p),
    "wl_proxy_add_dispatcher": (c_int, c_void_p, _Dispatcher, c_void_p, c_void_p),
    "wl_proxy_destroy": (None, c_void_p),
    "wl_proxy_marshal_array_constructor_versioned": (
        *(c_void_p, c_void_p, c_uint32),
        *(POINTER(_Argument), POINTER(_Interface), c_uint32),
    ),
}
_MOST_ARGUMENTS = 8
_listening: dict[int, "Proxy"] = {}  # by address


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libwayland-client.so.0")
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


@cache
def _described(name: str) -> _Interface:
    interface = INTERFACES[name]
    types = (c_void_p * _MOST_ARGUMENTS)()  # libwayland needs only that of an event's new object
    if interface.announces:
        types[0] = ctypes.addressof(_described(interface.announces))

    def table(messages: dict[str, str]) -> "ctypes.Array[_Message]":
        rows = [_Message(key.encode(), kinds.encode(), types) for key, kinds in messages.items()]
        return (_Message * len(rows))(*rows)

    requests, events = table(interface.requests), table(interface.events)
    tables = len(requests), requests, len(events), events
    return _Interface(name.encode(), interface.version, *tables)


def _dispatch(_: int, address: int, opcode: int, message: int, arguments: Any) -> int:
    proxy = _listening[address]
    name, kinds = list(proxy.interface.events.items())[opcode]
    if handler := proxy.handlers.get(name):
        values = [_value(arguments[index], kind) for index, kind in enumerate(kinds)]
        try:
            handler(*values)
        except Exception:  # ctypes would print it, and its message may quote the user's text
            sys.excepthook(*sys.exc_info())
    return 0


_DISPATCHER = _Dispatcher(_dispatch)


def _value(argument: _Argument, kind: str) -> object:
    value = getattr(argument, kind)
    return ctypes.string_at(value[0].data, value[0].size) if kind == "a" else value


class Proxy:
    """An object of the compositor's. Strings cross as bytes, since offsets count those."""

    def __init__(self, address: int, interface: str) -> None:
        self.address = address
        self.interface = INTERFACES[interface]
        self.handlers: dict[str, Handler] = {}

    def listen(self, **handlers: Handler) -> Self:
        self.handlers = handlers
        _listening[self.address] = self
        _library().wl_proxy_add_dispatcher(self.address, _DISPATCHER, None, None)
        return self

    def send(self, request: str, *values: object) -> None:
        self._marshal(request, values, None)

    def create(self, request: str, interface: str, *values: object) -> "Proxy":
        """Send a request that makes an object. `values` has None in the new object's place."""
        address = self._marshal(request, values, _described(interface))
        return Proxy(address, interface)

    def destroy(self, request: str | None = "destroy") -> None:
        if request:
            self.send(request)
        _listening.pop(self.address, None)
        _library().wl_proxy_destroy(self.address)

    def _marshal(self, request: str, values: tuple[object, ...], made: _Interface | None) -> int:
        kinds = self.interface.requests[request].replace("?", "")
        arguments = (_Argument * len(kinds))()
        for argument, kind, value in zip(arguments, kinds, values, strict=True):
            setattr(argument, kind, value.address if isinstance(value, Proxy) else value)
        opcode = list(self.interface.requests).index(request)
        address: int = _library().wl_proxy_marshal_array_constructor_versioned(
            self.address, opcode, arguments, made, made.version if made else 0
        )
        return address


class Display:
    """A connection, and the globals on it that Foreword knows. Its owner dispatches the events."""

    def __init__(self, address: int) -> None:
        self._address = address
        self._globals: dict[int, str] = {}
        self._registry = Proxy(address, "wl_display").create("get_registry", "wl_registry", None)
        self._registry.listen(add=self._added, remove=lambda name: self._globals.pop(name, None))
        self.roundtrip()

    @property
    def offered(self) -> set[str]:
        return set(self._globals.values())

    def bind_all(self, interface: str) -> list[Proxy]:
        what = interface.encode(), INTERFACES[interface].version
        return [
            self._registry.create("bind", interface, number, *what, None)
            for number, name in self._globals.items()
            if name == interface
        ]

    def bind(self, interface: str) -> Proxy:
        return self.bind_all(interface)[0]

    def flush(self) -> None:
        """Send the requests so far, as Qt does whenever its event loop is about to wait."""
        _library().wl_display_flush(self._address)

    def dispatch(self) -> None:
        """Handle the events that have been read already."""
        _library().wl_display_dispatch_pending(self._address)

    def new_queue(self) -> "EventQueue":
        return EventQueue(self._address)

    def roundtrip(self) -> None:
        """Wait until the compositor has handled what was sent, and handle its answers."""
        _library().wl_display_roundtrip(self._address)

    def disconnect(self) -> None:
        """Close a connection that `open_display` made."""
        self._registry.destroy(None)
        _library().wl_display_disconnect(self._address)

    def _added(self, number: int, name: bytes, version: int) -> None:
        known = INTERFACES.get(name.decode())
        if known and version >= known.version:
            self._globals[number] = name.decode()


class EventQueue(threading.Thread):
    """Handles the events of some objects on a thread of its own, whatever Qt's is doing."""

    def __init__(self, display: int) -> None:
        super().__init__(daemon=True)
        self._display = display
        self._queue = _library().wl_display_create_queue(display)
        self._stopping = os.eventfd(0)

    def create(self, parent: Proxy, request: str, interface: str, *values: object) -> Proxy:
        """Make an object as `Proxy.create` does, but one whose events come to this queue."""
        wrapper = copy(parent)
        wrapper.address = _library().wl_proxy_create_wrapper(parent.address)
        _library().wl_proxy_set_queue(wrapper.address, self._queue)
        made = wrapper.create(request, interface, *values)
        _library().wl_proxy_wrapper_destroy(wrapper.address)
        return made

    def run(self) -> None:
        library, display = _library(), self._display
        watched = [library.wl_display_get_fd(display), self._stopping]
        while library.wl_display_dispatch_queue_pending(display, self._queue) >= 0:
            if library.wl_display_prepare_read_queue(display, self._queue) == 0:
                if self._stopping in select.select(watched, [], [])[0]:
                    library.wl_display_cancel_read(display)
                    return
                library.wl_display_read_events(display)

    def stop(self) -> None:
        """Ask the thread to end."""
        os.eventfd_write(self._stopping, 1)

    def roundtrip(self) -> None:
        """Once the thread has ended, handle on this one the events that are still on their way."""
        _library().wl_display_roundtrip_queue(self._display, self._queue)

    def close(self) -> None:
        """Free the queue, whose objects must have been destroyed."""
        _library().wl_event_queue_destroy(self._queue)
        os.close(self._stopping)


def open_display(name: str | None = None) -> Display | None:
    """Open a connection apart from Qt's, if a compositor answers."""
    address = _library().wl_display_connect(name.encode() if name else None)
    return Display(address) if address else None
