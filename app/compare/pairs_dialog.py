"""The dialog that measures accuracy on minimal pairs, or on a SyntaxGym suite."""

from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QComboBox, QWidget

from ...engine.base.progress import Progress
from ...engine.base.translation import number, tr
from ...engine.models.language_model import SENTENCE
from ...engine.ranking import pairs, suites
from ...engine.ranking.alike import alike
from ...engine.ranking.lists import LARGEST_LIST
from ...engine.ranking.pairs import Accuracy, Pairs
from ...engine.ranking.rank import RankOptions
from ...engine.ranking.sheet import Sheet
from ...engine.ranking.suites import Suite
from ...engine.text.files import read_text
from ...engine.text.tables import TableFormat
from ..core.active_model import ActiveModel, Loaded
from ..widgets.controls import Label, button, labelled, row
from ..widgets.dialog import choices
from ..widgets.file_dialogs import open_path
from .examples import PAIRS
from .experiment import SLICE, TABLES, Experiment, Results, blind_spots, by_each, record_of
from .ranking import MEASURES, in_english


class PairsDialog(Experiment):
    file_name = "pairs"

    def __init__(self, parent: QWidget, active: ActiveModel, sheet: Sheet | Suite = PAIRS) -> None:
        about = tr(
            "Each row of the table has a good sentence and a bad one. A model is right when it "
            "scores the good one higher; a tie is not right. The interval is Wilson’s."
        )
        about += " " + tr("A SyntaxGym suite, in JSON, is judged by its own formulas.")
        super().__init__(parent, active, tr("Minimal pairs"), about)
        self._active = active
        self._name = Label(tr("An example") if sheet is PAIRS else "")
        self.choose = button(tr("&Open a table…"), self._open)
        self.good, self.bad, self.condition = QComboBox(), QComboBox(), QComboBox()
        self.by = choices(MEASURES)
        columns = row()
        columns.setContentsMargins(0, 0, 0, 0)
        boxes = {tr("&Good"): self.good, tr("&Bad"): self.bad, tr("&Condition"): self.condition}
        for text, box in boxes.items():
            # A heading may be of any length.
            box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            columns.addWidget(labelled(text, box))
            columns.addWidget(box, 1)
        for box in *boxes.values(), self.by:
            box.activated.connect(self._score)
        measure = labelled(tr("Ran&k by"), self.by), self.by
        choosers = QWidget()
        choosers.setLayout(columns)
        self._for_tables = choosers, *measure
        self.hold(row(self.choose, self._name, None, *measure), choosers)
        self.take(sheet)

    def take(self, step: object) -> None:
        if not isinstance(step, Sheet | Suite):
            super().take(step)
            return
        for control in self._for_tables:
            control.setVisible(isinstance(step, Sheet))
        if isinstance(step, Suite):
            self._name.setText(step.name)
            self.run(partial(_judged, self._active.side_by_side, step))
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
        if path := open_path(self, tr("Open a table of pairs"), tr(TABLES)):
            self._name.setText(path.name)
            self.read(partial(_read, path))

    def _score(self) -> None:
        condition = self.condition.currentIndex()
        chosen = Pairs(
            self._sheet,
            self.good.currentIndex(),
            self.bad.currentIndex(),
            condition if condition < len(self._sheet.columns) else None,
        )
        terms = RankOptions(by=self.by.currentData())
        self.run(partial(_accuracies, self._active.side_by_side, chosen, terms))


def _read(path: Path, layout: TableFormat) -> Iterator[Sheet | Suite]:
    text = read_text(path, LARGEST_LIST)
    if suites.is_suite(text):
        yield suites.parse_suite(text, str(path))
    else:
        yield pairs.parse_table(text, path, (), layout)


def _accuracies(
    models: Sequence[Loaded], chosen: Pairs, terms: RankOptions
) -> Iterator[Progress | Results]:
    sentences = chosen.sentences()
    models = in_english(models, sentences)
    by_model = yield from by_each(
        models, lambda scoring: scoring.score_in_slices(sentences, terms, SLICE)
    )
    found = list(pairs.accuracies(chosen, by_model))
    summary = tr(
        "{title} prefers the good sentence in {right:,} of {pairs:,}.",
        title=models[0].entry.title,
        right=found[0].right,
        pairs=found[0].pairs,
    )
    notes = blind_spots(models, (alike(each.model, each.texts) for each in by_model.values()))
    columns = chosen.sheet.columns
    options = {"by": terms.by, "good": columns[chosen.good], "bad": columns[chosen.bad]}
    shown = _for_reading(found, models, tr("Pairs"))
    record = record_of(models, "pairs", options)
    yield Results(summary, shown, pairs.accuracy_sheet(found), notes, record)


def _judged(models: Sequence[Loaded], suite: Suite) -> Iterator[Progress | Results]:
    models = in_english(models, suite.regions().sentences)
    by_model = yield from by_each(models, lambda scoring: scoring.judge(suite, SENTENCE))
    found = list(suites.suite_accuracies({name: [each] for name, each in by_model.items()}))
    summary = tr(
        "{title} bears out the predictions in {right:,} of {items:,}.",
        title=models[0].entry.title,
        right=found[0].right,
        items=found[0].pairs,
    )
    notes = blind_spots(models, (each.alike for each in by_model.values()))
    shown = _for_reading(found, models, tr("Items"))
    record = record_of(models, "pairs", {})
    yield Results(summary, shown, pairs.accuracy_sheet(found), notes, record)


def _for_reading(found: Sequence[Accuracy], models: Sequence[Loaded], counted: str) -> Sheet:
    titles = {loaded.entry.name: loaded.entry.title for loaded in models}
    columns = tr("Condition"), tr("Model"), counted, tr("Ties"), tr("Accuracy")
    return Sheet([*columns, tr("95% interval")], [_cells(r, titles[r.model]) for r in found])


def _cells(found: Accuracy, title: str) -> tuple[object, ...]:
    condition = tr("All") if found.condition == pairs.ALL else found.condition
    accuracy, low, high = (number(s, ".1%") for s in (found.accuracy, found.low, found.high))
    return condition, title, found.pairs, found.ties, accuracy, f"{low} – {high}"
