"""Perplexity, with the numbers of a test text in its formula."""

import math
from dataclasses import dataclass

import numpy as np

from ..base.arrays import Floats
from ..base.formula import (
    PLUS,
    Call,
    Chain,
    Derivation,
    Equation,
    Number,
    Omitted,
    Summation,
    Symbol,
)
from ..base.translation import tr
from ..models.word_level import WordLevelModel
from ..text.corpus import Corpus

_SHOWN = 3  # steps, before the dots


@dataclass(frozen=True)
class Steps:
    """A test text's log-probabilities: one for each word, and for each sentence's end."""

    log_probs: Floats
    opening: tuple[str, ...]  # the first few
    sentences: int

    @classmethod
    def of(cls, model: WordLevelModel, test: Corpus) -> "Steps":
        is_step = test.ids != test.vocabulary.start
        opening = tuple(map(model.name_of, test.ids[is_step][:_SHOWN]))
        return cls(model.log_probs(test.ids, True)[is_step], opening, test.sentences)

    @property
    def perplexity(self) -> float:
        return math.exp(-self.log_probs.mean())


def derive_perplexity(title: str, steps: Steps) -> Derivation:
    count, log_probs = Symbol("N"), steps.log_probs
    every = Summation("i", Call("ln", Symbol("P", "i")))
    terms = [Call("ln", Number(chance, 2)) for chance in np.exp(log_probs[:_SHOWN])]
    rest = [Omitted(log_probs[_SHOWN:].sum())] if len(log_probs) > _SHOWN else []
    summed = Equation(
        every,
        Chain(PLUS, (*terms, *rest)),
        note=tr("for “{words} …”", words=" ".join(steps.opening)),
        figures=4,
    )
    return Derivation(
        tr("Perplexity: {title}", title=title),
        [
            Equation(
                Symbol("PP"),
                Call("exp", -(every / count)),
                Call("exp", -(Number(summed.value, 4) / len(log_probs))),
                note=tr("as if each step were a choice among so many"),
                figures=4,
            ),
            summed,
            Equation(
                count,
                Number(len(log_probs) - steps.sentences) + steps.sentences,
                note=tr("the words of the test text, and the ends of its sentences"),
            ),
        ],
    )
