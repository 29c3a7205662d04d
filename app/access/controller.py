"""The controller that runs dwell or switch scanning, as the settings say, in all windows."""

import math
import time
from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QPoint, Qt, QTimer, Signal
from PySide6.QtGui import QCursor, QKeyEvent
from PySide6.QtWidgets import QApplication, QWidget

from ...engine.base.translation import tr
from ..core.settings import PACE_MS
from ..core.settings_file import SettingsFile
from ..widgets import theme
from .alarm import Alarm
from .attention import Highlighter
from .beacon import Beacon
from .corner import Corner
from .dwell import Dwelling
from .front import front_window, knows_places
from .key_area import key_area_of
from .overlay import Mark
from .scanning import Scanning, label_box
from .switch import (
    Hold,
    PointerKeeper,
    Repeats,
    Switch,
    Typist,
    alarm_seconds,
    held_test,
    hold_of,
    switch_name,
)

Type = QEvent.Type
_DOWN = Type.KeyPress, Type.MouseButtonPress
_UP = Type.KeyRelease, Type.MouseButtonRelease
_OF_SWITCHES = frozenset([*_DOWN, *_UP, Type.ShortcutOverride, Type.MouseButtonDblClick])
_TICK_MS = 25  # often enough for a dwell's dial to look smooth
_UNSEEN_SECONDS = 0.4  # by eye: nobody reads a new screen and presses so soon
_WARNING_SECONDS = 2  # before a hold raises the alarm, a sign says that it will


