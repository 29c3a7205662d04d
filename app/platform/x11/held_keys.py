"""Asking the X server whether a key is down at this moment."""

from functools import cache
from typing import Any

from Xlib import X, error
from Xlib.display import Display

from .keymap import keysym_of


def is_held(code: int) -> bool:
    display = _display()
    return bool(display and display.query_keymap()[code // 8] & 1 << code % 8)


def is_down(name: str) -> bool:
    """Return True if a key or mouse button is down, named as `KeyMonitor.grab` names it."""
    if not (display := _display()):
        return False
    if name.startswith("mouse"):
        return bool(display.screen().root.query_pointer().mask & X.Button1Mask << int(name[-1]) - 1)
    return is_held(display.keysym_to_keycode(keysym_of(name.lower() if len(name) == 1 else name)))


@cache
def _display() -> Any:
    try:
        return Display()
    except (error.DisplayError, error.XauthError, OSError):
        return None
