"""Where the words of the grey text go."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

_SPACED_WORD = re.compile(r"\s*\S+")


@dataclass(frozen=True)
class Placed:
    text: str
    x: float
    line: int  # 0 is the caret's


def wrapped(
    ghost: str, caret: float, left: float, right: float, width: Callable[[str], float]
) -> Iterator[Placed]:
    """What would pass the right edge goes to the next line, even the rest of a word.

    >>> [(each.text, each.line) for each in wrapped("ou very much", 14, 0, 18, len)]
    [('ou', 0), ('very', 1), (' much', 1)]
    """
    x, line = caret, 0
    for word in _SPACED_WORD.findall(ghost):
        if x > left and x + width(word) > right:
            x, line, word = left, line + 1, word.lstrip()
        yield Placed(word, x, line)
        x += width(word)
