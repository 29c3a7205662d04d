"""Reading and typing into other programs: one file or folder for each route."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtGui import QGuiApplication

from ...engine import ForewordError
from ...engine.base.translation import tr
from .base import Field, FieldReader, Platform
from .routes import LINUX, ROUTES, Desktop, lacking, this_desktop

_NO_SCREEN = "offscreen", "minimal"  # Qt's names for them


def open_platform() -> Platform:
    """Open the best route. Raise ForewordError, with the reason, if no key would arrive."""
    return _shared.open()


def is_down(name: str) -> bool:
    """Return True if this key or button is known to be down. No program loses it by the asking."""
    match QGuiApplication.platformName():
        case "xcb":
            from .x11.held_keys import is_down

            return is_down(name)
        case "windows":
            from .windows.injector import chord
            from .windows.win32 import dll

            return bool(dll.user32.GetAsyncKeyState(chord(name)[0]) & 0x8000)
    return False


def _connect() -> Platform:
    from .sender import FieldSender

    desktop = this_desktop()
    has_screen = QGuiApplication.platformName() not in _NO_SCREEN
    reasons: list[str] = []
    for route in ROUTES[desktop] if has_screen else ():
        if missing := lacking(route.check()):
            reasons.append(f"{missing[0].name}: {missing[0].remedy}")
            continue
        try:
            parts = route.connect()
        except ForewordError as error:
            reasons.append(str(error))
            continue
        if desktop in LINUX:  # the other systems' routes bring their own source
            from .atspi.source import AtspiSource

            source = AtspiSource(parts.window_corner, desktop == Desktop.WAYLAND)
            parts = replace(parts, source=source)
        return FieldSender(parts).platform()
    if desktop == Desktop.WAYLAND:
        cause = tr("Wayland does not let Foreword type into other programs here.")
    else:
        cause = tr("Foreword cannot type into other programs on this display.")
    raise ForewordError(" ".join([cause, *reasons[-1:]]))


class _Subscription:
    """The FieldReader of one user."""

    def __init__(self, reader: FieldReader, field: Field | None) -> None:
        self.forget, self.ask_selection = reader.forget, reader.ask_selection
        self._field = field
        self._changed: Callable[[Field | None], None] = lambda field: None

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        changed(self._field)

    def report(self, field: Field | None) -> None:
        self._field = field
        self._changed(field)


class _SharedPlatform:
    """One connection to the desktop, opened for its first user and closed after its last."""

    def __init__(self) -> None:
        self._platform: Platform | None = None
        self._field: Field | None = None
        self._subscriptions: list[_Subscription] = []

    def open(self) -> Platform:
        if self._platform is None:
            self._platform = _connect()
            self._platform.reader.watch(self._report)
        subscription = _Subscription(self._platform.reader, self._field)
        self._subscriptions.append(subscription)
        close = partial(self._close, subscription)
        return replace(self._platform, reader=subscription, close=close)

    def _report(self, field: Field | None) -> None:
        self._field = field
        for subscription in list(self._subscriptions):
            subscription.report(field)

    def _close(self, subscription: _Subscription) -> None:
        self._subscriptions.remove(subscription)
        subscription.report(None)
        if self._platform and not self._subscriptions:
            self._platform.close()
            self._platform = self._field = None


_shared = _SharedPlatform()
