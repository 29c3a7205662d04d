"""The field of an input method's context, with the edits that the program has yet to confirm."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from itertools import count

from PySide6.QtCore import QObject, QTimer

from ...base.keys import KeyCode, Modifier, Modifiers
from ..base import Field, KeyMonitor
from .context import InputContext, InputMethod, Purpose, Surrounding

_KEPT = 4000  # characters; as many as Wayland lets a program tell
_CONFIRMING_MS = 400  # by eye: after so long, what the program tells wins over what was expected
_MOST_BEHIND = 32  # edits; by eye
_KEYS = {"\n": KeyCode.ENTER, "\t": KeyCode.TAB}  # a program may do more with these than insert


class MethodText(QObject):
    """A FieldReader and its KeySender."""

    def __init__(self, method: InputMethod, monitor: KeyMonitor) -> None:
        super().__init__()
        self._method, self._monitor = method, monitor
        self._ids = count(1)
        self._context_id: int | None = None
        self._field: Field | None = None
        self._outdated: deque[str] = deque(maxlen=_MOST_BEHIND)  # `before`, ahead of each edit
        self._changed: Callable[[Field | None], None] | None = None
        self._confirming = QTimer(self, singleShot=True, interval=_CONFIRMING_MS)
        self._confirming.timeout.connect(self._update)
        method.changed.connect(self._update)
        monitor.passed.connect(self._passed)
        monitor.disturbed.connect(self._begin_anew)
        self._update()

    @property
    def is_busy(self) -> bool:
        return self._method.is_busy

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        changed(self._field)

    def forget(self) -> None:
        self._method.drop_text()
        self._begin_anew()

    def replace(self, field: Field, erase: int, text: str) -> bool:
        if not self._field or (field.id, field.before) != (self._field.id, self._field.before):
            return False
        if erase and self._monitor.is_behind:
            return False
        self._method.commit(field.before, erase, text)
        self._expect(erase, text)
        return True

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        key = " " if key == KeyCode.SPACE and not held else _KEYS.get(key, key)
        if self._field and not held and not isinstance(key, KeyCode):
            self.replace(self._field, 0, key)
            return
        self._method.press(key, held)
        if key == KeyCode.BACKSPACE and held <= {Modifier.SHIFT}:
            self._expect(1, "")
        else:
            self._begin_anew()

    def _begin_anew(self) -> None:
        self._context_id = None
        self._update()

    def _passed(self, character: str) -> None:
        if character == "\b":
            self._expect(1, "")
        else:
            self._expect(0, character)

    def _expect(self, erase: int, text: str) -> None:
        if self._field and not self._field.password:
            before = self._field.before
            self._outdated.append(before)
            before = before[: max(0, len(before) - erase)] + text
            self._confirming.start()
            self._report(replace(self._field, before=before[-_KEPT:]))

    def _update(self) -> None:
        context = self._method.context
        field = self._field
        if context is None:
            self._context_id = None
            self._report(None)
            return
        if field is None or context.id != self._context_id:
            self._context_id = context.id
            self._stop_expecting()
            field = Field(next(self._ids))
        if context.text and self._is_current(context.text, field):
            self._stop_expecting()
            before, after = context.text.before[-_KEPT:], context.text.after[:_KEPT]
            field = replace(field, before=before, after=after, is_read=True, knows_start=True)
        self._report(_described(field, context))

    def _is_current(self, told: Surrounding, expected: Field) -> bool:
        """Through IBus, GTK tells the text as a key moves, which may be before it has taken it."""
        if told.ends_as(expected.before):
            return True
        return not self._confirming.isActive() and not any(map(told.ends_as, self._outdated))

    def _stop_expecting(self) -> None:
        self._confirming.stop()
        self._outdated.clear()

    def _report(self, field: Field | None) -> None:
        if field != self._field:
            self._field = field
            if self._changed:
                self._changed(field)


def _described(field: Field, context: InputContext) -> Field:
    """A field is known to be no password only once it has told some text."""
    text = context.text
    if context.is_password or (field.password and not text):
        return Field(field.id, password=True, caret=context.caret, program=context.program)
    has_told = field.password is False or bool(text and text.before + text.after)
    return replace(
        field,
        password=False if has_told and context.purpose == Purpose.TEXT else None,
        certain=field.is_read and not (text and text.has_selection),
        caret=context.caret,
        program=context.program,
        is_terminal=context.purpose == Purpose.TERMINAL,
    )
