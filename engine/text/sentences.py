"""Finding where sentences end.

Some marks leave it open: etc. and "Stop!" end a sentence unless a lower-case letter comes next.
"""

from functools import cache

import regex

from .languages import ENGLISH, LANGUAGES, rules_of
from .rules import Language

LOOK_BACK = 2000  # characters; no word model can use more of one sentence

_CLOSER = r"""(?:["'”’“‘«)\]]|[^\S\n]?»)"""
_MARK = "[.!?…؟۔।]"
_FINISHED = regex.compile(r"""(?r)[.!?…]["'”’»“)\]]*\s*""")
_VOWELLESS = regex.compile("[b-df-hj-np-tv-xz]{3,}")


def _any_of(words: str) -> str:
    """Build the pattern of these words in any case. Full case folding would compile slowly."""
    return rf"(?<![\w'’.])(?i-f:{'|'.join(map(regex.escape, words.split())) or '(?!)'})"


def _end(language: Language) -> str:
    """Build the pattern of a sentence's last mark, with the quotes and brackets that it closes."""
    never, perhaps = f"{language.titles} {language.abbreviations}", language.final_abbreviations
    if language is ENGLISH:  # which also stands for a language that is not known
        for other in map(rules_of, LANGUAGES):
            foreign = f"{other.abbreviations} {other.final_abbreviations}".split()
            perhaps += " " + " ".join(filter(_VOWELLESS.fullmatch, foreign))
    initial = r"(?<![\p{L}'’])[\p{Lu}--I]"
    open_stops = [_any_of(perhaps), r"\b\p{L}\.\p{L}{1,2}", r"\."]
    no_ordinal = ""
    if language.dotted_ordinals:
        open_stops.append(r"(?<![\d.,:])\d\d?")
    if language.before_ordinals:
        no_ordinal = (
            rf"(?<!{_any_of(language.before_ordinals)} \d{{1,3}}\.)"
            rf"(?!(?<=(?<![\d,:])\d{{1,3}}\.) {_any_of(language.after_ordinals)}\b)"
        )
    is_open = (
        rf"(?:{'|'.join(open_stops)})\.{_CLOSER}*|…{_CLOSER}*|[!?]{_CLOSER}+|\([^()]{{0,40}}\.\)"
    )
    return (
        rf"{_MARK}(?<!(?:{_any_of(never)}|{initial})\.){no_ordinal}{_CLOSER}*(?=\s|\Z)(?![^\S\n]»)"
        rf"(?!(?=[^\S\n]+\p{{Ll}})(?<={is_open}))"
    )


@cache
def _last_end(language: Language) -> regex.Pattern[str]:
    return regex.compile(rf"(?rV1){_end(language)}|\n")


@cache
def _title(language: Language) -> regex.Pattern[str]:
    """Build the pattern of a title, which needs its full stop if in lower case or one letter."""
    titles, determiners = _any_of(language.titles), _any_of(language.determiners)
    return regex.compile(
        rf"(?r)(?<!(?:{determiners}|\d) ?)(?:{titles}\.|(?=\p{{Lu}}\p{{Ll}}){titles})[^\S\n]"
    )


END = _end(ENGLISH)


@cache
def with_end(pattern: str) -> regex.Pattern[str]:
    """Compile a pattern that holds `END`, at its first use: each would slow the start."""
    return regex.compile(f"(?V1){pattern}")


def current_sentence(history: str, language: Language = ENGLISH) -> str:
    """Return what has been written of the sentence in which the history stops.

    >>> current_sentence("It rained. Ask Dr. Lee ")
    ' Ask Dr. Lee '
    """
    recent = history[-LOOK_BACK:]
    end = _last_end(language).search(recent)
    return recent[end.end() :] if end else recent


def ends_sentence(before: str, after: str, language: Language) -> bool:
    """Return True if a sentence ends at the space between these two texts."""
    ends = _last_end(language).finditer(f"{before} {after}")
    return any(end.end() == len(before) for end in ends)


def sentence_around(before: str, after: str) -> str:
    """Return the sentence that the caret is in, or has just finished."""
    if at_sentence_start(before) and before.strip():
        finished = before.rstrip()
        body = finished.rstrip(".!?…\"'”’»)]")
        return (current_sentence(body) + finished[len(body) :]).strip()
    end = with_end(rf"{END}|\n").search(after)
    return (current_sentence(before) + after[: end.end() if end else None]).strip()


def at_sentence_start(history: str, prefix: str = "", language: Language = ENGLISH) -> bool:
    """Return True if the word that begins with `prefix` is the first of its sentence.

    >>> [at_sentence_start("Pens, ink, etc. ", prefix) for prefix in ("", "A", "a")]
    [True, True, False]
    """
    first = prefix[:1]
    sentence = current_sentence(history[-LOOK_BACK:] + first, language).removesuffix(first)
    return not any(map(str.isalnum, sentence))


def needs_capital(history: str, language: Language = ENGLISH) -> bool:
    """Return True if a sentence starts here, whatever comes next."""
    return at_sentence_start(history, "a", language)


def follows_title(history: str, language: Language) -> bool:
    return _title(language).match(history[-LOOK_BACK:]) is not None


def has_final_mark(sentence: str) -> bool:
    return _FINISHED.match(sentence) is not None
