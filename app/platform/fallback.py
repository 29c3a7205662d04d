"""Where a field cannot be read, what was sent to it stands in for its text."""

from collections.abc import Callable
from dataclasses import replace

from PySide6.QtCore import QObject, QTimer, Signal

from ..base.keys import NO_MODIFIERS, KeyCode, Modifier, Modifiers
from .base import Field, FocusControl, KeyMonitor
from .erasing import Erasure, by_letters
from .programs import is_terminal

_REMEMBERED = 4000  # characters; a few paragraphs, chosen by eye
_FOCUS_POLL_MS = 300  # by eye; the focus is also checked before anything is sent


class KeyInjector(QObject):
    """A system's way to make key events, for whichever window has the focus."""

    failed = Signal(str)

    @property
    def is_busy(self) -> bool:
        return False

    def type(self, text: str) -> None:
        raise NotImplementedError

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        raise NotImplementedError

    def replace(self, erase: int, text: str) -> None:
        for _ in range(erase):
            self.press(KeyCode.BACKSPACE, NO_MODIFIERS)
        self.type(text)


class SentText(QObject):
    """A FieldReader and its KeySender. Whatever may have moved the caret begins a new field."""

    def __init__(
        self,
        injector: KeyInjector,
        focus: FocusControl,
        monitor: KeyMonitor | None = None,
        program: Callable[[], str] = str,
    ) -> None:
        """`program` names the one that has the focus."""
        super().__init__()
        self._injector, self._focus, self._program = injector, focus, program
        self._monitor = monitor
        self._focused = focus.focused()
        certain = monitor is not None and monitor.sees_outside
        self._field = Field(0, certain=certain, program=program())
        self._changed: Callable[[Field | None], None] | None = None
        self._poll = QTimer(self, interval=_FOCUS_POLL_MS)
        self._poll.timeout.connect(self._check_focus)
        injector.failed.connect(self.forget)
        if monitor:
            monitor.disturbed.connect(self.forget)
            monitor.overheard.connect(self._overheard)
            monitor.passed.connect(self._overheard)

    @property
    def is_busy(self) -> bool:
        return self._injector.is_busy

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        changed(self._field)

    def forget(self) -> None:
        self._poll.stop()
        fresh = replace(self._field, id=self._field.id + 1, before="", program=self._program())
        self._report(fresh)

    def replace(self, field: Field, erase: int, text: str) -> bool:
        self._check_focus()
        if field != self._field or (self._monitor and self._monitor.is_behind):
            return False
        self._send(erase, text, by_letters(field.before, erase, is_terminal(field)))
        return True

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self._check_focus()
        if key == KeyCode.BACKSPACE and held <= {Modifier.SHIFT}:
            self._send(1, "")
        elif isinstance(key, KeyCode) or held:
            self._injector.press(key, held)
            self.forget()
        else:
            self._send(0, key)

    def _send(self, erase: int, text: str, erasure: Erasure | None = None) -> None:
        """The keys go first, so that no real one comes between the check and them."""
        field = self._field
        if erasure:
            for key, held in erasure.keys:
                self._injector.press(key, held)
            self._injector.type(erasure.typed_again + text)
        else:
            self._injector.replace(erase, text)
        if self._field.id == field.id:  # or they failed
            self._remember(erase, text)

    def _overheard(self, character: str) -> None:
        self._check_focus()
        if character == "\b":
            self._remember(1, "")
        else:
            self._remember(0, character)

    def _remember(self, erase: int, text: str) -> None:
        before = self._field.before
        kept = before[: max(0, len(before) - erase)]
        self._poll.start()
        program = self._field.program if before else self._program()
        self._report(replace(self._field, before=(kept + text)[-_REMEMBERED:], program=program))

    def _check_focus(self) -> None:
        earlier = self._focused
        self._focused = self._focus.focused()
        if self._focused != earlier and self._field.before:
            self.forget()

    def _report(self, field: Field) -> None:
        self._field = field
        if self._changed:
            self._changed(field)
