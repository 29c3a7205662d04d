"""Replacing names with the user's respellings of them: "shiv awn", or by syllables, "shi-VAWN"."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass

SYLLABLE_BREAK = "\N{HYPHENATION POINT}"


@dataclass(frozen=True)
class Respelt:
    text: str
    changes: tuple[tuple[int, int, int, int], ...] = ()  # start and end here, then as written

    def written_index(self, index: int) -> int:
        """Map an index in `text` back to the text as it was written."""
        for start, end, written_start, written_end in reversed(self.changes):
            if index >= start:
                return written_start if index < end else written_end + index - end
        return index


def respell(text: str, sounds: Mapping[str, str], form: Callable[[str], str]) -> Respelt:
    """Replace each whole name with its respelling, ignoring case, and the longest name first.

    >>> respell("Ask Siobhan’s mum", {"siobhan": "shi-VAWN"}, str.lower).text
    'Ask shi-vawn’s mum'
    """
    if not sounds:
        return Respelt(text)
    names = sorted(sounds, key=len, reverse=True)
    any_name = "|".join(re.sub("['’]", "['’]", f"({re.escape(name)})") for name in names)
    said, changes, written_end = "", [], 0
    for match in re.finditer(rf"(?<!\w)(?:{any_name})(?!\w)", text, re.IGNORECASE):
        said += text[written_end : match.start()]
        new = form(sounds[names[(match.lastindex or 1) - 1]])
        changes.append((len(said), len(said) + len(new), *match.span()))
        said += new
        written_end = match.end()
    return Respelt(said + text[written_end:], tuple(changes))


def in_syllables(sounds: str) -> str:
    """Format a respelling for a natural voice. Capitals mark the stress, and never initials."""
    joined = re.sub(r"(?<=\w)-(?=\w)", SYLLABLE_BREAK, sounds)
    return " ".join(word if SYLLABLE_BREAK in word else word.lower() for word in joined.split())
