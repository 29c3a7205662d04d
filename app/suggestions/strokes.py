"""Writing the word that was drawn over the keys, and offering the others that it may have been."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QLineEdit

from ...engine.handle import Typing
from ...engine.prediction.reply import in_reply_to
from ...engine.prediction.suggestion import Suggestion
from ...engine.text.case import capitalise
from ...engine.text.languages import rules_of
from ...engine.text.words import split_prefix
from ..core.settings import Settings
from ..core.worker import Channel
from ..documents.edit import Surface
from ..keyboard.keys import Keyboard
from ..keyboard.stroke import Capitals, Drawing
from ..session import Session
from .candidate import Candidate, CandidateKind
from .controller import SuggestionController
from .offer import Offer


def read_drawing(
    typing: Typing, text: str, drawing: Drawing, settings: Settings
) -> Iterator[list[Suggestion]]:
    """Yield the best word and a bar's worth of others, with the capitals that Shift asked for."""
    count, language = settings.suggestions + 1, rules_of(settings.language)
    found = typing.decode(text, drawing.path, drawing.keys, count, settings.preferences)
    if drawing.capitals is Capitals.FIRST:
        found = [replace(each, word=capitalise(each.word, language)) for each in found]
    elif drawing.capitals is Capitals.ALL:
        found = [replace(each, word=each.word.upper()) for each in found]
    yield found


class StrokeWriter(QObject):
    """Has each drawing read on the engine thread. The keyboard holds later keys back meanwhile."""

    def __init__(
        self,
        session: Session,
        surface: Surface,
        keyboard: Keyboard,
        controller: SuggestionController,
    ) -> None:
        super().__init__(controller)
        self._session, self._surface = session, surface
        self._keyboard, self._controller = keyboard, controller
        self._drawn_after = ""
        self._others = Offer()  # for the text as the drawn word left it
        self._channel = Channel(session.active.worker, self, urgent=True)
        self._channel.answered.connect(self._write)
        self._channel.finished.connect(keyboard.resume)
        self._channel.failed.connect(keyboard.resume)
        self._channel.failed.connect(session.noticed)
        keyboard.drawn.connect(self._read)
        keyboard.takes_words = self._takes_words
        controller.amended = self._with_others

    def _takes_words(self) -> bool:
        """Return False for a field that may be secret, and for a box such as Find."""
        is_in_box = isinstance(self._keyboard.window().focusWidget(), QLineEdit)
        return self._controller.enabled and not self._surface.is_password and not is_in_box

    def _read(self, drawing: Drawing) -> None:
        current, settings = self._session.active.current, self._session.values
        if not (current and self._takes_words()):
            self._keyboard.resume()
            return
        self._drawn_after = before = self._surface.before_caret()
        if not self._surface.knows_start and not before.strip():
            settings = replace(settings, capitals=False)
        text = in_reply_to(self._controller.heard, before)
        self._channel.ask(partial(read_drawing, current.handle.typing, text, drawing, settings))

    def _write(self, found: Sequence[Suggestion]) -> None:
        surface, language = self._surface, rules_of(self._session.values.language)
        if not (found and self._takes_words() and surface.before_caret() == self._drawn_after):
            return
        if split_prefix(self._drawn_after)[1]:
            surface.type(" ")
        self._controller.hold(False)  # eyes that ended the word by leaving may be on the bar
        best, *others = found
        surface.pick(best.word, 0, self._session.values.spaces, language)
        surface.undo_by_backspace()
        left = surface.before_caret()
        if surface.can_erase and left.rstrip().endswith(best.word):
            length = len(left) - left.rindex(best.word)
            words = [Candidate(CandidateKind.WORD, o.word, length, o.probability) for o in others]
            self._others = Offer(left, words)

    def _with_others(self, offer: Offer) -> Offer:
        """Put the other words in the offer's place, until the text or the caret moves on."""
        if self._others.candidates and self._surface.before_caret() != self._others.before:
            self._others = Offer()
        if self._others.candidates and offer.before == self._others.before:
            return replace(offer, candidates=self._others.candidates)
        return offer
