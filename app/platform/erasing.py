"""Erasing with keys, where a letter is several characters.

Backspace takes an e with its combining accent in GTK, and the accent alone in Qt. Shift+Left
selects both in either.
"""

from dataclasses import dataclass

from ...engine.text.words import last_letter
from ..base.keys import NO_MODIFIERS, KeyCode, Modifier, Modifiers

_SELECT = KeyCode.LEFT, frozenset([Modifier.SHIFT])
_BACKSPACE = KeyCode.BACKSPACE, NO_MODIFIERS


@dataclass(frozen=True)
class Erasure:
    keys: list[tuple[KeyCode, Modifiers]]
    typed_again: str  # of a letter that was to lose only its accent


def by_letters(before: str, erase: int, in_terminal: bool = False) -> Erasure | None:
    """Plan the keys that erase whole letters. None: one Backspace for each character will do."""
    kept, lengths = len(before) - erase, []
    rest = before
    while len(rest) > max(0, kept):
        lengths.append(last_letter(rest))
        rest = rest[: -lengths[-1]]
    if max(lengths, default=1) == 1:
        return None
    keys = []
    for length in lengths:
        keys += [_SELECT, _BACKSPACE] if length > 1 and not in_terminal else [_BACKSPACE]
    return Erasure(keys, before[len(rest) : max(0, kept)])
