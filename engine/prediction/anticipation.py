"""Prefetching, in the pause between keys, the forecasts that the next key is likely to need."""

from collections.abc import Generator, Iterator, Mapping, Sequence

from ..models.forecast import Query
from ..text.sentences import at_sentence_start
from ..text.words import fold, split_prefix
from .suggester import Preferences, Suggester, Suggestion

# Chosen so that about 19 keys in 20 find their answer, at about one step of work for each.
_LEAST_LETTER = 0.008  # the chance of a next letter that is worth preparing for
_LEAST_MARK = 0.02  # and of a word with a mark after it


def anticipate(
    suggester: Suggester,
    text: str,
    k: int,
    preferences: Preferences,
    offered: Sequence[Suggestion] = (),
) -> Iterator[None]:
    """Compute the likely next keys' forecasts, yielding often so that a real key can interrupt.

    Unless something else was `offered`, the k suggestions are taken to be on show.
    """
    if not suggester.blend.is_slow:
        return
    history, prefix = split_prefix(text)
    offered = offered or suggester.suggest(text, k, preferences)
    picks = {f"{text[: len(text) - s.replaces]}{s.word}": s.probability for s in offered}
    if prefix:
        picks.setdefault(text, 0)  # a space may come next
    yield from _prefetch(suggester, {f"{words} ": p for words, p in picks.items()}, k, preferences)

    letters = suggester.next_letters(text, k, preferences)
    for each in offered:  # whoever wants one of these takes it
        letter = fold(each.word)[len(prefix) : len(prefix) + 1]
        if letter in letters:
            letters[letter] -= each.probability
    likely = {
        text + (letter.upper() if not prefix and at_sentence_start(history) else letter): chance
        for letter, chance in letters.items()
        if chance > _LEAST_LETTER
    }
    for words, chance in picks.items():
        marks = suggester.blend.forecast(suggester.query(f"{words} ", k, preferences)).marks
        likely |= {
            f"{words}{mark} ": chance * p for mark, p in marks.items() if chance * p > _LEAST_MARK
        }
    yield from _prefetch(suggester, likely, k, preferences)
    if not preferences.wait and (yield from _read_new_messages(suggester, history, k)):
        yield from anticipate(suggester, text, k, preferences, offered)


def _read_new_messages(suggester: Suggester, history: str, k: int) -> Generator[None, None, bool]:
    """Feed newly kept messages to the network. Return True if its context changed."""
    context = suggester.messages
    if not context or not suggester.user:
        return False
    latest, revision = context.latest(history), suggester.user.state.revision
    if latest == context.in_use:
        return False
    yield from suggester.blend.prepare([Query(history, "", k, latest)])
    context.use(latest, revision)
    return True


def _prefetch(
    suggester: Suggester, texts: Mapping[str, float], k: int, preferences: Preferences
) -> Iterator[None]:
    queries = [
        suggester.query(text, k, preferences) for text in sorted(texts, key=lambda t: -texts[t])
    ]
    yield from suggester.blend.prepare(queries)
    for query in queries:
        suggester.blend.forecast(query)
        yield
