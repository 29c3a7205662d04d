"""Changes a word behind the caret of another program, and leaves all else as it was."""

from collections.abc import Callable, Generator

import regex
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal
from rapidfuzz.distance import Postfix, Prefix

from ..common.keys import NO_MODIFIERS, KeyCode
from ..platform.base import Field, Platform
from ..platform.erasing import by_letters

_LETTER = regex.compile(r"\X")  # what an arrow key steps over
# All three were chosen by eye.
_COMPARED = 40  # characters beside the caret, since a program tells only part of a long text
_LOOK_MS, _PATIENCE_MS = 5, 5000


class WordFix(QObject):
    """Walks to the word with the arrow keys, changes the letters that differ, and walks back.

    Nothing is changed until the program shows its caret at the word. The new letters are typed
    before the old ones are erased, so that they take the word's format.
    """

    finished = Signal(bool)  # whether the word was changed

    def __init__(self, platform: Platform, field: Field, parent: QObject) -> None:
        super().__init__(parent)
        self.field: Field | None = field  # the owner keeps it up to date
        self._before, self._sender = field.before, platform.sender
        self._typed = ""  # on the real keyboard, while the caret is away
        self._is_disturbed = False
        self._timer = QTimer(self, interval=_LOOK_MS)
        self._timer.timeout.connect(self._advance)
        if monitor := platform.monitor:
            monitor.overheard.connect(self._heard)
            monitor.passed.connect(self._heard)
            monitor.disturbed.connect(self._disturbed)

    def start(self, start: int, end: int, text: str) -> None:
        """Begin to put the text in the place of a stretch of the field's `before`."""
        self._steps = self._fix(start, end, text)
        self._timer.start()
        self._advance()

    def stop(self) -> None:
        self._timer.stop()
        self.deleteLater()

    def _advance(self) -> None:
        try:
            next(self._steps)
        except StopIteration as end:
            self.stop()
            self.finished.emit(end.value)

    def _fix(self, start: int, end: int, text: str) -> Generator[None, None, bool]:
        old, new, kept = _difference(self._before[start:end], text)
        passed = kept + self._before[end:]
        reached = self._before[: end - len(kept)]
        self._walk(KeyCode.LEFT, passed)
        if not (yield from _until(lambda: self._type_after(reached, new))):
            if not self._is_disturbed:  # or the user has put the caret elsewhere
                self._walk(KeyCode.RIGHT, passed)
            return False
        strays, self._typed = self._typed, ""
        if old:
            self._walk(KeyCode.LEFT, new)
            self._erase(old)
            self._walk(KeyCode.RIGHT, new)
        self._walk(KeyCode.RIGHT, passed)
        fixed = self._before[:start] + text + self._before[end:]
        if strays:
            yield from _until(lambda: self._type_after(fixed, strays + self._typed))
        else:
            yield from _until(lambda: self._is_after(fixed) or self._is_disturbed)
        return True

    def _is_after(self, text: str) -> bool:
        """True if the caret is after the text, and after whatever has been typed meanwhile."""
        field = self.field
        ending = text[-_COMPARED:] + self._typed
        return field is not None and field.certain and field.before.endswith(ending)

    def _type_after(self, text: str, new: str) -> bool:
        """Type in the place of what has been typed meanwhile, if the caret is after the text."""
        if not (self.field and self._is_after(text)):
            return False
        return self._sender.replace(self.field, len(self._typed), new)

    def _walk(self, arrow: KeyCode, over: str) -> None:
        for _ in _LETTER.findall(over):
            self._sender.press(arrow, NO_MODIFIERS)

    def _erase(self, text: str) -> None:
        erasure = by_letters(text, len(text))
        keys = erasure.keys if erasure else [(KeyCode.BACKSPACE, NO_MODIFIERS)] * len(text)
        for key, held in keys:
            self._sender.press(key, held)

    def _heard(self, character: str) -> None:
        self._typed = self._typed[:-1] if character == "\b" else self._typed + character

    def _disturbed(self) -> None:
        self._is_disturbed = True


def _difference(word: str, fix: str) -> tuple[str, str, str]:
    """Return the letters to erase, those to type, and the end of the word that stays.

    New letters always follow an old one of the word, whose format they take.

    >>> _difference("recieve", "receive"), _difference("here", "there")
    (('ie', 'ei', 've'), ('h', 'th', 'ere'))
    """
    old, new = _LETTER.findall(word), _LETTER.findall(fix)
    head = Prefix.similarity(old, new)
    tail = min(Postfix.similarity(old[head:], new[head:]), len(old) - 1)
    old_end, new_end = len(old) - tail, len(new) - tail
    return "".join(old[head:old_end]), "".join(new[head:new_end]), "".join(old[old_end:])


def _until(condition: Callable[[], bool]) -> Generator[None, None, bool]:
    """Yield until the condition holds. Return False if it has not, in a few seconds."""
    deadline = QDeadlineTimer(_PATIENCE_MS)
    while not condition():
        if deadline.hasExpired():
            return False
        yield
    return True
