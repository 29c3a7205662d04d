"""Keeps the suggestions in step with the caret, and applies picks."""

from collections import deque
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...engine import Suggestion
from ...engine.text.languages import rules_of
from ..core.worker import Channel
from ..documents.edit import Surface
from ..session import Session
from .offer import Offer, OfferRequest, carried, next_word, offer_words, takes_over, think_ahead

_STALE_MS = 400  # suggestions for text that has changed are taken down after this long; by eye
_PAINT_MS = 4  # the words are drawn before the engine takes the cores again


class SuggestionController(QObject):
    offered = Signal(Offer)
    _moved = Signal()

    def __init__(self, session: Session, surface: Surface, parent: QObject) -> None:
        super().__init__(parent)
        self.offer = Offer()  # the one on show
        self.enabled = True
        self.heard = ""  # as in OfferRequest
        self._session, self._surface = session, surface
        self._held = self._follows_text = False
        self._keeps_phrase = False
        self._waiting: Offer | None = None  # it came while the one on show was held
        self._early_pick: int | None = None  # made before its suggestion had arrived
        self._picked_to: deque[str] = deque(maxlen=2)  # as picks left it; the last may be undone
        self._passed_over: frozenset[str] = frozenset()
        self._request: OfferRequest | None = None
        self._channel = Channel(session.active.worker, self, urgent=True)
        self._thinking = Channel(session.active.worker, self)
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MS)
        self._painted = QTimer(self, singleShot=True, interval=_PAINT_MS)
        # One key moves the caret and changes the text. Queued, this asks once for both, and before
        # the editor is drawn, as a timer would not.
        self._moved.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        self._painted.timeout.connect(self._think)
        self._stale.timeout.connect(lambda: self._show(Offer()))
        self._channel.answered.connect(self._answered)
        self._thinking.answered.connect(self._phrase_found)
        for channel in self._channel, self._thinking:
            channel.failed.connect(session.noticed)

    @property
    def is_behind(self) -> bool:
        """Whether what is on show is for text that has only just changed."""
        return self._stale.isActive()

    @property
    def phrase(self) -> Suggestion | None:
        """What is left of the one on show, if the text still agrees with it."""
        return self._phrase_of(self.offer)

    def moved(self) -> None:
        self._early_pick = None
        self._cancel()
        if self._surface.is_password:  # even a suggestion that is held goes at once
            self._held = False
            self._show(Offer())
        self._moved.emit()
        if not self._stale.isActive():
            self._stale.start()

    def refresh(self) -> None:
        """The model, the profile or the settings may have changed, so no phrase is carried on."""
        self._keeps_phrase = False
        self._ask()

    def stop(self) -> None:
        """For when the surface is gone."""
        self.enabled = False
        self.refresh()

    def hold(self, held: bool, follows_text: bool = False) -> None:
        """While a dwell or a scan is on a suggestion, none may change.

        A scan that begins on one needs `follows_text`: they then change with the text alone.
        """
        self._held, self._follows_text = held, follows_text
        if not held and self._waiting:
            self._show(self._waiting)

    def pick(self, index: int, seen: bool = False) -> None:
        """A key may be ahead of the suggestions, and then waits for them. A click never is."""
        suggestions = self.offer.suggestions
        taken = index < len(suggestions) and self._take(suggestions[index])
        if not taken and not seen and self._surface.before_caret() != self.offer.before:
            self._early_pick = index

    def pick_ending(self, name: str) -> None:
        if name in self.offer.endings:
            self._take(self.offer.endings[name])

    def pick_phrase(self) -> None:
        if phrase := self.phrase:
            self._insert(phrase.word, phrase.replaces)

    def pick_word_of_phrase(self) -> None:
        if phrase := self.phrase:
            self._insert(next_word(phrase).word, phrase.replaces)

    def _take(self, suggestion: Suggestion) -> bool:
        replaces = self.offer.replaces(suggestion, self._surface.before_caret())
        if replaces is not None:
            self._insert(suggestion.word, replaces)
        return replaces is not None

    def _insert(self, text: str, replaces: int) -> None:
        values = self._session.values
        self._surface.pick(text, replaces, values.spaces, rules_of(values.language))
        self._picked_to.append(self._surface.before_caret())

    def _cancel(self) -> None:
        self._request = None
        self._painted.stop()
        self._channel.cancel()
        self._thinking.cancel()

    def _catch_up(self) -> None:
        if self._request is None:
            self._ask()

    def _ask(self) -> None:
        self._cancel()
        current = self._session.active.current
        surface = self._surface
        if not current or not self.enabled or surface.is_password:
            self._answered(Offer())
            return
        before = surface.before_caret()
        settings = self._session.values
        if not surface.knows_start and not before.strip():
            settings = replace(settings, capitals=False)
        passed_over = self.offer.passed_over(before, self._passed_over)
        self._passed_over = passed_over if settings.skip_passed else frozenset()
        just_picked = before in self._picked_to
        self._request = OfferRequest(
            before, settings, self._passed_over, just_picked, surface.can_erase, self.heard
        )
        self._channel.ask(partial(offer_words, current.handle.typing, self._request))

    def _think(self) -> None:
        current = self._session.active.current
        if current and self._request:
            self._thinking.ask(partial(think_ahead, current.handle.typing, self._request))

    def _phrase_of(self, offer: Offer) -> Suggestion | None:
        if offer.phrase is None or offer.before is None:
            return None
        return carried(offer.phrase, offer.before, self._surface.before_caret())

    def _phrase_found(self, phrase: Suggestion) -> None:
        latest = self._waiting or self.offer
        if not latest.phrase or takes_over(phrase, latest.phrase):
            self._show(replace(latest, phrase=phrase))

    def _answered(self, offer: Offer) -> None:
        self._stale.stop()
        if self._keeps_phrase and offer.before is not None:
            offer = replace(offer, phrase=self._phrase_of(self._waiting or self.offer))
        self._keeps_phrase = True
        self._show(offer)
        self._painted.start()
        if self._early_pick is not None:
            index = self._early_pick
            self._early_pick = None
            self.pick(index, seen=True)

    def _is_held_against(self, offer: Offer) -> bool:
        if not (self._held and self._follows_text):
            return self._held
        shown = self.offer
        same_tiles = offer.suggestions == shown.suggestions and (
            offer.keys == shown.keys or not shown.keys
        )
        return offer.before == shown.before and not same_tiles

    def _show(self, offer: Offer) -> None:
        self._waiting = offer if self._is_held_against(offer) else None
        if not self._waiting:
            self.offer = offer
            self.offered.emit(offer)
