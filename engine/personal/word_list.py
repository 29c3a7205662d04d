"""The result of reading a word list: the entries that the profile can hold, and those skipped."""

import re
from dataclasses import dataclass, field
from enum import Enum

from ..base.translation import tr_noop
from .saved_phrase import LONGEST_PHRASE, Phrase
from .terms import is_term

_NOT_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f\ud800-\udfff]")


class SkipReason(Enum):
    """The reason, as shown to the user, why an entry is skipped."""

    NOT_A_WORD = tr_noop("It is not one word")
    NOT_TEXT = tr_noop("It is not plain text")
    TOO_LONG = tr_noop("It is too long for a phrase")
    SPACED = tr_noop("Its abbreviation has a space")
    SCRIPT = tr_noop("It runs a script, or is filled in when used")
    KEYS = tr_noop("It presses keys")
    PART_OF_WORD = tr_noop("It changes a part of a word")
    TYPING_FIX = tr_noop("It is a phone’s fix for a typing slip")
    OFFENSIVE = tr_noop("It is marked as not to be suggested")
    ALSO_WANTED = tr_noop("It is forbidden only with these capitals")
    OTHER_FILE = tr_noop("It names another file, to be imported by itself")
    TOTAL = tr_noop("It is the total of the rows above")
    TITLE = tr_noop("It is the title of the list")
    UNREADABLE = tr_noop("It could not be read")


@dataclass(frozen=True)
class Skipped:
    entry: str
    reason: SkipReason


@dataclass
class WordList:
    words: list[tuple[str, int]] = field(default_factory=list)  # a count of 0 is none given
    banned: list[str] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    skipped: list[Skipped] = field(default_factory=list)
    # Each way to read an ambiguous file, by its description. The entries above are the first.
    readings: dict[str, "WordList"] = field(default_factory=dict)

    def __len__(self) -> int:
        return len(self.words) + len(self.banned) + len(self.phrases)

    def read_as(self, description: str) -> None:
        """Take the entries of one of the `readings`."""
        chosen = self.readings[description]
        self.words, self.banned = chosen.words, chosen.banned
        self.phrases, self.skipped = chosen.phrases, chosen.skipped

    def skip(self, entry: str, reason: SkipReason) -> None:
        self.skipped.append(Skipped(_NOT_TEXT.sub("\ufffd", entry), reason))

    def add_word(self, text: str) -> None:
        """Add a word without any final full stop, or several words as a phrase."""
        if is_term(word := text.removesuffix(".")):
            self.words.append((word, 0))
        elif len(text.split()) > 1:
            self.add_phrase(text)
        else:
            self.skip(text, SkipReason.NOT_A_WORD)

    def ban(self, word: str) -> None:
        if is_term(word):
            self.banned.append(word)
        else:
            self.skip(word, SkipReason.NOT_A_WORD)

    def add_phrase(self, text: str, abbreviation: str = "") -> None:
        text, abbreviation = text.strip(), abbreviation.strip()
        if not text or _NOT_TEXT.search(text + abbreviation):
            self.skip(abbreviation or text, SkipReason.NOT_TEXT)
        elif len(text) > LONGEST_PHRASE:
            self.skip(abbreviation or text, SkipReason.TOO_LONG)
        elif len(abbreviation.split()) > 1:
            self.skip(abbreviation, SkipReason.SPACED)
        else:
            self.phrases.append(Phrase(text, abbreviation))
