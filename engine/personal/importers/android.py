"""The dictionaries of Android's keyboards: Gboard's export, and AOSP's and HeliBoard's lists."""

import re

from ...text.rows import bare_marks, read_rows
from ..terms import is_term
from ..word_list import Reason, WordList

GBOARD = re.compile(r"(?:^|[\t;,])\"?# ?Gboard Dictionary", re.MULTILINE | re.IGNORECASE)
AOSP = re.compile(r"^[ \t]*word=[^\n,]+,[ \t]*f=\d", re.MULTILINE)
_COLUMNS_LINE = "# gboard dictionary format:"
_ENTRY = re.compile(r"(word|shortcut)=(.+?)((?:,\s*\w+=[^,]*)*)")
_ATTRIBUTE = re.compile(r"(\w+)=([^,\s]*)")
_PASSED_OVER = ("#", "dictionary=", "bigram=", "ngram=", "prev_word")
_LONGEST_ENTRY = 2000  # characters: a phrase and its attributes


def read_gboard(text: str) -> WordList:
    """A line is a shortcut, which may be empty, its text, a language and a part of speech."""
    found = WordList()
    columns = ["shortcut", "word"]
    # Gboard writes tabs, and a spreadsheet that the file went through may not.
    separator = "\t" if "\t" in text else next(iter(bare_marks(text)), "\t")
    for row in read_rows(text, "dictionary.txt", separator):
        names = [cell.lower().removeprefix(_COLUMNS_LINE).strip() for cell in row.cells]
        if {"shortcut", "word"} <= {*names} and any(map(GBOARD.match, row.cells)):
            columns = names
            continue
        filled = [cell for cell in row.cells if cell]
        if GBOARD.match(filled[0]) or (len(filled) == 1 and filled[0].startswith("# ")):
            continue
        cells = dict(zip(columns, row.cells, strict=False))
        shortcut, entry = cells.get("shortcut", ""), cells.get("word")
        if not entry:
            found.skip(" ".join(filled), Reason.UNREADABLE)
            continue
        if is_term(entry):
            found.add_word(entry)
        if shortcut or not is_term(entry):
            found.add_phrase(entry, shortcut)
    return found


def read_aosp(text: str) -> WordList:
    """A `shortcut` line gives what the `word` above it stands for.

    `f` ranks a word on a logarithmic scale, and is no count. At 0 the word is never suggested.
    """
    found = WordList()
    word = ""
    for line in map(str.strip, text.split("\n")):
        if not line or line.startswith(_PASSED_OVER):
            continue
        match = _ENTRY.fullmatch(line) if len(line) <= _LONGEST_ENTRY else None
        if not match or (match[1] == "shortcut" and not word):
            found.skip(line, Reason.UNREADABLE)
            word = ""
        elif match[1] == "shortcut":
            found.add_phrase(match[2], word)
        else:
            word = match[2].strip()
            attributes = dict(_ATTRIBUTE.findall(match[3]))
            if attributes.get("not_a_word") == "true":
                continue
            if attributes.get("f") == "0" or attributes.get("possibly_offensive") == "true":
                found.skip(word, Reason.OFFENSIVE)
            else:
                found.add_word(word)
    return found
