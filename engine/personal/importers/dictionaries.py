"""The personal dictionaries of spelling checkers: LibreOffice's, Word's and Hunspell's."""

import re

from ...base.translation import tr
from ..word_list import WordList

LIBREOFFICE = re.compile(r"\A\s*OOoUserDict1")
# Word's language line, Aspell's header, or one word a line with some of Hunspell's marks.
PERSONAL = re.compile(
    r"\A\s*+(?:#LID \d|personal_ws-|(?:[^\s,;=/*]++\s++)*+(?:\*\w|\w++/\w)[^,;=\t]*+\Z)"
)
_NEGATIVE = re.compile(r"^type:\s*negative", re.MULTILINE)
_HYPHENATION = re.compile(r"=|\[[^\]\[]*\]")
_AFFIXES = re.compile(r"(?<!\\)/|\t| \w\w:")  # and the fields that describe a word's form


def read_libreoffice(text: str) -> WordList:
    """After the header, `Zor=vik` shows where a word may be hyphenated. In a dictionary of
    exceptions, `teh==the` forbids a word and gives what to write instead."""
    header, rule, body = text.partition("\n---")
    if not rule:
        raise ValueError(tr("its header does not end with a line of three hyphens"))
    found = WordList()
    negative = _NEGATIVE.search(header)
    for line in _entries(body):
        marked, _, replacement = line.partition("==")
        word = _HYPHENATION.sub("", marked)
        if not negative:
            found.add_word(word)
            continue
        found.ban(word)
        if replacement := replacement.removeprefix("="):
            found.add_phrase(replacement, word)
    return found


def read_personal(text: str) -> WordList:
    """A word a line. To Hunspell `*bar` is forbidden, and `Foo/Simpson` is inflected like Simpson.
    A number at the top says how many words follow."""
    found = WordList()
    for index, line in enumerate(_entries(text)):
        if index == 0 and (line.isdecimal() or line.startswith("personal_ws-")):
            continue
        word = _AFFIXES.split(line, maxsplit=1)[0].replace("\\/", "/").strip() or line
        if word.startswith("*"):
            found.ban(word[1:])
        else:
            found.add_word(word)
    return found


def _entries(text: str) -> list[str]:
    lines = map(str.strip, text.split("\n"))
    return [line for line in lines if line and not line.startswith("#")]
