"""The view of two corpora that one λ mixes, with sentences drawn from the mixture."""

from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from PySide6.QtCore import QLineF, QPointF, QRectF
from PySide6.QtGui import QPainter, QPen

from ....engine.base.formula import Derivation
from ....engine.base.translation import tr, tr_noop
from ....engine.explore.texts import NOVEL, TOY, Text, title_of
from ....engine.explore.two_corpora import Drawn, TwoCorpora
from ....engine.text.vocabulary import END
from ...core.active_model import ActiveModel, Loaded
from ...core.worker import Task
from ...widgets import theme
from ...widgets.charts.chart import LEFT, Chart
from ...widgets.controls import button, column, row
from ...widgets.file_dialogs import TEXT_FILES, open_path
from .knob import HUNDREDTHS, Knob, KnobView

_SAMPLES = 5
_SIZE = 1.2  # of their words
Samples = Sequence[Sequence[Drawn]]


class SampleChart(Chart):
    """Sentences, with the first corpus's words shaded and underlined. A key is (line, place)."""

    samples: Samples = ()
    _names: Sequence[str] = ()

    def show_samples(self, names: Sequence[str], samples: Samples) -> None:
        self._names, self.samples = names, samples
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        em = self.em
        step = (area.height() - 0.25 * em) / (len(self.samples) + 1)
        height = min(1.7 * em, 0.9 * step)
        box = QRectF(area.left(), area.top() + (step - height) / 2, 0, height)
        for place, name in enumerate(self._names):
            box.setWidth(min(self.width_of(name) + 0.6 * em, area.width() / 2 - em))
            self._draw_word(painter, box, name, not place, 1)
            box.translate(box.width() + em, 0)
        rule = area.top() + step + 0.1 * em
        painter.setPen(theme.outline(self.palette()))
        painter.drawLine(QLineF(area.left(), rule, area.right(), rule))
        box.translate(0, 0.25 * em)
        for line, sample in enumerate(self.samples):
            box.moveTo(area.left(), box.top() + step)
            for place, drawn in enumerate(sample):
                box.setWidth(min(self.width_of(drawn.word, _SIZE) + 0.4 * em, area.width()))
                if box.right() > area.right() - 1.2 * em:
                    break
                self._draw_word(painter, box, drawn.word, drawn.is_from_first, _SIZE)
                source = self._names[0 if drawn.is_from_first else 1]
                self.spot((line, place), box, f"{drawn.word}, {source}")
                box.translate(box.width() + 0.12 * em, 0)
            if (line, len(sample) - 1) not in self.spots or sample[-1].word != END:
                self.write(painter, QPointF(box.left(), box.center().y()), "…", LEFT, self.muted)

    def _draw_word(
        self, painter: QPainter, box: QRectF, word: str, is_marked: bool, size: float
    ) -> None:
        if is_marked:
            self.fill(painter, box, theme.tint(self.palette(), 0.5))
            painter.setPen(QPen(self.accent, 0.09 * self.em))
            painter.drawLine(QLineF(box.bottomLeft(), box.bottomRight()))
        self.write(painter, box, word, size=size)


class MixtureView(KnobView):
    title = tr_noop("Two corpora")
    about = tr_noop(
        "Interpolation can also mix two corpora. Each word comes from the bigrams of A with the "
        "chance λ, and else from those of B. Slide λ, and click a word."
    )
    sums_share = 28

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.knobs = (Knob("λ", tr("the weight of corpus A"), HUNDREDTHS[::5], 0.8),)
        self.choose_second = button(tr("Choose corpus B…"), self._choose_second)
        self._second: Path | None = None
        self.again = button(tr("Draw a&gain"), self._again)
        self.chart = SampleChart(tr(self.title))
        self._seed = 0
        self.knobs[0].turned.connect(self.follow)
        self.chart.picked.connect(self._explain)
        self.hold(row(self.again, self.choose_second, None), column(*self.knobs, self.chart))

    def task(self, current: Loaded) -> Task:
        first, weight, seed = self.text(), self.knobs[0].value, self._seed
        second = self._second or (TOY if first == NOVEL else NOVEL)
        names = f"A: {title_of(first)}", f"B: {title_of(second)}"

        def work() -> Iterator[tuple[Sequence[str], TwoCorpora, Samples]]:
            mixture = TwoCorpora(first, second, weight)
            yield names, mixture, [mixture.sample([seed, line]) for line in range(_SAMPLES)]

        return work

    def show_answer(self, answer: tuple[Sequence[str], TwoCorpora, Samples]) -> None:
        names, self._mixture, samples = answer
        self.chart.show_samples(names, samples)
        self.chart.pick_again((0, 0))

    def _choose_second(self) -> None:
        if path := open_path(self, tr("Choose a text"), tr(TEXT_FILES)):
            self._second = path
            self.refresh()

    def _again(self) -> None:
        self._seed += 1
        self.refresh()

    def _explain(self, key: tuple[int, int]) -> None:
        mixture, drawn = self._mixture, self.chart.samples[key[0]][key[1]]
        self.explain(
            lambda: Derivation(tr("A mixture of two bigram models"), [mixture.derive(drawn)])
        )
