"""The next word, under two models."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ...engine.base.formula import Derivation
from ...engine.base.translation import tr, tr_noop
from ...engine.text.vocabulary import END
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.beside import BesideButton
from ..pages.page import Page
from ..widgets.charts.bars import BarChart
from ..widgets.controls import field, labelled, row
from .model_choice import ModelChoice, Opener
from .view import View

Bars = tuple[str, list[tuple[str, float]]]
_BARS = 8  # as many as fit in the smallest window


class NextWordView(View):
    title = tr_noop("Next word")
    about = tr_noop(
        "A language model is this and nothing more: a probability for each word that might come "
        "next. Click a word to see its sums."
    )
    uses_text = True
    sums_share = 45

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.history = field(tr("History"), tr("The start of a sentence"), "The cat sat on the")
        self.history.setMaxLength(500)
        self.model = ModelChoice("kneser-ney")
        names = tr("The model in use"), tr("Another model")
        self.charts = [BarChart(name, pickable=True) for name in names]
        self._side, self._history, self._words = 1, "", [list[str](), list[str]()]
        self.history.textChanged.connect(self.changed)
        self.model.changed.connect(self.refresh)
        for side, chart in enumerate(self.charts):
            chart.picked.connect(partial(self._explain, side))
        after = labelled(tr("Af&ter"), self.history), self.history
        self.hold(row(*after, self.model, BesideButton(self.active)), row(*self.charts))

    def task(self, current: Loaded) -> Task:
        history, pair = self.history.text(), self._pair(current)
        self.model.setEnabled(len(self.active.side_by_side) == 1)

        def work() -> Iterator[tuple[str, list[Bars]]]:
            yield history, [(title, model().next_words(history, _BARS)) for title, model in pair]

        return work

    def show_answer(self, answer: tuple[str, list[Bars]]) -> None:
        self._history, sides = answer
        self._words = [[word for word, _ in bars] for _, bars in sides]
        end = f"{END} {tr('(end)')}"
        longest = max((value for _, bars in sides for _, value in bars), default=0)
        for chart, (title, bars) in zip(self.charts, sides, strict=True):
            chart.show_bars(title, [(word or end, value) for word, value in bars], longest)
        self.charts[self._side].pick_again(0)

    def _pair(self, current: Loaded) -> list[tuple[str, Opener]]:
        last = self.active.side_by_side[-1]
        second: tuple[str, Opener] = last.entry.title, lambda: last.handle
        if last is current:
            title = tr("Counted in the text: {model}", model=self.model.title)
            second = title, self.model.opener(current, self.text())
        return [(current.entry.title, lambda: current.handle), second]

    def _explain(self, side: int, place: int) -> None:
        self._side = side
        self.charts[1 - side].choose(None)
        if current := self.active.current:
            title, model = self._pair(current)[side]
            history, word = self._history, self._words[side][place]
            self.explain(lambda: Derivation(title, model().derive_next(history, word)))
