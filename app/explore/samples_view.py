"""Sentences drawn at random from models of each order."""

from collections.abc import Callable, Iterator
from pathlib import Path

from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.evaluation import explore_data
from ...engine.evaluation.texts import NOVEL
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.passages import Passages
from ..widgets.controls import button, row
from .view import View


class SamplesView(View):
    title = tr_noop("Random sentences")
    about = tr_noop(
        "Each word is drawn by how often it followed the words before it in the text. A longer "
        "history reads better, until the model only copies."
    )
    uses_text = True
    opening_text = NOVEL

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self._seed = 0
        self.chart = Passages(tr("Random sentences"))
        self.again = button(tr("Draw a&gain"), self._again)
        self.hold(row(self.again, None), row(self.chart))

    def task(self, current: Loaded) -> Task:
        path, seed = self.text(), self._seed

        def work() -> Iterator[list[str] | None]:
            sentences = []
            for sentence in explore_data.random_sentences(path, seed):
                sentences.append(sentence)
                yield None
            yield sentences

        return work

    def show_answer(self, answer: list[str]) -> None:
        titles = [tr("With no history")]
        titles += [
            tr_n("With a history of {n} word", "With a history of {n} words", n)
            for n in range(1, len(answer))
        ]
        self.chart.show_passages(list(zip(titles, answer, strict=True)))

    def _again(self) -> None:
        self._seed += 1
        self.refresh()