class AccessController(QObject):
    paused_changed = Signal(bool)
    switches_changed = Signal()
    switch_pressed = Signal()  # the switch that selects has gone down
    stepped = Signal()  # a scan has moved on
    pointed = Signal(QPoint)  # where the pointer is, at each tick of a dwell
    text_wanted = Signal(object)  # a TextField, which needs a keyboard

    def __init__(self, settings: SettingsFile, alarm: Alarm) -> None:
        super().__init__()
        self.clock: Callable[[], float] = time.monotonic
        self.paused = False
        self.switches: dict[str, Switch] = {}
        self.floating: QWidget | None = None  # the floating keyboard, while it is open
        self.attention = Highlighter()
        self.corner = Corner(alarm, self)
        self.beacon = Beacon(alarm)
        self.corner.pause_toggled.connect(self.toggle_pause)
        self._settings, self._alarm = settings, alarm
        self._repeats, self._typist, self._keeper = Repeats(), Typist(), PointerKeeper()
        self._has_rung = False  # during this hold, so that Stop holds against a stuck switch
        self._selected_at = self._unseen_until = -math.inf
        self._dwelling: Dwelling | None = None
        self._scanning: Scanning | None = None
        self._timer = QTimer(self, interval=_TICK_MS)
        self._timer.timeout.connect(self.tick)
        self._avoids_system_dialogs = False
        self._applied: tuple[object, ...] = ()
        settings.changed.connect(self._apply)
        alarm.changed.connect(self._run_timer)
        self._apply()

    @property
    def front(self) -> QWidget | None:
        return front_window(self.floating)

    def stop(self) -> None:
        self._alarm.stop()
        self._timer.stop()
        self.beacon.hide()
        self._listen(False)

    def avoid_system_dialogs(self, always: bool) -> None:
        """Use Qt's dialogs `always`, or else for dwell and scanning: native ones lack targets."""
        self._avoids_system_dialogs = always
        is_on = always or self._settings.values.way_in != "pointer"
        QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs, is_on)

    def toggle_pause(self) -> None:
        self.paused = self.corner.is_paused = not self.paused
        self.paused_changed.emit(self.paused)
        self.attention.clear()
        if self._scanning and not self.paused:
            self._follow_front(self._scanning)
            self._scanning.restart(self.clock())

    def change_speed(self, factor: float) -> None:
        name = "dwell_ms" if self._dwelling else "scan_ms"
        changed = round(getattr(self._settings.values, name) * factor, -1)
        least, most, _ = PACE_MS
        self._settings.change(**{name: int(min(most, max(least, changed)))})

    def switch_moved(self, name: str, down: bool) -> None:
        """Take a switch's press or release. All but the alarm waits for the release."""
        if not (self._scanning and name in self.switches):
            return
        now, values, switch = self.clock(), self._settings.values, self.switches[name]
        selects = name == values.switch
        if not self.paused:
            self._follow_front(self._scanning)
        if down:
            if selects:
                self.switch_pressed.emit()
            switch.down(now)
            if selects and now < self._unseen_until:  # the second of a double press
                switch.spend()
            self._has_rung = False
            return
        self._follow_holds(now)  # in case no tick has come since the alarm was due
        hold = hold_of(switch.held_for(now), values)
        if not switch.up(now):
            return
        if self.paused:
            self.toggle_pause()
        elif not selects:
            self._scanning.step(now)
        elif hold is Hold.BACK:
            self._scanning.go_back(now)
        else:
            self._selected_at = now
            self._scanning.select(now)
            QTimer.singleShot(0, self, self.tick)  # after the press, and before its answer

    def switch_moved_in_passing(self, name: str, down: bool) -> None:
        """Take a press that was for something else. It selects nothing, but a hold still rings."""
        self.switch_moved(name, down)
        if name in self.switches:
            self.switches[name].spend()

    def tick(self) -> None:
        now = self.clock()
        self.corner.refresh()
        if self._dwelling:
            front = self.front
            self.beacon.follow(now, front, is_on_top=front is self.floating)
            has_keys = self.paused and front and key_area_of(front)
            if self.paused and not (has_keys or self.corner.can_resume):
                self.toggle_pause()  # since nothing is in view that could resume
            self.pointed.emit(QCursor.pos())
            self._dwelling.tick(now, self.paused)
        elif self._scanning:
            self._keep_pointer(now)
            self._follow_holds(now)
            if not self.paused:
                self._follow_front(self._scanning)
                self._scanning.tick(now, any(switch.is_down for switch in self.switches.values()))

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        """Take a switch's key or button for the scan, whichever control has the focus."""
        kind = event.type()
        if kind == Type.ApplicationStateChange:
            self._doubt_presses()  # their ends would go to another program
        if kind not in _OF_SWITCHES:
            return kind == Type.ContextMenu and "mouse3" in self.switches
        # A target's own click or key, which is not spontaneous, must get through.
        if not (event.spontaneous() or kind == Type.ShortcutOverride):
            return False
        name = switch_name(event)
        key = event if isinstance(event, QKeyEvent) and kind != Type.ShortcutOverride else None
        if name not in self.switches:
            if key and kind in _DOWN:
                self._typist.note(key, self.clock())
            return False
        if kind in _DOWN:
            self.switches[name].is_held = held_test(event)
        if key and self._repeats.is_repeat(key):
            self.switches[name].repeat()
        elif key and kind in _DOWN and self._typist.claims(key, self.clock()):
            self.switch_moved_in_passing(name, True)
            self._type(key)
        elif kind in (*_DOWN, *_UP):
            self.switch_moved(name, kind in _DOWN)
        event.accept()
        return True

    def _type(self, press: QKeyEvent) -> None:
        """Pass on a switch's key as a new event, which this filter then lets through."""
        if field := QApplication.focusWidget():
            typed = QKeyEvent(press.type(), press.key(), press.modifiers(), press.text())
            QApplication.sendEvent(field, typed)

    def _keep_pointer(self, now: float) -> None:
        clicks = any(name.startswith("mouse") for name in self.switches)
        is_ours = clicks and QApplication.activeWindow() and not self.floating and knows_places()
        if is_ours and not QApplication.activePopupWidget() and (front := self.front):
            self._keeper.keep_in(front, now)

    def _follow_holds(self, now: float) -> None:
        """Raise the alarm at a long hold of either switch, and say beforehand what a hold does."""
        values, signs = self._settings.values, []
        for name, switch in self.switches.items():
            held = switch.held_for(now)
            hold = hold_of(held, values)
            if hold is Hold.ALARM:
                switch.spend()
                if not self._has_rung:
                    self._has_rung = True
                    self._alarm.ring()
                continue
            if hold is Hold.BACK and switch.is_down and name == values.switch and not self.paused:
                signs.append(tr("Let go to go back."))
            is_near = held > 0 and alarm_seconds(values) - held <= _WARNING_SECONDS
            if is_near and not self._alarm.is_ringing:
                signs.append(tr("Keep holding for the alarm."))
        window, text = self.front if signs else None, " ".join(dict.fromkeys(signs))
        mark = Mark(label_box(window, text), True, sign=text) if window else None
        self.attention.prompt(window, mark)

    def _follow_front(self, scanning: Scanning) -> None:
        if scanning.follow(self.clock(), self.front):
            self._doubt_presses()  # they were meant for what was lit before
            self._unseen_until = self._selected_at + _UNSEEN_SECONDS

    def _doubt_presses(self) -> None:
        for switch in self.switches.values():
            switch.doubt()

    def _apply(self) -> None:
        values = self._settings.values
        ways = {"scan": [values.switch], "step": [values.switch, values.step_switch]}
        names, timing = ways.get(values.way_in, []), (values.hold_ms, values.ignore_ms)
        if (values.way_in, names, timing) != self._applied:
            self._applied = values.way_in, names, timing
            self.switches = {name: Switch(*(ms / 1000 for ms in timing)) for name in names}
            self._begin()
        if running := self._dwelling or self._scanning:
            running.apply(values)
        theme.choose_light(values.light_colour)
        self.corner.can_pause = values.way_in != "pointer"
        self.corner.is_wanted = self.corner.can_pause or values.alarm_everywhere
        self.corner.refresh()
        self._run_timer()

    def _run_timer(self) -> None:
        if not (self.corner.is_wanted or self._alarm.is_ringing):
            self._timer.stop()
        elif not self._timer.isActive():
            self._timer.start()

    def _begin(self) -> None:
        values = self._settings.values
        parts = values, self.attention, self.text_wanted.emit
        self.attention.clear()
        self.beacon.hide()
        if self._dwelling:
            self._dwelling.cancel_word()
        self._dwelling = Dwelling(*parts) if values.way_in == "dwell" else None
        if self._dwelling:
            self._dwelling.begin(self.clock(), QCursor.pos())
        # Someone who is changing the timing by a switch keeps their place.
        if not self.switches:
            self._scanning = None
        elif not self._scanning:
            self._scanning = Scanning(*parts, self.stepped.emit)
        self._listen(bool(self.switches))
        self.avoid_system_dialogs(self._avoids_system_dialogs)
        if self.paused:
            self.toggle_pause()
        self.switches_changed.emit()

    def _listen(self, on: bool) -> None:
        if application := QApplication.instance():
            application.removeEventFilter(self)
            if on:
                application.installEventFilter(self)
