"""More: what a conversation needs less often, and the ways out of Talk, which a carer can lock."""

import random
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal

from ...engine import ForewordError
from ...engine.base.translation import number, tr
from ...engine.personal.phrase_book import MINE
from ..core.actions import actions
from ..core.settings import Settings
from ..session import Session
from ..widgets.controls import column
from .bottom_row import TalkView
from .message import Question
from .phrases import PhraseStore
from .tiles import ListView, TalkTile, TileRows

# The actions' tiles, with their icons.
_OF_THE_MESSAGE = {"repeat": "volume-2", "copy": "copy"}
_ADJUSTING = "slower", "faster", "smaller", "larger", "show_keyboard"
_PAGES = {
    "write": "pen-line",
    "compare": "scale",
    "generate": "sparkles",
    "explore": "graduation-cap",
    "models": "boxes",
}
_WINDOWS = {"floating": "app-window", "voice": "ear", "settings": "settings"}


class MoreView(ListView):
    """The other commands, in the place of the keys."""

    view_wanted = Signal(TalkView)
    asked = Signal(Question)

    def __init__(
        self, session: Session, store: PhraseStore, perform: Callable[[str], None]
    ) -> None:
        super().__init__()
        self._session, self._store, self._perform = session, store, perform
        self._message = ""
        self.save = TalkTile("", self._save).with_icon("book-plus")
        heard = TalkTile(tr("They said…"), lambda: self.view_wanted.emit(TalkView.HEARD))
        large = TalkTile(tr("Large text"), lambda: self.view_wanted.emit(TalkView.LARGE_TEXT))
        speaking = [self.save, heard.with_icon("ear"), large.with_icon("maximize-2")]
        speaking += self._leaving(_OF_THE_MESSAGE)
        self._adjusting = {
            name: TalkTile(actions()[name].label, partial(perform, name)) for name in _ADJUSTING
        }
        pages, windows = self._leaving(_PAGES), self._leaving(_WINDOWS)
        self._ways_out = [*pages, *windows]
        self.lock = TalkTile("", self._toggle_lock).with_icon("lock")
        last = [self.back, *windows, self.lock]
        self.tiles = TileRows(tr("More"), speaking, [*self._adjusting.values()], pages, last)
        self.setLayout(column(self.tiles))
        store.changed.connect(self._show_saved)
        session.settings.changed.connect(self._apply_settings)
        self._apply_settings()

    def offer_saving(self, message: str) -> None:
        self._message = message
        self._show_saved()

    def _leaving(self, symbols: dict[str, str]) -> list[TalkTile]:
        """Make the tiles of actions after which the keys come back."""

        def leave(name: str) -> None:
            self.finished.emit()
            self._perform(name)

        return [
            TalkTile(actions()[name].label, partial(leave, name)).with_icon(symbol)
            for name, symbol in symbols.items()
        ]

    def _save(self) -> None:
        message = self._message
        try:
            self._store.change(lambda book: book.with_phrase(message))
        except ForewordError as error:
            self._session.noticed.emit(str(error))

    def _show_saved(self) -> None:
        is_saved = self._store.book.has(MINE, self._message)
        self.save.show_caption(tr("Saved") if is_saved else tr("Save phrase"))
        self.save.setEnabled(bool(self._message) and not is_saved)

    def _toggle_lock(self) -> None:
        """Lock at once. Unlocking takes a number, which any way in can type but no slip will."""
        if not self._session.values.talk_locked:
            self._session.settings.change(talk_locked=True)
            return
        code = "".join(random.sample("123456789", 4))
        title = tr("To unlock the other pages and Settings, type {code}.", code=code)

        def unlock(answer: str) -> None:
            if answer.strip() != code:
                raise ForewordError(tr("That is not the number. Type {code}.", code=code))
            self._session.settings.change(talk_locked=False)

        self.asked.emit(Question(title, unlock, keys="symbols"))

    def _apply_settings(self) -> None:
        values = self._session.values
        for tile in self._ways_out:
            tile.setEnabled(not values.talk_locked)
        self.lock.show_caption(tr("Unlock…") if values.talk_locked else tr("Lock the other pages"))
        self.lock.engage(values.talk_locked)
        for name, caption in _captions(values).items():
            self._adjusting[name].show_caption(caption)
        for name in "slower", "faster":
            self._adjusting[name].setVisible(values.way_in in ("dwell", "scan"))
        self._adjusting["show_keyboard"].setVisible(values.way_in == "pointer")
        self._adjusting["show_keyboard"].engage(values.show_keyboard)


def _captions(values: Settings) -> dict[str, str]:
    """Say what the adjusting tiles change, and where it stands. "Slower" could be the voice."""
    if values.way_in == "dwell":
        seconds = number(values.dwell_ms / 1000, ".2f")
        slower, faster = tr("Longer rest (now {seconds} s)", seconds=seconds), tr("Shorter rest")
    else:
        seconds = number(values.scan_ms / 1000, ".2f")
        slower, faster = tr("Slower scan (now {seconds} s)", seconds=seconds), tr("Faster scan")
    smaller = tr("Smaller keys (now {size:.0%})", size=values.key_size / 100)
    return {"slower": slower, "faster": faster, "smaller": smaller, "larger": tr("Larger keys")}
