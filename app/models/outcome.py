"""The lower half of the Models page: what the latest job is giving, or gave."""

from PySide6.QtWidgets import QWidget

from ...engine.base.progress import Progress
from ...engine.base.translation import tr, tr_noop
from ...engine.evaluation import SAMPLE, Evaluation
from ...engine.library.training import Made
from ..base.formatting import EVALUATION_COLUMNS, evaluation_row
from ..widgets.charts.lines import Axis, Line, LineChart
from ..widgets.controls import Grid, Label, column, heading

_INVITATION = tr_noop(
    "Drop your own text here (mail, papers, another language) and Foreword learns to write like "
    "it. Then select that model and English, with Ctrl held, and mix them: the mixture knows your "
    "words as well as everyone’s."
)
_READING = tr_noop(
    "Lower perplexity is better. The percentages come from typing about {words:,} words of the "
    "text with five suggestions."
)


class OutcomePanel(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title = heading("")
        self.text = Label(wrap=True)
        self.table = Grid(tr("Evaluation"), list(map(tr, EVALUATION_COLUMNS)))
        self.curve = LineChart(
            tr("Learning curve"),
            Axis(tr_noop("Epochs"), least_step=0.5),
            Axis(tr_noop("Loss (lower is better)")),
        )
        self.setLayout(column(self.title, self.table, self.curve, self.text))
        self.clear()

    def clear(self) -> None:
        self.begin(tr("Make it yours"), tr(_INVITATION))

    def begin(self, title: str, text: str = "") -> None:
        self.say(title, text or tr("You can go on writing meanwhile."))
        self.table.hide()
        self.curve.hide()

    def say(self, title: str, *lines: str) -> None:
        self.title.setText(title)
        self.text.setText("\n".join(lines))

    def show_progress(self, progress: Progress) -> None:
        if curve := progress.curve:
            validation = Line(
                tr("Validation"), [(point.epoch, point.validation) for point in curve]
            )
            training = Line(
                tr("Training", "the text that is trained on"),
                [(point.epoch, point.training) for point in curve],
            )
            self.curve.show_lines([validation, training])
            self.curve.show()

    def show_made(self, made: Made) -> None:
        self.say(
            tr("{name} is ready", name=made.name),
            tr("Made {name}: {summary}.", name=made.name, summary=made.summary),
            *made.notices,
        )

    def show_evaluation(self, evaluation: Evaluation) -> None:
        self.say(tr("Evaluation"), *evaluation.notes, tr(_READING, words=SAMPLE))
        self.table.show_rows(map(evaluation_row, evaluation.results))
        self.table.show()
