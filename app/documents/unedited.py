"""Saving what was not edited exactly as it was in the file.

An editor knows one kind of line end, and cannot hold a stray byte. So the edited text is aligned
with the file's, by lines, then words, then characters, and what they share is taken from the file.
"""

import os
import re
from collections.abc import Iterator, Sequence

from rapidfuzz.distance import Levenshtein

from ...engine.text.encodings import BYTE_ORDER_MARK, UNREADABLE
from ...engine.text.files import with_plain_line_ends
from ..widgets.textbox import MARK

# Stray bytes, and what is no character and means something to the editor: its mark for a wrap,
# Qt's marks for a frame, and the byte order mark reversed.
_NOT_HELD = re.compile(f"[\udc00-\udcff{MARK}\ufdd0\ufdd1\ufffe]")
_UNITS = (
    re.compile(r"[^\r\n\u2029]*(?:\r\n|[\r\n\u2029])|[^\r\n\u2029]+"),
    re.compile(r"\S+ *|\r\n|\s"),
    re.compile(r"\r\n|.", re.DOTALL),
)
_MOST_STEPS = 10**10  # units times differences, of which rapidfuzz takes 64 at once


def as_shown(exact: str) -> str:
    """Return a file's text as the editor holds it. `exact` is as `encodings.escaped` gives it."""
    return _held(exact.lstrip(BYTE_ORDER_MARK))


def as_saved(exact: str, edited: str) -> str:
    r"""Undo `as_shown`, for a text that may have been edited. A new line ends as most lines do.

    >>> as_saved("a\r\nb\nc\r\n", "new\na\nbee\nc\n")
    'new\r\na\r\nbee\nc\r\n'
    """
    original = exact.lstrip(BYTE_ORDER_MARK)
    pieces = [exact.removesuffix(original)]
    for piece in filter(None, _restored(original, edited, _usual_line_end(original), _UNITS)):
        if piece.startswith("\n") and pieces[-1].endswith("\r"):
            pieces.append("\r")  # or two line ends would be read as one
        pieces.append(piece)
    return "".join(pieces)


def _held(original: str) -> str:
    return _NOT_HELD.sub(UNREADABLE, with_plain_line_ends(original).replace("\u2029", "\n"))


def _usual_line_end(original: str) -> str:
    both = original.count("\r\n")
    counts = {"\r\n": both, "\n": original.count("\n") - both, "\r": original.count("\r") - both}
    return max(os.linesep, *counts, key=counts.__getitem__)


def _restored(
    original: str, edited: str, line_end: str, units: Sequence[re.Pattern[str]]
) -> Iterator[str]:
    """Yield the edited text in pieces, each in its original form if it has one."""
    held = _held(original)
    if held == edited:
        yield original
        return
    if not (units and edited) or held.replace("\n", line_end) == original:
        yield edited.replace("\n", line_end)
        return
    forms, old, new = (units[0].findall(text) for text in (original, held, edited))
    shared = _shared(old, new)
    kept = {i for i, _ in shared}
    moved = {unit: forms[i] for i, unit in enumerate(old) if i not in kept}
    done_old = done_new = 0
    for i, j in [*shared, (len(old), len(new))]:
        gone, come = forms[done_old:i], new[done_new:j]
        if all(unit in moved for unit in come):
            yield from map(moved.__getitem__, come)
        elif len(gone) == len(come):  # each was edited where it stands
            for before, after in zip(gone, come, strict=True):
                yield from _restored(before, after, line_end, units[1:])
        else:
            yield from _restored("".join(gone), "".join(come), line_end, units[1:])
        yield from forms[i : i + 1]
        done_old, done_new = i + 1, j + 1


def _shared(old: Sequence[str], new: Sequence[str]) -> list[tuple[int, int]]:
    """Pair the places of the units that both have in the same order; none, if they are shuffled.

    Those that only one side has are dropped first, so that Replace all leaves little to align.
    """
    numbers = {unit: number for number, unit in enumerate(set(old) & set(new))}
    in_old = [i for i, unit in enumerate(old) if unit in numbers]
    in_new = [j for j, unit in enumerate(new) if unit in numbers]
    first, second = [numbers[old[i]] for i in in_old], [numbers[new[j]] for j in in_new]
    most = _MOST_STEPS // (1 + max(len(first), len(second)))
    distance = Levenshtein.distance(first, second, score_cutoff=most, score_hint=1)
    if distance > most:
        return []
    blocks = Levenshtein.editops(first, second, score_hint=distance).as_matching_blocks()
    return [(in_old[i + k], in_new[j + k]) for i, j, size in blocks for k in range(size)]
