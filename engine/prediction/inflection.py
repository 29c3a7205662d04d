"""Inflecting the word just picked: its forms in -s, -ing, -ed and 's."""

from collections.abc import Callable, Sequence

from ..meaning.parts_of_speech import closed_class
from ..meaning.wordnet import VERB, wordnet
from ..text.case import follow_case
from ..text.english import irregular_forms, regular_spellings, twins
from ..text.vocabulary import Vocabulary
from ..text.words import fold, split_prefix
from .suggester import Suggester, Suggestion

ENDINGS = ("s", "ing", "ed", "'s")
_PRONOUN_FORMS = frozenset(
    "its yours hers ours theirs he's she's it's that's who's someone's something's".split()
)


def endings(suggester: Suggester, text: str, polite: bool) -> dict[str, Suggestion]:
    """Offer the last word's English inflections, in the writer's dialect, unless barred."""
    history, vocabulary = split_prefix(text.removesuffix(" "))[0], suggester.model.vocabulary
    if suggester.model.language_at(history) != "en":
        return {}

    def choose(forms: Sequence[str]) -> str:
        """Pick the form that suits the history: "I ate", but "I have eaten"."""
        forecast = suggester.blend.prior(history).words
        return max(forms, key=lambda form: forecast[vocabulary.plainest(form)])

    words = suggester.word_filter(polite)
    found = with_endings(text, vocabulary, choose, lambda form: suggester.dialect.spelt(form, text))
    return {ending: each for ending, each in found.items() if not words.bars(each.word)}


def with_endings(
    text: str,
    vocabulary: Vocabulary,
    choose: Callable[[Sequence[str]], str] = lambda forms: forms[0],
    spelt: Callable[[str], str] = str,
) -> dict[str, Suggestion]:
    """Inflect the word before the caret and its space, with each ending that gives a listed word.

    The spelling follows: "make " gives making, "try " gives tries, and "buy " gives bought.
    """
    word = split_prefix(text.removesuffix(" "))[1]
    key = fold(word)
    if len(word) < 2:
        return {}

    def is_listed(spelling: str) -> bool:
        return vocabulary.plainest(spelling) != vocabulary.other

    found = {}
    for ending in ENDINGS:
        irregular = list(filter(is_listed, irregular_forms().get((key, ending), ())))
        listed = filter(is_listed, regular_spellings(key, ending))
        regular = [form for form in listed if _is_form_of(key, form)]
        if not is_listed(key) or (ending == "'s" and word.istitle()):
            regular.append(key + ending)
        rivals = irregular or (regular if ending == "s" and is_listed(key) else [])  # dos, or does
        form = choose(rivals) if rivals else next(iter(regular), key)
        if (pair := twins().get(form)) and {pair.american, pair.british} <= set(regular):
            form = spelt(pair.american)  # traveled, or travelled
        if form != key:
            replaces = len(word) + 1 if text.endswith(" ") else len(word)
            written = follow_case(form, word, sentence_start=False)
            found[ending] = Suggestion(written, 1, replaces)
    return found


def _is_form_of(word: str, form: str) -> bool:
    """Check in WordNet that `form` inflects `word`: "caring" is no form of "car".

    A form that WordNet lacks may be newer than it, as "texting" is.
    """
    lemmas = wordnet().readings(word)
    if closed_class(word):  # WordNet has some as nouns, such as He for helium
        lemmas = [reading for reading in lemmas if reading.part == VERB]
    elif not wordnet().readings(form):
        return True
    pair = twins().get(form)
    spellings = {pair.american, pair.british} if pair else {form}
    forms = {each for reading in lemmas for each in wordnet().forms_of(reading.lemma)}
    return form in _PRONOUN_FORMS or not spellings.isdisjoint(forms)
