"""Taking words out of the profile, with everything that holds them."""

from collections.abc import Set
from functools import partial
from itertools import pairwise
from pathlib import Path
from sqlite3 import Connection

from ..text.words import WORD
from . import adapters, history, messages, schema
from .terms import holds

_DISCOUNT = """
UPDATE words SET count = count - :uses, lower = min(lower, count - :uses),
    capitals = min(capitals, count - :uses)
WHERE key = :key RETURNING count
"""
_FORGET_PAIR = """
DELETE FROM runs WHERE history = :first || ' ' || :second
    OR key = :second AND substr(history, instr(history, ' ') + 1) = :first
"""


def remove_words(db: Connection, keys: Set[str], folder: Path) -> None:
    holders = {key for (key,) in db.execute("SELECT key FROM words") if holds(key, keys)}
    compounds = {key for key in keys if "-" in key}
    holders |= _discount_parts(db, {key for key in holders if holds(key, compounds)})
    db.execute("CREATE TEMP TABLE removed (key TEXT PRIMARY KEY)")
    db.executemany("INSERT INTO removed VALUES (?)", zip(holders | keys))
    db.execute("DELETE FROM words WHERE key IN removed")
    db.execute(schema.REMOVE_RUNS.format("removed"))
    db.execute("DROP TABLE removed")
    history.remove(db, partial(holds, keys=keys))
    adapters.drop_those_that_saw(folder, keys, messages.remove_sentences(db, keys))


def _discount_parts(db: Connection, compounds: Set[str]) -> set[str]:
    """Subtract each compound's count from its parts (Wi, Fi). Return the parts left with no use."""
    spent: set[str] = set()
    for compound in compounds:
        query = "SELECT count FROM words WHERE key = ?"
        (uses,) = db.execute(query, [compound]).fetchone()
        parts = WORD.findall(compound)
        for first, second in pairwise(parts):
            db.execute(_FORGET_PAIR, {"first": first, "second": second})
        for part in parts:
            left = db.execute(_DISCOUNT, {"key": part, "uses": uses}).fetchall()
            spent.update(part for (count,) in left if count <= 0)
    return spent
