"""The phrase book, as the window holds it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from ...engine.personal.phrase_book import PhraseBook
from ...engine.personal.profile import Profile
from ..session import Session

Change = Callable[[PhraseBook], PhraseBook]
_UNDO_STEPS = 50


class PhraseStore(QObject):
    """A change shows at once, and then goes to the profile. In private mode it goes nowhere."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.book = PhraseBook.starting()
        self._storage = session.storage
        self._earlier: list[PhraseBook] = []
        self._edition: int | None = None  # of the profile, when the book was read
        self._request = 0  # only the answer to the latest read counts
        session.storage.changed.connect(self.read)

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def read(self) -> None:
        self._request += 1
        self._storage.read(partial(_if_changed, self._edition), partial(self._take, self._request))

    def change(self, change: Change) -> None:
        """Raises ForewordError for a change that cannot be made."""
        book = change(self.book)
        if book != self.book:
            self._earlier = [*self._earlier, self.book][-_UNDO_STEPS:]
            self._write(book, change)

    def undo(self) -> None:
        """What another copy of Foreword has changed since is not undone."""
        now, earlier = self.book, self._earlier.pop()
        self._write(earlier, lambda stored: earlier if stored == now else stored)

    def _write(self, book: PhraseBook, change: Change) -> None:
        self._request += 1
        self._edition = None
        self._storage.change(partial(Profile.change_book, change=change))
        self._show(book)

    def _take(self, request: int, found: tuple[int, PhraseBook] | None) -> None:
        if found and request == self._request:
            self._edition, book = found
            if book != self.book:
                self._earlier = []
                self._show(book)

    def _show(self, book: PhraseBook) -> None:
        self.book = book
        self.changed.emit()


def _if_changed(edition: int | None, profile: Profile) -> tuple[int, PhraseBook] | None:
    now = profile.state().edition
    return None if now == edition else (now, profile.phrase_book())
