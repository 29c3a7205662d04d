"""The rules for what a pick or a key does around the caret, and the `Surface` they act on."""

from collections import deque
from dataclasses import dataclass, field, replace
from typing import Protocol

import regex
from rapidfuzz.distance import Prefix

from ...engine.text.languages import ENGLISH
from ...engine.text.rules import Language
from ...engine.text.spacing import PAUSES, space_after_word, space_before_word, spaced
from ...engine.text.words import LONGEST_WORD, fold, rest_of_word, split_prefix
from ..base.keys import KeyCode, Modifiers

_ADDRESS = regex.compile(r"(?ri)(?:\S@|://|\bwww\.)\S*|\bhttps?:|\w[._]\w+\.")
_LAST_WORD = regex.compile(r"(?r)\S*\s*")
_LOOK_BACK = 200  # characters; by eye, more than any word or address
_LONGEST_QUOTATION = 2000
_START_OF_TAIL = regex.compile(r"(?<!\S)\S")
_MAY_BE_RESPACED = regex.compile(rf"[^\w\s]\S{{0,{LONGEST_WORD}}}")  # the keys after a pick
_CLOSING = regex.compile(r"(?s)(\S*\s)(.+)")
_STARTS_KEPT, _START_LENGTH = 64, 24  # by eye; a start is known by the characters that follow it


@dataclass(frozen=True)
class _Gap:
    """The place after a picked word, while the keys that follow may yet change its space."""

    line: str = ""  # up to the end of the word
    language: Language = ENGLISH
    keys: str = ""

    @property
    def text(self) -> str:
        """What stands between the word and the caret."""
        return spaced(self.line, self.keys, self.language)


@dataclass(frozen=True)
class Edit:
    """A replacement around the caret, in characters. The caret ends up after what is inserted."""

    insert: str
    erase_before: int = 0
    erase_after: int = 0
    gap: _Gap = field(default=_Gap(), compare=False, repr=False)

    @property
    def is_open(self) -> bool:
        """True if the next key must go through `after_pick` too, since it may change the space."""
        return bool(self.gap.keys)


class WordStarts:
    """Remembers the words that the caret has stood before, so that a pick leaves them whole.

    The text alone cannot tell "revi|budget", typed in front of a word, from "rec|ieve".
    """

    def __init__(self) -> None:
        self._starts: deque[str] = deque(maxlen=_STARTS_KEPT)

    def see(self, before: str, after: str) -> None:
        """Note where the caret is. Call it whenever the caret or the text around it changes."""
        is_inside_word = split_prefix(before)[1] and rest_of_word(after)
        start = after.lstrip()[:_START_LENGTH]
        if rest_of_word(start) and not is_inside_word and start not in self._starts:
            self._starts.append(start)

    def own_letters(self, after: str) -> int:
        """Count the letters after the caret that belong to the word before it."""
        length = len(rest_of_word(after))
        starts = (at for at in range(length) if after[at : at + _START_LENGTH] in self._starts)
        return next(starts, length)


def pick(
    word: str,
    replaces: int,
    before: str,
    after: str,
    spaces: bool = True,
    language: Language = ENGLISH,
    own_letters: int = 0,
    last: Edit | None = None,
) -> Edit:
    """Put a word in the place of the one at the caret, with the spaces that it needs.

    That word is the last `replaces` characters of `before`, and the first `own_letters` of `after`.
    A pick of what comes next in the text steps over it. `last` is the edit just before, if any.

    >>> pick("tomorrow", 2, "See you to", "day then", own_letters=3)
    Edit(insert='tomorrow ', erase_before=2, erase_after=4)
    """
    word, replaces = _as_next_keys(word, replaces, last)
    rest = after[:own_letters] if replaces else ""
    if fold(word) != fold(before[len(before) - replaces :] + rest):  # "had had" may be meant
        rest += _repeated(word, after[len(rest) :])
    following = after[len(rest) : len(rest) + 1]
    if word[-1:] in PAUSES and following in PAUSES:  # the text has its own
        word = word[:-1]
    earlier = before[: len(before) - replaces][-_LONGEST_QUOTATION:].rpartition("\n")[2]
    if not spaces or _ADDRESS.match(earlier[-_LOOK_BACK:]):
        return Edit(word, replaces, len(rest))
    if not replaces and space_before_word(earlier, language):
        word = f" {word}"
    gap = _Gap(earlier + word, language)
    trail = " " if following != "@" and space_after_word(gap.line, following, language) else ""
    if following == " ":
        rest += following
    return Edit(word + trail, replaces, len(rest), gap)


