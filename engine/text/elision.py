"""The frequencies of elided forms, estimated from a list that counts "l'homme" as two words."""

import heapq
import re
from collections.abc import Mapping

from .rules import Elision, Language

# So frequent a word is a function word, and follows only a head that lists it: j'ai, but no j'au.
FUNCTION_WORD = 4e-4
_ZIPF = 1.3  # by judgement: steeper than in a whole language
_OPENS_WITH_VOWEL = re.compile("[aeiouhyàâæèéêíìîïóòôœúù][^']{2,}")


def after_apostrophe(frequencies: Mapping[str, float], language: Language) -> dict[str, float]:
    """Select the folded words that can follow an elision, as the `others` of any head."""
    refuses = re.compile(language.unelided or "(?!)")
    return {
        word: frequency
        for word, frequency in frequencies.items()
        if _OPENS_WITH_VOWEL.fullmatch(word) and not refuses.fullmatch(word)
    }


def others_of(elision: Elision, words: Mapping[str, float]) -> dict[str, float]:
    fits = re.compile(f".*(?:{elision.ending})").fullmatch
    return {word: weight for word, weight in words.items() if fits(word)} if elision.others else {}


def elided_forms(
    frequencies: Mapping[str, float], language: Language, most: int
) -> dict[str, float]:
    """Estimate the likeliest elided forms, each with its share of its head's frequency.

    A head's usual words share by Zipf's law, and the others by their own frequencies.
    """
    forms: dict[str, float] = {}
    words = after_apostrophe(frequencies, language) if language.elided else {}
    commonest = heapq.nlargest(most, words, key=words.__getitem__)
    words = {word: words[word] for word in commonest if words[word] < FUNCTION_WORD}
    for head, elision in language.elided.items():
        usual = {word: rank**-_ZIPF for rank, word in enumerate(elision.usual.split(), 1)}
        others = others_of(elision, words)
        for tails, share in (others, elision.others), (usual, 1 - elision.others):
            scale = frequencies.get(head, 0) * share / (sum(tails.values()) or 1)
            for word, weight in tails.items():
                form = f"{head}'{word}"
                forms[form] = forms.get(form, 0) + scale * weight
    return {form: forms[form] for form in heapq.nlargest(most, forms, key=forms.__getitem__)}
