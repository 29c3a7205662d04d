"""What a program tells an input method about its field."""

from dataclasses import dataclass, replace
from enum import Enum, auto

from PySide6.QtCore import QObject, QRect, Signal

from ...base.keys import KeyCode, Modifiers
from ..secrecy import is_masked

_COMPARED = 64  # characters; a program tells only the end of a long text, and never less than this


class Purpose(Enum):
    UNKNOWN = auto()  # the program may leave a password unmarked, or asks that nothing be kept
    TEXT = auto()
    PASSWORD = auto()
    TERMINAL = auto()


@dataclass(frozen=True)
class Surrounding:
    """The text on each side of the caret, or of the selection."""

    before: str
    after: str = ""
    has_selection: bool = False

    @classmethod
    def split(cls, text: bytes, caret: int, anchor: int, encoding: str) -> "Surrounding":
        """At offsets in bytes."""
        start, end = sorted((caret, anchor))
        before, after = (part.decode(encoding, "ignore") for part in (text[:start], text[end:]))
        return cls(before, after, start != end)

    @property
    def is_masked(self) -> bool:
        """GTK 3 leaves a hidden entry unmarked, but tells its bullets in place of its text."""
        return is_masked(self.before + self.after)

    def ends_as(self, before: str) -> bool:
        return self.before[-_COMPARED:] == before[-_COMPARED:]


@dataclass(frozen=True)
class InputContext:
    id: int  # it changes with the focus
    purpose: Purpose = Purpose.UNKNOWN
    text: Surrounding | None = None  # None: never told, or out of date
    caret: QRect | None = None
    program: str = ""
    is_field: bool = True  # False: a window that takes keys, but has not asked for an input method

    @property
    def is_password(self) -> bool:
        return self.purpose == Purpose.PASSWORD or (self.text is not None and self.text.is_masked)


class InputMethod(QObject):
    changed = Signal()  # the context did
    failed = Signal(str)

    context: InputContext | None = None

    @property
    def is_busy(self) -> bool:
        return False

    def drop_text(self) -> None:
        """Until the program tells it again."""
        if self.context:
            self.context = replace(self.context, text=None)

    def commit(self, before: str, erase: int, text: str) -> None:
        """Erase code points before the caret, and insert. `before` is what is known to be there."""
        raise NotImplementedError

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        raise NotImplementedError
