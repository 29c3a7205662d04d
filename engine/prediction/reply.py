"""Suggestions for an answer to what someone else said."""

import re
from collections import defaultdict
from collections.abc import Collection, Mapping

from ..text.case import capitalise
from ..text.prose import sentences_in
from ..text.words import fold
from .suggester import Preferences, Suggester, Suggestion

LONGEST_HEARD = 400  # characters, from the end; a network's window holds no less

# An n-gram model reads no further back than the start of the sentence, so it cannot see a question.
# For each way that an English one begins, these are the percentages of answers that begin with a
# word: rounded from a corpus of chat, or by eye for the courtesies, of which that has few. The
# model shares out the rest. benchmarks/replies.py measures what they gain.
_AUXILIARY = "(does|did|is|are|was|were|have|has|had|should|would|could)(n't)?|do|don't you"
_OPENINGS = {
    r"how are (you|things)|how do you feel|how's it going": (
        {"I'm": 20, "fine": 15, "good": 15, "not": 8, "very": 5}
    ),
    r"(can|could|will|would|shall|may) (you|i|we)|do you want": (
        {"yes": 18, "sure": 18, "no": 12, "of": 4}
    ),
    rf"{_AUXILIARY}|can|will|am i": {"yes": 22, "no": 16, "yeah": 6, "not": 3, "it": 2},
    r"why": {"because": 14, "I": 10, "it": 6, "well": 6},
    r"where": {"I": 8, "it's": 6, "in": 6, "it": 5, "at": 4},
    r"how (long|much|many|far|old)": {"about": 10, "I": 8, "it": 6, "a": 5},
    r"what|who|which|when|how": {"I": 14, "it": 6, "the": 5, "it's": 5, "my": 3},
    r"hi|hello|hey|good (morning|afternoon|evening)": {"hi": 18, "hello": 15, "how": 8, "good": 6},
    r"thanks|thank you": {"you're": 25, "no": 15, "my": 5},
    r"sorry|i'm (so )?sorry": {"that's": 15, "it's": 15, "no": 10, "don't": 5},
    r"bye|goodbye|see you|good night": {"bye": 20, "see": 12, "goodbye": 10, "good": 8},
}
_FILLER = r"((so|and|but|well|oh|ok|okay|now|then)\b[, ]*)*"


def in_reply_to(heard: str, text: str) -> str:
    """Build the model's input: the other person's words on a line of their own, then the text."""
    return f"{heard[-LONGEST_HEARD:]}\n{text}" if heard else text


def suggest(
    suggester: Suggester,
    heard: str,
    text: str,
    k: int,
    preferences: Preferences,
    hidden: Collection[str] = (),
) -> list[Suggestion]:
    context = in_reply_to(heard, text)
    found = suggester.suggest(context, k, preferences, hidden)
    if text or not heard or suggester.model.language_at(context) != "en":
        return found
    barred = suggester.barred(preferences.polite)
    openings = {word: p for word, p in _openings(heard).items() if fold(word) not in barred}
    left = 1 - sum(openings.values()) / 100
    spellings = {fold(w): capitalise(w[0]) + w[1:] if preferences.capitals else w for w in openings}
    spellings |= {fold(each.word): each.word for each in found}
    mixed = defaultdict(float, {fold(word): percent / 100 for word, percent in openings.items()})
    for each in found:
        mixed[fold(each.word)] += left * each.probability
    best = sorted(mixed, key=mixed.__getitem__, reverse=True)[:k]
    return [Suggestion(spellings[key], mixed[key], 0) for key in best]


def _openings(heard: str) -> Mapping[str, int]:
    """Look up the answers' first words, by the last sentence heard that starts with a known cue."""
    for sentence in reversed(sentences_in(heard[-LONGEST_HEARD:])):
        for cue, openings in _OPENINGS.items():
            if re.match(rf"{_FILLER}({cue})\b(?!'t)", fold(sentence)):
                return openings
    return {}
