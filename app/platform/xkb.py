"""Keys by their evdev codes and by a KeyMonitor's names, and layouts through libxkbcommon."""

import ctypes
import os
from ctypes import c_char_p, c_int, c_size_t, c_uint32, c_void_p
from dataclasses import dataclass
from functools import cache
from typing import Any

from ..base.keys import KeyCode, Modifier, Modifiers

CODE_OFFSET = 8  # from evdev's codes to XKB's
TEXT_FORMAT = 1
_EFFECTIVE_MODIFIERS = 8
_NO_SEQUENCE = 0
_LONGEST = 64  # bytes, of a keysym's name or of what a sequence composes
_FUNCTIONS: dict[str, tuple[Any, ...]] = {  # the result, then the arguments
    "xkb_context_new": (c_void_p, c_int),
    "xkb_keysym_to_utf32": (c_uint32, c_uint32),
    "xkb_utf32_to_keysym": (c_uint32, c_uint32),
    "xkb_keysym_get_name": (c_int, c_uint32, c_char_p, c_size_t),
    "xkb_keysym_from_name": (c_uint32, c_char_p, c_int),
    "xkb_keymap_new_from_string": (c_void_p, c_void_p, c_char_p, c_int, c_int),
    "xkb_keymap_unref": (None, c_void_p),
    "xkb_state_new": (c_void_p, c_void_p),
    "xkb_state_unref": (None, c_void_p),
    "xkb_state_update_mask": (c_int, c_void_p, *[c_uint32] * 6),
    "xkb_state_key_get_one_sym": (c_uint32, c_void_p, c_uint32),
    "xkb_state_serialize_mods": (c_uint32, c_void_p, c_int),
    "xkb_compose_table_new_from_locale": (c_void_p, c_void_p, c_char_p, c_int),
    "xkb_compose_state_new": (c_void_p, c_void_p, c_int),
    "xkb_compose_state_feed": (c_int, c_void_p, c_uint32),
    "xkb_compose_state_reset": (None, c_void_p),
    "xkb_compose_state_get_status": (c_int, c_void_p),
    "xkb_compose_state_get_utf8": (c_int, c_void_p, c_char_p, c_size_t),
}
_US_ROWS = {2: "1234567890-=", 16: "qwertyuiop[]", 30: "asdfghjkl;'`", 43: "\\zxcvbnm,./"}
US_CODES = {key: code for first, row in _US_ROWS.items() for code, key in enumerate(row, first)}
NAMED = {  # the code, and the keysym's name
    KeyCode.ESCAPE: (1, "Escape"),
    KeyCode.BACKSPACE: (14, "BackSpace"),
    KeyCode.TAB: (15, "Tab"),
    KeyCode.ENTER: (28, "Return"),
    KeyCode.SPACE: (57, "space"),
    KeyCode.UP: (103, "Up"),
    KeyCode.LEFT: (105, "Left"),
    KeyCode.RIGHT: (106, "Right"),
    KeyCode.DOWN: (108, "Down"),
    KeyCode.DELETE: (111, "Delete"),
}
_MASKS = {Modifier.CTRL: 4, Modifier.ALT: 8, Modifier.SHIFT: 1, Modifier.SUPER: 64}
_US_KEYS = {code: key for key, code in US_CODES.items()}
_KEYPAD = {code: digit for digit, code in enumerate((82, 79, 80, 81, 75, 76, 77, 71, 72, 73))}
_MODIFIER_KEYSYMS = *range(0xFFE1, 0xFFEF), *range(0xFE01, 0xFE14), 0xFF7E, 0xFF7F


@cache
def _library() -> ctypes.CDLL:
    library = ctypes.CDLL("libxkbcommon.so.0")
    for name, (result, *arguments) in _FUNCTIONS.items():
        function = getattr(library, name)
        function.restype, function.argtypes = result, arguments
    return library


@cache
def _context() -> int:
    return int(_library().xkb_context_new(0))


def character_of(keysym: int) -> str:
    return chr(_library().xkb_keysym_to_utf32(keysym)).strip("\0")


def keysym_of(character: str) -> int:
    return int(_library().xkb_utf32_to_keysym(ord(character)))


def keysym_named(name: str) -> int:
    return int(_library().xkb_keysym_from_name(name.encode(), 0))


