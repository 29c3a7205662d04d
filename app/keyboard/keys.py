"""The clickable keyboard."""

import math
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QSize, QTimer, Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget, QVBoxLayout, QWidget

from ...engine.base.translation import tr
from ...engine.channel.keys import Keys
from ...engine.prediction.suggester import Preferences
from ..base.keys import KeyCode, Modifier
from ..core.actions import actions
from ..core.layouts import Key, Layout, Rows, key_named, rows
from ..core.settings import Settings
from .key_button import KeyButton, key_row
from .pad import Pad
from .presses import Presses
from .stroke import Capitals, Drawing, Point, Sample
from .taps import Taps, centres

Choices = Sequence[tuple[str, Callable[[], object]]]
_LIKELY = 0.06  # a letter less likely than this is not marked; chosen by eye
_TINT_MS = 15  # the keys are tinted a frame later, since drawing them would delay the suggestions
_LONG_PRESS_MS = 550  # by eye
_CHARACTERS: dict[str, str] = {KeyCode.SPACE: " ", KeyCode.ENTER: "\n"}
_PACE_KEYS = "pause", "slower", "faster"
# The practice proposes a dwell half as long again as an unmeant look, so two thirds is still safe.
_LEAST_DWELL, _SURE = 2 / 3, 0.5  # a key of that probability or more takes this share of the time


def dwell_share(probability: float) -> float:
    """Return the share of the dwell time that a key needs: less if likely (Mott and others 2017).

    >>> [round(dwell_share(each), 2) for each in (0, 0.02, 0.2, 0.9)]
    [1.0, 0.93, 0.79, 0.67]
    """
    return 1 - (1 - _LEAST_DWELL) * math.sqrt(min(1, probability / _SURE))


def key_chances(letters: Mapping[str, float]) -> dict[str, float]:
    """Add to the next letters' probabilities that of the space, by which a word mostly ends."""
    return {**letters, KeyCode.SPACE: max(0, 1 - sum(letters.values()))} if letters else {}


class _Hold(Enum):
    ONCE = auto()
    LOCKED = auto()


class KeyPage(QWidget):
    def __init__(self, keys: Rows, press: Callable[[Key], None]) -> None:
        super().__init__()
        self.rows: list[list[KeyButton]] = []
        column = QVBoxLayout(self)
        column.setContentsMargins(0, 0, 0, 0)
        column.setSpacing(0)
        for line in keys:
            row, buttons = key_row(line, press)
            column.addLayout(row, 1)
            self.rows.append(buttons)


