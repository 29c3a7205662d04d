"""Key events, through the XTEST extension."""

from collections import Counter, deque
from dataclasses import dataclass
from itertools import islice
from typing import Any

from PySide6.QtCore import Qt, QTimer
from rapidfuzz.distance import Prefix
from Xlib import X, error

from ....engine.base.translation import tr
from ...base.keys import NO_MODIFIERS, KeyCode, Modifier, Modifiers
from ..injector import KeyInjector, by_letters
from ..xkb import held_in
from .filters import KeyFilters
from .focus import X11Focus
from .keymap import MODIFIER_KEYS, Keymap, layout_group
from .monitor import X11Monitor
from .receipts import Receipts

# So many keys are sent, and then the window gets a turn for so long. Both were chosen by eye.
_AT_ONCE, _TURN_MS = 100, 10


@dataclass(frozen=True)
class NetChange:
    """The sum of some keys: characters erased before the caret, and then text."""

    erase: int = 0
    text: str = ""

    @classmethod
    def of(cls, keys: list[str]) -> "NetChange":
        """Add up keys, each of which is a character or "\\b"."""
        erase, typed = 0, []
        for key in keys:
            if key != "\b":
                typed.append(key)
            elif typed:
                typed.pop()
            else:
                erase += 1
        return cls(erase, "".join(typed))


class Crossing:
    """Puts text right when a real key has got in ahead of Foreword's keys, or among them.

    X cannot keep the real keyboard waiting, but it records the order in which keys arrive. So what
    they made is compared with what was meant. A key whose effect is not known is "".
    """

    def __init__(self) -> None:
        self.meant: list[str] = []  # in the order in which Foreword decided or learned of them
        self.arrived: list[str] = []

    def real_key(self, key: str) -> None:
        self.meant.append(key)
        self.arrived.append(key)

    def mend(self) -> NetChange | None:
        """Return the change that gives the text that was meant. None: none is needed, or safe.

        >>> crossing = Crossing()
        >>> crossing.meant, crossing.arrived = list("\\b\\b,t"), list("t\\b\\b,")
        >>> crossing.mend()
        NetChange(erase=2, text=',t')
        """
        if "" in self.meant:
            return None
        meant, made = NetChange.of(self.meant), NetChange.of(self.arrived)
        if meant == made or made.erase > meant.erase:
            return None
        same = Prefix.similarity(meant.text, made.text) if made.erase == meant.erase else 0
        wrong = len(made.text) - same
        if by_letters(made.text, wrong):  # toolkits differ in how much of it Backspace takes
            return None
        return NetChange(wrong + meant.erase - made.erase, meant.text[same:])


