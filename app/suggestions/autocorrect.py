"""Autocorrect, on any surface: which words have ended, and when their corrections may be applied.

The engine says what a word should be, some time after it has ended, and the typist does not wait.
So each word is kept with the keys typed since, and changed only while the text still ends in those.
"""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Protocol

import regex
from PySide6.QtCore import QDeadlineTimer, QObject, QTimer, Signal

from ...engine.prediction.suggester import Preferences
from ...engine.prediction.suggestion import Suggestion
from ...engine.text.words import JOINERS
from ..core.worker import Channel
from ..session import Session

_IN_WORD = regex.compile(rf"[\p{{L}}\p{{M}}\p{{N}}{JOINERS}]")
_MARKS = regex.compile(rf"[^\p{{L}}\p{{M}}\p{{N}}{JOINERS}\s]*")
_LAST_WORD = regex.compile(r"(?r)(\w(?:\S*\w)?)\W*")
_ENDING_MARKS = tuple('.,!?;:…)]”"»')  # an apostrophe or a hyphen is more often inside a word
# These were chosen by eye.
_MARK_MS = 300  # after a mark, since "example." may go on as "example.com"
_AGAIN_MS, _PATIENCE_MS = 10, 2000  # for another program to show the keys that it has had
_COMPARED = 64  # characters


class Correctable(Protocol):
    """A surface whose last words can be typed again."""

    @property
    def reach(self) -> int:
        """The most characters after a word that may be typed again with it."""

    @property
    def holds_prose(self) -> bool:
        """True if the text is known to be ordinary writing: no secret, and no code."""

    @property
    def is_multiline(self) -> bool: ...

    def before_caret(self) -> str: ...

    def after_caret(self) -> str: ...

    def retype(self, old: str, new: str, rest: str) -> bool:
        """Replace `old`, which `rest` parts from the caret, in one step. False: not just now."""

    def undo_by_backspace(self) -> None: ...


@dataclass
class EndedWord:
    """A word that a space or a mark has followed, on its way to being corrected."""

    letter: str  # its last
    keys: str  # all that has been typed since
    asked: str = ""  # the text that the engine was given: up to the word, with its marks
    marks: int = 0  # how many of `keys` are in that
    fix: Suggestion | None = None
    is_applied: bool = False
    is_tapped: bool = False  # on the on-screen keys

    @property
    def next_key(self) -> str:
        """The first key after its marks. A letter shows that they did not end it, as in 3.14."""
        return self.keys[len(_marks(self.keys)) :][:1]

    @property
    def rest(self) -> str:
        return self.keys[self.marks :]

    def spellings(self, fix: Suggestion) -> tuple[str, str]:
        """Return what the fix replaces and what it writes, or the reverse once it is applied."""
        typed = self.asked[len(self.asked) - fix.replaces :]
        return (fix.word, typed) if self.is_applied else (typed, fix.word)

    def is_at_end_of(self, before: str) -> bool:
        if not self.fix:
            return before.endswith(self.letter + self.keys)
        history = self.asked[: len(self.asked) - self.fix.replaces][-_COMPARED:]
        return before.endswith(history + self.spellings(self.fix)[0] + self.rest)


