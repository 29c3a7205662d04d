"""Putting the welcome in the main window, and showing the one thing to try after it."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject

from ....engine.base.translation import tr
from ...core.settings import Settings
from ...core.switch_start import SWITCH_START
from ..notices import storage_notice
from .flow import Goal, Welcome

if TYPE_CHECKING:
    from ..main import MainWindow

_SCANS = "scan", "step"


class FirstStart(QObject):
    """The welcome takes the place of the pages and menus, so no key is lost between windows."""

    def __init__(self, window: "MainWindow") -> None:
        super().__init__(window)
        self._window = window
        values = window.session.values
        self._knows_switches = values.way_in in _SCANS and not values.setting_up
        window.session.settings.change(setting_up=True)
        self.welcome = Welcome(window.session)
        self.welcome.finished.connect(self._finish)
        window.cover_with(self.welcome)

    def _finish(self, goal: Goal | None, typed: str) -> None:
        window, session = self._window, self._window.session
        self.welcome.hide()
        window.cover_with(None)
        self.welcome.deleteLater()
        self.deleteLater()
        session.settings.change(setting_up=False)
        if session.values.way_in in _SCANS and not self._knows_switches:
            self._ease_typing()
        pages = {Goal.SPEAKING: window.talk, Goal.COMPARING: window.compare}
        window.show_page(pages.get(goal, window.write) if goal else window.page)
        for character in typed:
            window.typing_page.editor.type(character)
        window.notice.withdraw(storage_notice())  # the welcome has said it
        if goal is None:
            return
        if goal is Goal.OTHER_PROGRAMS and session.values.way_in == "pointer":
            session.settings.change(bar=True)  # which says what to try, or why it cannot
            return
        tip = " ".join([_thing_to_try(goal), *_how(session.values.way_in)])
        if goal is Goal.OTHER_PROGRAMS:
            window.floating_wanted.emit()
            session.noticed.emit(tip)  # which the floating keyboard shows too
        else:
            window.tip.say(tip)

    def _ease_typing(self) -> None:
        """Keys that were chosen for another language stay."""
        settings = self._window.session.settings
        layout = settings.values.layout
        settings.change(**SWITCH_START | ({} if layout == Settings.layout else {"layout": layout}))


def _thing_to_try(goal: Goal) -> str:
    return {
        Goal.WRITING: tr("Try this: type a letter or two, then pick your word from those offered."),
        Goal.SPEAKING: tr("Try this: write a few words, then press Speak."),
        Goal.OTHER_PROGRAMS: tr(
            "Try this: go to another program, and type into it with the floating keyboard. "
            "More ▸ Main window brings you back."
        ),
        Goal.COMPARING: tr("Try this: change a word in a sentence, and see how its rank changes."),
    }[goal]


def _how(way_in: str) -> list[str]:
    if way_in not in _SCANS:
        return []
    return [tr("Press when the light is on what you want. The menus come after the last row.")]
