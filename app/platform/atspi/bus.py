"""The accessibility bus, and calls on it that give up in time."""

import time
from concurrent import futures
from contextlib import closing
from dataclasses import dataclass
from queue import Queue
from typing import Any

from jeepney import DBusAddress, DBusErrorResponse, MatchRule, Properties, new_method_call
from jeepney.bus_messages import message_bus
from jeepney.io import blocking, threading
from jeepney.io.common import RouterClosed
from jeepney.wrappers import unwrap_msg

_LAUNCHER = DBusAddress("/org/a11y/bus", "org.a11y.Bus", "org.a11y.Bus")
_STATUS = _LAUNCHER.with_interface("org.a11y.Status")
_REGISTRY = DBusAddress(
    "/org/a11y/atspi/registry", "org.a11y.atspi.Registry", "org.a11y.atspi.Registry"
)
PATIENCE = 2  # seconds that a thread may wait for a program; by eye
_START_SECONDS = 5  # for a service that the first call starts; by eye


class NoAnswerError(Exception):
    """The program hangs, has gone, or does not know the question."""


@dataclass(frozen=True)
class Accessible:
    """The address of an accessible object."""

    program: str  # its name on the bus
    path: str


DESKTOP = Accessible("org.a11y.atspi.Registry", "/org/a11y/atspi/accessible/root")


class Bus:
    """A connection to the accessibility bus, on which any thread may call."""

    def __init__(self, address: str) -> None:
        self._connection = threading.open_dbus_connection(address)
        self._router = threading.DBusRouter(self._connection)

    def subscribe(self, events: tuple[str, ...], queue: Queue[Any]) -> None:
        """Queue events such as "Object:StateChanged:focused". Programs send only those wanted."""
        self._router.filter(MatchRule(type="signal"), queue=queue)
        for event in events:
            group, member, *detail = event.split(":")
            rule = MatchRule(
                type="signal", interface=f"org.a11y.atspi.Event.{group}", member=member
            )
            if detail:
                rule.add_arg_condition(0, detail[0])
            self.send(message_bus.AddMatch(rule), _START_SECONDS)
            self.send(new_method_call(_REGISTRY, "RegisterEvent", "s", (event,)), _START_SECONDS)

    def send(self, message: Any, seconds: float) -> Any:
        try:
            return unwrap_msg(self._router.send_and_get_reply(message, timeout=max(0, seconds)))
        except (OSError, futures.TimeoutError, DBusErrorResponse, RouterClosed) as error:
            raise NoAnswerError from error

    def close(self) -> None:
        self._router.close()
        self._connection.close()


class Questions:
    """Several calls that share one deadline."""

    def __init__(self, bus: Bus, seconds: float) -> None:
        self._bus = bus
        self._deadline = time.monotonic() + seconds

    @property
    def is_late(self) -> bool:
        return time.monotonic() >= self._deadline

    def call(
        self, node: Accessible, method: str, signature: str | None = None, *arguments: Any
    ) -> Any:
        """Call a method such as "Text.GetText". Several results come as a tuple."""
        address, name = _addressed(node, method)
        results = self._send(new_method_call(address, name, signature, arguments))
        return results[0] if len(results) == 1 else results

    def get(self, node: Accessible, attribute: str) -> Any:
        address, name = _addressed(node, attribute)
        ((_, value),) = self._send(Properties(address).get(name))
        return value

    def process_of(self, node: Accessible) -> int:
        return int(self._send(message_bus.GetConnectionUnixProcessID(node.program))[0])

    def _send(self, message: Any) -> Any:
        return self._bus.send(message, self._deadline - time.monotonic())


def open_bus(enable: bool = False) -> Bus:
    """Connect to the bus. `enable` asks programs to join it, which Qt and browsers wait for."""
    try:
        with closing(blocking.open_dbus_connection("SESSION")) as session:

            def ask(message: Any) -> Any:
                return unwrap_msg(session.send_and_get_reply(message, timeout=_START_SECONDS))

            if enable:
                ask(Properties(_STATUS).set("IsEnabled", "b", True))
            (address,) = ask(new_method_call(_LAUNCHER, "GetAddress"))
        return Bus(address)
    # jeepney raises the last three for an address that is missing or that it cannot use.
    except (OSError, DBusErrorResponse, KeyError, RuntimeError, ValueError) as error:
        raise NoAnswerError from error


def _addressed(node: Accessible, member: str) -> tuple[Any, str]:
    interface, name = member.split(".")
    try:
        return DBusAddress(node.path, node.program, f"org.a11y.atspi.{interface}"), name
    except ValueError as error:  # a program names a missing object by an empty string
        raise NoAnswerError from error
