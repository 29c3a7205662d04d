"""A sentence's probability, as the product of its words'."""

from collections.abc import Callable
from pathlib import Path

from ...engine.base.formula import Derivation
from ...engine.base.translation import tr, tr_noop
from ...engine.evaluation.explore_data import Factor, derive_spelling
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.factors import WHOLE, FactorChart
from ..widgets.controls import field, labelled, row
from .model_choice import ModelChoice
from .view import View

_LONGEST = 80  # characters, which fill the smallest window


class ChainView(View):
    title = tr_noop("Chain rule")
    about = tr_noop(
        "A sentence’s probability is the product of its words’, from its start <s> to its end "
        "</s>. Click a word, or the product."
    )
    uses_text = True
    sums_share = 48

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.sentence = field(tr("Sentence"), text="The dog sat on the mat")
        self.sentence.setMaxLength(_LONGEST)
        self.model = ModelChoice("mle", or_in_use=True)
        self.chart = FactorChart(tr("Chain rule"))
        self._sentence, self._whole = "", Derivation("")
        self._factors: list[Factor] = []
        self.sentence.textChanged.connect(self.changed)
        self.model.changed.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        controls = row(labelled(tr("&Sentence"), self.sentence), self.sentence, self.model)
        self.hold(controls, row(self.chart))

    def task(self, current: Loaded) -> Task:
        sentence, model = self.sentence.text().strip(), self.model.opener(current, self.text())
        return lambda: [(sentence, *model().sentence_steps(sentence))]

    def show_answer(self, answer: tuple[str, list[Factor], Derivation]) -> None:
        self._sentence, self._factors, self._whole = answer
        self.chart.show_factors([(_label(each), each.probability) for each in self._factors])
        self.chart.pick_again(WHOLE)

    def _explain(self, place: int) -> None:
        if place == WHOLE:
            self.show_sums(self._whole)
        elif (factor := self._factors[place]).is_spelling:
            self.show_sums(derive_spelling(factor))
        elif current := self.active.current:
            title, model = self.model.title, self.model.opener(current, self.text())
            sentence = self._sentence
            self.explain(lambda: Derivation(title, model().derive_step(sentence, factor.position)))


def _label(factor: Factor) -> str:
    return tr("its spelling") if factor.is_spelling else factor.word
