"""Tracing a sentence token by token, with each one's probability, entropy and rank."""

from collections.abc import Generator, Iterator, Sequence

import numpy as np

from ..base.progress import Progress
from .language_model import LanguageModel, Opening, Token, entropy
from .word_level import WordLevelModel

_AT_ONCE = 16  # sentences: about a third of a second for a network on a CPU
_LONGEST_CONTEXT = 512  # tokens, so that a long text takes linear time


def token_trace(
    model: LanguageModel, sentences: Sequence[str], opening: Opening, ranked: bool = False
) -> Generator[Progress, None, list[list[Token]]]:
    """Return each sentence's tokens, and its STOP. If `ranked`, they have entropies and ranks."""
    found: dict[str, list[Token]] = {}
    texts = sorted(set(sentences))  # so that a network reads once what neighbours share
    for done in range(0, len(texts), _AT_ONCE):
        yield Progress("Scoring", done, len(texts))
        batch = texts[done : done + _AT_ONCE]
        traced = model.subword_trace(batch, opening, ranked)
        found.update(zip(batch, traced or _steps(model, batch, opening, ranked), strict=True))
    return [found[sentence] for sentence in sentences]


def _steps(
    model: LanguageModel, sentences: Sequence[str], opening: Opening, ranked: bool
) -> Iterator[list[Token]]:
    """Yield the tokens of a model whose tokens are its steps."""
    trace = model.trace(sentences, opening)
    steps = zip((trace.log_probs + trace.spelling).tolist(), trace.unknown.tolist(), strict=True)
    for sentence in sentences:
        spans = [*model.spans(sentence), (len(sentence), len(sentence))]
        choices: Sequence[tuple[float | None, int | None]] = [(None, None)] * len(spans)
        if ranked and isinstance(model, WordLevelModel):
            choices = list(_choices(model, sentence, opening))
        yield [
            Token(sentence[start:end], start, end, *next(steps), *choice)
            for (start, end), choice in zip(spans, choices, strict=True)
        ]


def _choices(
    model: WordLevelModel, sentence: str, opening: Opening
) -> Iterator[tuple[float, int | None]]:
    """Yield the entropy before each step, and its rank. An unknown word has no rank."""
    _, ids, is_step, _ = model.encoded([sentence], opening)
    other = model.vocabulary.other
    for at in np.flatnonzero(is_step).tolist():
        first = max(0 if opening.start else 1, at - _LONGEST_CONTEXT)
        probabilities = model.next_probabilities(ids[first:at].tolist())
        likelier = int(np.count_nonzero(probabilities[:other] > probabilities[ids[at]]))
        yield entropy(probabilities), None if ids[at] == other else likelier + 1
