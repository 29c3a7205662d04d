"""The view that opens the course: which of two sentences a model finds more natural."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from ...engine.base.formula import Derivation, Equation, Number
from ...engine.base.translation import tr, tr_noop
from ...engine.explaining import Explaining
from ...engine.explore.naturalness import LETTERS, Candidate, built_in_model, derive_odds
from ...engine.explore.texts import Text
from ..base.formatting import percent
from ..core.active_model import ActiveModel, Loaded
from ..core.worker import Task
from ..widgets import theme
from ..widgets.charts.chart import LEFT, RIGHT, Chart
from ..widgets.controls import field, labelled, row
from ..widgets.dialog import choices
from .model_choice import IN_USE, Opener
from .view import View

WHOLE = -1  # in a key, in place of a word's position
_SIZES = 2.2, 1.8, 1.5, 1.25, 1, 0.8  # of the words; the first that fits is used


class SentencesChart(Chart):
    """Sentences, each over a bar of its share of their probability.

    A spot's key is the index of a sentence, and the position of a word or WHOLE.
    """

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.candidates: Sequence[Candidate] = ()

    def show_candidates(self, candidates: Sequence[Candidate]) -> None:
        self.candidates = candidates
        self.redraw()

    def draw(self, painter: QPainter, area: QRectF) -> None:
        if not self.candidates:
            return
        em, step = self.em, area.height() / len(self.candidates)
        room = QRectF(area.left(), area.top(), area.width(), step - 2.6 * em)
        for size in _SIZES:
            lines = [self._set(each.words[:-1], room, size) for each in self.candidates]
            if all(box.bottom() <= room.bottom() for boxes in lines for box in boxes):
                break
        whole = sum(each.probability for each in self.candidates) or 1
        names = [
            f"P({letter}) = {Number(each.probability)}"
            for letter, each in zip(LETTERS, self.candidates, strict=True)
        ]
        figure = max(self.width_of(name, 1.3, True) for name in names)
        for index, (each, boxes) in enumerate(zip(self.candidates, lines, strict=True)):
            foot = max([room.top(), *(box.bottom() for box in boxes)])
            down = index * step + (room.bottom() - foot) / 2 + 0.3 * em
            for position, (word, box) in enumerate(zip(each.words, boxes, strict=False)):
                self.write(painter, box.translated(0, down), word, size=size)
                self.spot((index, position), box.translated(0, down), f"{LETTERS[index]}: {word}")
            line = QRectF(area.left(), foot + down + 0.2 * em, area.width(), 1.8 * em)
            self.spot((index, WHOLE), line, names[index])
            line.adjust(0.3 * em, 0, -0.3 * em, 0)
            self.write(painter, line, names[index], LEFT, self.accent, 1.3, bold=True)
            share = each.probability / whole
            self.write(painter, line, percent(share), RIGHT, size=1.3)
            track = line.adjusted(figure + em, 0.55 * em, -5 * em, -0.55 * em)
            theme.draw_meter(painter, self.palette(), track, share)

    def _set(self, words: Sequence[str], room: QRectF, size: float) -> list[QRectF]:
        """Set words in lines, from the top left of the room."""
        boxes, left, top, height = [], room.left(), room.top(), 1.15 * size * self.em
        for word in words:
            width = min(room.width(), self.width_of(word, size) + 0.3 * size * self.em)
            if left + width > room.right():
                left, top = room.left(), top + height
            boxes.append(QRectF(left, top, width, height))
            left += width
        return boxes


class NaturalView(View):
    title = tr_noop("Which is more natural?")
    about = tr_noop(
        "A language model gives every sentence a probability, so it can say which of two is more "
        "natural. Type your own, and click a word to see how likely it was."
    )
    sums_share = 32

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        examples = "Please call me tomorrow", "Tomorrow me call please"
        self.sentences = [field(tr("Sentence"), text=each, longest=100) for each in examples]
        self.model = choices({"english": tr_noop("English n-grams"), **IN_USE}, "english")
        self.model.setAccessibleName(tr("Model"))
        self.chart = SentencesChart(tr(self.title))
        self.model.currentIndexChanged.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        controls = row()
        for letter, sentence in zip(LETTERS, self.sentences, strict=True):
            sentence.textChanged.connect(self.changed)
            controls.addWidget(labelled(letter, sentence))
            controls.addWidget(sentence)
        controls.addWidget(self.model)
        self.hold(controls, row(self.chart))

    def task(self, current: Loaded) -> Task:
        texts, model = [each.text().strip() for each in self.sentences], self._opener(current)

        def work() -> Iterator[list[Candidate]]:
            yield [Candidate.of(text, model().sentence_steps(text)[0]) for text in texts]

        return work

    def show_answer(self, answer: list[Candidate]) -> None:
        self.chart.show_candidates(answer)
        self.chart.pick_again((int(answer[1].probability > answer[0].probability), WHOLE))

    def _opener(self, current: Loaded) -> Opener:
        if self.model.currentData():
            return lambda: Explaining(built_in_model())
        return lambda: current.handle.explaining

    def _explain(self, key: tuple[int, int]) -> None:
        """Show the sentences' odds, or the probability of each one's word at this position."""
        (_, position), candidates = key, self.chart.candidates
        if position == WHOLE:
            self.show_sums(derive_odds(candidates))
        elif current := self.active.current:
            model, title = self._opener(current), self.model.currentText()

            def step(each: Candidate) -> Equation:
                name = model().derive_step(each.text, position)[0].name
                return Equation(name, Number(each.chances[position]))

            reaching = [each for each in candidates if position < len(each.words)]
            self.explain(lambda: Derivation(title, list(map(step, reaching))))
