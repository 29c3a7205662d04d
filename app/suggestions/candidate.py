"""A candidate, which is anything that one key or click writes, and the rules of each kind."""

import enum
from dataclasses import dataclass, replace

import regex

from ...engine.text.words import fold, split_prefix
from ..documents import edit

_REST_OF_WORD = regex.compile(r"[^\w]*\w\S*")  # and the marks before and after it


class CandidateKind(enum.Flag):
    WORD = enum.auto()  # one of the numbered suggestions, which may expand an abbreviation
    ENDING = enum.auto()  # another form of the word that was just taken
    PREDICTED_PHRASE = enum.auto()
    SAVED_PHRASE = enum.auto()
    PHRASE_WORD = enum.auto()  # the next word of the phrase
    FIX = enum.auto()  # for the word that proofreading has flagged
    PHRASE = PREDICTED_PHRASE | SAVED_PHRASE


@dataclass(frozen=True)
class Candidate:
    kind: CandidateKind
    text: str
    replaces: int  # characters before the caret; for a fix, those of the flagged word
    probability: float | None = None  # if a model estimated one
    note: str = ""  # which ending it is, or the meaning of a fix that sounds like another


def only_appends(candidate: Candidate, before: str) -> bool:
    typed = before[len(before) - candidate.replaces :]
    return fold(candidate.text).startswith(fold(typed))


def completion(candidate: Candidate, before: str) -> str:
    """Return what taking the candidate adds after the caret, or "" if it corrects the text."""
    if not before or not only_appends(candidate, before):
        return ""
    inserted = edit.pick(candidate.text, candidate.replaces, before, "").insert
    return inserted[candidate.replaces :].rstrip()


def carried(candidate: Candidate, shown_for: str, before: str) -> Candidate | None:
    """Fit a candidate to the text as it is now, or return None if they disagree.

    A quick typist is a letter or two ahead of a word, and may type on into a phrase.

    >>> phrase = Candidate(CandidateKind.SAVED_PHRASE, "you very much.", 1)
    >>> rest = carried(phrase, "Thank y", "Thank you ve")
    >>> rest.text, rest.replaces
    ('very much.', 2)
    """
    if before == shown_for:
        return candidate
    text, history = candidate.text, shown_for[: len(shown_for) - candidate.replaces]
    typed = before[len(history) :]
    if candidate.kind not in CandidateKind.PHRASE:
        fits = split_prefix(before)[0] == history and fold(text).startswith(fold(typed))
        return replace(candidate, replaces=len(typed)) if fits else None
    if len(before) < len(shown_for):  # whoever erases does not want the phrase
        return None
    agrees = before.startswith(history) and fold(text[: len(typed)]) == fold(typed)
    if not (agrees and _REST_OF_WORD.match(text, len(typed))):
        return None
    start = typed.rfind(" ") + 1
    return replace(candidate, text=text[start:], replaces=len(typed) - start)


def next_word(phrase: Candidate) -> Candidate:
    """Cut a phrase after its first word that is not yet written, and that word's punctuation.

    >>> next_word(Candidate(CandidateKind.SAVED_PHRASE, "you, Ann", 1)).text
    'you,'
    """
    match = _REST_OF_WORD.match(phrase.text, phrase.replaces)
    text = phrase.text[: match.end()] if match else phrase.text
    return replace(phrase, kind=CandidateKind.PHRASE_WORD, text=text)


def takes_over(fresh: Candidate, shown: Candidate) -> bool:
    """Return True if a fresh phrase is saved, or extends the one on show. Others would flicker."""
    rest, fresh_rest = shown.text[shown.replaces :], fresh.text[fresh.replaces :]
    return fresh.kind is CandidateKind.SAVED_PHRASE or fresh_rest.startswith(rest)