class X11Injector(KeyInjector):
    def __init__(
        self, display: Any, keymap: Keymap, monitor: X11Monitor, filters: KeyFilters
    ) -> None:
        super().__init__()
        self._display, self._keymap = display, keymap
        self._monitor, self._filters, self._focus = monitor, filters, X11Focus(display, monitor)
        self._queue: deque[tuple[str | int, Modifiers]] = deque()  # a number is a real key's code
        self._later = QTimer(self, singleShot=True, interval=_TURN_MS)
        self._later.timeout.connect(self._send_queued)
        self._receipts = Receipts(display, monitor)
        self._receipts.received.connect(self._resume, Qt.ConnectionType.QueuedConnection)
        self._receipts.given_up.connect(self._give_up)
        self._window = X.NONE  # the one that had the focus at the last keys
        self._is_waiting = False  # for a receipt
        self._unheard: set[int] = set()  # keys whose new meaning the program has yet to hear of
        self._crossing: Crossing | None = None
        self._restored: set[int] = set()  # modifiers that were lifted for some keys, and put back
        self._own_releases = Counter[int]()  # by code: sent, and yet to be heard
        display.set_error_handler(self._refused)
        monitor.clicked_outside.connect(self.drop_queued)  # they would land in the wrong place
        monitor.diverted.connect(self._pass_on)
        monitor.released.connect(self._released)
        monitor.echoed.connect(self._echoed)
        monitor.overheard.connect(self._real_key)
        monitor.disturbed.connect(lambda: self._real_key(""))

    @property
    def is_busy(self) -> bool:
        return bool(self._queue)

    def type(self, text: str) -> None:
        self.replace(0, text)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        self._enqueue([key], held)

    def replace(self, erase: int, text: str, before: str = "") -> None:
        self._enqueue([*[KeyCode.BACKSPACE] * erase, *text], NO_MODIFIERS)

    def drop_queued(self) -> None:
        self._queue.clear()
        self._unheard.clear()
        self._later.stop()
        self._is_waiting, self._crossing = False, None

    def close(self) -> None:
        self.drop_queued()
        self._keymap.take_back(self._receipts.unread)
        self._receipts.close()

    def _enqueue(self, keys: list[str], held: Modifiers) -> None:
        self._drop_if_left()
        if keys and self._monitor.sees_outside:
            self._crossing = self._crossing or Crossing()
            self._crossing.meant += [_typed_by(key, held) for key in keys]
        self._queue.extend((key, held) for key in keys)
        self._send_queued()

    def _pass_on(self, code: int, state: int) -> None:
        self._queue.append((code, held_in(state)))
        self._send_queued()

    def _resume(self) -> None:
        self._unheard &= self._receipts.unread
        self._drop_if_left()
        if self._is_waiting:
            self._send_queued()

    def _give_up(self, window: int) -> None:
        if self._is_waiting and window == self._window:
            self.drop_queued()
            self.failed.emit(tr("The other program does not answer, so the rest was not typed."))

    def _drop_if_left(self) -> None:
        """Drop the keys that wait for a busy program, if the focus has gone to another."""
        if self._is_waiting and self._focus.focused() != self._window:
            self._give_up(self._window)

    def _send_queued(self) -> None:
        """Send keys in one write, so that no kill can come between a press and its release."""
        self._window = self._focus.focused()
        state = self._display.screen().root.query_pointer().mask
        self._monitor.read_events()
        modifiers = [code for code in self._keymap.held() if self._is_modifier(code)]
        self._is_waiting = False
        with self._filters.lifted():
            self._monitor.grabs.set_keys(False)  # or a switch on Space would swallow every space
            self._display.ungrab_keyboard(X.CurrentTime)
            self._release(modifiers)  # the user may still hold the Ctrl of a pick
            erasures = sum(key == KeyCode.BACKSPACE for key, _ in self._queue)  # never parted
            for _ in range(min(len(self._queue), erasures + _AT_ONCE)):
                if not self._send_first(state):
                    self._is_waiting = True
                    break
                self._queue.popleft()
            self._press(modifiers)
            self._restored.update(modifiers)
            self._monitor.grabs.set_keys(True)
        self._display.flush()
        if self._is_waiting:
            self._receipts.ask()
        elif self._queue:
            self._later.start()

    def _send_first(self, state: int) -> bool:
        """Send the first key of the queue. Return False if it must wait for a receipt."""
        key, held = self._queue[0]
        typed = None if isinstance(key, int) else _typed_by(key, held)
        if isinstance(key, int):
            code = key
        elif place := self._place(key, layout_group(state) == 0):
            code, shifted = place
            if code in self._unheard:
                return False
            if shifted:
                held |= {Modifier.SHIFT}
        elif self._keymap.has_spare_keys:
            return False
        else:
            self._crossing = None
            self.failed.emit(tr("The keyboard layout has no spare key for that character."))
            return True
        if self._keymap.is_lent(code):
            self._receipts.note(self._window, code)
        lifts_lock = state & X.LockMask and typed is not None
        caps_lock = [self._keymap.code("Caps_Lock")] if lifts_lock else []
        modifiers = [*map(self._keymap.code, sorted(held))]
        self._press(caps_lock)
        self._release([*caps_lock, code])  # X ignores the press of a key that the user holds
        self._press(modifiers)
        self._press([code], typed)
        self._release([code, *modifiers[::-1]])
        self._press(caps_lock)
        self._release(caps_lock)
        return True

    def _place(self, key: str, first_group: bool) -> tuple[int, bool] | None:
        """Find or lend a key. A browser must first hear of a loan, since Chromium drops a key that
        comes with the news. One receipt serves the queue's next loans too."""
        keymap, receipts = self._keymap, self._receipts
        if keymap.lacks(key, first_group) and receipts.is_browser(self._window):
            for each, _ in islice(self._queue, _AT_ONCE):
                if isinstance(each, str) and keymap.lacks(each, first_group):
                    if not (place := keymap.place(each, first_group, receipts.unread)):
                        break
                    receipts.note(self._window, place[0])
                    self._unheard.add(place[0])
        return keymap.place(key, first_group, receipts.unread)

    def _press(self, codes: list[int], typed: str | None = "") -> None:
        """Press keys. With `typed` None it is a real key that is handed on, and is overheard."""
        for code in filter(None, codes):
            if typed is not None:
                self._monitor.expect(code, typed)
            self._display.xtest_fake_input(X.KeyPress, code)

    def _release(self, codes: list[int]) -> None:
        for code in filter(None, codes):
            self._own_releases[code] += 1
            self._display.xtest_fake_input(X.KeyRelease, code)

    def _released(self, code: int) -> None:
        """Release a modifier that the user let go while it was lifted, or it would stay down."""
        if self._own_releases[code]:
            self._own_releases[code] -= 1
        elif code in self._restored:
            self._restored.remove(code)
            self._release([code])
            self._display.flush()

    def _echoed(self, typed: str) -> None:
        if self._crossing:
            self._crossing.arrived += typed
            self._mend()

    def _real_key(self, typed: str) -> None:
        if self._crossing:
            self._crossing.real_key(typed)
            self._mend()

    def _mend(self) -> None:
        """Once all of Foreword's keys have arrived, undo what real keys did by crossing them."""
        if self._queue or self._monitor.awaits_echo or not self._crossing:
            return
        edit = self._crossing.mend()
        if edit and self._monitor.is_behind:  # the next real key leads here again
            return
        if edit and self._focus.focused() == self._window:
            keys = [*[KeyCode.BACKSPACE] * edit.erase, *edit.text]
            self._queue.extend((key, NO_MODIFIERS) for key in keys)
            self._send_queued()
        else:
            self._crossing = None

    def _is_modifier(self, code: int) -> bool:
        is_lock = code == self._keymap.code("Caps_Lock")
        return self._keymap.keysyms[code][0] in MODIFIER_KEYS and not is_lock

    def _refused(self, cause: error.XError, request: object) -> None:
        if isinstance(cause, error.BadAccess):
            self.failed.emit(
                tr("Another program holds one of the keys that Foreword was set to use.")
            )


def _typed_by(key: str, held: Modifiers) -> str:
    """Return the character, "\\b" for Backspace, or nothing for a key that may do more."""
    if key == KeyCode.BACKSPACE and not held:
        return "\b"
    return key if len(key) == 1 and key.isprintable() and not held else ""