class Keyboard(QStackedWidget):
    """Pages of keys. A modifier holds for one key, or locks when it is pressed twice."""

    typed = Signal(str)  # a character
    pressed = Signal(object, frozenset)  # a KeyCode, or a character under Ctrl; and the modifiers
    commanded = Signal(str)  # an action's id
    drawn = Signal(Drawing)  # keys and words that follow are held back until `resume`
    relabelled = Signal()

    def __init__(self, tools: Sequence[str], top_row: str = "") -> None:
        super().__init__()
        self.setAccessibleName(tr("On-screen keyboard"))
        self._tools = rows([*tools, "letters pause"])
        self._top = rows([top_row]) if top_row else ()
        self._plans: dict[str, Rows] = {"letters": ()}
        self._pages: dict[str, KeyPage] = {}  # each is built from its plan when it is first wanted
        self._shown = "letters"
        self._variants: Mapping[str, str] = {}
        self._choices: dict[str, Callable[[], object]] = {}
        self._held: dict[Modifier, _Hold] = {}
        self._engaged: dict[str, str] = {}
        self._pausable = False
        self._long_press = QTimer(self, singleShot=True, interval=_LONG_PRESS_MS)
        self._long_press.timeout.connect(self._offer_variants)
        self._retinted: set[KeyButton] = set()  # and not yet drawn so
        self._tint_due = QTimer(self, singleShot=True, interval=_TINT_MS)
        self._tint_due.timeout.connect(self._draw_tints)
        # False where words and taps are not to be read, as in a password.
        self.takes_words: Callable[[], bool] = lambda: True
        self._taps = Taps()
        self._keys = Keys(())
        self.pad = Pad(self, self._drawable)
        self.pad.drawn.connect(self._send_word)
        self.presses = Presses(self.pad)
        self.presses.crept.connect(self._put_off_long_press)
        self._draws_by_gaze = self._shortens_dwell = False
        self._is_reading = False
        self._held_back: deque[Callable[[], None]] = deque()

    @property
    def buttons(self) -> Iterator[KeyButton]:
        """The keys of every page."""
        return (button for name in self._plans for row in self._page(name).rows for button in row)

    @property
    def _built(self) -> Iterator[KeyButton]:
        return (button for page in self._pages.values() for row in page.rows for button in row)

    @property
    def rows(self) -> list[list[KeyButton]]:
        return self._page(self._shown).rows

    @property
    def is_for_one_choice(self) -> bool:
        """True if the page on show is opened for a key or two, and not typed on."""
        return self._shown not in ("letters", "symbols")

    def sizeHint(self) -> QSize:
        lines = max(12, round(2.7 * len(self._plans["letters"])))
        return QSize(0, lines * self.fontMetrics().height())

    def showEvent(self, event: QShowEvent) -> None:
        self.show_page(self._shown)

    def apply(self, values: Settings) -> None:
        """Take the settings that say what a click, a drag and a rest do."""
        self.presses.draws, self.presses.tremor = values.draw_words, values.tremor
        self.presses.ignore_ms = values.ignore_ms
        self._draws_by_gaze = values.draw_by_gaze
        # A shorter dwell would end a word at a long look at one of its letters.
        self._shortens_dwell = values.shorter_dwell and not values.draw_by_gaze
        self._relabel()

    def with_taps(self, preferences: Preferences, text: str) -> Preferences:
        """Add this layout and the places of the taps, if the text's end was typed on these keys."""
        taps = self._taps.ending(text)
        return replace(preferences, keys=self._keys, taps=taps) if taps else preferences

    def resume(self) -> None:
        """Send what was pressed or drawn while a word was being read."""
        self._is_reading = False
        while self._held_back and not self._is_reading:
            self._held_back.popleft()()

    def set_layout(self, layout: Layout) -> None:
        self._variants, self._keys = layout.variants, centres(layout.letters)
        self._plan("tools", self._tools)
        self._plan("accents", layout.accents)
        self._plan("symbols", self._top + layout.symbols)
        self._plan("letters", self._top + layout.letters)
        self.show_page("letters")

    def offer(self, choices: Choices, across: int = 3) -> None:
        """Show a page of choices, which leads back to the letters."""
        keys = [Key(f"choice{number}", label) for number, (label, _) in enumerate(choices)]
        self._choices = {key.name: action for key, (_, action) in zip(keys, choices, strict=True)}
        lines = (tuple(keys[first : first + across]) for first in range(0, len(keys), across))
        back = Key("letters", tr("Back"), width=3)
        self._plan("choices", (*lines, (back, key_named("pause"))))
        self.show_page("choices")

    def show_page(self, name: str) -> None:
        self._shown = name
        if self._pages or self.isVisible():
            self.setCurrentWidget(self._page(name))

    def show_likely(self, letters: Mapping[str, float]) -> None:
        chances = key_chances(letters) if self._shortens_dwell else {}
        for button in self._built:
            button.dwell_share = dwell_share(chances.get(button.key.name, 0))
            likelihood = letters.get(button.key.name, 0)
            likelihood = min(likelihood, 1) if likelihood >= _LIKELY else 0
            if likelihood != button.likelihood:
                button.likelihood = likelihood
                self._retinted.add(button)
        self._tint_due.start()

    def show_engaged(self, name: str, engaged: bool, label: str) -> None:
        """Mark an action's key, and give it this label, while its mode is on."""
        self._engaged[name] = label if engaged else ""
        self._relabel()

    def set_pausable(self, pausable: bool) -> None:
        self._pausable = pausable
        self._relabel()

    def shift_once(self, shifted: bool) -> None:
        hold = self._held.get(Modifier.SHIFT)
        if shifted and hold is None:
            self._held[Modifier.SHIFT] = _Hold.ONCE
            self._relabel()
        elif not shifted and hold is _Hold.ONCE:
            del self._held[Modifier.SHIFT]
            self._relabel()

    def press(self, key: Key) -> None:
        if isinstance(key.name, Modifier):
            hold = self._held.pop(key.name, None)
            if hold is not _Hold.LOCKED:
                self._held[key.name] = _Hold.LOCKED if hold else _Hold.ONCE
            self._relabel()
        elif key.name in self._plans:
            self.show_page(key.name)
        elif key.name in self._choices:
            self.show_page("letters")
            self._choices[key.name]()
        elif key.name in actions():
            self._in_turn(partial(self.commanded.emit, key.name))
        else:
            self._send(key)

    def cased(self, character: str) -> str:
        capital = character.upper()
        return capital if Modifier.SHIFT in self._held and len(capital) == 1 else character

    def _draw_tints(self) -> None:
        for button in self._retinted.intersection(self._built):
            button.update()
        self._retinted.clear()

    def _send(self, key: Key) -> None:
        held = frozenset(self._held)
        character = self.cased(key.name) if key.is_character else _CHARACTERS.get(key.name)
        aims = [button.take_aim() for row in self.rows for button in row if button.key is key]
        is_on_letters = self._shown == "letters"
        self._release_modifiers()
        if key.is_character and self._shown == "accents":
            self.show_page("letters")
        if character and held <= {Modifier.SHIFT}:
            self._in_turn(
                partial(self._type, character, aims[0] if aims and is_on_letters else None)
            )
        else:
            self._in_turn(partial(self._press, key.name, held))

    def _send_word(self, path: list[Sample], keys: dict[str, Point]) -> None:
        shifts = {None: Capitals.AS_USUAL, _Hold.ONCE: Capitals.FIRST, _Hold.LOCKED: Capitals.ALL}
        drawing = Drawing(path, keys, shifts[self._held.get(Modifier.SHIFT)])
        self._release_modifiers()
        self._in_turn(partial(self._draw, drawing))

    def _in_turn(self, send: Callable[[], None]) -> None:
        if self._is_reading:
            self._held_back.append(send)
        else:
            send()

    def _type(self, character: str, aim: Point | None) -> None:
        if self.takes_words():
            self._taps.note(character, aim)
        self.typed.emit(character)

    def _press(self, name: str, held: frozenset[Modifier]) -> None:
        if name == KeyCode.BACKSPACE and held <= {Modifier.SHIFT}:
            self._taps.erase()
        else:
            self._taps.clear()
        self.pressed.emit(name, held)

    def _draw(self, drawing: Drawing) -> None:
        self._is_reading = True
        self._taps.clear()
        self.drawn.emit(drawing)

    def _release_modifiers(self) -> None:
        self._held = {name: hold for name, hold in self._held.items() if hold is _Hold.LOCKED}
        self._relabel()

    def _drawable(self) -> list[KeyButton]:
        is_plain = self._held.keys() <= {Modifier.SHIFT}
        if not (is_plain and self._shown == "letters" and self.takes_words()):
            return []
        return [button for row in self.rows for button in row if button.is_letter]

    def _put_off_long_press(self, button: KeyButton) -> None:
        if self._long_press.isActive():
            self._long_press.start()
        button.setDown(False)
        button.setDown(True)  # which starts the wait for a repeat again

    def _plan(self, name: str, keys: Rows) -> None:
        self._plans[name] = keys
        if old := self._pages.pop(name, None):
            self.removeWidget(old)
            old.deleteLater()

    def _page(self, name: str) -> KeyPage:
        if name in self._pages:
            return self._pages[name]
        self._pages[name] = page = KeyPage(self._plans[name], self.press)
        self.addWidget(page)
        if name == self._shown:
            self.setCurrentWidget(page)
        for button in (button for row in page.rows for button in row):
            button.installEventFilter(self.presses)
            if button.key.name in self._variants:
                button.pressed.connect(self._long_press.start)
                button.released.connect(self._long_press.stop)
            elif self._top and (button.key.is_character or button.key.name in _CHARACTERS):
                button.setAutoRepeat(True)
        self._relabel()
        return page

    def _offer_variants(self) -> None:
        for button in [button for button in self._built if button.isDown()]:
            button.setDown(False)
            variants = [Key(letter, letter) for letter in self._variants.get(button.key.name, "")]
            choices = [(self.cased(key.name), partial(self._send, key)) for key in variants]
            self.offer(choices, across=8)

    def _relabel(self) -> None:
        for button in self._built:
            name, label = button.key.name, button.key.label
            if button.key.is_character:
                button.setText(self.cased(name))
                button.pad = self.pad if self._draws_by_gaze else None
            elif isinstance(name, Modifier):
                hold = self._held.get(name)
                locked = tr("{key} lock", key=label) if hold is _Hold.LOCKED else ""
                button.engage(hold is not None, locked)
            elif name in self._engaged:
                button.engage(bool(self._engaged[name]), self._engaged[name])
            if name in _PACE_KEYS:
                button.setVisible(self._pausable)
        self.relabelled.emit()