def _repeated(words: str, ahead: str) -> str:
    """Return the start of `ahead` as far as it repeats the last whole words of `words`."""
    gap = len(ahead) - len(ahead.lstrip(" "))
    words = words.rstrip("".join(PAUSES))
    for start in _START_OF_TAIL.finditer(words):
        tail = words[start.start() :]
        end = gap + len(tail)
        goes_on = rest_of_word(ahead[end:]) or ahead[end : end + 1].isdigit()
        if fold(ahead[gap:end]) == fold(tail) and not goes_on:
            return ahead[:end]
    return ""


def last_word(before: str) -> int:
    """Count the characters that "Delete word" erases: the last word, and the space after it."""
    match = _LAST_WORD.match(before[-_LOOK_BACK:])
    return len(match[0]) if match else 0


def after_pick(keys: str, picked: Edit) -> Edit:
    """Return the edit for keys after a pick. A mark moves the space behind it; none is doubled.

    A mark takes the place of the one that an offer ended in, but for a comma after "etc.".

    >>> after_pick(",", pick("well", 0, "", ""))
    Edit(insert=', ', erase_before=1, erase_after=0)
    """
    gap = picked.gap
    if not (picked.is_open or picked.insert.endswith(" ")):
        return Edit(keys)
    if closing := _CLOSING.fullmatch(keys):  # what follows the first space is typed as it is
        change = after_pick(closing[1], picked)
        return Edit(change.insert + closing[2], change.erase_before)
    old, last = gap.text, gap.line[-1:]
    if not gap.keys and {last, keys[0]} <= PAUSES and not (last == "." and keys[0] in ",;:"):
        line = gap.line[:-1].rstrip()
        old, gap = gap.line[len(line) :] + old, replace(gap, line=line)
    gap = replace(gap, keys=gap.keys + keys)
    new = gap.text
    same = min(Prefix.similarity(old, new), len(new) - 1)  # a key always makes a step to undo
    is_open = _MAY_BE_RESPACED.fullmatch(gap.keys) is not None
    return Edit(new[same:], len(old) - same, gap=gap if is_open else _Gap())


def _as_next_keys(word: str, replaces: int, last: Edit | None) -> tuple[str, int]:
    """Widen a pick to take in the marks after the last one, if it changes their spacing.

    "go.com" may turn out to be "go. Come", and "example. c" to be "example.com".
    """
    if not (last and 0 < replaces < len(last.gap.keys)):
        return word, replaces
    old, new = last.gap.text, replace(last.gap, keys=f"{last.gap.keys[:-replaces]}{word} ").text
    return (word, replaces) if new == f"{old[:-replaces]}{word} " else (new[:-1], len(old))


class Surface(Protocol):
    """A text that keys and picks are typed into: an editor, or another program's field."""

    @property
    def knows_start(self) -> bool:
        """True if an empty `before_caret` means that the caret is at the start of the text."""

    @property
    def can_erase(self) -> bool:
        """True if the text before the caret is certain enough for a pick to replace it."""

    @property
    def is_password(self) -> bool:
        """True in a password field, where nothing is predicted, spoken or learned."""

    def before_caret(self) -> str: ...

    def after_caret(self) -> str: ...

    def sentence(self) -> str:
        """Return the text that the Speak key says."""

    def pick(
        self, word: str, replaces: int, spaces: bool = True, language: Language = ENGLISH
    ) -> None: ...

    def undo_by_backspace(self) -> None:
        """Let Backspace, if it is the next key, take back the whole of the pick just made.

        That is for a change which the user did not choose: a correction, or a word that was drawn.
        """

    def type(self, character: str) -> None: ...

    def press(self, key: KeyCode | str, held: Modifiers) -> None:
        """Press a key that types no character."""

    def delete_word(self) -> None: ...

    def erase_all(self) -> None: ...

    def undo(self) -> None: ...

    def take_back(self) -> None:
        """Undo the last key or pick alone, where `undo` may take many letters."""
