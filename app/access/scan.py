"""Scanning a tree: what is lit, and what a step or a selection does to that."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Generic, TypeAlias, TypeVar

T = TypeVar("T")
# Each entry is an item, or a list that is a tree again: groups, then rows, then items.
Tree: TypeAlias = "list[T | Tree[T]]"

_LONGEST_RUN = 7  # by eye: up to here, stepping through costs less than one more press


class Scan(Generic[T]):
    """The position of a switch scan in a tree of items.

    After a branch's last entry the whole branch is lit once more. Selecting it then is the way
    back, and so is letting `idle_laps` go by.

    Entries keep their places: one that is empty is passed over, and a branch with one entry stands
    for that entry.
    """

    def __init__(
        self,
        tree: Callable[[], "Tree[T]"],
        starts_inside: bool = False,
        can_leave: bool = False,
    ) -> None:
        """Start a scan of the tree, which is fetched afresh at each use.

        With `starts_inside`, the scan begins in the first branch, comes back to it, and never
        leaves it by waiting, whatever other branches come and go. With `can_leave`, the whole tree
        has a way back too.
        """
        self._tree, self._starts_inside, self._can_leave = tree, starts_inside, can_leave
        self.idle_laps = 2
        self.laps_at_top = 0  # since the last selection
        self._at: int | None = 0  # None: on the way back
        self._laps = 0
        self.restart()

    @property
    def lit(self) -> list[T]:
        level, place = self._level(), self._place()
        return list(leaves(level if place is None else [level[place]]))

    @property
    def is_on_way_back(self) -> bool:
        return self._place() is None and bool(self.lit)

    @property
    def is_at_top(self) -> bool:
        return not self._entered

    @property
    def is_at_start(self) -> bool:
        """True if the scan is at the level where it begins."""
        return self._entered == self._start()

    def restart(self) -> None:
        self._entered = self._start()  # the place of each branch that the scan is inside
        self._move_to(0)

    def step(self) -> None:
        level, place = self._level(), self._place()
        later = [] if place is None else [at for at in _filled(level) if at > place]
        if later:
            self._at = later[0]
        elif place is not None and self._has_way_back:
            self._at = None
        else:
            self._at, self._laps = 0, self._laps + 1
            self.laps_at_top += self.is_at_top
            if self._laps >= self.idle_laps and not self.is_at_start:
                self._give_up()

    def select(self, stays: Callable[[T], bool] = lambda item: False) -> T | None:
        """Enter the lit branch, or return the lit item for pressing.

        After an item the scan starts again, or goes on from the item's group, or `stays` on it.
        """
        level, place = self._level(), self._place()
        self.laps_at_top = 0
        if place is None:
            self.go_back()
            return None
        chosen = _unwrapped(level[place])
        if isinstance(chosen, list):
            self._entered.append(place)
            self._move_to(0)
            return None
        group = [*self._entered, place][0]
        if stays(chosen):
            self._move_to(place)
        elif self._starts_inside and (group == 0 or not self._start()):
            self.restart()
        else:
            self._entered = []
            self._move_to(group)
        return chosen

    def go_back(self) -> None:
        """Go up one level."""
        left = self._entered.pop() if self._entered else -1
        if self._entered:
            self._move_to(0)
        else:  # on to the next group, since the one that was left is not wanted
            self._move_to(left + 1 if self._start() and left == 0 else 0)

    @property
    def _has_way_back(self) -> bool:
        if self._entered == [0] and self._is_alone:
            return False
        return bool(self._entered) or self._can_leave

    @property
    def _is_alone(self) -> bool:
        """True if there is nothing but the branch in which the scan starts."""
        return self._starts_inside and _filled(self._tree()) == [0]

    def _give_up(self) -> None:
        if len(self._entered) > 1 or not self._start():
            self.go_back()
        else:
            self.restart()

    def _move_to(self, place: int) -> None:
        self._at = place
        self._laps = 0

    def _start(self) -> list[int]:
        return [0] if self._starts_inside and 0 in _filled(self._tree()) else []

    def _level(self) -> "Tree[T]":
        """Return the entries being scanned, after going up out of any branch that has vanished."""
        tree: T | Tree[T] = self._tree()
        top: T | Tree[T] = tree if self._start() else _unwrapped(tree)
        level: Tree[T] = top if isinstance(top, list) else [top]
        if not self._entered and self._is_alone:
            self.restart()
        for depth, place in enumerate(self._entered):
            inner = _unwrapped(level[place]) if place < len(level) else []
            if not (isinstance(inner, list) and _filled(inner)):
                del self._entered[depth:]
                self._move_to(0)
                break
            level = inner
        return level

    def _place(self) -> int | None:
        places = _filled(self._level())
        if self._at is None or not places:
            return None
        return next((place for place in places if place >= self._at), places[0])


def leaves(tree: "Tree[T]") -> Iterator[T]:
    for entry in tree:
        if isinstance(entry, list):
            yield from leaves(entry)
        else:
            yield entry


def in_runs(entries: Sequence["T | Tree[T]"]) -> "Tree[T]":
    """Group a long list into about √n runs of √n entries, which takes the fewest steps."""
    if len(entries) <= _LONGEST_RUN:
        return list(entries)
    length = math.ceil(math.sqrt(len(entries)))
    return [list(entries[first : first + length]) for first in range(0, len(entries), length)]


def _filled(tree: "Tree[T]") -> list[int]:
    return [place for place, entry in enumerate(tree) if any(True for _ in leaves([entry]))]


def _unwrapped(entry: "T | Tree[T]") -> "T | Tree[T]":
    while isinstance(entry, list) and len(places := _filled(entry)) == 1:
        entry = entry[places[0]]
    return entry
