"""The ways to other programs, and which of them this desktop has."""

import os
import sys
from dataclasses import dataclass
from enum import StrEnum
from importlib import import_module
from typing import TYPE_CHECKING

from ...engine.base.translation import tr_noop
from .base import Check

if TYPE_CHECKING:
    from .injector import RouteParts


class Desktop(StrEnum):
    X11 = "X11"
    WAYLAND = "Wayland"
    WINDOWS = "Windows"
    MACOS = "macOS"
    NONE = "none"


LINUX = Desktop.X11, Desktop.WAYLAND


@dataclass(frozen=True)
class Route:
    module: str  # of this package, with `check` and `connect`
    title: str

    def check(self) -> list[Check]:
        """Check what the route needs. That is quick, changes nothing and needs no window."""
        return list(import_module(f".{self.module}", __package__).check())

    def connect(self) -> "RouteParts":
        parts: RouteParts = import_module(f".{self.module}", __package__).connect()
        return parts


_IBUS = Route("ibus", "IBus")
ROUTES: dict[Desktop, tuple[Route, ...]] = {  # the best first
    Desktop.X11: (_IBUS, Route("x11", "XTest")),
    Desktop.WAYLAND: (
        Route("ibus.bridge", tr_noop("IBus’s bridge to wlroots")),
        Route("wayland", tr_noop("Wayland’s input method")),
        _IBUS,
    ),
    Desktop.WINDOWS: (Route("windows", "SendInput"),),
    Desktop.MACOS: (Route("macos", tr_noop("Quartz events")),),
    Desktop.NONE: (),
}


def this_desktop() -> Desktop:
    system = {"win32": Desktop.WINDOWS, "darwin": Desktop.MACOS}.get(sys.platform)
    if system:
        return system
    if os.environ.get("WAYLAND_DISPLAY") or os.environ.get("XDG_SESSION_TYPE") == "wayland":
        return Desktop.WAYLAND
    return Desktop.X11 if os.environ.get("DISPLAY") else Desktop.NONE


def lacking(checks: list[Check]) -> list[Check]:
    """Return the failed checks that rule a route out."""
    return [check for check in checks if check.required and not check.ok]
