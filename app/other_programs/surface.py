"""The field that has the focus in another program."""

import sys
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from PySide6.QtCore import QObject, QTimer, Signal
from rapidfuzz.distance import Prefix

from ...engine.base.translation import tr
from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ...engine.text.sentences import sentence_around
from ...engine.text.words import last_letter, split_prefix
from ..base.keys import NO_MODIFIERS, Command, KeyCode, Modifier, Modifiers
from ..documents import edit
from ..platform.base import Field, Platform
from ..platform.programs import is_terminal, program_name, program_title, typable
from ..platform.secrecy import Secrecy, secrecy_of
from ..session import Session
from .word_fix import WordFix
from .written import TypedStretch

_ON_MAC = sys.platform == "darwin"
UNDO_MODIFIER = Modifier.SUPER if _ON_MAC else Modifier.CTRL
_WORD_MODIFIER = Modifier.ALT if _ON_MAC else Modifier.CTRL
_MENDING_TRIES, _MENDING_MS = 3, 10  # while real keys come between; by eye
_PICKS_KEPT = 8  # by eye: more than anyone takes back in a row
_ASKING_MS = 800  # a program has this long to say that its field is ordinary; by eye


@dataclass(frozen=True)
class _Pick:
    """A pick, or a key after it whose spacing the next key may yet change."""

    change: edit.Edit
    left: Field  # as the change left it
    undo: Callable[[], None] | None = None


