"""What proofreading has found in an editor's sentences."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from cachetools import LRUCache
from PySide6.QtCore import QObject, Signal

from ...engine.handle import Typing
from ...engine.proofreading.flag import Eagerness, Kind
from ...engine.text.words import fold
from ..core.worker import Channel
from ..documents.editor import Editor
from ..documents.span import Sentence, Span
from ..session import Session
from ..widgets.textbox import unfolded
from .doubt import Doubt, doubts_in

_REMEMBERED = 10_000  # sentences
_CONTEXT = 2000  # characters: the proofreader judges a writer's spelling by the last 300 words


@dataclass(frozen=True)
class Finding:
    span: Span
    doubt: Doubt

    @property
    def is_intact(self) -> bool:
        return self.span.text == self.doubt.word


@dataclass(frozen=True)
class _Checked:
    sentence: str
    edition: int
    doubts: Sequence[Doubt]


class Checker(QObject):
    """Results are kept by a sentence's text. So only a changed sentence is checked again, and an
    edit costs nothing here however long the document is."""

    changed = Signal()  # what `findings` gives
    outdated = Signal()  # every sentence is to be checked again

    def __init__(self, session: Session, editor: Editor) -> None:
        super().__init__(editor)
        self._session, self._editor = session, editor
        self._checked: LRUCache[str, _Checked] = LRUCache(_REMEMBERED)
        self._edition = 0  # of the model, the profile and the eagerness
        self._setting = session.values.proofreading
        self._ignored_words: set[str] = set()
        self._trusted: list[tuple[Span, str]] = []  # each with the text that it had
        session.active.changed.connect(self._outdate)
        session.storage.changed.connect(self._outdate)
        session.settings.changed.connect(self._follow_setting)

    def new_channel(self, parent: QObject) -> Channel:
        channel = Channel(self._session.active.worker, parent)
        channel.answered.connect(self._keep)
        channel.failed.connect(self._session.noticed)
        return channel

    def is_current(self, sentence: Sentence) -> bool:
        checked = self._checked.get(sentence.text)
        return checked is not None and checked.edition == self._edition

    def findings(self, sentence: Sentence) -> list[Finding] | None:
        """None if it was never checked. Old ones stand until the new come, so none flickers."""
        if not (checked := self._checked.get(sentence.text)):
            return None
        document = self._editor.document()
        found = (
            Finding(Span(document, *map(sentence.position, (doubt.start, doubt.end))), doubt)
            for doubt in checked.doubts
        )
        return [finding for finding in found if not self.is_ignored(finding)]

    def check(self, sentences: Sequence[Sentence], channel: Channel) -> None:
        """Nothing happens until there is a model."""
        if current := self._session.active.current:
            texts = {sentence.text: self._context(sentence) for sentence in sentences}
            eagerness = Eagerness.__members__.get(self._setting.upper(), Eagerness.USUAL)
            asked = texts.items(), eagerness, self._session.values.language == "en", self._edition
            channel.ask(lambda: _check(current.handle.typing, *asked), interruptible=True)

    def ignore(self, finding: Finding) -> None:
        """A spelling, wherever it is in this text. A real word, only in this place."""
        if finding.doubt.kind is Kind.SPELLING:
            self._ignored_words.add(fold(finding.doubt.word))
        else:
            self.trust(finding.span)
        self.changed.emit()

    def trust(self, span: Span) -> None:
        """No real word that starts there is doubted, until the text there changes."""
        self._trusted = [(old, text) for old, text in self._trusted if old.text == text]
        self._trusted.append((span, span.text))

    def is_ignored(self, finding: Finding) -> bool:
        if finding.doubt.kind is Kind.SPELLING:
            return fold(finding.doubt.word) in self._ignored_words
        start = finding.span.start
        return any(old.start <= start < old.end and old.text == text for old, text in self._trusted)

    def add_to_profile(self, finding: Finding) -> None:
        words = [(word, 0) for word in finding.doubt.word.split()]
        self._session.storage.change(lambda profile: profile.add_words(words))
        self.ignore(finding)

    def forget(self) -> None:
        """For when the editor has another text."""
        self._checked.clear()
        self._ignored_words.clear()
        self._trusted.clear()
        self._outdate()

    def _context(self, sentence: Sentence) -> str:
        start = max(0, sentence.start - _CONTEXT)
        context = unfolded(self._editor.held_between(start, sentence.start))
        return context.partition(" ")[2] if start else context

    def _keep(self, checked: _Checked) -> None:
        self._checked[checked.sentence] = checked
        self.changed.emit()

    def _outdate(self) -> None:
        self._edition += 1
        self.outdated.emit()

    def _follow_setting(self) -> None:
        if self._setting != self._session.values.proofreading:
            self._setting = self._session.values.proofreading
            self._outdate()


def _check(
    typing: Typing,
    texts: Iterable[tuple[str, str]],
    eagerness: Eagerness,
    is_english: bool,
    edition: int,
) -> Iterator[_Checked | None]:
    for sentence, context in texts:
        doubts = []
        for doubt in doubts_in(typing, sentence, context, eagerness, is_english):
            if doubt:
                doubts.append(doubt)
            yield None
        yield _Checked(sentence, edition, doubts)
