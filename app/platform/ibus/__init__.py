"""IBus, which GNOME runs, and many X11 desktops. Under Wayland the windows are XWayland's."""

import os
from dataclasses import replace

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from ....engine import ForewordError
from ....engine.base.translation import tr
from .. import x11
from ..base import Check, FocusControl, Platform
from ..fallback import SentText
from ..input_method.text import MethodText
from ..routes import Desktop, this_desktop
from . import portal, registration
from .engine import IBusEngine
from .over_keys import OverKeys


def check() -> list[Check]:
    if not registration.is_installed():
        return [Check("IBus", False, tr("Install the package ibus, and log in again."))]
    start = tr("Choose IBus as the desktop’s input method, or run “ibus-daemon -drx”.")
    running = Check(tr("A running IBus"), registration.is_running(), start)
    if this_desktop() == Desktop.X11:
        register = tr("Run “foreword ibus”. Then what you type on a real keyboard can be learned.")
        return [running, Check(tr("Foreword’s engine"), registration.is_registered(), register)]
    xwayland = tr("Only its windows can refuse the focus here. Install the package xwayland.")
    portals = tr(
        "The floating keyboard types only in text fields. Install the package "
        "xdg-desktop-portal-gnome, or that of your desktop."
    )
    return [
        running,
        Check("XWayland", bool(os.environ.get("DISPLAY")), xwayland),
        Check(tr("The desktop’s portal"), portal.is_installed(), portals, required=False),
    ]


class _Focus:
    """XWayland heeds Qt's own flag against taking the focus. Which window has it cannot be told."""

    def focused(self) -> int:
        return 0

    def adopt(self, window: QWidget) -> None:
        pass

    def focus_previous(self) -> bool:
        return False


def connect() -> Platform:
    if QGuiApplication.platformName() != "xcb":
        raise ForewordError(
            tr("Turn on IBus under Other programs ▸ Settings, and start Foreword again.")
        )
    engine = IBusEngine()
    text = MethodText(engine, engine.monitor)
    ibus = Platform(text, text, _Focus(), engine.failed, engine.close, engine.monitor)
    ibus = replace(ibus, text_may_lag=True)  # GTK tells it only at a key
    if this_desktop() == Desktop.X11:
        keys = x11.connect()
    elif portal.is_installed():
        keys = _through_portal(ibus.focus)
    else:
        return ibus
    both = OverKeys(engine, ibus, keys)

    def close() -> None:
        ibus.close()
        keys.close()

    return replace(keys, reader=both, sender=both, monitor=both, close=close, text_may_lag=True)


def _through_portal(focus: FocusControl) -> Platform:
    injector = portal.PortalInjector()
    sent = SentText(injector, focus)
    return Platform(sent, sent, focus, injector.failed, injector.close)