class Autocorrect(QObject):
    """Corrects each word that is typed into a surface, once it has ended.

    A space ends a word for good. A mark does so only until a letter follows it, and then the word
    is put back. The surface's owner calls `typed` and `moved`.
    """

    corrected = Signal(str, str, str)  # what was typed, what it has become, and the text after it

    def __init__(
        self, session: Session, surface: Correctable, is_on: Callable[[], bool], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._session, self._surface, self._is_on = session, surface, is_on
        self.with_taps: Callable[[Preferences, str], Preferences] = lambda given, _: given
        self._letters = ""  # of the word at the caret, as far as they were typed in a row
        self._words: deque[EndedWord] = deque()
        self._uncorrected = ""  # the end of the text, should the last correction be undone
        self._is_undone = False
        self._channel = Channel(session.active.worker, self, urgent=True)
        self._channel.answered.connect(self._answered)
        self._channel.failed.connect(self.cancel)
        self._pause = QTimer(self, singleShot=True, interval=_MARK_MS)
        self._again = QTimer(self, singleShot=True, interval=_AGAIN_MS)
        self._patience = QDeadlineTimer()
        for timer in self._pause, self._again:
            timer.timeout.connect(self._advance)
        session.renewed.connect(self.cancel)

    @property
    def is_busy(self) -> bool:
        return self._channel.busy or self._pause.isActive() or self._again.isActive()

    @property
    def _applies(self) -> bool:
        return self._session.values.autocorrect and self._is_on() and self._surface.holds_prose

    def typed(self, keys: str) -> None:
        """Note keys that have reached the text. "\\b" is Backspace, and "" any other change."""
        if not (keys and self._applies):
            self.cancel()
            return
        for key in keys:
            self._follow_undoing(key)
            self._follow(key)
        if self._words:
            self._patience = QDeadlineTimer(_PATIENCE_MS)
            self._pause.start(0 if self._words[-1].next_key else _MARK_MS)
            self._again.start(0)  # not now: another program's key is still being reported

    def moved(self) -> None:
        """Leave a word alone from now on, if its correction has just been undone."""
        if self._uncorrected and self._surface.before_caret().endswith(self._uncorrected):
            self._is_undone = True
            self._session.personal.left_alone.add(_last_word(self._uncorrected))

    def cancel(self) -> None:
        """Forget what has been typed, and change nothing more of it."""
        self._letters, self._uncorrected, self._is_undone = "", "", False
        self._words.clear()
        self._channel.cancel()

    def _follow(self, key: str) -> None:
        if key == "\b":
            self._letters = self._letters[:-1]
            for word in self._words:
                word.keys = word.keys[:-1]
            if self._words and len(self._words[-1].keys) < max(1, self._words[-1].marks):
                self._words.pop()
            return
        for word in self._words:
            word.keys += key
        if _IN_WORD.match(key):
            self._letters = self._letters[-_COMPARED:] + key
        elif self._letters:
            self._words.append(EndedWord(self._letters[-1], key))
            self._letters = ""

    def _follow_undoing(self, key: str) -> None:
        """Someone who goes on to erase the word that came back had only meant to erase."""
        if key == "\b":
            word = _last_word(self._uncorrected)
            if not self._is_undone or _last_word(self._surface.before_caret()) == word:
                return
            self._session.personal.left_alone.discard(word)
        self._uncorrected, self._is_undone = "", False

    def _advance(self) -> None:
        while self._words and self._settle(self._words[0]):
            self._words.popleft()
            self._channel.cancel()

    def _settle(self, word: EndedWord) -> bool:
        """Take the word's next step. Return True if nothing more is to be done with it."""
        surface = self._surface
        if not self._applies or len(word.keys) > surface.reach:
            return True
        if not word.is_at_end_of(surface.before_caret()):
            return True
        has_ended = word.next_key.isspace() if word.next_key else self._has_paused_at_mark(word)
        if has_ended and not word.fix:
            return not (word.asked or self._ask(word))
        is_due = bool(word.next_key) and not has_ended if word.is_applied else has_ended
        if word.fix and is_due and not self._retype(word, word.fix):
            self._again.start(_AGAIN_MS)
            return self._patience.hasExpired()
        return bool(word.next_key)

    def _has_paused_at_mark(self, word: EndedWord) -> bool:
        """A field of one line is often for an address, which its program may complete by itself."""
        surface = self._surface
        goes_on = _IN_WORD.match(surface.after_caret()) or self._pause.isActive()
        return word.keys.endswith(_ENDING_MARKS) and surface.is_multiline and not goes_on

    def _ask(self, word: EndedWord) -> bool:
        """Ask the engine about the word. Return False if it is not to be corrected."""
        before, current = self._surface.before_caret(), self._session.active.current
        word.marks = len(_marks(word.keys))
        word.asked = before[: len(before) - len(word.rest)]
        if not current or _last_word(word.asked) in self._session.personal.left_alone:
            return False
        preferences = self.with_taps(self._session.values.preferences, word.asked)
        word.is_tapped = bool(preferences.taps)
        correct = partial(current.handle.typing.correct, word.asked, preferences)
        self._channel.ask(lambda: [(word, correct())])
        return True

    def _answered(self, answer: tuple[EndedWord, Suggestion | None]) -> None:
        word, fix = answer
        word.fix = fix
        if not word.is_tapped:
            self._session.note_meant(
                _last_word(word.asked), _last_word(fix.word if fix else word.asked)
            )
        if self._words and self._words[0] is word and not word.fix:
            self._words.popleft()
        self._patience = QDeadlineTimer(_PATIENCE_MS)
        self._advance()

    def _retype(self, word: EndedWord, fix: Suggestion) -> bool:
        (old, new), rest = word.spellings(fix), word.rest
        self._uncorrected, self._is_undone = "", False
        if not self._surface.retype(old, new, rest):
            return False
        word.is_applied = not word.is_applied
        if word.is_applied:
            if not _IN_WORD.search(rest):  # or Backspace is meant for the next word's letter
                self._uncorrected = word.asked[-_COMPARED:] + rest
                self._surface.undo_by_backspace()
            marks = word.keys[: word.marks] if new.endswith(word.keys[: word.marks]) else ""
            self.corrected.emit(old.removesuffix(marks), new.removesuffix(marks), marks + rest)
        return True


def _marks(keys: str) -> str:
    match = _MARKS.match(keys)
    return match[0] if match else ""


def _last_word(text: str) -> str:
    """Return the last word of a text, without the marks around it.

    >>> _last_word("He said (dont). ")
    'dont'
    """
    match = _LAST_WORD.match(text[-_COMPARED:])
    return match[1] if match else ""