class ExternalSurface(QObject):
    """Of a secret field nothing is held. Only keys go to it, or to one that is withheld."""

    moved = Signal()  # the text before the caret, or the field itself
    changed = Signal()  # anything about the field

    def __init__(self, session: Session, platform: Platform, parent: QObject) -> None:
        super().__init__(parent)
        self.field: Field | None = None
        self.is_on: Callable[[], bool] = lambda: True  # while it is not, nothing is learned
        self._session, self._platform = session, platform
        self._reader, self._sender = platform.reader, platform.sender
        self._picked: _Pick | None = None  # until anything else happens
        self._picks: deque[_Pick] = deque(maxlen=_PICKS_KEPT)  # in this field
        self._starts = edit.WordStarts()
        self._sending = False
        self._fix: WordFix | None = None  # while it has the caret, `field` stays as it was
        self._asking = QTimer(self, singleShot=True, interval=_ASKING_MS)
        self._asking.timeout.connect(self.changed)
        self._written: TypedStretch | None = None
        self._is_cleared = False  # whether its field has been known to be ordinary
        if monitor := platform.monitor:
            monitor.passed.connect(self._passed)
            monitor.overheard.connect(self.finish)
            monitor.disturbed.connect(self._disturbed)
        session.renewed.connect(self._drop_written)
        platform.reader.watch(self._changed)

    @property
    def is_password(self) -> bool:
        return self.is_secret or self.is_withheld

    @property
    def is_secret(self) -> bool:
        return bool(self.field and self.field.password)

    @property
    def is_withheld(self) -> bool:
        """True if the field has text that may be a secret, in a program that is not turned on.

        Text that was only pressed on Foreword's own keys has been on show already.
        """
        field, monitor, values = self.field, self._platform.monitor, self._session.values
        if not (field and field.before + field.after and secrecy_of(field) is Secrecy.UNKNOWN):
            return False
        if not (field.is_read or (monitor and monitor.listening)):
            return False
        if values.bar_in_terminals and is_terminal(field):
            return False
        return program_name(field) not in values.bar_on_in.splitlines()

    @property
    def invitation(self) -> str:
        """The label of a control that calls `turn_on`, or "" if there is none to show."""
        if not (self.field and self.field.takes_text and self.is_withheld):
            return ""
        if self._asking.isActive():
            return ""
        return tr("Suggest in {program}", program=program_title(program_name(self.field)))

    @property
    def knows_start(self) -> bool:
        return self.field is not None and self.field.knows_start

    @property
    def can_erase(self) -> bool:
        return self.field is not None and self.field.certain and not self.is_password

    @property
    def can_undo_pick(self) -> bool:
        return bool(self._picked and self._picked.undo and self.can_erase)

    def before_caret(self) -> str:
        return self.field.before if self.field and not self.is_withheld else ""

    def sentence(self) -> str:
        field = self.field
        return sentence_around(field.before, field.after) if field and not self.is_withheld else ""

    def turn_on(self) -> None:
        """Give suggestions in the unknown fields of the program that has the focus."""
        if self.field:
            on_in = {*self._session.values.bar_on_in.splitlines(), program_name(self.field)}
            self._session.settings.change(bar_on_in="\n".join(sorted(on_in)))

    def pick(
        self, word: str, replaces: int, spaces: bool = True, language: Language = ENGLISH
    ) -> None:
        """Where nothing may be erased, the letters that are there stay as they are."""
        if not (field := self.field):
            return
        word = typable(word, field)
        after = field.after if self.can_erase else ""
        own_letters = self._starts.own_letters(after)
        change = edit.pick(word, replaces, field.before, after, spaces, language, own_letters)
        if not self.can_erase:
            typed = field.before[len(field.before) - replaces :]
            change = replace(change, insert=typed + change.insert[replaces:])
        if self._replace(change.erase_before, change.insert):
            self._repeat(KeyCode.DELETE, change.erase_after)
            self._keep_pick(change, partial(self._undo, change, field))

    def correct(self, start: int, end: int, text: str) -> None:
        """Replace a stretch of the text before the caret, and leave the caret where it is."""
        if self.field and self.can_erase and not self._fix:
            self.finish()
            self._picked = None
            word, rest = self.field.before[start:end], self.field.before[end:]
            self._fix = WordFix(self._platform, self.field, self)
            self._fix.finished.connect(partial(self._fixed, word, text, rest))
            self._fix.start(start, end, text)

    def type(self, character: str) -> None:
        replaced = False
        if self.field and self._picked and self.can_erase:
            change = edit.after_pick(character, self._picked.change, self.field.after)
            if character == "\n":  # the Enter key is pressed as itself
                self._replace(change.erase_before, "")
            else:
                replaced = self._replace(change.erase_before, change.insert)
            if replaced:
                self._keep_open(change)
        if not replaced:
            self.press(character, NO_MODIFIERS)
        if character == "\n":
            self.finish()
            self._reader.forget()

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self._picked = None
        if key == KeyCode.BACKSPACE and not held:
            if self.can_erase and (letter := last_letter(self.before_caret())) > 1:
                self._replace(letter, "")
                return
            self._note(self.field, 1, "")
        elif isinstance(key, KeyCode) or held:
            self.finish()
        else:
            self._note(self.field, 0, key)
        self._sending = True
        self._sender.press(key, held)
        self._sending = False

    def command(self, command: Command) -> None:
        if command == Command.UNDO and self._picked and self._picked.undo and self.can_erase:
            self._picked.undo()
        elif command == Command.UNDO:
            self.press("z", frozenset([UNDO_MODIFIER]))
        elif command == Command.TAKE_BACK:
            self._take_back()
        elif command == Command.DELETE_WORD and self.can_erase and self.before_caret():
            self._replace(edit.last_word(self.before_caret()), "")
        elif command == Command.DELETE_WORD:
            self.press(KeyCode.BACKSPACE, frozenset([_WORD_MODIFIER]))

    def finish(self) -> None:
        """Learn what has been written in one go."""
        written, self._written = self._written, None
        may_learn = self._is_cleared and self._session.values.learn_elsewhere
        if written and written.own_words.strip() and may_learn:
            self._session.storage.change(written.teach)

    def _keep_pick(self, change: edit.Edit, undo: Callable[[], None]) -> None:
        if self.field:
            self._picked = _Pick(change, self.field, undo)
            self._picks.append(self._picked)
            self.changed.emit()

    def _fixed(self, word: str, fix: str, rest: str, is_done: bool) -> None:
        ended, self._fix = self._fix, None
        self._changed(ended.field if ended else None)
        if not is_done:
            self._session.noticed.emit(
                tr("The program’s caret did not reach the word, so it has not been changed.")
            )
        elif (before := self.before_caret()).endswith(fix + rest):
            end = len(before) - len(rest)
            self._keep_pick(edit.Edit(""), partial(self.correct, end - len(fix), end, word))

    def _keep_open(self, change: edit.Edit) -> None:
        self._picked = _Pick(change, self.field) if self.field and change.is_open else None

    def _undo(self, change: edit.Edit, found: Field) -> None:
        """In one step, where the program's own undo would take a pick back letter by letter."""
        erased_after = found.after[: change.erase_after]
        erased = found.before[len(found.before) - change.erase_before :] + erased_after
        self._erase_written(len(change.insert))
        if self._replace(len(change.insert), erased, is_own=False):
            self._repeat(KeyCode.LEFT, len(erased_after))

    def _take_back(self) -> None:
        """The last pick or the last letter. Ctrl+Z would take many, or stop a terminal's job."""
        if self.can_undo_pick:
            self.command(Command.UNDO)
        else:
            self.press(KeyCode.BACKSPACE, NO_MODIFIERS)
        for picked in self._picks:
            if _place(picked.left) == _place(self.field):
                self._picked = picked

    def _repeat(self, key: KeyCode, times: int) -> None:
        for _ in range(times):
            self._sender.press(key, NO_MODIFIERS)

    def _replace(self, erase: int, text: str, is_own: bool = True) -> bool:
        """What is there already stays, as far as it agrees with the text."""
        self._picked = None
        if self._fix or not (field := self.field):
            return False
        same = Prefix.similarity(field.before[len(field.before) - erase :], text)
        self._sending = True
        done = self._sender.replace(field, erase - same, text[same:])
        self._sending = False
        if done and is_own:
            self._note(field, erase, text)
        elif done:
            self.finish()
        return done

    def _note(self, field: Field | None, erase: int, text: str) -> None:
        """`field` is as it was before this edit. An empty one may be cleared only later."""
        may_learn = self._session.values.learn_elsewhere and self.is_on()
        if not (field and may_learn) or field.password or is_terminal(field):
            self.finish()
            return
        if self._is_cleared and not _is_cleared(field):
            self.finish()
        self._is_cleared = _is_cleared(field)
        self._written = (self._written or TypedStretch(field.before)).edited(erase, text)

    def _passed(self, character: str) -> None:
        """The field may or may not show the character yet."""
        if character == "\b":
            self._erase_written(1)
        elif self.field:
            earlier = replace(self.field, before=self.field.before.removesuffix(character))
            self._note(earlier, 0, character)

    def _erase_written(self, count: int) -> None:
        if self._written:
            self._written = self._written.edited(count, "")

    def _disturbed(self) -> None:
        self._picked = None
        self.finish()
        self.changed.emit()

    def _drop_written(self) -> None:
        self._written = None

    def _changed(self, field: Field | None) -> None:
        if field and secrecy_of(field) is Secrecy.SECRET:
            field = replace(field, before="", after="", password=True)
        if self._fix and field:
            self._fix.field = field
            return
        if self._fix:  # the focus has gone, or Foreword is letting go of the desktop
            self._fix.stop()
            self._fix = None
        last, was_withheld, self.field = self.field, self.is_withheld, field
        if self.is_withheld and not was_withheld:
            self._asking.start()
        if self.field:
            self._starts.see(self.field.before, self.field.after)
        is_same = last is not None and field is not None and field.id == last.id
        if self._written and self.is_secret:  # its first keys may have come before the news
            self._written = replace(self._written, text=split_prefix(self._written.text)[0])
        if not is_same or self.is_secret:
            self._picks.clear()
            self.finish()
        elif field and _is_cleared(field):
            self._is_cleared = True
        if not is_same or _place(last) != _place(self.field):
            picked, self._picked = self._picked, None
            if picked and is_same and not self._sending:
                self._follow_pick(picked)
            self.moved.emit()
        elif self.is_withheld != was_withheld:
            self.moved.emit()
        self.changed.emit()

    def _follow_pick(self, picked: _Pick) -> None:
        """A key of the real keyboard has arrived already, so its spacing is mended afterwards."""
        field = self.field
        if not (field and field.before[:-1] == picked.left.before and self.can_erase):
            return
        character = field.before[-1:]
        change = edit.after_pick(character, picked.change, field.after)

        if change.insert == character and not change.erase_before:
            self._keep_open(change)
        elif character != "\n":
            QTimer.singleShot(0, self, partial(self._mend, field, change, _MENDING_TRIES))

    def _mend(self, typed: Field, change: edit.Edit, tries: int) -> None:
        """A quick typist has gone on, and what they have added is typed again."""
        now = self.field
        if not (now and now.id == typed.id and now.before.startswith(typed.before)):
            return
        added = now.before[len(typed.before) :]
        if change.is_open and added[:1].strip():  # "-5" keeps the space that "-" would take
            return
        erase, is_own = change.erase_before + 1 + len(added), self._written is not None
        if not self._replace(erase, change.insert + added, is_own):
            if tries > 1:
                QTimer.singleShot(_MENDING_MS, self, partial(self._mend, typed, change, tries - 1))
        elif not added:
            self._keep_open(change)


def _is_cleared(field: Field) -> bool:
    """True if what is sent now is sure to go to an ordinary field."""
    return secrecy_of(field) is Secrecy.ORDINARY and not field.may_be_left


def _place(field: Field | None) -> object:
    return field and (field.id, field.before, field.certain, bool(field.password))
