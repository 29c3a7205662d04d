"""Windows' libraries, and what several modules here ask of them."""

import ctypes
from ctypes import byref
from ctypes.wintypes import DWORD, HWND, RECT
from typing import Any

# Each is loaded when first used, so that these modules can be imported, and tested, anywhere.
dll: Any = ctypes.LibraryLoader(getattr(ctypes, "WinDLL", ctypes.CDLL))


class GuiThreadInfo(ctypes.Structure):
    _fields_ = (
        ("size", DWORD),
        ("flags", DWORD),
        ("active", HWND),
        ("focus", HWND),
        ("capture", HWND),
        ("menu_owner", HWND),
        ("move_size", HWND),
        ("caret_window", HWND),
        ("caret", RECT),
    )


def foreground() -> GuiThreadInfo:
    """Return the windows of the thread that has the keyboard. No program can stall this."""
    info = GuiThreadInfo(ctypes.sizeof(GuiThreadInfo))
    window = dll.user32.GetForegroundWindow()
    dll.user32.GetGUIThreadInfo(
        dll.user32.GetWindowThreadProcessId(HWND(window), None), byref(info)
    )
    info.active = window
    return info


def process_of(window: int) -> int:
    process = DWORD()
    dll.user32.GetWindowThreadProcessId(HWND(window), byref(process))
    return process.value


def class_of(window: int) -> str:
    name = ctypes.create_unicode_buffer(256)
    dll.user32.GetClassNameW(HWND(window), name, len(name))
    return name.value
