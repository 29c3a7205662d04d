"""Accuracy on a table of minimal pairs."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QFileDialog, QWidget

from ....engine.base.progress import Progress
from ....engine.base.translation import number, tr
from ....engine.ranking import pairs
from ....engine.ranking.pairs import Accuracy, Pairs
from ....engine.ranking.rank import Scores, Terms
from ....engine.ranking.sheet import Sheet
from ...dialogs.dialog import choices
from ...services.active_model import ActiveModel, Loaded
from ...widgets.controls import Label, button, labelled, row
from .examples import PAIRS
from .experiment import TABLES, Experiment, Outcome, scoring
from .ranking import MEASURES, in_english


class PairsDialog(Experiment):
    file_name = "pairs"

    def __init__(self, parent: QWidget, active: ActiveModel, sheet: Sheet = PAIRS) -> None:
        about = tr(
            "Each row of the table has a good sentence and a bad one. A model is right when it "
            "scores the good one higher; a tie is not right. The interval is Wilson’s."
        )
        super().__init__(parent, active, tr("Minimal pairs"), about)
        self._active = active
        self._name = Label(tr("An example") if sheet is PAIRS else "")
        self.choose = button(tr("&Open a table…"), self._open)
        self.good, self.bad, self.condition = QComboBox(), QComboBox(), QComboBox()
        self.by = choices(MEASURES)
        columns = row()
        boxes = {tr("&Good"): self.good, tr("&Bad"): self.bad, tr("&Condition"): self.condition}
        for text, box in boxes.items():
            # A heading may be of any length.
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            columns.addWidget(labelled(text, box))
            columns.addWidget(box, 1)
        for box in *boxes.values(), self.by:
            box.activated.connect(self._score)
        measure = labelled(tr("Ran&k by"), self.by), self.by
        self.hold(row(self.choose, self._name, None, *measure), columns)
        self.take(sheet)

    def take(self, step: object) -> None:
        if not isinstance(step, Sheet):
            super().take(step)
            return
        self._sheet = step
        names = (tr("Condition"), tr("Good sentence"), tr("Bad sentence"))
        for box in self.good, self.bad, self.condition:
            box.clear()
            box.addItems(list(names if step is PAIRS else step.columns))
        self.condition.addItem(tr("(none)"))
        last = len(step.columns) - 1
        for box, found, otherwise in (
            (self.good, step.find(pairs.GOOD), last - 1),
            (self.bad, step.find(pairs.BAD), last),
            (self.condition, pairs.usual_condition(step), last + 1),
        ):
            box.setCurrentIndex(otherwise if found is None else found)
        self._score()

    def _open(self) -> None:
        name, _ = QFileDialog.getOpenFileName(self, tr("Open a table of pairs"), "", tr(TABLES))
        if name:
            self._name.setText(Path(name).name)
            self.read(lambda layout: [pairs.read_table(Path(name), (), layout)])

    def _score(self) -> None:
        condition = self.condition.currentIndex()
        chosen = Pairs(
            self._sheet,
            self.good.currentIndex(),
            self.bad.currentIndex(),
            condition if condition < len(self._sheet.columns) else None,
        )
        terms = Terms(by=self.by.currentData())
        self.run(partial(_accuracies, self._active.side_by_side, chosen, terms))


def _accuracies(
    models: Sequence[Loaded], chosen: Pairs, terms: Terms
) -> Iterator[Progress | Outcome]:
    sentences = chosen.sentences()
    models = in_english(models, sentences)
    by_model: dict[str, Scores] = {}
    yield from scoring(models, sentences, terms, by_model)
    found = list(pairs.accuracies(chosen, by_model))
    titles = {loaded.entry.name: loaded.entry.title for loaded in models}
    summary = tr(
        "{title} prefers the good sentence in {right:,} of {pairs:,}.",
        title=models[0].entry.title,
        right=found[0].right,
        pairs=found[0].pairs,
    )
    columns = tr("Condition"), tr("Model"), tr("Pairs"), tr("Ties"), tr("Accuracy")
    shown = Sheet([*columns, tr("95% interval")], [_cells(r, titles[r.model]) for r in found])
    yield Outcome(summary, shown, pairs.accuracy_sheet(found))


def _cells(found: Accuracy, title: str) -> tuple[object, ...]:
    condition = tr("All") if found.condition == pairs.ALL else found.condition
    accuracy, low, high = (number(s, ".1%") for s in (found.accuracy, found.low, found.high))
    return condition, title, found.pairs, found.ties, accuracy, f"{low} – {high}"
