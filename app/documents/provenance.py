"""Tracking which parts of an editor's text the user typed, and learning from those alone."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from itertools import accumulate, pairwise

import regex
from PySide6.QtCore import QObject
from PySide6.QtGui import QTextDocument

from ...engine.personal.keepable import messages_in
from ...engine.personal.learnable import START, Head, Run, runs
from ...engine.personal.profile import Profile
from ...engine.text.prose import sentences_in
from ...engine.text.sentences import at_sentence_start
from ..personal.drafts import UTF_16, Spans, after_edit
from ..widgets.textbox import unwrapped

_CONTEXT = 1000  # characters on each side of a passage, in which a secret may be announced
_OPEN_WORD = regex.compile(r"(?r)\w\S*\Z")
_GOES_ON = regex.compile(r"\S*\w")
_FIRST_CHUNK, _LAST_CHUNK = regex.compile(r"\A\S*"), regex.compile(r"(?r)\S*\Z")


class Marks(QObject):
    """A mark on some characters of a document. It stays on them through edits, Undo and Redo.

    Text that comes in is marked if `marks_new`, unless `edit` is told otherwise.
    """

    def __init__(self, document: QTextDocument, marks_new: bool) -> None:
        super().__init__(document)
        self._document, self._marks_new = document, marks_new
        self._is_told = self._could_redo = False
        self.reset(())
        document.redoAvailable.connect(self._note_redo)
        document.contentsChange.connect(self._follow)

    def reset(self, spans: Spans) -> None:
        """Begin again with these marks, for a text that has no undo history."""
        self._by_step: dict[int, Spans] = {}
        self._take(spans)

    def mark(self, start: int, end: int) -> None:
        """Mark a range, and with it whatever Undo or Redo brings back from before this moment."""
        spans = after_edit(self.spans, start, end - start, end - start, marked=True)
        if spans != self.spans:
            self.reset(spans)

    def touches(self, start: int, end: int) -> bool:
        return any(first < end and start < last for first, last in self.spans)

    @contextmanager
    def edit(self, start: int, end: int, marked: bool) -> Iterator[None]:
        """Record that the edit made inside replaces this range. Qt may report a wider one."""
        self._is_told = True
        try:
            yield
        finally:
            self._is_told = False
            added = self._document.characterCount() - 1 - self._length + end - start
            self._take(after_edit(self.spans, start, end - start, added, marked))

    def _note_redo(self, is_available: bool) -> None:
        """Note if Redo is available. Qt says so before a new edit, but after an Undo or a Redo."""
        self._could_redo = is_available

    def _follow(self, at: int, _removed: int, added: int) -> None:
        if self._is_told:
            return
        length, step = self._document.characterCount() - 1, self._document.availableUndoSteps()
        if step < self._step or (step > self._step and self._could_redo):  # by Undo or Redo
            self._take(self._by_step.get(step, ((0, length),) if length else ()))
        else:
            added = min(added, length - at)  # Qt's counts may take in the end of the document
            removed = self._length - length + added
            self._take(after_edit(self.spans, at, removed, added, self._marks_new))

    def _take(self, spans: Spans) -> None:
        self._length = self._document.characterCount() - 1
        self._step = self._document.availableUndoSteps()
        self.spans = self._by_step[self._step] = spans


@dataclass(frozen=True)
class TypedSpan:
    """An unbroken stretch that the user typed, and the text around it, which is only read."""

    before: str
    text: str
    after: str

    def runs(self) -> Iterator[Run]:
        """Yield runs of its whole words, less those that the text around shows to be secret.

        >>> list(TypedSpan("Dear Ma", "rk, see you ", "soon").runs())
        [['see', 'you']]
        """
        text = _FIRST_CHUNK.sub("", self.text) if _OPEN_WORD.search(self.before) else self.text
        passed = self.before + self.text.removesuffix(text.lstrip())
        if _GOES_ON.match(self.after):
            text = _LAST_CHUNK.sub("", text)
        ordinary = {_term(item) for run in runs(self._in_context) for item in run}
        may_start = at_sentence_start(passed)
        for run in runs(text):
            kept: Run = []
            for item in run:
                if may_start if item == START else _term(item) in ordinary:
                    kept.append(item)
                elif kept:
                    yield kept
                    kept = []
            may_start = True
            if kept:
                yield kept

    def sentences(self) -> Iterator[str]:
        """Yield its paragraphs, less each sentence that is partly pasted or may hold a secret.

        >>> list(TypedSpan("He wrote", " that. I agree.", "").sentences())
        ['I agree.']
        """
        whole = {s.strip() for line in messages_in(self._in_context) for s in sentences_in(line)}
        for line in messages_in(self.text):
            if own := [s for s in map(str.strip, sentences_in(line)) if s in whole]:
                yield " ".join(own)

    @property
    def _in_context(self) -> str:
        return self.before + self.text + self.after


def teach(held: str, learned: Spans, profile: Profile) -> None:
    """Teach the profile the text outside the `learned` spans: its words, and sentences if kept."""
    text, places = _in_characters(held, learned)
    text = profile.screened(text)  # of the same length
    own = list(_passages(text, places))
    lines = [line for passage in own for line in passage.sentences()] if profile.keep_text else []
    profile.learn_runs((run for passage in own for run in passage.runs()), "\n\n".join(lines))


def _in_characters(held: str, spans: Spans) -> tuple[str, Spans]:
    """Return the held text without its wraps, and the UTF-16 spans as indices into that."""
    units = held.encode(*UTF_16)
    cuts = [0, *(2 * place for span in spans for place in span), len(units)]
    pieces = [unwrapped(units[start:end].decode(*UTF_16)) for start, end in pairwise(cuts)]
    ends = list(accumulate(map(len, pieces[:-1])))
    return "".join(pieces), tuple(zip(ends[::2], ends[1::2], strict=True))


def _passages(text: str, learned: Spans) -> Iterator[TypedSpan]:
    """Yield the parts between the learned spans. A span of spaces alone does not part two."""
    start = 0
    parting = [(first, last) for first, last in learned if text[first:last].strip()]
    for end, following in *parting, (len(text), len(text)):
        if text[start:end].strip():
            before = text[max(0, start - _CONTEXT) : start]
            yield TypedSpan(before, text[start:end], text[end : end + _CONTEXT])
        start = following


def _term(item: str) -> str:
    return item.whole if isinstance(item, Head) else item
