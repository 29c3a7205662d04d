"""The text that passed through Foreword into another program. Nothing else there is learned."""

from dataclasses import dataclass, replace

from ...engine.personal.learnable import START, runs
from ...engine.personal.profile import Profile
from ...engine.text.sentences import at_sentence_start
from ...engine.text.words import rest_of_word, split_prefix


@dataclass(frozen=True)
class TypedStretch:
    """One unbroken stretch, and what stood before it.

    >>> TypedStretch("Dear Ma", "rk, thanks for ").edited(4, "a lot").own_words
    ', thanks a lot'
    """

    history: str  # it was only read
    text: str = ""

    def edited(self, erase: int, text: str) -> "TypedStretch":
        whole = self.history + self.text
        kept = whole[: max(0, len(whole) - erase)]
        return TypedStretch(kept[: len(self.history)], kept[len(self.history) :] + text)

    @property
    def own_words(self) -> str:
        """Without the end of a word that was begun elsewhere."""
        begun = split_prefix(self.history)[1]
        return self.text.removeprefix(rest_of_word(self.text)) if begun else self.text

    def teach(self, profile: Profile) -> None:
        """Words from the middle of a sentence are not learned as its start, nor kept as one."""
        screened = profile.screened(self.history + self.text)[len(self.history) :]
        own = replace(self, text=screened).own_words
        if at_sentence_start(self.history):
            profile.learn_runs(runs(own), own)
        elif found := list(runs(own)):
            profile.learn_runs([[item for item in found[0] if item != START], *found[1:]])
