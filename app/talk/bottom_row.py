"""The bottom row, which is in the same place whatever the page shows."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial

from PySide6.QtWidgets import QSizePolicy

from ...engine.base.translation import tr
from ...engine.personal.phrase_book import ESSENTIALS
from ..speech.voice import Voice
from .alarm import AlarmTile
from .tiles import Look, TalkTile, TileRows


class View(Enum):
    KEYS = auto()
    PHRASES = auto()
    HISTORY = auto()
    HEARD = auto()
    LARGE_TEXT = auto()
    ARRANGE = auto()
    QUESTION = auto()


class BottomRow(TileRows):
    def __init__(
        self, voice: Voice, say: Callable[[str], object], toggle: Callable[[View], object]
    ) -> None:
        essentials = [
            TalkTile(tr(label), partial(say, tr(text)), Look.SPEECH)
            for label, text in ESSENTIALS.items()
        ]
        titles = {
            View.PHRASES: tr("Phrases"),
            View.HISTORY: tr("History", "of what was said"),
            View.HEARD: tr("They said…"),
            View.LARGE_TEXT: tr("Large text"),
        }
        views = {view: TalkTile(title, partial(toggle, view)) for view, title in titles.items()}
        ringing = AlarmTile(voice)
        super().__init__(tr("Always at hand"), [*essentials, None, *views.values(), None, ringing])
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.yes, self.no, self.help = essentials
        self.views, self.alarm = views, ringing

    def show_open(self, shown: View) -> None:
        for view, tile in self.views.items():
            tile.engage(view is shown)
