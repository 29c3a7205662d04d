"""Giving a word the capitals that the writer means."""

import regex

from .languages import ENGLISH
from .rules import Language

_FIRST_PART = regex.compile(r"[^\s'’]*")


def capitalise(word: str, language: Language = ENGLISH) -> str:
    """Raise the first letter, unless the word has capitals of its own, as iPhone does.

    >>> list(map(capitalise, ["iPhone", "l'Europe", "and I"]))
    ['iPhone', "L'Europe", 'And I']
    """
    if not (word.islower() or _FIRST_PART.findall(word)[0].islower()):
        return word
    raised = 2 if language.digraph and word.startswith(language.digraph) else 1
    return language.upper(word[:raised]) + word[raised:]


def follow_case(word: str, prefix: str, sentence_start: bool, language: Language = ENGLISH) -> str:
    """Give a word the capitals that it takes over a typed prefix. A typed capital is never lost.

    >>> [follow_case("london", typed, False) for typed in ("lo", "L", "LO")]
    ['london', 'London', 'LONDON']
    """
    if "’" in prefix:
        word = word.replace("'", "’")
    capitals = sum(map(str.isupper, prefix))
    if not capitals:
        return capitalise(word, language) if sentence_start else word
    if word.startswith(prefix):
        return word
    if capitals > 1 and prefix.isupper() and prefix.lower() != language.digraph:
        # The E of L'E is the capital of a name, and L that of the sentence.
        head, tail = language.split_elision(prefix)
        if not (head and len(tail) == 1):
            return language.upper(word)
    if capitals > 1 and language.fold(word[: len(prefix)]) == language.fold(prefix):
        return prefix + word[len(prefix) :]
    typed = (letter for letter in prefix if letter.isalpha())  # a correction may add a space
    return "".join(
        language.upper(letter) if letter.isalpha() and next(typed, "").isupper() else letter
        for letter in word
    )
