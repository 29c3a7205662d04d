"""Keys as Linux numbers them (evdev codes), and as a KeyMonitor names them."""

from dataclasses import dataclass

from ...base.keys import KeyCode, Modifier, Modifiers
from . import xkb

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


def mask_of(held: Modifiers) -> int:
    return sum(_MASKS[modifier] for modifier in held)


def held_in(mask: int) -> Modifiers:
    return frozenset(modifier for modifier, bit in _MASKS.items() if mask & bit)


def keysym_and_code(key: KeyCode | str, held: Modifiers) -> tuple[int, int]:
    """A character has the code of its key in the US layout, or 0."""
    if isinstance(key, KeyCode):
        return xkb.keysym_named(NAMED[key][1]), NAMED[key][0]
    shown = key.upper()[0] if Modifier.SHIFT in held else key
    return xkb.keysym_of(shown), US_CODES.get(key.lower(), 0)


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
        """What it types: "\\b" for Backspace, and nothing for a shortcut or a key that moves."""
        typed = xkb.character_of(self.keysym)
        return typed if not self.is_shortcut and (typed == "\b" or typed.isprintable()) else ""

    @property
    def name(self) -> str:
        """Such as "Ctrl+1". Its key is that of the US layout where the user's has no such key."""
        key = xkb.name_of(self.keysym)
        us_key = _US_KEYS.get(self.code, key)
        if self.code in _KEYPAD and key.startswith("KP_"):
            key = f"Num+{_KEYPAD[self.code]}"
        elif self.is_shortcut and (us_key.isdigit() or not self._is_latin):
            key = us_key
        modifiers = [modifier.title() for modifier in _MASKS if modifier in self.held]
        return "+".join([*modifiers, key[:1].upper() + key[1:]])

    @property
    def _is_latin(self) -> bool:
        return xkb.character_of(self.keysym).isascii()
