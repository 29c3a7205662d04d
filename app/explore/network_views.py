"""The feed-forward and the recurrent network, at work on a history."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox

from ...engine.base.translation import tr, tr_noop
from ...engine.evaluation.network_data import FeedForwardRun, LstmRun, NetworkRun, networks_of
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.controls import field, labelled, row
from .network_diagrams import FeedForwardDiagram, NetworkDiagram, Part, RecurrentDiagram
from .view import View


class _NetworkView(View):
    sums_share = 32
    kind: str
    example: str
    run: type[NetworkRun]
    diagram: type[NetworkDiagram]

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.history = field(tr("History"), tr("The start of a sentence"), self.example)
        self.history.setMaxLength(200)
        self.network = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.chart = self.diagram(tr(self.title))
        self.history.textChanged.connect(self.changed)
        self.network.activated.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        after = labelled(tr("Af&ter"), self.history), self.history
        self.hold(
            row(*after, labelled(tr("&Network"), self.network), self.network), row(self.chart)
        )

    def task(self, current: Loaded) -> Task:
        chosen = self.network.currentData()
        self.network.clear()
        for folder, title in networks_of(self.kind).items():
            self.network.addItem(title, str(folder))
        self.network.setCurrentIndex(max(0, self.network.findData(chosen)))
        run = partial(self.run, Path(self.network.currentData()), self.history.text())
        return lambda: [run()]

    def show_answer(self, answer: NetworkRun) -> None:
        self.chart.show_run(answer)
        self.chart.pick_again(("output", 0))

    def _explain(self, part: Part) -> None:
        (layer, place), run = part, self.chart.run
        if run and layer == "word":
            self.explain(partial(run.derive_embedding, place))
        elif run and layer == "hidden":
            self.explain(partial(run.derive_hidden, place))
        elif run:
            self.explain(partial(run.derive_output, self.chart.state, place))


class FeedForwardView(_NetworkView):
    title = tr_noop("Feed-forward")
    about = tr_noop(
        "A fixed window of words goes in at the top, and a probability for every word comes out. "
        "Click a word, a hidden unit or an outcome."
    )
    kind, example = "feedforward", "The cat sat on the"
    run, diagram = FeedForwardRun, FeedForwardDiagram


class RecurrentView(_NetworkView):
    title = tr_noop("Recurrent")
    about = tr_noop(
        "An LSTM reads a word at a time, and hands its hidden layer on, so it has no fixed window. "
        "Click a hidden layer to see what it predicted there."
    )
    kind, example = "lstm", "We took the dog for a"
    run, diagram = LstmRun, RecurrentDiagram
