"""A doubtful word in its sentence, as the bar of fixes shows it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from ...engine.handle import Typing
from ...engine.meaning.homophones import meanings
from ...engine.proofreading.flag import Eagerness, Kind

MOST_FIXES = 5


@dataclass(frozen=True)
class Doubt:
    sentence: str
    start: int  # in the sentence, in code points
    end: int
    kind: Kind
    fixes: tuple[str, ...]
    meanings: Mapping[str, str]  # of the word and its fixes, where they sound alike

    @property
    def word(self) -> str:
        return self.sentence[self.start : self.end]

    def spoken_with(self, fix: str) -> str:
        """The sentence as it would be. A meaning follows, since such a fix sounds no different."""
        sentence = self.sentence[: self.start] + fix + self.sentence[self.end :]
        return f"{sentence} … {fix}: {self.meanings[fix]}" if fix in self.meanings else sentence


def doubts_in(
    typing: Typing, sentence: str, context: str, eagerness: Eagerness, is_english: bool
) -> Iterator[Doubt | None]:
    """For the engine thread: None ends a slice. The context is the text before the sentence."""
    offset = len(context)
    for flag in typing.proofread(context + sentence, eagerness, offset):
        if not flag:
            yield None
        elif flag.start >= offset:
            start, end, fixes = flag.start - offset, flag.end - offset, flag.fixes[:MOST_FIXES]
            alike = meanings([sentence[start:end], *fixes]) if is_english else {}
            yield Doubt(sentence, start, end, flag.kind, fixes, alike)
