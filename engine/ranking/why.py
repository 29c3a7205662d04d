"""Explaining one step of a sentence's score: the n-gram used, and what was expected instead."""

from collections.abc import Sequence
from dataclasses import dataclass

from .rank import STOP, Scores, Step

_EXPECTED = 5


@dataclass(frozen=True)
class StepExplanation:
    step: Step
    history: str
    order: int  # of the n-gram that was found; 0 for other kinds of model
    longest: int  # and of the longest that could have been
    unknown: bool
    expected: Sequence[tuple[str, float]]  # the likeliest steps in its place, with ln P


def reason(scores: Scores, index: int, position: int) -> StepExplanation:
    model, opening = scores.model, scores.terms.opening
    sentence = scores.sentence(index)
    step = sentence.words[position]
    longest = min(model.order, model.context_length(opening) + position + 1)
    expected = model.expected(sentence.text, position, opening, _EXPECTED)
    return StepExplanation(
        step,
        f"{opening.context} {sentence.text[: step.start]}".strip(),
        model.backed_off_to(sentence.text, opening)[position],
        longest,
        bool(scores.trace.unknown[scores.steps_of(index)][position]),
        [(text or STOP, log_prob) for text, log_prob in expected],
    )
