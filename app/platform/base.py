"""What a route to other programs provides: `check()` gives Checks, and `connect()` a Platform."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from PySide6.QtCore import QObject, QPoint, QRect, Signal, SignalInstance
from PySide6.QtWidgets import QWidget

from ..base.keys import KeyCode, Modifiers


@dataclass(frozen=True)
class Field:
    """The text field that has the focus in another program."""

    id: int
    before: str = ""  # the text before the caret, as far as it is known
    certain: bool = False  # whether a pick may erase some of it
    password: bool | None = None  # by its program's word, if it gives one; see `secrecy_of`
    after: str = ""  # the text after the caret, as far as it is known
    knows_start: bool = False  # whether an empty `before` means the start of the text
    caret: QRect | None = None  # on the screen, in Qt's coordinates
    program: str = ""  # as the system names it
    is_terminal: bool = False
    is_read: bool = False  # whether the program told the text; if not, it is pieced from keys
    takes_text: bool = True  # False where the focus is known to be on a button or the like
    is_multiline: bool = False  # whether it is known to take line breaks
    may_be_left: bool = False  # whether a key or a click may have moved the focus since it was read


class FieldReader(Protocol):
    def watch(self, changed: Callable[[Field | None], None]) -> None:
        """Report the field now, and at every change. None: no field has the focus."""

    def forget(self) -> None:
        """Drop whatever is remembered of the field's text."""


class FieldSource(Protocol):
    """The system's accessibility interface. `read_text.py` lays it over a route."""

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        """Report every change, on the window's thread. None: no field is known to have the focus.

        A field keeps its id while it has the focus. A password field's text is never fetched.
        """

    def read(self) -> Field | None:
        """Ask the program now. None, after a moment, if it does not answer."""

    def close(self) -> None: ...


class KeySender(Protocol):
    @property
    def is_busy(self) -> bool:
        """Whether some keys are yet to be sent."""

    def replace(self, field: Field, erase: int, text: str) -> bool:
        """Erase characters before the caret, and type. It refuses if the field has changed.

        The text is as `typable` gives it. `read_text.py` sends a line break as Shift+Enter.
        """

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        """The modifiers go down and up within the call, so that a kill leaves none held."""


class FocusControl(Protocol):
    def focused(self) -> int:
        """A number that changes when another window takes the keys."""

    def adopt(self, window: QWidget) -> None:
        """Keep this window from taking the focus, and take no click on it as a disturbance.

        It is called before the window is first shown. From then on the window is shown, moved and
        hidden in Qt's usual ways, which a route with a surface of its own must follow. The bar at
        the caret has the window type ToolTip.
        """

    def focus_previous(self) -> bool:
        """Hand the focus to the program used before, if that can be done here."""


@runtime_checkable
class NamesProgram(Protocol):
    """A FocusControl on a desktop that tells which program has the focus."""

    def program(self) -> str: ...


class KeyMonitor(QObject):
    """The real keyboard and mouse, while another program has the focus."""

    disturbed = Signal()  # by a click or a key that Foreword did not send
    overheard = Signal(str)  # while `listening`: a character from the real keyboard, or "\b"
    passed = Signal(str)  # in its place, if it came through Foreword as the input method
    grabbed = Signal(str, bool)  # a key or button that was asked for, and whether it went down

    sees_outside = False  # whether it can signal `disturbed` and `overheard`
    listening = False

    @property
    def is_behind(self) -> bool:
        """Whether real keys have reached a program and are yet to be signalled."""
        return False

    def grab(self, names: Collection[str]) -> None:
        """Take these keys and buttons from every program, and no others.

        A name is "F1", "Space", "Return", "Escape", "Num+1", "Ctrl+Z", "Ctrl+Alt+P" or "mouse3".
        The names change as often as the bar comes and goes. A pick is sent as its key goes down,
        and a key that repeats is reported once.
        """
        raise NotImplementedError


@dataclass(frozen=True)
class Platform:
    reader: FieldReader
    sender: KeySender
    focus: FocusControl
    failed: SignalInstance  # with a message, when keys did not arrive
    close: Callable[[], None]  # forgets, and undoes whatever was changed in the system
    monitor: KeyMonitor | None = None
    window_corner: Callable[[], QPoint | None] | None = None  # of the one that has the focus
    text_may_lag: bool = False  # whether a FieldSource's text is better than the reader's own


@dataclass(frozen=True)
class Check:
    """One thing that a route needs, as `foreword doctor` prints it."""

    name: str  # "The XTEST extension"
    ok: bool
    remedy: str = ""  # what is lost without it, and how to get it
    required: bool = True  # whether the route is of no use without it
