"""The view of a term-document matrix, with or without TF-IDF, and the cosines of its rows."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import numpy as np
from PySide6.QtWidgets import QBoxLayout, QCheckBox

from ...engine.base.translation import number, tr, tr_noop
from ...engine.explore.texts import MOST_TEXT, Text, by_file
from ...engine.meaning import derivations
from ...engine.meaning.term_document import Documents, TermDocument, plays
from ...engine.text.corpus import read_corpus
from ..core.active_model import ActiveModel, Loaded
from ..core.worker import Task
from ..widgets.charts.heat import HeatMap
from ..widgets.controls import Hint, field, labelled, row
from ..widgets.dialog import choices
from .view import View

Cell = tuple[int, int]
_PLAYS, _TEXT = "plays", "text"
_SOURCES = {_PLAYS: tr_noop("Six plays of Shakespeare’s"), _TEXT: tr_noop("The text chosen below")}


@by_file
def _documents(text: Text) -> Documents:
    return Documents.of(read_corpus([text])[:MOST_TEXT] if isinstance(text, Path) else text.content)


class TermDocumentView(View):
    title = tr_noop("Term-document matrix")
    about = tr_noop(
        "A word’s row of counts is its vector, and the cosine says how alike two rows are. TF-IDF "
        "weighs down the words that are in many documents. Choose any figure to see its sum."
    )
    uses_text = True
    sums_share = 45

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.source = choices(_SOURCES)
        self.words = field(tr("Words"), tr("Type up to six of your own"), longest=200)
        self.weighted = QCheckBox(tr("&TF-IDF"))
        self.remark = Hint()
        self.matrix = HeatMap(tr("Term-document matrix"))
        self.cosines = HeatMap(tr("Cosines"), tr("cosine"), partial(number, format_spec=".2f"))
        self._table = TermDocument([], [], np.zeros((0, 0), int))
        self._path: Text | None = None
        self.source.currentIndexChanged.connect(self.refresh)
        self.words.textChanged.connect(self.changed)
        self.weighted.toggled.connect(self.refresh)
        self.matrix.picked.connect(self._explain_weight)
        self.cosines.picked.connect(self._explain_cosine)
        source = labelled(tr("Docume&nts"), self.source), self.source
        controls = row(*source, labelled(tr("&Words"), self.words), self.words, self.weighted)
        charts = row()
        charts.addWidget(self.matrix, 3)
        charts.addWidget(self.cosines, 2)
        self.hold(controls, charts)
        if isinstance(layout := self.picture.layout(), QBoxLayout):
            layout.insertWidget(0, self.remark)

    def task(self, current: Loaded) -> Task:
        path, wanted = self.text(), self.words.text()
        previous, self._path = self._path, path
        if previous not in (None, path):  # the user has chosen another text, so show it
            self.source.setCurrentIndex(self.source.findData(_TEXT))
        if self.source.currentData() == _PLAYS:
            return lambda: [plays().matrix(wanted)]
        return lambda: [_documents(path).matrix(wanted)]

    def show_answer(self, answer: TermDocument) -> None:
        is_new = (answer.words, answer.documents) != (self._table.words, self._table.documents)
        self._table, weighted = answer, self.weighted.isChecked()
        cosines = answer.cosines(weighted)
        self.matrix.show_table(answer.words, answer.documents, answer.values(weighted))
        self.cosines.show_table(answer.words, answer.words, cosines)
        self._remark(np.isnan(cosines.diagonal()).tolist())
        pairs = np.nan_to_num(np.triu(cosines + 1, 1))
        if not is_new and self.matrix.chosen:
            self.matrix.pick(self.matrix.chosen)
        elif not is_new and self.cosines.chosen in self.cosines.spots:
            self.cosines.pick(self.cosines.chosen)
        elif weighted:
            self.matrix.pick(divmod(int(self.matrix.values.argmax()), len(answer.documents)))
        elif pairs.any():
            self.cosines.pick(divmod(int(pairs.argmax()), len(pairs)))
        else:
            self.matrix.pick((0, 0))

    def _remark(self, are_zeros: list[bool]) -> None:
        zeros = [
            word for word, is_zero in zip(self._table.words, are_zeros, strict=True) if is_zero
        ]
        remarks = []
        if self._table.lacking:
            remarks.append(tr("Not in the text: {words}.", words=", ".join(self._table.lacking)))
        if self.weighted.isChecked():
            remarks.append(tr("TF-IDF only rescales each row, so no cosine changes."))
        if zeros:
            remarks.append(
                tr(
                    "A word that is in every document weighs 0, and has no cosine: {words}.",
                    words=", ".join(zeros),
                )
            )
        self.remark.setText(" ".join(remarks))
        self.remark.setVisible(bool(remarks))

    def _explain_weight(self, cell: Cell) -> None:
        (word, document), table = cell, self._table
        self.cosines.choose(None)
        named = table.words[word], table.counts[word], document, table.documents[document]
        self.show_sums(derivations.tf_idf(*named))

    def _explain_cosine(self, cell: Cell) -> None:
        (a, b), words = cell, self._table.words
        values = self._table.values(self.weighted.isChecked())
        self.matrix.choose(None)
        self.show_sums(derivations.cosine(words[a], values[a], words[b], values[b]))
