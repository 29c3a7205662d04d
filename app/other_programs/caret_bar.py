"""Suggestions beside the caret of another program, for someone who types on a real keyboard."""

from collections.abc import Callable, Collection
from functools import partial

from PySide6.QtCore import QObject, Qt, QTimer, Signal
from PySide6.QtWidgets import QApplication

from ...engine import ForewordError
from ...engine.base.translation import tr
from ..base.keys import Command
from ..platform import open_platform
from ..platform.base import Field
from ..platform.programs import program_name, program_title
from ..session import Session
from ..suggestions.controller import SuggestionController
from ..widgets import theme
from .bar_window import BarWindow, Choice
from .finished_sentence import FinishedSentence
from .surface import UNDO_MODIFIER, ExternalSurface

_UNDO_KEY = f"{UNDO_MODIFIER.title()}+Z"
_FIX_KEY, _WORD_OF_PHRASE_KEY, _PHRASE_KEY = "F10", "F11", "F12"
_MOST_FIXES = 3
_LINGERING_MS = 2000  # a hand that was on its way to a key when the bar went arrives within this


class CaretBar(QObject):
    """Shows the suggestions, and takes its keys while it shows and for a moment after."""

    paused_changed = Signal()
    settings_wanted = Signal()

    def __init__(self, session: Session) -> None:
        """Raises ForewordError where the real keyboard cannot be followed."""
        platform = open_platform()
        if not (platform.monitor and platform.monitor.sees_outside):
            platform.close()
            raise ForewordError(tr("Foreword cannot follow the real keyboard on this desktop."))
        super().__init__()
        self.paused = False
        self.window = BarWindow()
        self._session, self._platform, self._monitor = session, platform, platform.monitor
        self._keys: dict[str, Callable[[], object]] = {}
        self._grabs: Collection[str] = ()
        self._declined: set[str] = set()  # programs that are not to be asked about again
        self._in_menu = self._has_keys = self._closed = False
        self._lingering = QTimer(self, singleShot=True, interval=_LINGERING_MS)
        self._lingering.setTimerType(Qt.TimerType.PreciseTimer)
        self._lingering.timeout.connect(self._show)
        self.surface = ExternalSurface(session, platform, self)
        self.surface.is_on = self._is_on
        self.controller = SuggestionController(session, self.surface, self)
        self.proofreading = FinishedSentence(session, self.surface, self)
        self.proofreading.changed.connect(self._show)
        platform.focus.adopt(self.window)
        platform.failed.connect(session.noticed)
        self._monitor.grabbed.connect(self._grabbed)
        self.surface.moved.connect(self._moved)
        self.surface.changed.connect(self._show)
        self.controller.offered.connect(self._show)
        for signal in session.settings.changed, session.active.changed, session.storage.changed:
            signal.connect(self._refresh)
        if isinstance(application := QApplication.instance(), QApplication):
            application.focusWindowChanged.connect(self._refresh)
        self._refresh()

    def toggle_pause(self) -> None:
        self.surface.finish()
        self.paused = not self.paused
        self._platform.reader.forget()
        self._refresh()
        self.paused_changed.emit()

    def close(self) -> None:
        self.surface.finish()
        self._closed = True
        self.controller.stop()
        self.proofreading.follow(False)
        self._monitor.listening = False
        self._monitor.grab([])
        self._monitor.grabbed.disconnect(self._grabbed)
        self._platform.failed.disconnect(self._session.noticed)
        self._platform.close()
        self.window.hide()
        self.window.deleteLater()
        self.deleteLater()

    def _is_on(self) -> bool:
        field, values = self.surface.field, self._session.values
        if not field or self.paused or self._closed or QApplication.activeWindow():
            return False
        return program_name(field) not in values.bar_off_in.splitlines()

    def _is_wanted(self) -> bool:
        """Not in an empty field, which the user may only be passing, nor over a selection."""
        field = self.surface.field
        if not (field and field.takes_text and field.before and self._is_on()):
            return False
        return (field.certain or not field.is_read) and not self.surface.is_withheld

    def _refresh(self) -> None:
        if not self._closed:
            self._monitor.listening = not self.paused
            size = self._session.values.text_size / 100
            self.window.setFont(theme.scaled(QApplication.font(), size))
            self._in_menu = False
            self.controller.enabled = self._is_wanted()
            self.proofreading.follow(self.controller.enabled)
            self.controller.refresh()

    def _moved(self) -> None:
        self._in_menu = False
        self.controller.enabled = self._is_wanted()
        self.proofreading.follow(self.controller.enabled)
        self.controller.moved()

    def _show(self) -> None:
        if self._closed:
            return
        field = self.surface.field
        rows = self._rows(field) if field and self._is_wanted() else []
        if field and (shown := rows or self._invitation(field)):
            self.window.show_rows(shown, field.caret)
        else:
            self.window.hide()
        if self._has_keys and not rows:
            self._lingering.start()
        self._has_keys = bool(rows)
        keys = {each.key: each.action for row in rows for each in row if each.key and each.action}
        if _PHRASE_KEY in keys:
            keys[_WORD_OF_PHRASE_KEY] = self.controller.pick_word_of_phrase
        if rows and not self._in_menu:  # a quick typist's key may be ahead of its word
            keys |= {key: partial(self.controller.pick, i) for i, key in enumerate(self._numbers())}
        if self.surface.can_undo_pick and self._is_on():
            keys[_UNDO_KEY] = partial(self.surface.command, Command.UNDO)
        keys[self._session.values.pause_key] = self.toggle_pause
        self._keys = keys
        grabs = list(dict.fromkeys([*self._kept_keys(), *keys]))
        if grabs != self._grabs:
            self._grabs = grabs
            self._monitor.grab(grabs)

    def _kept_keys(self) -> list[str]:
        """Return the keys to keep from the program, even if they have nothing to pick.

        One that came too early or too late would reload a page, or open the developer tools.
        """
        values = self._session.values
        if not (self._has_keys or self._lingering.isActive()):
            return []
        is_for_a_pin = values.bar_keys == "Num+" and self.surface.is_secret
        keys = [] if is_for_a_pin else self._numbers()
        if values.proofreading != "off":
            keys.append(_FIX_KEY)
        return [*keys, _WORD_OF_PHRASE_KEY, _PHRASE_KEY] if values.phrases else keys

    def _numbers(self) -> list[str]:
        values = self._session.values
        return [f"{values.bar_keys}{number + 1}" for number in range(values.suggestions)]

    def _rows(self, field: Field) -> list[list[Choice]]:
        if self._in_menu:
            return [self._menu(field)]
        controller = self.controller
        pairs = zip(controller.offer.suggestions, self._numbers(), strict=False)
        words = [
            Choice(suggestion.word, partial(controller.pick, index, seen=True), key)
            for index, (suggestion, key) in enumerate(pairs)
        ]
        if phrase := controller.phrase:
            words.append(Choice(phrase.word, controller.pick_phrase, _PHRASE_KEY, is_quiet=True))
        more = Choice("…", self._toggle_menu, is_quiet=True, name=tr("More"))
        fixes = self._fixes()
        return [[*words, more], fixes] if words or fixes else []

    def _invitation(self, field: Field) -> list[list[Choice]]:
        """Offer to turn the bar on for an unknown field's program. No key does that by a slip."""
        label, name = self.surface.invitation, program_name(field)
        if not (label and self._is_on()) or name in self._declined:
            return []
        warning = Choice(tr("This field may hold a password."), None, is_quiet=True)
        decline = Choice(tr("Not now"), partial(self._decline, name))
        return [[warning, Choice(label, self.surface.turn_on), decline, self._turning_off(field)]]

    def _decline(self, program: str) -> None:
        self._declined.add(program)
        self._show()

    def _turning_off(self, field: Field) -> Choice:
        name = program_name(field)
        label = tr("Turn off in {program}", program=program_title(name))
        return Choice(label, partial(self._turn_off_in, name))

    def _fixes(self) -> list[Choice]:
        proofreading = self.proofreading
        if not (doubt := proofreading.doubt):
            return []
        choices = [Choice(tr("For “{word}”:", word=doubt.word), None)]
        for fix in doubt.fixes[:_MOST_FIXES]:
            key = _FIX_KEY if fix == doubt.fixes[0] else ""
            choices.append(
                Choice(fix, partial(proofreading.fix, fix), key, note=doubt.meanings.get(fix, ""))
            )
        return [*choices, Choice(tr("Ignore"), proofreading.ignore, is_quiet=True)]

    def _menu(self, field: Field) -> list[Choice]:
        """In the bar itself, since a menu would take the keyboard from the other program."""
        return [
            Choice(tr("Pause"), self.toggle_pause, self._session.values.pause_key),
            self._turning_off(field),
            Choice(tr("Settings…"), self.settings_wanted.emit),
            Choice(tr("Back"), self._toggle_menu, is_quiet=True),
        ]

    def _toggle_menu(self) -> None:
        self._in_menu = not self._in_menu
        self._show()

    def _turn_off_in(self, program: str) -> None:
        off_in = self._session.values.bar_off_in.splitlines()
        self._session.settings.change(bar_off_in="\n".join(sorted([*off_in, program])))

    def _grabbed(self, name: str, down: bool) -> None:
        if down and name in self._keys:
            self._keys[name]()
