"""Proofreads the sentence that has just been finished in another program."""

from dataclasses import dataclass
from functools import partial

import regex
from PySide6.QtCore import QObject, QTimer, Signal

from ...engine.proofreading.flag import Eagerness, Kind
from ...engine.text.sentences import current_sentence, sentence_around
from ...engine.text.words import fold
from ..core.worker import Channel
from ..session import Session
from ..suggestions.doubt import Doubt, doubts_in
from .surface import ExternalSurface

# The caret walks to a fix and back, so one is offered only this near to it. By eye.
_LONGEST_SENTENCE, _LONGEST_SINCE = 400, 80
_CONTEXT = 1500  # characters, from which the proofreader judges how often this writer errs
_PAUSE_MS = 400  # without a key, so that checking never delays a suggestion; by eye
# Arrow keys cannot be counted over a line end, a tab, a picture, or text that runs to the left.
_UNCOUNTED = regex.compile(r"[\n\t\ufffc\p{Bidi_Class=R}\p{Bidi_Class=AL}]")


@dataclass(frozen=True)
class FieldSentence:
    field: int
    context: str
    text: str


def just_finished(field: int, before: str) -> FieldSentence | None:
    """
    >>> just_finished(1, "Hello. I thing so. And")
    Sentence(field=1, context='Hello. ', text='I thing so.')
    """
    since = current_sentence(before)
    finished = before[: len(before) - len(since)]
    text = sentence_around(finished, "")
    start = finished.rfind(text)
    is_near = len(text) <= _LONGEST_SENTENCE and len(since) <= _LONGEST_SINCE
    if not (text and is_near) or _UNCOUNTED.search(before, start):
        return None
    return FieldSentence(field, before[:start], text)


class FinishedSentence(QObject):
    changed = Signal()

    def __init__(self, session: Session, surface: ExternalSurface, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._surface = session, surface
        self._sentence: FieldSentence | None = None
        self._doubts: list[Doubt] = []
        self._spellings: set[str] = set()  # that were ignored, anywhere
        self._settled: set[str] = set()  # words that were ignored or chosen, in this sentence
        self._channel = Channel(session.active.worker, self)
        self._channel.answered.connect(self._found)
        self._channel.failed.connect(session.noticed)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self._check)

    @property
    def doubt(self) -> Doubt | None:
        """The first that is still open."""
        closed = self._spellings | self._settled
        return next((doubt for doubt in self._doubts if fold(doubt.word) not in closed), None)

    def follow(self, is_on: bool) -> None:
        """Call it whenever the text or the settings may have changed."""
        field, last = self._surface.field, self._sentence
        is_on = is_on and self._session.values.proofreading != "off"
        is_read = field and field.is_read and self._surface.can_erase
        sentence = just_finished(field.id, field.before) if field and is_on and is_read else None
        if sentence == last and not (self._pause.isActive() or self._channel.busy):
            return
        if not (last and sentence and last.context == sentence.context):
            self._settled.clear()
        self._sentence, self._doubts = sentence, []
        self._channel.cancel()
        self._pause.start()

    def fix(self, text: str) -> None:
        if self._sentence and (doubt := self.doubt):
            offset = len(self._sentence.context)
            self._settled.add(fold(text))
            self._surface.correct(offset + doubt.start, offset + doubt.end, text)

    def ignore(self) -> None:
        if doubt := self.doubt:
            ignored = self._spellings if doubt.kind is Kind.SPELLING else self._settled
            ignored.add(fold(doubt.word))
            self.changed.emit()

    def _check(self) -> None:
        current, values = self._session.active.current, self._session.values
        if current and (sentence := self._sentence):
            eagerness = Eagerness[values.proofreading.upper()]
            asked = sentence.text, sentence.context[-_CONTEXT:], eagerness, values.language == "en"
            self._channel.ask(partial(doubts_in, current.handle.typing, *asked), interruptible=True)

    def _found(self, doubt: Doubt) -> None:
        if doubt.fixes:
            self._doubts.append(doubt)
            self.changed.emit()
