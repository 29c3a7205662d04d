"""A list on a fixed number of tiles, a page at a time."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from ...engine.base.translation import tr
from .tiles import Look, TalkTile


@dataclass(frozen=True)
class Item:
    key: str
    caption: str
    name: str = ""  # for screen readers


class Pager:
    """An item is always on the same tile of the same page, so that its place can be learned."""

    def __init__(self, size: int, pressed: Callable[[str], object], look: Look) -> None:
        self.tiles = [TalkTile("", partial(self._press, slot), look) for slot in range(size)]
        self.previous = TalkTile("", partial(self.turn, -1))
        self.next = TalkTile("", partial(self.turn, 1))
        self._pressed = pressed
        self._items: Sequence[Item] = ()
        self._chosen: str | None = None
        self._page = 0

    def in_rows(self, across: int) -> list[list[TalkTile]]:
        return [self.tiles[first : first + across] for first in range(0, len(self.tiles), across)]

    def show(self, items: Sequence[Item], chosen: str | None = None) -> None:
        """The page of the chosen item comes up; or else the page stays."""
        self._items, self._chosen = items, chosen
        keys = [item.key for item in items]
        if chosen in keys:
            self._page = keys.index(chosen) // len(self.tiles)
        self._page = min(self._page, self._pages - 1)
        self._fill()

    def rewind(self) -> None:
        self._page = 0
        self._fill()

    def turn(self, pages: int) -> None:
        """After the last page comes the first."""
        self._page = (self._page + pages) % self._pages
        self._fill()

    @property
    def _pages(self) -> int:
        return max(1, math.ceil(len(self._items) / len(self.tiles)))

    @property
    def _shown(self) -> Sequence[Item]:
        first = self._page * len(self.tiles)
        return self._items[first : first + len(self.tiles)]

    def _press(self, slot: int) -> None:
        self._pressed(self._shown[slot].key)

    def _fill(self) -> None:
        shown = self._shown
        for slot, tile in enumerate(self.tiles):
            item = shown[slot] if slot < len(shown) else None
            tile.show_caption(item.caption if item else "", item.name if item else "")
            tile.engage(item is not None and item.key == self._chosen)
        more = tr("More ({page} of {pages})", page=self._page + 1, pages=self._pages)
        self.next.show_caption(more if self._pages > 1 else "")
        self.previous.show_caption(tr("Previous page") if self._pages > 2 else "")
