"""The phrase on show, as the user types on into it."""

import regex

from ...engine import Suggestion
from ...engine.text.words import fold

_REST_OF_WORD = regex.compile(r"[^\w]*\w\S*")  # and the marks before and after it


def carried(phrase: Suggestion, shown_for: str, before: str) -> Suggestion | None:
    """What is left of a phrase, from the word at the caret, while the text agrees with it.

    >>> carried(Suggestion("you very much.", 0.5, 1), "Thank y", "Thank you ve")
    Suggestion(word='very much.', probability=0.5, replaces=2)
    """
    if before == shown_for:
        return phrase
    if len(before) < len(shown_for):  # whoever erases does not want it
        return None
    history = shown_for[: len(shown_for) - phrase.replaces]
    typed = before[len(history) :]
    agrees = before.startswith(history) and fold(phrase.word[: len(typed)]) == fold(typed)
    if not (agrees and _REST_OF_WORD.match(phrase.word, len(typed))):
        return None
    start = typed.rfind(" ") + 1
    return Suggestion(phrase.word[start:], phrase.probability, len(typed) - start)


def next_word(phrase: Suggestion) -> Suggestion:
    """As far as the end of the first word that is not yet written, with its punctuation.

    >>> next_word(Suggestion("you, Ann", 0.5, 1)).word
    'you,'
    """
    match = _REST_OF_WORD.match(phrase.word, phrase.replaces)
    word = phrase.word[: match.end()] if match else phrase.word
    return Suggestion(word, phrase.probability, phrase.replaces)


def takes_over(fresh: Suggestion, shown: Suggestion) -> bool:
    """So that the grey text never flickers, it gives way only to a phrase that goes on from it, or
    to one that the user saved."""
    rest, fresh_rest = shown.word[shown.replaces :], fresh.word[fresh.replaces :]
    return fresh_rest.startswith(rest) or fresh.probability == 1
