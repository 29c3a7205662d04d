"""Proofreading what is in view, in the pauses, and underlining what it finds."""

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from ...engine.text.sentences import needs_capital
from ..documents.editor import Editor
from ..documents.sentences import Sentence, sentences_between
from ..session import Session
from .checker import Checker, Finding
from .underline_painter import UnderlinePainter

_PAUSE_MS = 500  # by eye: longer than the gaps within a word, and than the work for the next key
_GATHER_MS = 100  # results that come within this long are drawn together


class Underlines(QObject):
    changed = Signal()

    def __init__(self, session: Session, editor: Editor, checker: Checker) -> None:
        super().__init__(editor)
        self.findings: list[Finding] = []  # in view, in order
        self._session, self._editor, self._checker = session, editor, checker
        self._painter = UnderlinePainter(editor)
        self._channel = checker.new_channel(self)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check)
        self._gather = QTimer(self, singleShot=True, interval=_GATHER_MS)
        self._gather.timeout.connect(self._refresh)
        for signal in editor.moved, editor.verticalScrollBar().valueChanged, checker.outdated:
            signal.connect(self._await_pause)
        checker.changed.connect(self._refresh_soon)
        session.settings.changed.connect(self._await_pause)
        editor.installEventFilter(self)

    @property
    def is_settled(self) -> bool:
        return not (self._pause.isActive() or self._channel.busy or self._gather.isActive())

    def at(self, position: int) -> Finding | None:
        intact = (finding for finding in self.findings if finding.is_intact)
        return next((each for each in intact if each.span.start <= position <= each.span.end), None)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.Resize):
            self._await_pause()
        return False

    def _await_pause(self) -> None:
        """All that a key costs."""
        if self._channel.busy:
            self._channel.cancel()
        self._gather.stop()
        self._pause.start()

    def _in_view(self) -> list[Sentence]:
        editor = self._editor
        if self._session.values.proofreading == "off" or not editor.isVisible():
            return []
        return list(sentences_between(editor.document(), *editor.range_in_view()))

    def _holds_caret(self, sentence: Sentence) -> bool:
        """Spaces after a sentence that has no final mark are still part of it."""
        caret = self._editor.textCursor().position()
        if caret <= sentence.end:
            return caret > sentence.start
        gap = self._editor.held_between(sentence.end, min(caret, sentence.end + 80))
        return not gap.strip() and not needs_capital(sentence.text + gap)

    def _check(self) -> None:
        due = [each for each in self._in_view() if not self._checker.is_current(each)]
        if due := [sentence for sentence in due if not self._holds_caret(sentence)]:
            self._checker.check(due, self._channel)
        self._refresh()

    def _refresh_soon(self) -> None:
        if not self._gather.isActive():
            self._gather.start()

    def _refresh(self) -> None:
        """While a sentence is edited, the words that are left alone keep their underlines."""
        kept = [old for old in self.findings if old.is_intact and not self._checker.is_ignored(old)]
        had_any, self.findings = bool(self.findings), []
        for sentence in self._in_view():
            found = self._checker.findings(sentence)
            if found is None:
                found = [old for old in kept if sentence.start <= old.span.start < sentence.end]
            self.findings += found
        if had_any or self.findings:
            self._painter.show(self.findings)
            self.changed.emit()
