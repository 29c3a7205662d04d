"""Finding replacements for a word in a sentence, ranked by how well a model finds that they fit."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import islice

import numpy as np

from ..base.errors import ForewordError
from ..models.language_model import LanguageModel
from ..ngram.english import english
from ..text.blocklist import rude_words
from ..text.case import follow_case
from ..text.words import WORD, fold
from .parts_of_speech import closed_class, parts_of_speech
from .sources import english_vectors
from .wordnet import ADJECTIVE, BASE, RELATIONS, Analysis, Related, wordnet

ALIKE = "used alike"
_GROUPS = (*RELATIONS, ALIKE)
_EACH = 8  # in a group
_NEAREST, _ALIKE = 60, 14  # neighbours that are looked at, and those that the model chooses from
_LIKELY_PART = 0.3  # two parts of speech pass it for 6% of ambiguous words, in everyday text
_ARTICLE = re.compile(r"\b[Aa]n? $")
_TAKES_AN = re.compile(r"(?i)(?!uni[^mn]|us[eu]|ut|eu|one\b|once)[aeiou]|hour|hon[eo]|heir")


@dataclass(frozen=True)
class Alternative:
    word: str
    relation: str
    sentence: str  # with the word in place, and "a" or "an" to suit it


def find_word(sentence: str, word: str) -> tuple[int, int]:
    for match in WORD.finditer(sentence):
        if fold(match[0]) == fold(word.strip()):
            return match.span()
    raise ForewordError(f"The sentence does not hold the word “{word}”.")


def alternatives(model: LanguageModel, sentence: str, start: int, end: int) -> list[Alternative]:
    """List replacements for sentence[start:end], grouped by relation, with synonyms first."""
    word = sentence[start:end]
    parts = parts_of_speech(sentence, start, end)
    readings = [each for each in wordnet().readings(word) if parts[each.part] >= _LIKELY_PART]
    found = list(wordnet().related(readings))
    alike = _used_alike(word, readings)
    found += [Related(-1 - index, other, ALIKE) for index, other in enumerate(alike)]
    found.sort(key=lambda each: _GROUPS.index(each.relation))
    first: dict[str, Related] = {}
    for each in found:
        if each.word not in rude_words("en"):
            first.setdefault(each.word, each)
    candidates = {_in_place(sentence, start, end, each): each for each in first.values()}
    if model is not english():  # it may be slow, or lack the words: the English model goes first
        candidates = _best(english(), candidates, _EACH + 2)
    return list(_best(model, candidates, _EACH))


def _used_alike(word: str, readings: list[Analysis]) -> list[str]:
    """Find the nearest words by vector that have the same part of speech and inflection.

    A function word's vector says little, so it gets the other words of its class.
    """
    vectors, net = english_vectors(), wordnet()
    if not readings and (members := closed_class(word)):
        return [other for other in members if fold(other) != fold(word)]
    if word not in vectors:
        return []
    own = {form for each in net.readings(word) for form in net.forms_of(each.lemma)}
    classes = _classes(readings)

    def suits(other: str) -> bool:
        found = net.readings(other)
        if not classes or not found:
            return not classes and not found
        usual = max(found, key=lambda each: net.counts[each.lemma]).part
        return bool(classes & _classes([each for each in found if each.part == usual]))

    nearest = (other for other, _ in vectors.nearest(word, _NEAREST))
    others = (other for other in nearest if other not in own and not closed_class(other))
    return list(islice(filter(suits, others), _ALIKE))


def _classes(readings: list[Analysis]) -> set[tuple[int, int]]:
    """Return the (part of speech, slot) pairs. "larger" is a comparative, though it is a lemma."""
    graded = [each for each in readings if each.part == ADJECTIVE and each.slot != BASE]
    return {(each.part, each.slot) for each in graded or readings}


def _best(
    model: LanguageModel, candidates: dict[Alternative, Related], k: int
) -> dict[Alternative, Related]:
    """Rank by P(sense) × P(sentence), keeping k of each relation and one form of each lemma."""
    scores = model.trace([each.sentence for each in candidates]).totals()
    scores += np.log([related.share for related in candidates.values()])
    fits = dict(zip(candidates, scores.tolist(), strict=True))
    kept: dict[Alternative, Related] = {}
    sizes: Counter[str] = Counter()
    for each in sorted(candidates, key=lambda each: (_GROUPS.index(each.relation), -fits[each])):
        lemmas = (related.lemma for related in kept.values())
        if candidates[each].lemma not in lemmas and sizes[each.relation] < k:
            kept[each] = candidates[each]
            sizes[each.relation] += 1
    return kept


def _in_place(sentence: str, start: int, end: int, related: Related) -> Alternative:
    old, before = sentence[start:end], sentence[:start]
    word = follow_case(related.word, old if old.isupper() else old[0], False)
    if article := _ARTICLE.search(before[-10:]):
        before = before[: 1 - len(article[0])] + ("n " if _TAKES_AN.match(word) else " ")
    return Alternative(word, related.relation, before + word + sentence[end:])
