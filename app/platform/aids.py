"""Whether an aid to access has its own use for a lone tap of Ctrl or Shift.

Sticky Keys holds the modifier for the next key, and a screen reader falls silent at Ctrl.
"""

import math
import os
import subprocess
import threading
import time
from contextlib import closing, suppress
from pathlib import Path

import psutil
from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from .routes import Desktop, this_desktop

_FRESH_SECONDS = 5  # by eye
_AFTER_START_SECONDS = 0.4  # the first asking imports much, and would delay the first suggestion
_SPI_GETSTICKYKEYS, _SPI_GETSCREENREADER, _SKF_STICKYKEYSON = 0x3A, 0x46, 1
_GNOME_SETTING = "gsettings", "get", "org.gnome.desktop.a11y.keyboard", "stickykeys-enable"


class Aids(QObject):
    """The last answer of the system, which is asked again on a thread when that is old."""

    changed = Signal()  # from that thread

    def __init__(self) -> None:
        super().__init__()
        self._use_taps = False
        self._asked_at = -math.inf

    def use_taps(self) -> bool:
        has_keyboard = QGuiApplication.platformName() not in ("offscreen", "minimal")
        if has_keyboard and time.monotonic() - self._asked_at > _FRESH_SECONDS:
            delay = _AFTER_START_SECONDS if math.isinf(self._asked_at) else 0
            self._asked_at = time.monotonic()
            threading.Thread(target=self._ask, args=[delay], daemon=True).start()
        return self._use_taps

    def _ask(self, delay: float) -> None:
        time.sleep(delay)
        if (answer := _are_on()) != self._use_taps:
            self._use_taps = answer
            self.changed.emit()


AIDS = Aids()


def _are_on() -> bool:
    match this_desktop():
        case Desktop.WINDOWS:
            return _on_windows()
        case Desktop.MACOS:
            return _on_macos()
        case Desktop.X11:
            return _is_sticky_on_x11() or _is_orca_running()
        case Desktop.WAYLAND:
            return _is_sticky_on_wayland() or _is_orca_running()
    return False


def _on_windows() -> bool:
    from ctypes import byref, c_uint32, sizeof

    from .windows.win32 import dll

    sticky, reader = (c_uint32 * 2)(), c_uint32()  # STICKYKEYS is its size, and its flags
    sticky[0] = sizeof(sticky)
    dll.user32.SystemParametersInfoW(_SPI_GETSTICKYKEYS, sizeof(sticky), byref(sticky), 0)
    dll.user32.SystemParametersInfoW(_SPI_GETSCREENREADER, 0, byref(reader), 0)
    return bool(sticky[1] & _SKF_STICKYKEYSON or reader.value)


def _on_macos() -> bool:
    import AppKit

    access = AppKit.NSUserDefaults.alloc().initWithSuiteName_("com.apple.universalaccess")
    is_sticky = access.boolForKey_("stickyKey")
    return bool(is_sticky or AppKit.NSWorkspace.sharedWorkspace().isVoiceOverEnabled())


def _is_sticky_on_x11() -> bool:
    from Xlib import error
    from Xlib.display import Display

    from .x11.filters import KeyFilters

    with suppress(error.DisplayError, error.ConnectionClosedError), closing(Display()) as display:
        return "XKEYBOARD" in display.list_extensions() and KeyFilters(display).has_sticky_keys()
    return False


def _is_sticky_on_wayland() -> bool:
    """Read the setting of GNOME or KDE, since no protocol tells it."""
    desktop = os.environ.get("XDG_CURRENT_DESKTOP", "")
    with suppress(OSError, subprocess.TimeoutExpired):
        if "KDE" in desktop:
            folder = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config")
            return b"StickyKeys=true" in (folder / "kaccessrc").read_bytes().splitlines()
        if "GNOME" in desktop:
            asked = subprocess.run(_GNOME_SETTING, capture_output=True, timeout=_FRESH_SECONDS)
            return asked.stdout.strip() == b"true"
    return False


def _is_orca_running() -> bool:
    """Look for Orca on this desktop. It says so on no bus, unless the desktop started it."""
    ours = os.environ.get("DISPLAY")
    for process in psutil.process_iter(["name"]):
        with suppress(psutil.Error):
            # Its new title may have overwritten its environment.
            if process.info["name"] == "orca" and process.environ().get("DISPLAY", ours) == ours:
                return True
    return False
