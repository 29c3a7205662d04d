"""The table of which word follows which."""

from collections.abc import Callable
from pathlib import Path

from ...engine.base.arrays import Floats
from ...engine.base.formula import Derivation
from ...engine.base.translation import tr, tr_noop
from ...engine.evaluation import explore_data
from ...engine.text.words import WORD
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.heat import HeatMap
from ..widgets.controls import field, labelled, row
from ..widgets.dialog import choices
from .model_choice import IN_USE, SMOOTHERS, opener
from .view import View

_MOST_WORDS = 8  # as many as fit in the smallest window
_TABLES = {explore_data.COUNTS: tr_noop("Counts"), **SMOOTHERS, **IN_USE}


class BigramView(View):
    title = tr_noop("Bigram table")
    about = tr_noop(
        "How often each word follows each other. Most pairs never occur, so maximum likelihood "
        "calls them impossible. Switch to a smoother, and watch the zeros fill."
    )
    uses_text = True
    sums_share = 45

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.words = field(
            tr("Words"), tr("Up to {most} words", most=_MOST_WORDS), "the cat dog sat saw on a"
        )
        self.words.setMaxLength(200)
        self.table = choices(_TABLES, explore_data.COUNTS)
        self.chart = HeatMap(tr("Bigram table"), tr("after ↓  comes →"))
        self.words.textChanged.connect(self.changed)
        self.table.currentIndexChanged.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        words = labelled(tr("&Words"), self.words), self.words
        self.hold(row(*words, labelled(tr("&Show"), self.table), self.table), row(self.chart))

    def task(self, current: Loaded) -> Task:
        words = list(dict.fromkeys(WORD.findall(self.words.text())))[:_MOST_WORDS] or ["the"]
        path, table = self.text(), self.table.currentData()
        if table == explore_data.COUNTS:
            return lambda: [(words, explore_data.count_table(path, words))]
        model = opener(current, path, 2, table)
        return lambda: [(words, model().bigram_table(words))]

    def show_answer(self, answer: tuple[list[str], Floats]) -> None:
        words, values = answer
        self.chart.show_table(words, words, values)
        self.chart.pick_again((0, min(1, len(words) - 1)))

    def _explain(self, cell: tuple[int, int]) -> None:
        """A count is explained by the probability that it gives."""
        table = self.table.currentData().replace(explore_data.COUNTS, "mle")
        history, word = (self.chart.rows[place] for place in cell)
        if current := self.active.current:
            title, model = tr(_TABLES[table]), opener(current, self.text(), 2, table)
            self.explain(lambda: Derivation(title, model().derive_next(history, word, False)))
