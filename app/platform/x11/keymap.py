"""The X keymap, with spare keys lent to the characters that the layout lacks."""

from collections.abc import Collection
from typing import Any

from Xlib import XK, X, Xatom

from .. import xkb

BLANK_KEY = 8  # the lowest code, which no keyboard has
_GROUP_SHIFT = 13
GROUP_MASK = 3 << _GROUP_SHIFT  # the bits of a state that say which of several layouts is in use
MODIFIER_KEYS = {*range(XK.XK_Shift_L, XK.XK_Hyper_R + 1), 0xFE03}  # the last is AltGr
_LENT = "_FOREWORD_LENT_KEYS"  # on the root window, so that keys lent before a kill are found again
_NAMES = {"backspace": "BackSpace", "enter": "Return", "Space": "space"}
_NAMES |= {"\n": "Return", "\t": "Tab"}
_NAMES |= {"Backspace": "BackSpace", "PgUp": "Prior", "PgDown": "Next", "Del": "Delete"}
_NAMES |= {"ctrl": "Control_L", "shift": "Shift_L", "alt": "Alt_L", "super": "Super_L"}


def layout_group(state: int) -> int:
    return (state & GROUP_MASK) >> _GROUP_SHIFT


def keysym_of(key: str) -> int:
    if len(key) == 1 and key not in _NAMES:
        return xkb.keysym_of(key)
    name = _NAMES.get(key, key)
    return int(XK.string_to_keysym(name) or XK.string_to_keysym(name.title()))


class Keymap:
    def __init__(self, display: Any) -> None:
        self._display = display
        self._root = display.screen().root
        self._property = display.intern_atom(_LENT)
        noted = self._root.get_full_property(self._property, Xatom.CARDINAL)
        pairs = list(noted.value) if noted else []
        # Keysyms by code, the one that was used longest ago first.
        self._lent = dict[int, int](zip(pairs[::2], pairs[1::2], strict=False))
        self.read()

    def read(self) -> None:
        info = self._display.display.info
        count = info.max_keycode - info.min_keycode + 1
        rows = self._display.get_keyboard_mapping(info.min_keycode, count)
        self.keysyms = {code: list(row) for code, row in enumerate(rows, info.min_keycode)}
        self._lent = {code: sym for code, sym in self._lent.items() if self.keysyms[code][0] == sym}
        self._places: dict[int, tuple[int, bool]] = {}
        for level in 1, 0:
            for code, row in sorted(self.keysyms.items(), reverse=True):
                if row[level] and code not in self._lent:
                    self._places[row[level]] = code, bool(level)

    def code(self, key: str) -> int:
        """Return the code of a key that every layout has."""
        return self._places.get(keysym_of(key), (0, False))[0]

    def held(self) -> set[int]:
        """Return the codes of the keys that are down."""
        bits = int.from_bytes(bytes(self._display.query_keymap()), "little")
        return {code for code in self.keysyms if bits >> code & 1}

    def place(
        self, key: str, first_group: bool, unread: Collection[int]
    ) -> tuple[int, bool] | None:
        """Find or lend a key. Return its code and whether it needs Shift, or None if none is free.

        The keys in `unread` keep their meaning.
        """
        keysym = keysym_of(key)
        if self._is_in_layout(key, first_group):
            return self._places[keysym]
        if code := next((code for code, lent in self._lent.items() if lent == keysym), None):
            self._lent[code] = self._lent.pop(code)
        elif code := next((code for code in self._spare() if code not in unread), None):
            self._lent.pop(code, None)
            self._lent[code] = keysym
            self._note_lent()
            self._define(code, keysym)
        return (code, False) if code else None

    def lacks(self, key: str, first_group: bool) -> bool:
        """Return True if `place` would have to lend a key."""
        return not (self._is_in_layout(key, first_group) or keysym_of(key) in self._lent.values())

    def is_lent(self, code: int) -> bool:
        return code in self._lent

    @property
    def has_spare_keys(self) -> bool:
        return bool(self._spare())

    def take_back(self, unread: Collection[int]) -> None:
        """Make the lent keys blank again. Those in `unread` are left for Foreword's next run."""
        for code in self._lent.keys() - set(unread):
            del self._lent[code]
            self._define(code, X.NoSymbol)
        self._note_lent()

    def _is_in_layout(self, key: str, first_group: bool) -> bool:
        return keysym_of(key) in self._places and (first_group or len(key) > 1 or key.isspace())

    def _spare(self) -> list[int]:
        """Return the keys that can be lent, in the order in which they should be."""
        blank = [code for code, row in self.keysyms.items() if code > BLANK_KEY and not any(row)]
        return [*blank, *self._lent]

    def _define(self, code: int, keysym: int) -> None:
        self.keysyms[code] = [keysym, keysym]
        self._display.change_keyboard_mapping(code, [(keysym, keysym)])

    def _note_lent(self) -> None:
        if noted := [number for pair in self._lent.items() for number in pair]:
            self._root.change_property(self._property, Xatom.CARDINAL, 32, noted)
        else:
            self._root.delete_property(self._property)