def name_of(keysym: int) -> str:
    name = ctypes.create_string_buffer(_LONGEST)
    _library().xkb_keysym_get_name(keysym, name, _LONGEST)
    return name.value.decode()


class XkbLayout:
    """A keymap, with the modifiers that are held."""

    def __init__(self, keymap: bytes) -> None:
        compiled = _library().xkb_keymap_new_from_string(_context(), keymap, TEXT_FORMAT, 0)
        self._state = _library().xkb_state_new(compiled)
        _library().xkb_keymap_unref(compiled)

    @property
    def mask(self) -> int:
        return int(_library().xkb_state_serialize_mods(self._state, _EFFECTIVE_MODIFIERS))

    def set_modifiers(self, depressed: int, latched: int, locked: int, group: int) -> None:
        _library().xkb_state_update_mask(self._state, depressed, latched, locked, 0, 0, group)

    def keysym(self, code: int) -> int:
        return int(_library().xkb_state_key_get_one_sym(self._state, code + CODE_OFFSET))

    def close(self) -> None:
        _library().xkb_state_unref(self._state)


@cache
def _compose_table() -> int | None:
    chosen = [os.environ.get(name) for name in ("LC_ALL", "LC_CTYPE", "LANG")]
    locale = next(filter(None, chosen), "C")
    table: int | None = _library().xkb_compose_table_new_from_locale(_context(), locale.encode(), 0)
    return table


class Composer:
    """Dead keys and the Compose key, by the sequences of the user's locale and ~/.XCompose."""

    def __init__(self) -> None:
        table = _compose_table()
        self._state = _library().xkb_compose_state_new(table, 0) if table else None

    def feed(self, keysym: int) -> str | None:
        """Take a key, and return what its sequence has typed so far. None: it is in no sequence."""
        if not self._state:
            return None
        _library().xkb_compose_state_feed(self._state, keysym)
        if _library().xkb_compose_state_get_status(self._state) == _NO_SEQUENCE:
            return None
        typed = ctypes.create_string_buffer(_LONGEST)
        _library().xkb_compose_state_get_utf8(self._state, typed, _LONGEST)
        return typed.value.decode(errors="ignore")

    def reset(self) -> None:
        if self._state:
            _library().xkb_compose_state_reset(self._state)


def mask_of(held: Modifiers) -> int:
    return sum(_MASKS[modifier] for modifier in held)


def held_in(mask: int) -> Modifiers:
    return frozenset(modifier for modifier, bit in _MASKS.items() if mask & bit)


def keysym_and_code(key: KeyCode | str, held: Modifiers) -> tuple[int, int]:
    """Return a key's keysym and code. A character has that of the US layout's key, or 0."""
    if isinstance(key, KeyCode):
        return keysym_named(NAMED[key][1]), NAMED[key][0]
    shown = key.upper()[0] if Modifier.SHIFT in held else key
    return keysym_of(shown), US_CODES.get(key.lower(), 0)


@dataclass(frozen=True)
class KeyPress:
    code: int
    keysym: int
    held: Modifiers

    @property
    def is_modifier(self) -> bool:
        return self.keysym in _MODIFIER_KEYSYMS

    @property
    def is_shortcut(self) -> bool:
        return not self.held <= {Modifier.SHIFT}

    @property
    def character(self) -> str:
        """The text that it types: "\\b" for Backspace, and none for a shortcut or an arrow."""
        typed = character_of(self.keysym)
        return typed if not self.is_shortcut and (typed == "\b" or typed.isprintable()) else ""

    @property
    def name(self) -> str:
        """The key's name, such as "Ctrl+1", by the US layout where the user's has no such key."""
        key = name_of(self.keysym)
        us_key = _US_KEYS.get(self.code, key)
        if self.code in _KEYPAD and key.startswith("KP_"):
            key = f"Num+{_KEYPAD[self.code]}"
        elif self.is_shortcut and (us_key.isdigit() or not self._is_latin):
            key = us_key
        modifiers = [modifier.title() for modifier in _MASKS if modifier in self.held]
        return "+".join([*modifiers, key[:1].upper() + key[1:]])

    @property
    def _is_latin(self) -> bool:
        return character_of(self.keysym).isascii()
