"""The result of reading a file of phrases."""

import unicodedata
from dataclasses import dataclass, field

from ...base.errors import ForewordError
from ...base.translation import tr
from ...text.words import composed
from ..phrase_book import LONGEST_NAME, BookEntry, PhraseBook, one_line
from ..saved_phrase import LONGEST_PHRASE

MOST_PHRASES = 20_000  # in a book, after an import


@dataclass
class Found:
    """A file's phrases, by category."""

    categories: dict[str, list[BookEntry]] = field(default_factory=dict)
    size: int = 0
    skipped: int = 0  # buttons that say nothing, and texts too long for a phrase

    def add(self, category: str, text: str, label: str = "") -> None:
        text, label = plain(text), plain(label)
        if not 0 < len(text) <= LONGEST_PHRASE:
            self.skipped += 1
            return
        self.size += 1
        _require_room(self.size)
        entry = BookEntry(text, "" if label == text else label[:LONGEST_NAME].rstrip())
        self.categories.setdefault(plain(category)[:LONGEST_NAME].rstrip(), []).append(entry)

    def added_to(self, book: PhraseBook) -> PhraseBook:
        """Return the book with these phrases merged in. Merging again changes nothing."""
        merged = book.merged(self.categories)
        if merged.size > book.size:
            _require_room(merged.size)
        return merged


def plain(text: str) -> str:
    """Clean a text into one line, with no control characters or lone surrogates."""
    if not text.isprintable():
        text = "".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text)
    return composed(one_line(text))


def _require_room(size: int) -> None:
    if size > MOST_PHRASES:
        raise ForewordError(
            tr("That would make over {most:,} phrases. Nothing was imported.", most=MOST_PHRASES)
        )
