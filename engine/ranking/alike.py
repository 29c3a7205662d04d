"""Finding the items of an experiment that a model cannot tell apart."""

from collections.abc import Sequence
from dataclasses import dataclass

from ..base.translation import tr_n
from ..models.language_model import LanguageModel

_QUOTED = 120  # characters of a sentence; enough to show where two differ


@dataclass(frozen=True)
class Alike:
    """Texts that differ, but that a model reads as the same."""

    texts: Sequence[str]
    pairs: Sequence[tuple[int, int]]  # the places of two of them

    def explained(self, title: str) -> str:
        """Say what the model cannot see; "" if it sees every difference."""
        if not self.pairs:
            return ""
        one, other = (self.texts[at][:_QUOTED] for at in self.pairs[0])
        return tr_n(
            "{title} cannot see what differs in {n:,} pair of sentences: “{one}” and “{other}”. "
            "A pretrained model can.",
            "{title} cannot see what differs in {n:,} pairs of sentences, such as “{one}” and "
            "“{other}”. A pretrained model can.",
            len(self.pairs),
            title=title,
            one=one,
            other=other,
        )


def alike(model: LanguageModel, texts: Sequence[str]) -> Alike:
    """Find the texts that differ only in what the model cannot see, such as a comma."""
    firsts: dict[tuple[str, ...], int] = {}
    pairs = []
    written = {" ".join(text.split()): at for at, text in reversed(list(enumerate(texts)))}
    for at in sorted(written.values()):
        tokens = model.tokens(texts[at])
        first = firsts.setdefault(tuple(sorted(tokens) if model.order == 1 else tokens), at)
        if first != at:
            pairs.append((first, at))
    return Alike(texts, pairs)
