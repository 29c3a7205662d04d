"""Wayland, on compositors with the protocols of wlroots: sway, Hyprland, labwc, river, niri."""

from functools import cache
from typing import Any

from PySide6 import __version_info__ as pyside_version
from PySide6.QtGui import QGuiApplication

from ....engine import ForewordError
from ....engine.base.translation import tr
from ..base import Check
from ..injector import RouteParts
from ..input_method import MethodMonitor
from .client import Display, open_display
from .focus import Toplevels, focused_corner
from .grab import KeyboardGrab
from .method import WaylandMethod
from .protocols import INPUT_METHOD, LAYER_SHELL, VIRTUAL_KEYBOARD
from .roles import WaylandFocus
from .virtual_keyboard import VirtualKeyboard

_OLDEST_PYSIDE = 6, 10  # the first to give out its connection and its surfaces
_PROTOCOLS = {
    INPUT_METHOD: "input-method-v2",
    VIRTUAL_KEYBOARD: "virtual-keyboard-v1",
    LAYER_SHELL: "layer-shell",
}


def check() -> list[Check]:
    display = open_display()
    if not display:
        return [Check(tr("The compositor"), False, tr("Nothing answers at WAYLAND_DISPLAY."))]
    display.disconnect()
    elsewhere = tr("sway and other wlroots desktops have it. On GNOME, Foreword uses IBus.")
    checks = [
        Check(tr("The {name} protocol", name=name), interface in display.offered, elsewhere)
        for interface, name in _PROTOCOLS.items()
    ]
    upgrade = tr("Run “pip install --upgrade PySide6”.")
    return [*checks, Check("PySide6 6.10", pyside_version[:2] >= _OLDEST_PYSIDE, upgrade)]


@cache
def qts_display() -> Display:
    """Return Qt's connection. It is never closed, since an adopted window may outlive a route."""
    application: Any = QGuiApplication.instance()
    return Display(application.nativeInterface().display())


def connect() -> RouteParts:
    if not QGuiApplication.platformName().startswith("wayland"):
        raise ForewordError(tr("Start Foreword with QT_QPA_PLATFORM=wayland."))
    display = qts_display()
    seat = display.bind("wl_seat").listen()
    keyboards = display.bind(VIRTUAL_KEYBOARD)
    typing, handing_on = VirtualKeyboard(keyboards, seat), VirtualKeyboard(keyboards, seat)
    toplevels = Toplevels(display, seat)
    method = WaylandMethod(display.bind(INPUT_METHOD), seat, typing, toplevels)
    monitor = MethodMonitor(method)
    grab = KeyboardGrab(display, method, monitor, handing_on)
    display.roundtrip()
    monitor.sees_outside = method.is_available

    def close() -> None:
        monitor.listening = False
        monitor.grab(())
        grab.release()
        method.close()
        for part in toplevels, typing, handing_on:
            part.close()

    focus = WaylandFocus(display, method, toplevels)
    corner = None if focus.has_popups else focused_corner
    return RouteParts(method, focus, close, monitor, window_corner=corner)
