"""Saying the words that are finished and the suggestions that are pointed at, for who asks it."""

from collections.abc import Iterable

from PySide6.QtCore import QEvent, QObject, QTimer, Signal

from ...engine.text.words import WORD, split_prefix
from ..keyboard.likely_keys import LikelyKey
from ..session import Session
from ..widgets.tile import Tile
from .bar import Extra, SuggestionButton
from .fix_bar import FixBar, FixButton

_LONGEST_SPOKEN = 80  # characters; by eye, more at once were pasted and not typed


class Echo:
    def __init__(self, session: Session, fixes: FixBar) -> None:
        self._session, self._fixes = session, fixes

    def tile(self, tile: Tile | None) -> None:
        """An echo never cuts off the alarm."""
        if not self._session.values.speak_settled or self._session.voice.is_playing:
            return
        if isinstance(tile, FixButton):
            self._fixes.hear(tile.number - 1)
        elif offered := _offered_by(tile):
            self._session.voice.say(offered, remember=False)

    def edit(self, earlier: str, before: str, lit: Tile | None) -> None:
        """`lit` is a tile that has changed under a scan's light. One saying would cut off another,
        so it is said together with the words that the edit finished."""
        values = self._session.values
        begun, history = split_prefix(earlier)[0], split_prefix(before)[0]
        finished = history[len(begun) :]
        said = []
        if values.speak_words and history.startswith(begun) and len(finished) < _LONGEST_SPOKEN:
            said.append(" ".join(WORD.findall(finished)))
        if values.speak_settled:
            said.append(_offered_by(lit))
        if any(said) and not self._session.voice.is_playing:
            self._session.voice.say(". ".join(filter(None, said)), remember=False)


def _offered_by(tile: Tile | None) -> str:
    if isinstance(tile, SuggestionButton) and tile.suggestion:
        return tile.suggestion.word
    if isinstance(tile, LikelyKey):
        return tile.key.spoken or tile.key.label
    return tile.word if isinstance(tile, Extra) else ""


# JOINED Noticing that the pointer has come to rest on a tile.
_REST_MS = 350  # by eye: a pointer that only crosses a tile is quicker


class Pointing(QObject):
    """A tile whose word changes under a pointer that lies still is not pointed at anew."""

    pointed = Signal(Tile)

    def __init__(self, tiles: Iterable[Tile], parent: QObject) -> None:
        super().__init__(parent)
        self._tile: QObject | None = None
        self._rested = QTimer(self, singleShot=True, interval=_REST_MS)
        self._rested.timeout.connect(lambda: self.pointed.emit(self._tile))
        for tile in tiles:
            tile.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Enter:
            self._tile = watched
            self._rested.start()
        elif event.type() in (QEvent.Type.Leave, QEvent.Type.MouseButtonPress):
            self._rested.stop()
        return False
