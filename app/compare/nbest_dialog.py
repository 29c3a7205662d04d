"""The dialog that rescores a recogniser's n-best lists."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtWidgets import QCheckBox, QWidget

from ...engine.base.progress import Progress
from ...engine.base.translation import number, tr
from ...engine.ranking.nbest import RescoreOptions, Rescoring
from ...engine.ranking.nbest_files import read_nbest, with_references
from ...engine.ranking.sheet import Sheet
from ...engine.text.tables import UNSAID, TableFormat
from ..base.formatting import rescoring_flags
from ..core.active_model import ActiveModel, Loaded
from ..widgets.controls import Label, button, row
from ..widgets.file_dialogs import open_path
from .examples import NBEST
from .experiment import SLICE, Experiment, Reader, Results, record_of
from .ranking import in_english


class NbestDialog(Experiment):
    file_name = "rescored"

    def __init__(self, parent: QWidget, active: ActiveModel) -> None:
        about = tr(
            "A recogniser lists its best guesses for each utterance, and the model in use chooses "
            "among them. Lists may come from Kaldi, Moses or Whisper. The word error rate needs "
            "references: what was really said."
        )
        super().__init__(parent, active, tr("A recogniser’s hypotheses"), about)
        self._active = active
        self._lists: Path | None = None
        self._references: Path | None = None
        self._layout = UNSAID
        self._name = Label(tr("An example"))
        self.choose = button(tr("&Open lists…"), self._open)
        self.references = button(tr("Open &references…"), self._open_references)
        self.references.setEnabled(False)
        self.punctuation = QCheckBox(tr("Count &punctuation"))
        self.punctuation.toggled.connect(self._score)
        self.hold(row(self.choose, self.references, self._name, None, self.punctuation))
        self._score()

    def read(self, reader: Reader, layout: TableFormat = UNSAID) -> None:
        self._layout = layout  # remembered, so that the user is asked once
        super().read(reader, layout)

    def _open(self) -> None:
        if path := open_path(self, tr("Open n-best lists")):
            self._lists, self._references, self._layout = path, None, UNSAID
            self._name.setText(self._lists.name)
            self.references.setEnabled(True)
            self._score()

    def _open_references(self) -> None:
        if path := open_path(self, tr("Open references")):
            self._references = path
            self._score()

    def _score(self) -> None:
        if current := self._active.current:
            how = RescoreOptions(keep_punctuation=self.punctuation.isChecked())
            task = partial(_rescored, current, self._lists, self._references, how)
            self.read(task, self._layout)


def _rescored(
    loaded: Loaded,
    lists: Path | None,
    references: Path | None,
    how: RescoreOptions,
    layout: TableFormat,
) -> Iterator[Progress | Results]:
    utterances = read_nbest(lists, layout=layout) if lists else NBEST
    if references:
        utterances = with_references(utterances, references)
    (loaded,) = in_english([loaded], [next(iter(each.hypotheses)) for each in utterances])
    for step in loaded.handle.scoring.rescore(utterances, how, SLICE):
        if isinstance(step, Rescoring):
            flags = {"nbest": lists.name if lists else "", "column": layout.column}
            record = record_of([loaded], "rank", flags | rescoring_flags(how, step.usual))
            yield replace(_results(step, loaded.entry.title), record=record)
        else:
            yield step


def _results(rescoring: Rescoring, title: str) -> Results:
    sheet = rescoring.sheet(rescoring.usual)
    summary = tr(
        "{title} changes {changed:,} of {lists:,}.",
        title=title,
        changed=sum(first != winner for _, first, winner, _ in sheet.rows),
        lists=len(sheet.rows),
    )
    if rates := rescoring.error_rates(rescoring.usual):
        summary += " " + tr(
            "The word error rate goes from {first} to {now}; the best possible is {best}.",
            first=number(rates["first_wer"] / 100, ".1%"),
            now=number(rates["wer"] / 100, ".1%"),
            best=number(rates["oracle_wer"] / 100, ".1%"),
        )
    columns = tr("Utterance"), tr("The recogniser’s choice"), tr("New choice"), tr("Reference")
    rows = [
        (name, first, None if new == first else new, said) for name, first, new, said in sheet.rows
    ]
    return Results(summary, Sheet(columns, rows), sheet)
