"""Changing the history of what was said on the Talk page. Like messages, it holds no secrets."""

from collections.abc import Callable, Iterable, Set
from sqlite3 import Connection

from ..text.prose import sentences_in
from . import schema
from .keepable import messages_in
from .phrase_book import one_line
from .terms import holds

MOST_SAID = 200


def add(db: Connection, text: str, banned: Set[str]) -> None:
    """Record a message whole or not at all, since half of one might be spoken as the whole."""
    if messages_in(text) == [text] and not holds(text, banned):
        row = text, schema.checksum(text)
        db.execute("INSERT OR REPLACE INTO history (text, checksum) VALUES (?, ?)", row)
        db.execute(
            "DELETE FROM history WHERE id NOT IN (SELECT id FROM history ORDER BY id DESC LIMIT ?)",
            [MOST_SAID],
        )


def remove(db: Connection, is_unwanted: Callable[[str], bool]) -> None:
    unwanted = list(filter(is_unwanted, schema.history(db)))
    db.executemany("DELETE FROM history WHERE text = ?", zip(unwanted))


def remove_sentences(db: Connection, messages: Iterable[str]) -> None:
    """Remove every entry that shares a sentence with one of these messages."""
    sentences = {each for message in messages for each in sentences_in(one_line(message))}
    remove(db, lambda said: not sentences.isdisjoint(sentences_in(said)))
