"""Key events through virtual-keyboard-v1, with a keymap made for the characters at hand."""

import os
import time
from collections.abc import Iterator

from ...base.keys import NO_MODIFIERS, KeyCode, Modifiers
from ..injector import ACTING
from ..xkb import CODE_OFFSET, NAMED, TEXT_FORMAT, US_CODES, keysym_of, mask_of
from .client import Proxy

_AS_KEYS = ACTING | {" ": KeyCode.SPACE, "\b": KeyCode.BACKSPACE}
_KEYMAP = """xkb_keymap {{
xkb_keycodes {{ minimum = 8; maximum = 255; {codes} }};
xkb_types {{ include "complete" }};
xkb_compat {{ include "complete" }};
xkb_symbols {{ {symbols} }};
}};"""


def with_places(text: str) -> Iterator[tuple[str, dict[str, int]]]:
    """Split the text into runs, each with a key for every character in it.

    Some programs go by a key's place and not by its keysym. So a character stays where the US
    layout has it, and others borrow only keys that type a character there.
    """
    while text:
        needed: dict[str, None] = {}
        end = 0
        while end < len(text) and (len(needed) < len(US_CODES) or text[end] in needed):
            if text[end] not in _AS_KEYS:
                needed[text[end]] = None
            end += 1
        places = dict(US_CODES)
        spare = [key for key in US_CODES if key not in needed]
        for character in needed:
            if character not in places:
                places[character] = places.pop(spare.pop())
        yield text[:end], places
        text = text[end:]


def keymap_of(places: dict[str, int]) -> bytes:
    keysyms = dict(NAMED.values())
    keysyms |= {code: f"{keysym_of(character):#x}" for character, code in places.items()}
    codes = [f"<K{code}> = {code + CODE_OFFSET};" for code in keysyms]
    symbols = [f"key <K{code}> {{ [ {keysym} ] }};" for code, keysym in keysyms.items()]
    return _KEYMAP.format(codes=" ".join(codes), symbols=" ".join(symbols)).encode() + b"\0"


class VirtualKeyboard:
    def __init__(self, factory: Proxy, seat: Proxy) -> None:
        interface = "zwp_virtual_keyboard_v1"
        self._proxy = factory.create("create_virtual_keyboard", interface, seat, None)
        self._keymap = b""
        self.set_keymap(keymap_of(US_CODES))

    def type(self, text: str, held: Modifiers = NO_MODIFIERS) -> None:
        """Type text, which may hold "\\b" for Backspace."""
        for run, places in with_places(text):
            self.set_keymap(keymap_of(places))
            for character in run:
                self._tap(places.get(character) or NAMED[_AS_KEYS[character]][0], held)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        if isinstance(key, KeyCode):
            self._tap(NAMED[key][0], held)
        else:
            self.type(key, held)

    def set_keymap(self, keymap: bytes) -> None:
        if keymap != self._keymap:
            self._keymap = keymap
            with os.fdopen(os.memfd_create("keymap"), "wb", buffering=0) as file:
                file.write(keymap)
                self._proxy.send("keymap", TEXT_FORMAT, file.fileno(), len(keymap))

    def set_modifiers(self, depressed: int, latched: int, locked: int, group: int) -> None:
        self._proxy.send("modifiers", depressed, latched, locked, group)

    def send_key(self, code: int, down: bool) -> None:
        self._proxy.send("key", time.monotonic_ns() // 10**6 % 2**32, code, down)

    def close(self) -> None:
        self._proxy.destroy()

    def _tap(self, code: int, held: Modifiers) -> None:
        if held:
            self.set_modifiers(mask_of(held), 0, 0, 0)
        self.send_key(code, True)
        self.send_key(code, False)
        if held:
            self.set_modifiers(0, 0, 0, 0)
