"""Going from one doubtful word to the next, with its fixes in the place of the suggestions."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice

from PySide6.QtCore import QEvent, QObject, QTimer, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QTextCursor
from PySide6.QtWidgets import QMenu

from ...engine.base.translation import tr, tr_n
from ...engine.proofreading.flag import Kind
from ..documents.editor import Editor
from ..documents.span import Sentence, Span, sentences_between
from ..session import Session
from ..widgets.announcement import announce
from ..widgets.textbox import utf16_length
from ..widgets.theme import scaled
from .checker import Checker, Finding
from .panel import Panel
from .underlines import Underlines

NEXT_KEY, HEAR_KEYS = "F7", "Alt+L"
_AT_A_TIME = 50  # checked sentences that are looked through before the window is given a turn
_NOTICED_MS = 300  # a search that is quicker than this is not shown, or the bar would blink


class Review(QObject):
    """It goes round the whole text, checking as it goes. Typing or moving the caret ends it there;
    otherwise the caret goes back to where the user was writing."""

    changed = Signal()  # it has opened or closed

    def __init__(self, session: Session, editor: Editor, panel: Panel) -> None:
        super().__init__(editor)
        self.checker = Checker(session, editor)
        self.underlines = Underlines(session, editor, self.checker)
        self._session, self._editor, self._panel = session, editor, panel
        self._origin: QTextCursor | None = None  # while it is open
        self._shown: Finding | None = None
        self._ahead: Iterator[tuple[Sentence, range]] = iter(())  # and where in each to look
        self._awaited: list[tuple[Sentence, range]] = []
        self._is_moving = False
        self._found_none = False  # in the whole text, and the caret has not moved since
        self._channel = self.checker.new_channel(self)
        self._channel.finished.connect(self._search)
        self._channel.failed.connect(self.finish)
        self._resume = QTimer(self, singleShot=True, interval=0)
        self._resume.timeout.connect(self._search)
        self._slow = QTimer(self, singleShot=True, interval=_NOTICED_MS)
        self._slow.timeout.connect(self._show_searching)
        bar = panel.fixes
        self._keys: dict[str, Callable[[], None]] = {
            "Tab": lambda: bar.pick(0),
            HEAR_KEYS: bar.hear_next,
        }
        for tile, keys, action in (
            (bar.ignore, "Alt+I", self._ignore),
            (bar.add, "Alt+M", self._add),
            (bar.next, NEXT_KEY, self.go_on),
            (bar.done, "Esc", self.finish),
        ):
            tile.keys, self._keys[keys] = keys, tile.click
            tile.clicked.connect(action)
        bar.fixed.connect(self._fix)
        panel.check.keys = NEXT_KEY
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
        return self.is_open and self._shown is None

    def go_on(self) -> None:
        """To the next doubtful word: at first the one at the caret, or else the first in view."""
        if self._shown:
            self._search_from(self._shown.span.end)
        elif not self.is_open and self._session.active.current:
            caret = self._editor.textCursor()
            at_caret = self.underlines.at(caret.position())
            self._origin = caret
            self._show_searching()
            self.changed.emit()
            self._search_from(at_caret.span.start if at_caret else self._editor.range_in_view()[0])

    def apply(self, finding: Finding, fix: str) -> None:
        """A fix that the user chose is not doubted in its turn."""
        if finding.is_intact:
            start = finding.span.start
            self._editor.replace(start, finding.span.end, fix)
            self.checker.trust(Span(self._editor.document(), start, start + utf16_length(fix)))

    def finish(self) -> None:
        if origin := self._origin:
            self.close()
            self._editor.setTextCursor(origin)

    def close(self) -> None:
        if self.is_open:
            self._origin = self._shown = None
            self._stop_searching()
            self._editor.highlight("doubt", [])
            self._panel.show_fixes(False)
            self.changed.emit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Its keys come before the menus' own."""
        if not (self.is_open and isinstance(event, QKeyEvent)):
            return False
        action = self._keys.get(QKeySequence(event.keyCombination()).toString())
        if action:
            event.accept()
            if event.type() == QEvent.Type.KeyPress:
                action()
        return action is not None

    def _search_from(self, position: int) -> None:
        document, end = self._editor.document(), self._editor.length
        self._stop_searching()
        self._shown = None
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
            if not self.checker.is_current(sentence):
                self._awaited = [(sentence, part)]
                self.checker.check([sentence], self._channel)
                return
            for finding in self.checker.findings(sentence) or []:
                if finding.span.start in part:
                    self._show(finding)
                    return
        if is_exhausted:
            self.finish()
            self._found_none = True
            self._count()
            announce(self._editor, tr("No more doubtful words were found."))
        else:
            self._resume.start()

    def _stop_searching(self) -> None:
        self._ahead, self._awaited = iter(()), []
        self._channel.cancel()
        self._resume.stop()
        self._slow.stop()

    def _show_searching(self) -> None:
        self._editor.highlight("doubt", [])
        self._panel.fixes.show_waiting(tr("Looking for the next doubtful word…"))
        self._panel.show_fixes(True)

    def _show(self, finding: Finding) -> None:
        self._stop_searching()
        self._shown = finding
        self._is_moving = True
        self._editor.select(finding.span.end, finding.span.end)
        self._is_moving = False
        self._editor.highlight("doubt", [finding.span])
        self._panel.fixes.show_doubt(finding.doubt, can_add=not self._session.private)

    def _fix(self, fix: str) -> None:
        if finding := self._shown:
            self._is_moving = True
            self.apply(finding, fix)
            self._is_moving = False
            self._search_from(self._editor.textCursor().position())

    def _ignore(self) -> None:
        if self._shown:
            self.checker.ignore(self._shown)
            self.go_on()

    def _add(self) -> None:
        if self._shown and self._shown.doubt.kind is Kind.SPELLING:
            self.checker.add_to_profile(self._shown)
            self.go_on()

    def _moved(self) -> None:
        if not self._is_moving:
            self.close()
            if self._found_none:
                self._found_none = False
                self._count()

    def _count(self) -> None:
        count = len(self.underlines.findings)
        text = tr_n("{n} to check", "{n} to check", count) if count else ""
        self._panel.check.show_text(tr("All checked") if self._found_none else text)


# JOINED The fixes of an underlined word, at the top of its menu.
def add_fixes(menu: QMenu, review: Review, finding: Finding, can_add: bool) -> None:
    first, doubt = menu.actions()[0], finding.doubt

    def insert(text: str, do: Callable[[], None]) -> QAction:
        action = QAction(text.replace("&", "&&"), menu)
        action.triggered.connect(lambda: do())
        menu.insertAction(first, action)
        return action

    for fix in doubt.fixes:
        text = f"{fix}  ({doubt.meanings[fix]})" if fix in doubt.meanings else fix
        action = insert(text, partial(review.apply, finding, fix))
        action.setFont(scaled(menu.font(), 1, bold=True))
    insert(tr("Ignore"), partial(review.checker.ignore, finding))
    if can_add and doubt.kind is Kind.SPELLING:
        insert(tr("Add to my words"), partial(review.checker.add_to_profile, finding))
    menu.insertSeparator(first)
