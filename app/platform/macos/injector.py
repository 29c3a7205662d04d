"""Key events, through Quartz. Modifiers are flags on them, and never keys that could stick."""

import Quartz
from PySide6.QtCore import Signal

from ...base.keys import KeyCode, Modifiers
from ..fallback import KeyInjector
from .keys import FLAGS, NAMED, key_code

OWN_EVENT = 0x466F7265  # the user data of the events that Foreword sends


class MacInjector(KeyInjector):
    sent = Signal()

    def __init__(self) -> None:
        super().__init__()
        # A state of its own, so that the Control of a pick by Ctrl+1 is not added to what it types.
        self._source = Quartz.CGEventSourceCreate(Quartz.kCGEventSourceStatePrivate)

    def type(self, text: str) -> None:
        """One character an event: programs cut longer strings short."""
        for character in text:
            if named := {"\n": "enter", "\t": "tab"}.get(character):
                self._post(NAMED[named])
            else:
                self._post(0, text=character)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        flags = sum(FLAGS[modifier] for modifier in held)
        code = key_code(key, flags)
        if code is None:
            self.type(key)
        else:
            self._post(code, flags)

    def _post(self, code: int, flags: int = 0, text: str = "") -> None:
        for down in True, False:
            event = Quartz.CGEventCreateKeyboardEvent(self._source, code, down)
            Quartz.CGEventSetFlags(event, flags)
            Quartz.CGEventSetIntegerValueField(event, Quartz.kCGEventSourceUserData, OWN_EVENT)
            if text:
                units = len(text.encode("utf-16-le", "replace")) // 2
                Quartz.CGEventKeyboardSetUnicodeString(event, units, text)
            Quartz.CGEventPost(Quartz.kCGHIDEventTap, event)
        self.sent.emit()
