"""The focused field, as UI Automation tells it: in browsers, Office, and Qt and WinUI programs."""

from contextlib import suppress
from dataclasses import replace

from PySide6.QtCore import QRect

from ..base import Field
from ..polled import AFTER, BEFORE, field_with_text
from ..secrecy import names_a_secret
from .com import END, START, Element, TextRange

_CONTROL_TYPE, _IS_PASSWORD, _IS_READ_ONLY = 30003, 30019, 40015
_EDIT, _DOCUMENT = 50004, 50030
# Button, CheckBox, Hyperlink, MenuItem, RadioButton, Slider, TabItem and TreeItem
_TAKE_NO_TEXT = {50000, 50002, 50005, 50011, 50013, 50015, 50019, 50024}


def read_element(element: Element) -> Field:
    """Any element denies being a password, so that is believed only of one that holds text."""
    is_password = element.property(_IS_PASSWORD)
    if is_password:
        return Field(0, password=True)
    kind = element.property(_CONTROL_TYPE)
    if kind in _TAKE_NO_TEXT:
        return Field(0, takes_text=False)
    with suppress(OSError):
        if kind == _EDIT and names_a_secret(element.name()):
            return Field(0, password=True)
    denial = None if is_password is None else False
    try:
        field = _read_text(element.selection())
        return replace(field, password=denial, is_multiline=kind == _DOCUMENT)
    except OSError:  # it has no text pattern, or no caret
        return Field(0, password=denial if kind == _EDIT else None)


def _read_text(selection: TextRange) -> Field:
    if selection.attribute(_IS_READ_ONLY):
        return Field(0, takes_text=False)
    before = selection.beside(START, BEFORE).text()
    after = selection.beside(END, AFTER).text()
    field = field_with_text(before, after, len(before) < BEFORE, not selection.is_empty())
    with suppress(OSError):
        return replace(field, caret=_caret(selection, field.before))
    return field


def _caret(selection: TextRange, before: str) -> QRect | None:
    """An empty range has no bounds in most programs, so a character beside it stands in."""
    starts_line = not before or before.endswith("\n")
    bounds = selection.beside(END if starts_line else START, 1).bounds()
    if len(bounds) < 4:
        return None
    left, top, width, height = map(round, bounds[:4])
    return QRect(left if starts_line else left + width, top, 1, height)
