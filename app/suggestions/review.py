"""The review of an editor's flagged words, one at a time, and their fixes in its menu."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QDeadlineTimer, QEvent, QObject, Qt, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QMenu

from ...engine.base.translation import tr, tr_n
from ...engine.proofreading.flag import Flag, FlagKind
from ...engine.text.languages import LANGUAGES
from ..core.actions import REVIEW, actions, bindings
from ..documents.editor import Editor
from ..documents.span import Sentence, Span, sentences_between
from ..session import Session
from ..widgets.announcement import announce
from ..widgets.textbox import utf16_length
from ..widgets.theme import scaled
from .candidate import Candidate, CandidateKind
from .panel import Panel
from .proofreading import is_sure
from .underlines import Underlines

_AT_A_TIME = 50  # checked sentences that are looked through before the window is given a turn
_NOTICED_MS = 300  # a search that is quicker than this is not shown, or the bar would blink
_RHYTHM_MS = 1000  # within which a Tab follows another from habit; by eye
_FOREVER = QDeadlineTimer.ForeverConstant.Forever


class Review(QObject):
    """Goes from flag to flag round the whole text, checking it on the way.

    Typing or moving the caret ends it there. Otherwise the caret goes back to where it was.
    """

    changed = Signal()  # it has opened or closed
    counted = Signal()  # the text of the tile that counts the flags has been set

    def __init__(self, session: Session, editor: Editor, panel: Panel) -> None:
        super().__init__(editor)
        self.underlines = Underlines(session, editor)
        self.proofreading = panel.controller.proofreading = self.underlines.proofreading
        self._session, self._editor, self._panel = session, editor, panel
        self._origin: QTextCursor | None = None  # while it is open
        self._sentence: Sentence | None = None  # of the flag on show
        self._ahead: Iterator[tuple[Sentence, range]] = iter(())  # and where in each to look
        self._awaited: list[tuple[Sentence, range]] = []
        self._is_moving = False
        self._found_none = False  # in the whole text, and the caret has not moved since
        self._spelling_only: set[str] = set()  # the languages met that cannot be checked in full
        self._sure: list[Flag] | None = None  # those found so far, while it is to fix them all
        self._spare_tabs: QDeadlineTimer | None = None  # while a Tab is one too many
        self._has_fixed = False  # whether the last thing done was to take a fix
        self._channel = self.proofreading.new_channel(self)
        self._channel.finished.connect(self._search)
        self._channel.failed.connect(self.finish)
        self.proofreading.outdated.connect(self._check_again)
        self._resume = QTimer(self, singleShot=True, interval=0)
        self._resume.timeout.connect(self._search)
        self._slow = QTimer(self, singleShot=True, interval=_NOTICED_MS)
        self._slow.timeout.connect(self._show_searching)
        bar = panel.fixes
        for tile, name, action in (
            (bar.ignore, "ignore", partial(self._close_flag, self.proofreading.ignore)),
            (bar.add, "add_word", partial(self._close_flag, self.proofreading.add_to_profile)),
            (bar.next, "next_flag", self.go_on),
            (bar.sure, "fix_sure", self.fix_sure),
            (bar.done, "end_review", self.finish),
        ):
            tile.keys = actions()[name].key
            tile.clicked.connect(lambda _=False, action=action: action())
        for button in bar.buttons:
            button.chosen.connect(self._fix)
        bar.heard.connect(self._say)
        panel.check.keys = actions()["check"].key
        panel.check.clicked.connect(self.go_on)
        panel.check.show()
        self.underlines.changed.connect(self._count)
        editor.moved.connect(self._moved)
        editor.installEventFilter(self)

    @property
    def is_open(self) -> bool:
        return self._origin is not None

    @property
    def is_searching(self) -> bool:
        return self.is_open and self._sentence is None

    def go_on(self) -> None:
        """Show the next flag: at first the one at the caret, or else the first in view."""
        if flag := self.proofreading.flag:
            self._search_from(flag.end)
        elif not self.is_open and self._session.active.current:
            caret = self._editor.textCursor()
            at_caret = self.underlines.flag_at(caret.position())
            self._origin = caret
            self._show_searching()
            self.changed.emit()
            self._search_from(at_caret.start if at_caret else self._editor.range_in_view()[0])

    def fix_sure(self) -> None:
        """Check the whole text, and take the first fix of every sure flag, as one step to undo."""
        if self._session.active.current:
            self._origin = self._origin or self._editor.textCursor()
            self._show_searching()
            self.changed.emit()
            self._search_from(0, for_sure_ones=True)

    def add_fixes(self, menu: QMenu) -> None:
        """Put the fixes of the underlined word at the caret at the top of its menu."""
        proofreading, first = self.proofreading, menu.actions()[0]
        if not (flag := self.underlines.flag_at(self._editor.textCursor().position())):
            return

        def act(do: Callable[[], object]) -> None:
            self.close()
            proofreading.flag = flag
            do()

        def insert(text: str, do: Callable[[], object]) -> QAction:
            action = QAction(text.replace("&", "&&"), menu)
            action.triggered.connect(lambda: act(do))
            menu.insertAction(first, action)
            return action

        for fix in proofreading.fixes(flag):
            text = f"{fix.text}  ({fix.note})" if fix.note else fix.text
            action = insert(text, partial(self._panel.controller.take, fix))
            action.setFont(scaled(menu.font(), 1, bold=True))
        insert(tr("Ignore"), proofreading.ignore)
        if proofreading.can_add(flag):
            insert(tr("Add to my words"), proofreading.add_to_profile)
        menu.insertSeparator(first)

    def finish(self) -> None:
        if origin := self._origin:
            self.close()
            self._editor.setTextCursor(origin)

    def close(self) -> None:
        if self.is_open:
            self._origin, self._has_fixed = None, False
            self._stop_searching()
            self._editor.highlight("doubt", [])
            self._panel.show_fixes(False)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take the review's keys before the menus' shortcuts can."""
        if not isinstance(event, QKeyEvent):
            return False
        if not self.is_open:
            return self._is_spare_tab(event)
        key = QKeySequence(event.keyCombination()).toString()
        action = bindings(REVIEW, self._panel.scopes).get(key)
        if action:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                action()
        return action is not None

    def _is_spare_tab(self, event: QKeyEvent) -> bool:
        """Return True for the Tab after the last fix, and any on its heels."""
        if self._spare_tabs is None or event.type() != QEvent.Type.KeyPress:
            return False
        is_spare = event.key() == Qt.Key.Key_Tab and not self._spare_tabs.hasExpired()
        self._spare_tabs = QDeadlineTimer(_RHYTHM_MS) if is_spare else None
        return is_spare

    def _search_from(self, position: int, for_sure_ones: bool = False) -> None:
        document, end = self._editor.document(), self._editor.length
        self._stop_searching()
        self._sure = [] if for_sure_ones else None
        self._spelling_only = set()
        self._ahead = (
            (sentence, part)
            for part in (range(position, end), range(position))
            for sentence in sentences_between(document, part.start, part.stop)
        )
        self._slow.start()
        self._search()

    def _search(self) -> None:
        awaited, self._awaited = self._awaited, []
        batch = awaited or islice(self._ahead, _AT_A_TIME)
        is_exhausted = True
        for sentence, part in batch:
            is_exhausted = False
            if not self.proofreading.is_checked(sentence):
                self._awaited = [(sentence, part)]
                self.proofreading.check([sentence], self._channel)
                return
            self._spelling_only |= self.proofreading.spelling_only(sentence)
            for flag in self.proofreading.flags(sentence) or []:
                if flag.start in part and self._sure is None:
                    self._show(sentence, flag)
                    return
                if self._sure is not None and is_sure(flag):
                    self._sure.append(flag)
        if not is_exhausted:
            self._resume.start()
        elif self._sure is not None:
            self._fix_all(self._sure)
        else:
            has_fixed = self._has_fixed
            self.finish()
            self._found_none = True
            self._spare_tabs = QDeadlineTimer(_FOREVER) if has_fixed else None
            self._count()
            announce(self._editor, tr("No more doubtful words were found."))
            self._say_what_is_unchecked()

    def _say_what_is_unchecked(self) -> None:
        if names := sorted(tr(LANGUAGES.get(code, code)) for code in self._spelling_only):
            self._session.noticed.emit(
                tr(
                    "In {languages}, only spelling was checked: a real word in the wrong place is "
                    "not found.",
                    languages=", ".join(names),
                )
            )

    def _fix_all(self, flags: list[Flag]) -> None:
        """Take each flag's first fix, the last first, so that the others keep their places."""
        fixed = []
        self._is_moving = True
        with self._editor.one_step():
            for flag in reversed(flags):
                self.proofreading.flag = flag
                self.proofreading.fix(flag.fixes[0])
                end = flag.start + utf16_length(flag.fixes[0])
                fixed.append(Span(self._editor.document(), flag.start, end))
        self._is_moving = False
        self.finish()
        self._editor.highlight("fixed", fixed, strong=False)
        done = tr_n(
            "{n:,} word was fixed. Undo takes it back.",
            "{n:,} words were fixed. Undo takes them all back.",
            len(fixed),
        )
        self._session.noticed.emit(done if fixed else tr("No fix is sure enough to make unseen."))

    def _check_again(self) -> None:
        if self._awaited:
            self._search()

    def _stop_searching(self) -> None:
        self._sentence = self.proofreading.flag = self._sure = None
        self._ahead, self._awaited = iter(()), []
        self._channel.cancel()
        self._resume.stop()
        self._slow.stop()

    def _show_searching(self) -> None:
        self._editor.highlight("doubt", [])
        self._panel.fixes.show_waiting(tr("Looking for the next doubtful word…"))
        self._panel.show_fixes(True)

    def _show(self, sentence: Sentence, flag: Flag) -> None:
        self._stop_searching()
        self._sentence, self.proofreading.flag, self._has_fixed = sentence, flag, False
        self._is_moving = True
        self._editor.select(flag.end, flag.end)
        self._is_moving = False
        self._editor.highlight("doubt", [Span(self._editor.document(), flag.start, flag.end)])
        fixes = self._panel.controller.candidates(CandidateKind.FIX)
        self._panel.fixes.show_fixes(self._title(flag), fixes, self.proofreading.can_add(flag))

    def _title(self, flag: Flag) -> str:
        word = self.proofreading.word(flag)
        if flag.kind is FlagKind.SPELLING:
            return tr("“{word}” is not a word that I know.", word=word)
        if flag.kind is FlagKind.FORM and word[:1].isalpha():
            return tr("“{word}” needs a capital.", word=word)
        if flag.kind is FlagKind.FORM:
            return tr("This mark is doubled, or has a space before it.")
        if meaning := self.proofreading.meanings(flag).get(word):
            return tr("“{word}” means: {meaning}", word=word, meaning=meaning)
        return tr("“{word}” may be the wrong word here.", word=word)

    def _say(self, fix: Candidate) -> None:
        """Say the sentence with the fix, and then its meaning, since a homophone sounds alike."""
        if (sentence := self._sentence) and (flag := self.proofreading.flag):
            between = self._editor.held_between
            said = between(sentence.start, flag.start) + fix.text + between(flag.end, sentence.end)
            meaning = f" … {fix.text}: {fix.note}" if fix.note else ""
            self._session.voice.say(said + meaning, remember=False)

    def _fix(self, fix: Candidate) -> None:
        self._is_moving = True
        is_taken = self._panel.controller.take(fix)
        self._is_moving = False
        if is_taken:
            self._has_fixed = True
            self._search_from(self._editor.textCursor().position())

    def _close_flag(self, how: Callable[[], None]) -> None:
        if flag := self.proofreading.flag:
            how()
            self._search_from(flag.end)

    def _moved(self) -> None:
        if not self._is_moving:
            self.close()
            self._spare_tabs = None
            self._editor.highlight("fixed", [])
            if self._found_none:
                self._found_none = False
                self._count()

    def _count(self) -> None:
        count = len(self.underlines.shown)
        text = tr_n("{n} to check", "{n} to check", count) if count else ""
        done = tr("Spelling checked") if self._spelling_only else tr("All checked")
        self._panel.check.show_text(done if self._found_none else text)
        self.counted.emit()
