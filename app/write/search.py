"""Finding words in what an editor holds, and what replaces them."""

import re
from dataclasses import dataclass
from functools import cached_property

from ..widgets.folding import FOLD

_BEYOND_16_BITS = re.compile("[\U00010000-\U0010ffff]")
_ALIKE = {character: f"[{group}]" for group in ("'’‘", '"“”', " \xa0") for character in group}


@dataclass(frozen=True)
class Search:
    """Curly quotes match straight ones, and a match may run over a fold."""

    wanted: str
    match_case: bool = False
    whole_words: bool = False

    @cached_property
    def pattern(self) -> re.Pattern[str]:
        """For a text from `in_units`."""
        parts = (_ALIKE.get(unit) or re.escape(unit) for unit in in_units(self.wanted))
        body = f"(?:{FOLD})?".join(parts)
        if self.whole_words:
            body = rf"(?<!\w)(?<!\w['’]){body}(?!['’]?\w)"
        return re.compile(body if self.wanted else "(?!)", 0 if self.match_case else re.IGNORECASE)

    def replacement(self, found: str, new: str) -> str:
        """It takes the capitals of what was found, unless the user has said anything of case.

        >>> Search("cat").replacement("Cat", "dog")
        'Dog'
        """
        if self.match_case or new != new.lower() or self.wanted != self.wanted.lower():
            return new
        if len(found) > 1 and found.isupper():
            return new.upper()
        return new[:1].upper() + new[1:] if found[:1].isupper() else new


def in_units(text: str) -> str:
    """With an emoji as its two UTF-16 units, so that an index is one of Qt's positions."""

    def halves(match: re.Match[str]) -> str:
        high, low = divmod(ord(match[0]) - 0x10000, 0x400)
        return chr(0xD800 + high) + chr(0xDC00 + low)

    return text if text.isascii() else _BEYOND_16_BITS.sub(halves, text)


def from_units(units: str) -> str:
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "replace")
