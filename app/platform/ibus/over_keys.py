"""IBus in a program that takes its edits, and another route's key events everywhere else."""

from collections.abc import Callable, Collection
from dataclasses import replace
from functools import partial

from ...base.keys import KeyCode, Modifier, Modifiers
from ..base import Field, KeyMonitor, Platform
from .engine import IBusEngine

_TYPED = "Space", "Return"  # switches that the other route may itself send


class OverKeys(KeyMonitor):
    """A FieldReader, its KeySender and its KeyMonitor."""

    sees_outside = True

    def __init__(self, engine: IBusEngine, ibus: Platform, keys: Platform) -> None:
        super().__init__()
        self._engine, self._ibus, self._keys = engine, ibus, keys
        self._routes = ibus, keys
        self._route = keys
        self._fields: list[Field | None] = [None, None]  # of each route
        self._names: Collection[str] = ()
        self._listening = False
        self._changed: Callable[[Field | None], None] | None = None
        engine.changed.connect(self._choose)
        for route in self._routes:
            route.reader.watch(partial(self._reported, route))
            if route.monitor:
                route.monitor.grabbed.connect(self.grabbed)
                route.monitor.overheard.connect(self.overheard)
                route.monitor.passed.connect(self.passed)
                route.monitor.disturbed.connect(partial(self._disturbed, route))

    @property
    def listening(self) -> bool:
        return self._listening

    @listening.setter
    def listening(self, listening: bool) -> None:
        self._listening = listening
        self._instruct()

    @property
    def is_busy(self) -> bool:
        return any(route.sender.is_busy for route in self._routes)

    def grab(self, names: Collection[str]) -> None:
        self._names = names
        self._instruct()

    def watch(self, changed: Callable[[Field | None], None]) -> None:
        self._changed = changed
        changed(self._field)

    def forget(self) -> None:
        self._route.reader.forget()

    def replace(self, field: Field, erase: int, text: str) -> bool:
        number, which = divmod(field.id, len(self._routes))
        is_current = self._routes[which] is self._route
        return is_current and self._route.sender.replace(replace(field, id=number), erase, text)

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        """A shortcut that IBus forwards would not reach the window manager."""
        route = self._route if held <= {Modifier.SHIFT} else self._keys
        is_text = len(key) == 1 and key.isprintable()
        if route is self._ibus and self._engine.drops_forwarded_keys and not is_text:
            if key == KeyCode.ENTER and held and self._field:  # as text, it keeps its turn
                self.replace(self._field, 0, "\n")
                return
            route = self._keys
        route.sender.press(key, held)

    @property
    def _field(self) -> Field | None:
        """With an id that the other route's fields do not have."""
        which = self._routes.index(self._route)
        field = self._fields[which]
        return field and replace(field, id=field.id * len(self._routes) + which)

    def _choose(self) -> None:
        """Where a program tells no text, X11's own route does better than IBus."""
        is_better = self._engine.can_delete or not self._keys.monitor
        route = self._ibus if self._engine.context and is_better else self._keys
        if route is not self._route:
            self._route = route
            self._keys.reader.forget()
            self._instruct()
            self._reported(route, self._fields[self._routes.index(route)])

    def _instruct(self) -> None:
        """A key that X11 grabs takes the focus from IBus. But IBus keeps its keys meanwhile, since
        Chromium admits only at the first of them that it tells no text."""
        through_ibus = self._route is self._ibus
        self._engine.monitor.listening = self._listening and through_ibus
        self._engine.monitor.grab([n for n in self._names if through_ibus or n not in _TYPED])
        if monitor := self._keys.monitor:
            monitor.listening = self._listening and not through_ibus
            monitor.grab([n for n in self._names if not through_ibus or n.startswith("mouse")])

    def _reported(self, route: Platform, field: Field | None) -> None:
        self._fields[self._routes.index(route)] = field
        if route is self._route and self._changed:
            self._changed(self._field)

    def _disturbed(self, route: Platform) -> None:
        if route is self._route:
            self.disturbed.emit()
