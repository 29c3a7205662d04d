"""Keeping an editor's text: as a draft at once, and as learned words when it is put to use."""

from dataclasses import replace
from functools import partial
from itertools import accumulate

from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.base.translation import tr, tr_n
from ..personal.drafts import UTF_16, Draft, DraftFile, DraftWriter, Spans, after_edit
from ..session import Session
from ..widgets.banner import Strip
from ..widgets.textbox import WRAP, utf16_length
from .editor import Editor
from .provenance import teach

# Each change goes to the journal at once. A snapshot follows, and takes what was deleted off the
# disk. It costs time by the length of the text, so a long one waits longer. Both are by eye.
_SOONEST_SNAPSHOT_MS = 300
_CHARACTERS_A_MS = 200  # 25 seconds for the largest document


class EditorPersistence(QObject):
    """The keeper of one editor's draft. It learns on use, so deleted text is never learned."""

    restored = Signal(Draft)
    others_counted = Signal(int)  # the drafts of other windows that are waiting

    def __init__(self, session: Session, editor: Editor, name: str) -> None:
        super().__init__(editor)
        self.path = self.digest = self.encoding = ""  # as in Draft
        self._session, self._editor, self._name = session, editor, name
        self._personal = session.personal
        self._writer: DraftWriter | None = None
        self._length = editor.length
        self._replacing_text = False
        self._is_partial = False  # whether the last snapshot left out what was spoken
        self._snapshot_due = QTimer(self, singleShot=True)
        self._snapshot_due.timeout.connect(self.write_draft)
        editor.document().contentsChange.connect(self._journal)
        editor.used.connect(self.learn)
        self._personal.ending.connect(self.close)

    @property
    def is_keeping(self) -> bool:
        return self._writer is not None

    @property
    def has_unsaved_text(self) -> bool:
        editor = self._editor
        is_said = not editor.length or editor.spoken.spans == ((0, editor.length),)
        return editor.document().isModified() and not is_said

    def open(self, oldest: bool = False) -> None:
        """Take up a waiting draft, unless in private mode. The one in hand is left to wait."""
        folder = self._session.storage.folder
        if not folder:
            return
        file = DraftFile(folder / "drafts", self._name)
        draft = file.take_up(oldest)
        for warning in file.warnings:
            self._session.noticed.emit(warning)
        if draft.text or not self._writer:
            self.close()
            self._writer = DraftWriter(file, self)
            self._writer.warned.connect(self._session.noticed)
            self.begin(_without(_wraps(draft.text), draft))
        self.others_counted.emit(file.count_waiting())

    def take_another(self) -> None:
        failure = self.flush()
        if failure:
            self._session.noticed.emit(
                tr("Save this text first: it cannot be set aside. {failure}", failure=failure)
            )
        else:
            self.open(oldest=True)

    def flush(self) -> str:
        """Write any unsaved text as a draft and wait. Return the reason for a failure, or ""."""
        if not (self._writer and (self.has_unsaved_text or self._is_partial)):
            return ""
        self.write_draft()
        failure = self._writer.wait()
        return failure if self.has_unsaved_text else ""

    def close(self, erase: bool = False) -> None:
        if self._writer:
            erase = erase or not self.has_unsaved_text
            if self._snapshot_due.isActive() and not erase:
                self.write_draft()
            self._snapshot_due.stop()
            self._writer.close(erase)
            self._writer = None
            self.others_counted.emit(0)

    def begin(self, draft: Draft) -> None:
        self._replacing_text = True
        self._editor.set_text(draft.text)
        self._replacing_text = False
        self._editor.document().setModified(draft.is_worth_keeping)
        self.path, self.digest, self.encoding = draft.path, draft.digest, draft.encoding
        if not draft.saved:  # what a file holds counts as learned
            self._editor.learned.reset(_around_wraps(draft.settled, self._editor.held()))
        self.restored.emit(draft)
        if self._writer:
            self._writer.begin_another_text()
        self.write_draft()

    def learn(self) -> None:
        editor = self._editor
        if not editor.length or editor.learned.spans == ((0, editor.length),):
            return
        self._session.settings.follow()  # now, since the news of a change may be late
        if self._session.values.learn and self._personal is self._session.personal:
            self._session.storage.change(partial(teach, editor.held(), editor.learned.spans))
        editor.learned.mark(0, editor.length)
        self._snapshot_due.start(0)

    def note_spoken(self) -> None:
        """Take the selection, or else all of the text, out of the draft: it has been said."""
        editor = self._editor
        editor.spoken.mark(*(editor.selected_range if editor.selection() else (0, editor.length)))
        self.write_draft()

    def draft(self) -> Draft:
        """Return the text as a draft, without the parts that were spoken."""
        editor = self._editor
        saved = not editor.document().isModified()
        whole = Draft(
            editor.held(), self.path, editor.learned.spans, self.digest, saved, self.encoding
        )
        return _without(editor.spoken.spans, whole)

    def write_draft(self) -> None:
        self._snapshot_due.stop()
        if self._writer:
            self._is_partial = bool(self._editor.spoken.spans)
            draft = self.draft()
            self._writer.snapshot(lambda: draft)

    def _journal(self, at: int, _removed: int, added: int) -> None:
        """Journal an edit. Qt's counts may include the document's end, so lengths are compared."""
        length_before = self._length
        self._length = self._editor.length
        if not self._writer or self._replacing_text:
            return
        if self._is_partial or self._editor.spoken.spans:  # the journal's places would be wrong
            self._writer.begin_another_text()
            self._snapshot_due.start(0)
            return
        end = min(at + added, self._length)
        removed = length_before - self._length + (end - at)
        self._writer.append(at, removed, self._editor.held_between(at, end))
        if not self._snapshot_due.isActive():
            self._snapshot_due.start(max(_SOONEST_SNAPSHOT_MS, self._length // _CHARACTERS_A_MS))


def _without(parts: Spans, draft: Draft) -> Draft:
    if not parts:
        return draft
    units, learned = bytearray(draft.text.encode(*UTF_16)), draft.settled
    for start, end in reversed(parts):
        del units[2 * start : 2 * end]
        learned = after_edit(learned, start, end - start, 0, False)
    return replace(draft, text=units.decode(*UTF_16), settled=learned)


def _around_wraps(spans: Spans, held: str) -> Spans:
    """Move spans from a text to that text as an editor holds it."""
    for at, end in _wraps(held):
        spans = after_edit(spans, at, 0, end - at, any(a < at <= b for a, b in spans))
    return spans


def _wraps(held: str) -> Spans:
    ends = accumulate(utf16_length(piece) + len(WRAP) for piece in held.split(WRAP)[:-1])
    return tuple((end - len(WRAP), end) for end in ends)


class OtherDrafts(Strip):
    """The strip that offers the unsaved texts that other windows left."""

    def __init__(self, persistence: EditorPersistence) -> None:
        super().__init__()
        self.switch = self.add_button(tr("Switch text"), persistence.take_another)
        self.add_button(tr("Later"), self.hide)
        persistence.others_counted.connect(self._show_count)

    def _show_count(self, count: int) -> None:
        self.label.setText(
            tr_n(
                "You have {n:,} more unsaved text. Switching loses nothing: each is kept until "
                "you save or clear it.",
                "You have {n:,} more unsaved texts. Switching loses nothing: each is kept until "
                "you save or clear it.",
                count,
            )
        )
        self.setVisible(count > 0)
