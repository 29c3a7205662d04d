"""Key events, through SendInput. The hooks keep those of one call together."""

import ctypes
import struct
from collections.abc import Callable, Sequence
from ctypes import byref, c_ssize_t
from ctypes.wintypes import DWORD, HANDLE, HWND

from PySide6.QtCore import Signal

from ....engine.base.translation import tr
from ...base.keys import KeyCode, Modifiers
from ..injector import KeyInjector
from .hooks import ALT, COUNT, CTRL, ERASES, LAST, OWN, SHIFT, UNASSIGNED, WINDOWS
from .win32 import dll, foreground, process_of

MODIFIERS = {"shift": SHIFT, "ctrl": CTRL, "alt": ALT, "super": WINDOWS}
_NAMED = {"backspace": 8, "tab": 9, "enter": 13, "return": 13, "escape": 27, "space": 32}
_NAMED |= {"pause": 0x13, "left": 0x25, "up": 0x26, "right": 0x27, "down": 0x28, "delete": 0x2E}
_NAMED |= {"pgup": 0x21, "pgdown": 0x22, "end": 0x23, "home": 0x24, "del": 0x2E}
_NAMED |= {"mouse1": 1, "mouse2": 4, "mouse3": 2, "mouse8": 5, "mouse9": 6}
_NAMED |= {f"f{number}": 0x6F + number for number in range(1, 25)}
_NAMED |= {f"num+{digit}": 0x60 + digit for digit in range(10)}
_INPUT_KEYBOARD = 1
_EXTENDED, _KEY_UP, _UNICODE = 1, 2, 4
_QUERY_LIMITED_INFORMATION, _TOKEN_QUERY, _TOKEN_ELEVATION = 0x1000, 8, 20
_SIDED_MODIFIERS = (*range(0xA0, 0xA6), 0x5B, 0x5C)  # left and right: Shift, Ctrl, Alt, Windows
_EXTENDED_KEYS = {*range(0x25, 0x29), 0x2E, 0x5B, 0x5C, 0xA3, 0xA5}
_NO_KEY = 0xFF


def key_code(name: str) -> int:
    """Return a key's virtual-key code. A Latin letter has its capital's, in every layout."""
    if len(name) > 1:
        return _NAMED.get(name.lower(), 0)  # which is no key
    if name.isascii() and name.isalnum():
        return ord(name.upper())
    thread = dll.user32.GetWindowThreadProcessId(HWND(foreground().active), None)
    layout = c_ssize_t(dll.user32.GetKeyboardLayout(thread))
    return int(dll.user32.VkKeyScanExW(ord(name), layout)) & 0xFF


def chord(name: str) -> list[int]:
    """Return the key's code, then those of its modifiers in order.

    >>> chord("Ctrl+Alt+P"), chord("Num+1")
    ([80, 17, 18], [97])
    """
    modifiers = []
    while (first := name.partition("+")[0].lower()) in MODIFIERS:
        modifiers.append(MODIFIERS[first])
        name = name.partition("+")[2]
    return [key_code(name), *sorted(modifiers)]


class KeyInput(ctypes.Structure):
    """INPUT with its KEYBDINPUT, padded to the size of the union's MOUSEINPUT."""

    class Keyboard(ctypes.Structure):
        _fields_ = (
            ("key", ctypes.c_uint16),
            ("scan", ctypes.c_uint16),
            ("flags", ctypes.c_uint32),
            ("time", ctypes.c_uint32),
            ("extra", ctypes.c_size_t),
        )

    _fields_ = (("type", ctypes.c_uint32), ("keyboard", Keyboard), ("padding", ctypes.c_byte * 8))


class WindowsInjector(KeyInjector):
    sent = Signal()

    def __init__(self, keys_heard: Callable[[], int] = int) -> None:
        super().__init__()
        self._keys_heard = keys_heard

    def type(self, text: str) -> None:
        self.replace(0, text)

    def replace(self, erase: int, text: str, before: str = "") -> None:
        self._send(_chord([key_code(KeyCode.BACKSPACE)]) * erase + _text(text), erase > 0)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        code = key_code(key)
        if code == _NO_KEY:
            self.type(key)
        else:
            self._send(_chord([*sorted(MODIFIERS[modifier] for modifier in held), code]))

    def _send(self, events: list[KeyInput], erases: bool = False) -> None:
        if not events:
            return
        if _target_is_elevated():  # SendInput would drop the keys, and say nothing
            self.failed.emit(tr("Windows lets no keys reach a program that runs as administrator."))
            return
        events = _with_modifiers_lifted(events)
        array = (KeyInput * len(events))(*events)
        for event in array:
            event.keyboard.extra = OWN | (ERASES if erases else 0) | self._keys_heard() & COUNT
        array[-1].keyboard.extra |= LAST
        if dll.user32.SendInput(len(events), array, ctypes.sizeof(KeyInput)) != len(events):
            self.failed.emit(tr("Windows did not take the keys."))
        self.sent.emit()


def _event(key: int, scan: int, flags: int) -> KeyInput:
    return KeyInput(_INPUT_KEYBOARD, KeyInput.Keyboard(key, scan, flags))


def _key(code: int, flags: int = 0) -> KeyInput:
    """Make a key event, with the scan code that browsers and remote desktops go by."""
    extended = _EXTENDED if code in _EXTENDED_KEYS else 0
    return _event(code, dll.user32.MapVirtualKeyW(code, 0), flags | extended)


def _chord(codes: Sequence[int]) -> list[KeyInput]:
    return [*map(_key, codes), *(_key(code, _KEY_UP) for code in reversed(codes))]


def _text(text: str) -> list[KeyInput]:
    events = []
    for character in text:
        if character in "\n\t":
            events += _chord([key_code("enter" if character == "\n" else "tab")])
            continue
        for (unit,) in struct.iter_unpack("<H", character.encode("utf-16-le", "replace")):
            events += (_event(0, unit, _UNICODE | up) for up in (0, _KEY_UP))
    return events


def _with_modifiers_lifted(events: list[KeyInput]) -> list[KeyInput]:
    """Lift the user's modifiers meanwhile: with the Ctrl of Ctrl+1, Backspace takes a word."""
    held = [code for code in _SIDED_MODIFIERS if dll.user32.GetAsyncKeyState(code) & 0x8000]
    if not held:
        return events
    no_menu = _chord([UNASSIGNED])
    lifted = [_key(code, _KEY_UP) for code in held]
    return [*no_menu, *lifted, *events, *map(_key, held), *no_menu]


def _target_is_elevated() -> bool:
    kernel, security = dll.kernel32, dll.advapi32
    process_id = process_of(foreground().active)
    process = HANDLE(kernel.OpenProcess(_QUERY_LIMITED_INFORMATION, False, process_id))
    token, elevated, size = HANDLE(), DWORD(), DWORD()
    if process and security.OpenProcessToken(process, _TOKEN_QUERY, byref(token)):
        security.GetTokenInformation(token, _TOKEN_ELEVATION, byref(elevated), 4, byref(size))
        kernel.CloseHandle(token)
    kernel.CloseHandle(process)
    return bool(elevated.value) and not dll.shell32.IsUserAnAdmin()
