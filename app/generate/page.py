"""The Generate page, which streams samples into a grid of cards, one for each model and seed."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import product, zip_longest

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QScrollArea, QWidget

from ...engine.base.translation import tr, tr_noop
from ...engine.models.sampling import Sample, SampledWord, Sampling
from ..base.formatting import chance
from ..core.active_model import Loaded
from ..pages.page import BesideButton, Page
from ..session import Session
from ..widgets import theme
from ..widgets.card import Card
from ..widgets.controls import Label, button, column, field, row
from ..widgets.header import Header, QuietButton
from .card import SampleCard
from .controls import Controls


@dataclass(frozen=True)
class _SampleRequest:
    card: int
    loaded: Loaded
    opening: Sample
    sampling: Sampling


class GeneratePage(Page):
    title = tr_noop("Generate")
    sent = Signal(str, str)  # the title of a page, and a text for it

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.cards: list[SampleCard] = []
        self.menu = QMenu(self)
        self._requests: list[_SampleRequest] = []
        self._shown_for: object = None  # the entries of the models whose samples are on show
        self.prompt = field(tr("Prompt"), tr("Leave this empty to let the model begin"), "Today is")
        self.prompt.setFont(theme.scaled(self.font(), theme.TITLE))
        self.prompt.setMaxLength(2000)
        self.controls = Controls(session.settings)
        self.beside = BesideButton(self.active)
        self.go = QuietButton("sparkles", tr("&Generate"), self.generate).leading()
        self.stop = button(tr("S&top"), self._stop)
        self._area = QScrollArea(widgetResizable=True)
        self._area.setFrameShape(QFrame.Shape.NoFrame)
        self._area.setFocusPolicy(Qt.FocusPolicy.NoFocus)  # it scrolls to the sample in focus
        self._area.setAccessibleName(tr("Samples"))
        self.options = QuietButton("sliders-horizontal", tr("Options"))
        self.options.setCheckable(True)
        header = Header(tr("What might the model write?"), self.options)
        top = row(Label(tr("Begin with")), self.prompt, self.stop, self.go)
        options = QWidget()
        choosing = row(self.controls, self.beside)
        choosing.setAlignment(self.beside, Qt.AlignmentFlag.AlignTop)
        options.setLayout(column(choosing))
        options.hide()
        self.options.toggled.connect(options.setVisible)
        layout = column(header, Card(top, options, margin=theme.CARD_RADIUS))
        layout.addWidget(self._area, 1)
        self.setLayout(layout)
        self.explain(
            tr(
                "Words are drawn at random: the stronger a shade, the less likely the word. Click "
                "one to see what else might have come."
            )
        )

        self._asking = self.new_channel()
        self._asking.answered.connect(self._offer_words)
        self.prompt.returnPressed.connect(self.generate)
        self.channel.answered.connect(self._show)
        self.channel.finished.connect(self._stop)
        self.channel.failed.connect(self._stop)
        self._stop()

    def take_focus(self) -> None:
        self.prompt.setFocus()

    def refresh(self) -> None:
        """Sample again if the models have changed, from the same prompt and seed."""
        if [loaded.entry for loaded in self.active.side_by_side] != self._shown_for:
            self._start()

    def let_go(self) -> None:
        self._requests = []
        self._shown_for = None
        self._asking.cancel()
        self.menu.clear()

    def generate(self) -> None:
        self.controls.roll()
        self._start()

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self._stop()

    def _start(self) -> None:
        models = self.active.side_by_side
        count = self.controls.samples.value()
        self._shown_for = [loaded.entry for loaded in models]
        self._asking.cancel()
        self.menu.clear()
        opening = Sample(self.prompt.text())
        sampling = self.controls.sampling()
        self._requests, self.cards = [], []
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setSpacing(theme.SPACING)
        across = 2 if len(models) == 4 else len(models)
        for index, (nth, loaded) in enumerate(product(range(count), models)):
            self._requests.append(_SampleRequest(index, loaded, opening, sampling.nth(nth)))
            card = SampleCard(loaded.entry.title)
            self.cards.append(card)
            card.sent.connect(self.sent)
            card.view.word_chosen.connect(partial(self._ask_instead, index))
            card.view.show_sample(opening)
            grid.addWidget(card, *divmod(index, across))
            grid.setColumnStretch(index % across, 1)
        holder = QWidget()
        holder.setLayout(grid)
        self._area.setWidget(holder)
        self._write(self._requests)

    def _write(self, requests: Sequence[_SampleRequest]) -> None:
        self.channel.ask(partial(_in_turn, requests, self.session.values.polite))
        self.stop.setEnabled(True)

    def _stop(self) -> None:
        self.channel.cancel()
        self.stop.setEnabled(False)

    def _show(self, answer: tuple[int, Sample]) -> None:
        card, sample = answer
        self.cards[card].view.show_sample(sample)

    def _ask_instead(self, card: int, word: SampledWord) -> None:
        request = self._requests[card]
        sample = self.cards[card].view.sample
        polite = self.session.values.polite

        def others() -> Iterator[object]:
            yield request, word, request.loaded.handle.typing.instead_of(sample, word, polite)

        self._asking.ask(others)

    def _offer_words(self, found: tuple[_SampleRequest, SampledWord, list[Sample]]) -> None:
        request, word, openings = found
        view = self.cards[request.card].view
        self.menu.clear()
        written = view.sample.text[word.start : word.end].replace("&", "&&")
        drawn = self.menu.addAction(f"{written}\t{chance(word.log_prob)}")
        drawn.setCheckable(True)
        drawn.setChecked(True)
        self.menu.addSeparator()
        for opening in openings:
            last = opening.words[-1]
            label = opening.text[last.start :].replace("&", "&&")
            again = replace(request, opening=opening)
            self.menu.addAction(f"{label}\t{chance(last.log_prob)}", partial(self._write, [again]))
        self.menu.popup(view.viewport().mapToGlobal(view.cursorRect().bottomLeft()))


def _in_turn(requests: Sequence[_SampleRequest], polite: bool) -> Iterator[tuple[int, Sample]]:
    def samples(request: _SampleRequest) -> Iterator[tuple[int, Sample]]:
        opening = request.opening
        if opening.words:
            yield request.card, opening
        for sample in request.loaded.handle.typing.sample(opening.text, request.sampling, polite):
            yield request.card, Sample(sample.text, opening.words + sample.words)

    for turn in zip_longest(*map(samples, requests)):
        yield from filter(None, turn)
