"""The focus, and windows that do not take it."""

import ctypes
import os
from contextlib import suppress
from ctypes import byref
from ctypes.wintypes import DWORD, HWND

import psutil
from PySide6.QtWidgets import QWidget

from ..base import FocusControl
from .win32 import dll, foreground, process_of

_GWL_EXSTYLE, _GW_HWNDNEXT, _DWMWA_CLOAKED = -20, 2, 14
_WS_EX_TOPMOST, _WS_EX_TOOLWINDOW, _WS_EX_NOACTIVATE = 0x8, 0x80, 0x08000000


class WindowsFocus(FocusControl):
    def __init__(self, own_windows: set[int]) -> None:
        self._own_windows = own_windows

    def focused(self) -> int:
        info = foreground()
        return int(info.focus or info.active or 0)

    def program(self) -> str:
        return program_of(self.focused())

    def adopt(self, window: QWidget) -> None:
        self._own_windows.add(window.winId())
        handle = HWND(window.winId())
        style = dll.user32.GetWindowLongW(handle, _GWL_EXSTYLE)
        dll.user32.SetWindowLongW(handle, _GWL_EXSTYLE, style | _WS_EX_NOACTIVATE)

    def focus_previous(self) -> bool:
        window = dll.user32.GetTopWindow(None)
        while window and not _is_other_programs(window):
            window = dll.user32.GetWindow(HWND(window), _GW_HWNDNEXT)
        return bool(window and dll.user32.SetForegroundWindow(HWND(window)))


def program_of(window: int) -> str:
    with suppress(psutil.Error):  # it may have closed
        return psutil.Process(process_of(window)).name() if window else ""
    return ""


def _is_other_programs(window: int) -> bool:
    """Return True for another program's ordinary window, shown on this virtual desktop."""
    user, handle, cloaked = dll.user32, HWND(window), DWORD()
    if not user.IsWindowVisible(handle) or user.IsIconic(handle):
        return False
    dll.dwmapi.DwmGetWindowAttribute(handle, _DWMWA_CLOAKED, byref(cloaked), ctypes.sizeof(cloaked))
    unusual = _WS_EX_TOPMOST | _WS_EX_TOOLWINDOW | _WS_EX_NOACTIVATE
    if cloaked.value or user.GetWindowLongW(handle, _GWL_EXSTYLE) & unusual:
        return False
    return bool(user.GetWindowTextLengthW(handle)) and process_of(window) != os.getpid()
