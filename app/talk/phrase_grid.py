"""The categories of the phrase book, over the phrases of one of them."""

from collections.abc import Callable, Sequence

from ...engine.base.translation import tr
from ...engine.personal.phrase_book import MINE, Entry, PhraseBook, title_of
from .pager import Item, Pager
from .tiles import Look, TalkTile

_CATEGORIES = 5  # on one page
ACROSS, DOWN = 4, 3  # phrases


class PhraseGrid:
    def __init__(
        self, category_pressed: Callable[[str], object], phrase_pressed: Callable[[str], object]
    ) -> None:
        self.category = MINE
        self.categories = Pager(_CATEGORIES, category_pressed, Look.COMMAND)
        self.phrases = Pager(ACROSS * DOWN, phrase_pressed, Look.SPEECH)

    @property
    def rows(self) -> list[list[TalkTile]]:
        return [[*self.categories.tiles, self.categories.next], *self.phrases.in_rows(ACROSS)]

    def open(self, category: str) -> None:
        self.category = category
        self.phrases.rewind()

    def show(self, book: PhraseBook, chosen: str | None = None, says: bool = True) -> None:
        categories = book.categories
        if self.category not in categories:
            self.open(MINE)
        items = [
            Item(name, title_of(name), tr("Category: {name}", name=title_of(name)))
            for name in categories
        ]
        self.categories.show(items, self.category)
        self.phrases.show(items_of(categories[self.category], says), chosen)


def items_of(entries: Sequence[Entry], says: bool = True) -> list[Item]:
    name = tr("Say: {phrase}", phrase="{}") if says else "{}"
    return [Item(each.text, each.label or each.text, name.format(each.text)) for each in entries]
