"""Saying the words that are finished and the suggestions that are pointed at, for who asks it."""

from ...engine.text.words import WORD, split_prefix
from ..keyboard.likely_keys import LikelyKey
from ..session import Session
from ..widgets.tile import Tile
from .bar import SuggestionButton
from .extras import Extra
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
