"""The lattice of all corrections of a run of words."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from ..base.arrays import Bools, Floats, Ints
from .confusions import NO_CORRECTIONS, NONE, Confusions, Corrections, Error
from .tokens import TextToken


@dataclass(frozen=True)
class Lattice:
    """Every reading other than the one typed, a row for each, in the order of the text."""

    at: Ints  # the token where it starts
    words: Ints
    costs: Floats
    errors: Ints

    @classmethod
    def of(
        cls, text: str, tokens: Sequence[TextToken], confusions: Confusions, allowed: Bools
    ) -> "Lattice":
        """Collect the corrections of each token and pair, of the ids that are `allowed`."""
        parts: list[tuple[int, Corrections]] = [(0, NO_CORRECTIONS)]
        for at, (token, following) in enumerate(zip(tokens, [*tokens[1:], None], strict=True)):
            if not token.is_checked:
                continue
            single = confusions.of_name if token.is_name else confusions.of_word
            parts.append((at, single(token.key)))
            if following and _may_join(text, token, following):
                parts.append((at, confusions.of_pair(token.key, following.key)))
        words = np.concatenate([each.words for _, each in parts])
        kept = (allowed[words] | (words == NONE)).all(1)
        return cls(
            np.repeat([at for at, _ in parts], [len(each.costs) for _, each in parts])[kept],
            words[kept],
            np.concatenate([each.costs for _, each in parts])[kept],
            np.concatenate([each.errors for _, each in parts])[kept],
        )

    def __len__(self) -> int:
        return len(self.at)

    @cached_property
    def past(self) -> Ints:
        """The token after each row's last."""
        past: Ints = self.at + 1 + (self.errors >= Error.SPLIT)
        return past

    def over_typed(self, values: Floats) -> Floats:
        """Sum, for each row, the values of the typed tokens that it replaces."""
        return values[self.at] + (self.past > self.at + 1) * values[self.past - 1]


def _may_join(text: str, token: TextToken, following: TextToken) -> bool:
    are_words = following.is_checked and not (token.is_name or following.is_name)
    return are_words and text[token.end : following.start] == " "
