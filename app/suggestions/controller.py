"""The list of candidates at the caret, and the one way to take a candidate."""

from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal

from ...engine.handle import Typing
from ...engine.prediction.offers import Offering
from ...engine.prediction.suggester import Preferences
from ...engine.prediction.trail import Trail
from ...engine.text.languages import rules_of
from ..core.worker import Channel
from ..documents.edit import Surface
from ..documents.editor import Editor
from ..session import Session
from .candidate import Candidate, CandidateKind, carried, next_word, steps
from .offer import Offer, OfferRequest, learn_from, offer_in_full, offer_words, think_ahead
from .proofreading import ProofreadingController
from .sight import Sight

_STALE_MS = 400  # suggestions for text that has changed are taken down after this long; by eye
_HALF_A_FRAME = 0.008  # seconds that a letter waits, to be drawn together with its offers
_PAINT_MS = 4  # the words are drawn before the engine takes the cores again


class SuggestionController(QObject):
    """Keeps the candidates in step with a surface's caret. Every view shows and takes them here."""

    offered = Signal(Offer)
    _moved = Signal()

    def __init__(self, session: Session, surface: Surface, parent: QObject) -> None:
        super().__init__(parent)
        self.offer = Offer()  # the one on show
        self.enabled = True
        self.heard = ""  # as in OfferRequest
        self.proofreading: ProofreadingController | None = None  # the source of fixes
        # Adds to the preferences what the on-screen keys know of how a text's end was typed.
        self.with_taps: Callable[[Preferences, str], Preferences] = lambda given, _: given
        self.amended: Callable[[Offer], Offer] = lambda offer: offer  # as after a drawn word
        self._session, self._surface = session, surface
        self._held = self._follows_text = self._by_pointer = False
        self._waiting: Offer | None = None  # it came while the one on show was held
        self._answer = Offer()  # the engine's latest
        self._picked_to: deque[str] = deque(maxlen=2)  # as picks left it; the last may be undone
        self._sight, self._trail = Sight(), Trail()
        self._request: OfferRequest | None = None  # None from a move until it is asked about
        self._channel = Channel(session.active.worker, self, urgent=True)
        self._thinking = Channel(session.active.worker, self)
        self._observing = Channel(session.active.worker, self, urgent=True)
        self._stale = QTimer(self, singleShot=True, interval=_STALE_MS)
        self._painted = QTimer(self, singleShot=True, interval=_PAINT_MS)
        # One key moves the caret and changes the text. Queued, this asks once for both, and before
        # the editor is drawn, as a timer would not.
        self._moved.connect(self._catch_up, Qt.ConnectionType.QueuedConnection)
        self._painted.timeout.connect(self._think)
        self._stale.timeout.connect(self._take_down)
        self._channel.answered.connect(self._answered)
        self._thinking.answered.connect(self._receive)
        for channel in self._channel, self._thinking:
            channel.failed.connect(session.noticed)

    @property
    def is_behind(self) -> bool:
        """True while the offer on show is for text that has only just changed."""
        return self._stale.isActive()

    @property
    def by_pointer(self) -> bool:
        """True if a view makes each step of an offer a target. Offers are then continuations."""
        return self._by_pointer

    @by_pointer.setter
    def by_pointer(self, by_pointer: bool) -> None:
        if by_pointer != self._by_pointer:
            self._by_pointer = by_pointer
            self.refresh()

    def candidates(self, kinds: CandidateKind) -> list[Candidate]:
        """Return what is on offer, of these kinds."""
        found = list(self.offer.candidates)
        if CandidateKind.FIX in kinds and self.proofreading and (flag := self.proofreading.flag):
            found += self.proofreading.fixes(flag)
        return [each for each in found if each.kind in kinds]

    def first(self, kinds: CandidateKind) -> Candidate | None:
        return next(iter(self.candidates(kinds)), None)

    def grey(self) -> Candidate | None:
        """Return the first offer, fitted to the text as it is now."""
        return self._carried(self.first(CandidateKind.WORD))

    def pick(self, place: int) -> None:
        """Take all of the numbered offer that the user saw in a place."""
        self._write(self._meant(place))

    def take_word(self) -> None:
        """Take one word of the first offer."""
        if meant := self._meant(0):
            self._write(next_word(meant, self._surface.before_caret()))

    def take(self, candidate: Candidate | None) -> bool:
        """Write a tile's candidate, or what the tile showed if it has only just changed.

        Return False if nothing was written.
        """
        if candidate and candidate.kind is CandidateKind.FIX:
            fixes = self.proofreading
            return fixes is not None and self._counts_as_pick() and fixes.fix(candidate.text)
        words = self.offer.words
        if self._by_pointer:
            for place, reaches in enumerate(map(steps, words)):
                if candidate in reaches:
                    return self._write(self._meant(place, reaches.index(candidate) + 1))
        elif candidate in words:
            return self._write(self._meant(words.index(candidate)))
        return self._write(self._carried(candidate))

    def moved(self) -> None:
        self._cancel()
        self._waiting = None  # it was for the text as it stood
        if self._surface.is_password:  # even a suggestion that is held goes at once
            self._held, self._sight = False, Sight()
            self._show(Offer())
        self._moved.emit()
        if not self._stale.isActive():
            self._stale.start()

    def refresh(self) -> None:
        """Ask afresh: the model, profile or settings may have changed."""
        self._ask()

    def stop(self) -> None:
        """Offer nothing more, because the surface is gone."""
        self.enabled = False
        self.refresh()

    def hold(self, held: bool, follows_text: bool = False) -> None:
        """Keep the offer from changing, as it must while a dwell or a scan is on a candidate.

        A scan that begins on one needs `follows_text`: the offer then changes with the text alone.
        """
        self._held, self._follows_text = held, follows_text
        if not held and self._waiting:
            self._show(self._waiting)

    def _meant(self, place: int, length: int | None = None) -> Candidate | None:
        """Return the offer that was seen in a place, or so many of its steps."""
        meant = self._sight.meant(place, self._surface.before_caret())
        return meant and steps(meant)[:length][-1]

    def _carried(self, candidate: Candidate | None) -> Candidate | None:
        if candidate is None or self.offer.before is None:
            return None
        return carried(candidate, self.offer.before, self._surface.before_caret())

    def _counts_as_pick(self) -> bool:
        return self._sight.counts_pick(self._session.values.ignore_ms)

    def _write(self, fitted: Candidate | None) -> bool:
        values = self._session.values
        if fitted is None or not self._counts_as_pick():
            return False
        before = self._surface.before_caret()
        self._surface.pick(fitted.text, fitted.replaces, values.spaces, rules_of(values.language))
        self._picked_to.append(self._surface.before_caret())
        if (
            fitted.kind is CandidateKind.WORD
            and not self.with_taps(values.preferences, before).taps
        ):
            self._session.note_meant(before[len(before) - fitted.replaces :], fitted.text)
        return True

    def _cancel(self) -> None:
        self._request = None
        self._painted.stop()
        self._channel.cancel()
        self._thinking.cancel()

    def _catch_up(self) -> None:
        if self._request is None:
            self._ask(_HALF_A_FRAME)

    def _ask(self, patience: float = 0) -> None:
        self._cancel()
        current = self._session.active.current
        surface = self._surface
        if not current or not self.enabled or surface.is_password:
            self._sight, self._trail = Sight(), Trail()
            self._answered(Offer())
            return
        before, settings, typing = (
            surface.before_caret(),
            self._session.values,
            current.handle.typing,
        )
        if not surface.knows_start and not before.strip():
            settings = replace(settings, capitals=False)
        self._follow(before, typing)
        self._request = request = OfferRequest(
            before,
            settings,
            self._trail.passed(),
            just_picked=before in self._picked_to,
            can_erase=surface.can_erase,
            after=surface.after_caret(),
            heard=self.heard,
            by_pointer=self._by_pointer,
            tapped=self.with_taps(settings.preferences, before),
        )
        # A scan starts on the first offer, so nothing may come later. Nor should a refresh flicker.
        is_wanted_whole = request.is_scanned or before == self.offer.before
        task = partial(offer_in_full if is_wanted_whole else offer_words, typing, request)
        self._channel.ask(task, patience=patience)

    def _follow(self, before: str, typing: Typing) -> None:
        """Note what the user saw before this move, and learn from whatever the move settles."""
        seen, values = self._sight.seen, self._session.values
        if seen.before is not None:
            self._trail.note(seen.before, seen.offering)
        if outcomes := self._trail.follow(before):
            self._observing.ask(partial(learn_from, typing, outcomes))
            if values.learn if isinstance(self._surface, Editor) else values.learn_elsewhere:
                # Not by `change`, whose signal would make every view ask afresh.
                self._session.storage.read(lambda own: own.note_outcomes(outcomes), lambda _: None)

    def _think(self) -> None:
        current = self._session.active.current
        if current and self._request:
            typing = current.handle.typing
            self._thinking.ask(partial(think_ahead, typing, self._request, self._answer))

    def _answered(self, offer: Offer) -> None:
        self._receive(offer)
        self._painted.start()

    def _receive(self, offer: Offer) -> None:
        # A dwell that began on the words would hold the longer offers off, so it waits for them.
        if offer.is_final or self._session.values.way_in != "dwell":
            self._stale.stop()
        self._answer, amended = offer, self.amended(offer)
        self._show(
            amended if amended.words == offer.words else replace(amended, offering=Offering())
        )

    def _take_down(self) -> None:
        if self._answer.before != self._surface.before_caret():
            self._show(Offer())

    def _is_held_against(self, offer: Offer) -> bool:
        if not (self._held and self._follows_text):
            return self._held
        shown = self.offer
        if offer.keys and not shown.keys:  # what shows was not made for a scan
            return False
        same_tiles = offer.words == shown.words and offer.keys == shown.keys
        return offer.before == shown.before and not same_tiles

    def _show(self, offer: Offer) -> None:
        self._waiting = offer if self._is_held_against(offer) else None
        if not self._waiting:
            self.offer = offer
            self._sight.show(offer)
            self.offered.emit(offer)
