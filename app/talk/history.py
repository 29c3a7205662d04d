"""What has been said, to say again."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QObject, Signal

from ...engine.personal.history import MOST_SAID
from ...engine.personal.profile import Profile
from ..session import Session


class History(QObject):
    """It is in memory until the window closes, and on disk only where sentences are kept."""

    changed = Signal()

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self.texts: list[str] = []  # newest first
        self._session = session
        self._kept: list[str] = []  # as it was last read
        self._request = 0  # only the answer to the latest read counts
        session.storage.changed.connect(self.read)

    @property
    def is_kept(self) -> bool:
        values = self._session.values
        return values.learn and values.keep_sentences and not self._session.private

    def read(self) -> None:
        self._request += 1
        self._session.storage.read(Profile.said, partial(self._take, self._request))

    def add(self, text: str) -> None:
        self._show([text, *self.texts])
        self._session.settings.follow()
        if self.is_kept:
            self._session.storage.read(partial(Profile.note_said, text=text), lambda _: None)
            self.read()

    def remove(self, texts: Collection[str]) -> None:
        self._request += 1
        self._session.storage.change(partial(Profile.remove_said, texts=list(texts)))
        self._show([text for text in self.texts if text not in texts])

    def _take(self, request: int, kept: list[str]) -> None:
        """What has been erased from the profile goes from here too."""
        if request == self._request and kept != self._kept:
            erased = set(self._kept) - set(kept)
            self._kept = kept
            self._show([*(text for text in self.texts if text not in erased), *kept])

    def _show(self, texts: list[str]) -> None:
        self.texts = list(dict.fromkeys(texts))[:MOST_SAID]
        self.changed.emit()
