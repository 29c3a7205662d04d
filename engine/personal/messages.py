"""Adding and removing the messages that the profile keeps."""

from collections.abc import Iterable, Set
from functools import partial
from itertools import chain
from sqlite3 import Connection

from . import schema
from .keepable import without
from .terms import holds

MOST_WORDS = 3_000_000


def add(db: Connection, texts: Iterable[str], banned: Set[str]) -> None:
    """Store messages without their banned sentences. Beyond MOST_WORDS, the oldest are deleted."""
    if banned:
        texts = [without(text, partial(holds, keys=banned)) for text in texts]
    rows = [_row(text) for text in texts if text]
    db.executemany("INSERT INTO messages (words, text, checksum) VALUES (?, ?, ?)", rows)
    excess = db.execute("SELECT total(words) FROM messages").fetchone()[0] - MOST_WORDS
    oldest = []
    for number, words in db.execute("SELECT id, words FROM messages ORDER BY id"):
        if excess <= 0:
            break
        oldest.append(number)
        excess -= words
    remove(db, oldest)


def remove(db: Connection, ids: Iterable[int]) -> list[int]:
    """Delete these messages, and return the ids of those that existed."""
    statement = "DELETE FROM messages WHERE id = ?"
    return [number for number in ids if db.execute(statement, [number]).rowcount]


def remove_sentences(db: Connection, keys: Set[str]) -> list[int]:
    """Delete the sentences that hold any of these words. Return the ids of the changed messages."""
    rows = list(schema.messages(db, 0))
    chunks = set(chain.from_iterable(text.split() for _, text in rows))
    holders = {chunk for chunk in chunks if holds(chunk, keys)}
    changed = []
    for number, text in rows:
        if holders.isdisjoint(text.split()):
            continue
        changed.append(number)
        rest = without(text, partial(holds, keys=keys))
        if rest:
            statement = "UPDATE messages SET words = ?, text = ?, checksum = ? WHERE id = ?"
            db.execute(statement, (*_row(rest), number))
        else:
            remove(db, [number])
    return changed


def _row(text: str) -> tuple[int, str, int]:
    return len(text.split()), text, schema.checksum(text)
