"""The text of a standard edit control, by its window messages."""

import ctypes
import re
from ctypes import byref, c_size_t, c_void_p
from ctypes.wintypes import DWORD, HWND
from dataclasses import replace

from ..base import Field
from ..polled import AFTER, BEFORE, field_with_text
from .win32 import class_of, dll

_CLASSES = re.compile(r"Edit|TEdit|TMemo|WindowsForms10\.EDIT\..*", re.IGNORECASE)
_WM_GETTEXT, _EM_GETSEL, _EM_GETPASSWORDCHAR = 0x0D, 0xB0, 0xD2
_GWL_STYLE, _ES_MULTILINE, _ES_PASSWORD, _ES_READONLY = -16, 0x4, 0x20, 0x800
_SMTO_ABORTIFHUNG = 2
_PATIENCE_MS = 200  # by eye
_FARTHEST = 2_000_000  # UTF-16 units: the control gives its text only from the start


def read_control(window: int) -> Field | None:
    """None for another kind of window. Raises OSError if it does not answer."""
    if not _CLASSES.fullmatch(class_of(window)):
        return None
    style = dll.user32.GetWindowLongW(HWND(window), _GWL_STYLE)
    if style & _ES_PASSWORD or _ask(window, _EM_GETPASSWORDCHAR):
        return Field(0, password=True)
    if style & _ES_READONLY:
        return Field(0, takes_text=False)
    first, last = DWORD(), DWORD()
    _ask(window, _EM_GETSEL, byref(first), byref(last))
    start, end = sorted([first.value, last.value])
    if end > _FARTHEST:
        return Field(0, password=False)
    room = end + AFTER + 1
    units = ctypes.create_string_buffer(2 * room)
    length = _ask(window, _WM_GETTEXT, c_void_p(room), units)

    def text(begin: int, stop: int) -> str:
        return units.raw[2 * max(0, begin) : 2 * min(stop, length)].decode("utf-16-le", "ignore")

    before, after = text(start - BEFORE, start), text(end, length)
    field = field_with_text(before, after, start <= BEFORE, start != end)
    return replace(field, is_multiline=bool(style & _ES_MULTILINE))


def _ask(window: int, message: int, first: object = None, second: object = None) -> int:
    answer = c_size_t()
    if not dll.user32.SendMessageTimeoutW(
        HWND(window), message, first, second, _SMTO_ABORTIFHUNG, _PATIENCE_MS, byref(answer)
    ):
        raise TimeoutError
    return answer.value
