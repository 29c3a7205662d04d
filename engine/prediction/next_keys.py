"""Predicting the next key, for a user whose word is not among the suggestions."""

from collections.abc import Collection, Mapping

from ..models.forecast import MARKS
from ..text.words import LONGEST_WORD
from .suggester import Preferences, Suggester

# For a model that knows only where a sentence ends: each mark's chance as a multiple of P(STOP),
# and a comma's. They were chosen for the fewest scan steps on everyday dialogue.
_FOR_EACH_STOP = {".": 1.4, "?": 0.6, "!": 0.2}
_COMMA = 0.05
_MOST_MARKS = 0.95  # so that the letters keep their order where the end is all but certain
_SPACE_AFTER_MARK = 0.95  # by eye: the rest is for an address, a number or a second mark


def next_keys(
    suggester: Suggester,
    text: str,
    k: int,
    preferences: Preferences,
    unwanted: Collection[str],
    just_picked: bool,
) -> dict[str, float]:
    """Return P(next key | text, the word is none of `unwanted`), for letters, marks and space.

    `unwanted` holds folded words. After a pick a mark may come, since it takes the space back.
    """
    query = suggester.query(text, k, preferences)
    if len(query.prefix) > LONGEST_WORD:
        return {}
    letters = suggester.next_letters(text, k, preferences, unwanted)
    if query.prefix:
        marks = _marks(suggester.blend.prior(f"{text} ").marks)
        word_ends = max(0, 1 - sum(letters.values()))
        return letters | _scaled(marks | {" ": 1 - sum(marks.values())}, word_ends)
    others: dict[str, float] = {}
    if just_picked:
        others = _marks(suggester.blend.forecast(query).marks)
    elif text[-1:] in MARKS:
        others = {" ": _SPACE_AFTER_MARK}
    return _scaled(letters, 1 - sum(others.values())) | others


def _marks(foreseen: Mapping[str, float]) -> dict[str, float]:
    """Return P(this mark follows the word), estimating from P(STOP) if the model has no marks."""
    marks = dict(foreseen)
    if not marks.keys() >= set(MARKS):
        guessed = _scaled(_FOR_EACH_STOP, marks.pop(".", 0)) | {",": _COMMA}
        marks |= {mark: chance + marks.get(mark, 0) for mark, chance in guessed.items()}
    return _scaled(marks, _MOST_MARKS / max(_MOST_MARKS, sum(marks.values())))


def _scaled(chances: Mapping[str, float], factor: float) -> dict[str, float]:
    return {key: chance * factor for key, chance in chances.items()}
