"""How a transformer reads a sentence: as subwords, each of which attends to those before it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QSpinBox

from ...engine.base.formula import Derivation, Equation, Number, Symbol
from ...engine.base.progress import file_size
from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.evaluation import attention_data, byte_pairs
from ...engine.evaluation.attention_data import Attention, transformer_on_disk
from ...engine.evaluation.texts import NOVEL
from ...engine.library import registry
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.pieces import PieceChart
from ..widgets.controls import button, field, labelled, row
from .attention_diagram import AttentionDiagram
from .view import View

_MERGES = (0, 100, byte_pairs.MOST_MERGES)


class _TransformerView(View):
    def __init__(self, page: Page, text: Callable[[], Path], example: str, longest: int) -> None:
        super().__init__(page, text)
        self.sentence = field(tr("Sentence"), text=example)
        self.sentence.setMaxLength(longest)
        self.sentence.textChanged.connect(self.changed)
        entry = registry.find(registry.NETWORKS[0])
        offer = tr("Get {title} ({size})…", title=entry.title, size=file_size(entry.download_size))
        self.download = button(offer, lambda: self.model_wanted.emit(entry.name))
        self.controls = row(labelled(tr("&Sentence"), self.sentence), self.sentence)


@dataclass(frozen=True)
class _Splits:
    merges: byte_pairs.Merges
    learned: list[list[str]]  # after each of _MERGES
    title: str  # of the transformer, if there is one
    tokens: list[tuple[str, int]]


class SubwordView(_TransformerView):
    title = tr_noop("Subwords")
    about = tr_noop(
        "No list holds every word. So begin with letters, and merge the commonest pair in the "
        "text, again and again. The mark ␣ is a space."
    )
    uses_text = True
    opening_text = NOVEL
    sums_share = 30

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text, "Elizabeth was unhappily overdressed.", 50)
        self.chart = PieceChart(tr("Subwords"))
        self.chart.picked.connect(self._explain)
        self.controls.addWidget(self.download)
        self.hold(self.controls, row(self.chart))
        self.download.hide()

    def task(self, current: Loaded) -> Task:
        path, sentence = self.text(), self.sentence.text()

        def work() -> Iterator[_Splits | None]:
            merges = byte_pairs.merges_of(path)
            yield from merges.finish()
            learned = [merges.split(sentence, count) for count in _MERGES]
            if transformer := transformer_on_disk(current.entry):
                yield _Splits(merges, learned, transformer.title, transformer.split(sentence))
            else:
                yield _Splits(merges, learned, "", [])

        return work

    def show_answer(self, answer: _Splits) -> None:
        self._splits = answer
        made = (min(count, len(answer.merges.found)) for count in _MERGES[1:])
        titles = [tr_n("After {n:,} merge", "After {n:,} merges", count) for count in made]
        rows = list(zip([tr("Letters"), *titles], answer.learned, strict=True))
        if answer.title:
            title = tr("As {title} splits it", title=answer.title)
            rows.append((title, [piece for piece, _ in answer.tokens]))
        self.download.setVisible(not answer.title)
        self.chart.show_rows(rows)
        self.show_sums(Derivation(""))
        self.chart.pick_again((len(_MERGES) - 1, 0))

    def _explain(self, key: tuple[int, int]) -> None:
        (line, place), splits = key, self._splits
        if line < len(splits.learned):
            self.explain(lambda: splits.merges.derive(splits.learned[line][place]))
            return
        piece, token = splits.tokens[place]
        note = tr("its row in the table of embeddings, and all that the network is told")
        equation = Equation(Symbol("id", of=piece), Number(token), note=note)
        self.show_sums(Derivation(splits.title, [equation]))


class AttentionView(_TransformerView):
    title = tr_noop("Attention")
    about = tr_noop(
        "In each head of each layer, a subword shares its attention among itself and those before "
        "it. A head with nothing to find rests on the start, <s>."
    )
    sums_share = 30

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text, attention_data.SENTENCE, 120)
        self.layer = QSpinBox(minimum=1)
        self.chart = AttentionDiagram(tr("Attention"))
        self.layer.valueChanged.connect(self._show_layer)
        self.chart.picked.connect(self._explain)
        for control in labelled(tr("&Layer"), self.layer), self.layer, self.download:
            self.controls.addWidget(control)
        self.hold(self.controls, row(self.chart))
        self.download.hide()

    def task(self, current: Loaded) -> Task:
        sentence = self.sentence.text()

        def work() -> Iterator[Attention | None]:
            if transformer := transformer_on_disk(current.entry):
                yield from transformer.attend(sentence)
            else:
                yield attention_data.recorded()

        return work

    def show_answer(self, answer: Attention) -> None:
        self.download.setVisible(answer.is_recorded)
        self.sentence.setReadOnly(answer.is_recorded)
        if answer.is_recorded and self.sentence.text() != attention_data.SENTENCE:
            self.sentence.setText(attention_data.SENTENCE)
        before, layer, head = self.chart.attention, self.chart.layer, self.chart.head
        if not before or before.model != answer.model:
            layer, head = answer.agreeing_head
        self.chart.show_attention(answer, layer, head)
        with QSignalBlocker(self.layer):
            self.layer.setMaximum(len(answer.products))
            self.layer.setValue(layer + 1)
        self._explain()

    def _show_layer(self) -> None:
        self.chart.show_layer(self.layer.value() - 1)
        self._explain()

    def _explain(self) -> None:
        if attention := (chart := self.chart).attention:
            self.show_sums(attention.derive(chart.layer, chart.head, chart.query, chart.key))
