"""The keys and buttons that Foreword takes from every program."""

from collections.abc import Collection
from itertools import product
from typing import Any

from Xlib import X

from .keymap import Keymap

NUM_LOCK = X.Mod2Mask
_LOCKS = (0, X.LockMask, NUM_LOCK, X.LockMask | NUM_LOCK)
_MASKS = {"Shift": X.ShiftMask, "Ctrl": X.ControlMask, "Alt": X.Mod1Mask, "Super": X.Mod4Mask}
_HELD = sum(_MASKS.values())
_ASYNC = X.GrabModeAsync, X.GrabModeAsync


class Grabs:
    def __init__(self, display: Any, keymap: Keymap) -> None:
        self._root = display.screen().root
        self._unmapped = self._root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)
        self._keymap = keymap
        self._keys: dict[tuple[int, int], str] = {}  # their names, by code and modifiers
        self._known = dict(self._keys)  # and those of earlier ones, whose events may be on the way
        self.buttons: dict[int, str] = {}

    def replace(self, names: Collection[str]) -> None:
        self.set_keys(False)
        for number, locks in product(self.buttons, _LOCKS):
            self._root.ungrab_button(number, locks)
        chords = {self._chord(name): name for name in names if "mouse" not in name}
        self._keys = {chord: name for chord, name in chords.items() if chord[0]}  # 0 is any key
        self._known |= self._keys
        self.buttons = {int(name[-1]): name for name in names if "mouse" in name}
        self.set_keys(True)
        events = X.ButtonPressMask | X.ButtonReleaseMask
        for number, locks in product(self.buttons, _LOCKS):
            self._root.grab_button(number, locks, False, events, *_ASYNC, X.NONE, X.NONE)

    def set_keys(self, on: bool) -> None:
        for (code, held), locks in product(self._keys, _LOCKS):
            if on:
                self._root.grab_key(code, held | locks, False, *_ASYNC)
            else:
                self._root.ungrab_key(code, held | locks)

    def is_held_by_another(self) -> bool:
        """Return True if a lock screen, a password prompt or a menu has the whole keyboard.

        A grab for a window that is not shown always fails, and X says why.
        """
        status = self._unmapped.grab_keyboard(False, *_ASYNC, X.CurrentTime)
        return bool(status == X.AlreadyGrabbed)

    def name_of(self, code: int, state: int) -> str | None:
        return self._known.get((code, state & _HELD))

    def _chord(self, name: str) -> tuple[int, int]:
        *modifiers, key = name.split("+")
        if "Num" in modifiers:
            key = f"KP_{key}"
        code = self._keymap.code(key.lower() if len(key) == 1 else key)
        return code, sum(_MASKS.get(modifier, 0) for modifier in modifiers)
