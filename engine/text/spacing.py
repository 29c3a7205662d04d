"""The rules for a space between a word and the marks on either side of it."""

import regex

from .rules import Language
from .words import JOINERS

PAUSES = frozenset(".,!?;:،؛؟۔।")
_CLINGS_TO_LAST = PAUSES | frozenset(")]}”’'…-/_%" + JOINERS)
_CLOSED_BY = {
    **dict.fromkeys('"“”', '"”'),
    **dict.fromkeys("'‘", "'’"),
    **{"„": '"“”', "‚": "'‘’", "«": "»", "»": "«»", "‹": "›", "›": "‹"},
}
_QUOTE = f"[{''.join(_CLOSED_BY)}’]"
_AT_OPENING = r"(?<![^\s(\[{—–\"'“‘„«])"
_QUOTES = regex.compile(rf"(?P<opens>{_AT_OPENING}(?:{_QUOTE}(?=\S|\Z)|«))|{_QUOTE}(?!\w)")
_WANTS_SPACE = regex.compile(rf"(?r)[{''.join(PAUSES)})\]}}…%\d]|(?!{_AT_OPENING}){_QUOTE}")
# What begins with a mark that would cling, and yet stands alone: -5, .5, a smiley.
_STANDS_ALONE = regex.compile(r"[-.'’]\d|[:;]-?[()DP]")
_AFTER_A_NAME = regex.compile(r"@[\w-]+\.\w|:/")  # the rest of an address
_CODE = regex.compile(r"(?r)\p{Lu}{2}")  # as in COVID-19


def closes_quote(line: str, mark: str) -> bool:
    """Return True if the mark would close a quotation that is open at the end of the line."""
    closers: list[str] = []
    for quote in _QUOTES.finditer(line):
        if closers and quote[0] in closers[-1] and (not quote["opens"] or closers[-1] == "»"):
            closers.pop()
        elif quote["opens"] and quote[0] in _CLOSED_BY:
            closers.append(_CLOSED_BY[quote[0]])
    return any(mark in each for each in closers)


def space_before_word(line: str, language: Language) -> bool:
    """Return True if a new word needs a space after this text.

    >>> [space_before_word(line, Language("en")) for line in ('He said "', '"Go"', "at 5")]
    [False, True, True]
    """
    return bool(line) and (line[-1] in language.spaced_marks or bool(_WANTS_SPACE.match(line)))


def space_after_word(line: str, following: str, language: Language) -> bool:
    """Return True if a space parts the line's last word from what follows, as far as it is known.

    >>> [space_after_word("It is", keys, Language("en")) for keys in ("-", "-5", "@s", "@s.co")]
    [False, True, True, False]
    """
    mark, rest = following[:1], following[1:]
    if _AFTER_A_NAME.match(following):
        return False
    if not mark or mark in language.spaced_marks:
        return True
    if closes_quote(line, mark):
        return False
    if mark not in _CLINGS_TO_LAST:
        return True
    if mark == "-" and rest == " ":  # a dash; but "Ein- und Ausgang"
        return not language.closed_compounds
    if mark in "'’" and rest.isalpha() and language.clitics:
        return not any(clitic.startswith(rest.lower()) for clitic in language.clitics.split())
    if mark == "-" and _CODE.match(line):
        return False
    return bool(_STANDS_ALONE.match(following))
