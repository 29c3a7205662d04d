"""The Compare page, which ranks the sentences again whenever they or the options change."""

from dataclasses import asdict
from functools import partial

from PySide6.QtCore import QEvent, QTimer, Signal
from PySide6.QtGui import QHideEvent, QKeyEvent, QKeySequence, QResizeEvent
from PySide6.QtWidgets import QCheckBox, QMenu, QProgressBar

from ...engine.base.progress import Progress
from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.models.language_model import Opening
from ...engine.ranking.lists import SentenceList
from ...engine.ranking.rank import RankOptions, ranking_sheet
from ...engine.ranking.sheet import Sheet
from ...engine.ranking.why import reason
from ..pages.page import BesideButton, Page
from ..pages.word_menu import WordMenu
from ..session import Session
from ..widgets import theme
from ..widgets.card import Card
from ..widgets.controls import Hint, Label, button, column, field, labelled, row
from ..widgets.dialog import choices
from ..widgets.file_dialogs import save_path
from ..widgets.header import Header, QuietButton
from .editing import RowEditing
from .examples import PAIRS
from .experiment import EXPORTS, record_of, saving
from .nbest_dialog import NbestDialog
from .pairs_dialog import PairsDialog
from .ranking import MEASURES, Ranking, rank_lines
from .reason import ReasonPanel
from .source import SentenceInput
from .surprisal_dialog import SurprisalDialog
from .table import RankTable

_AUTOMATIC = "automatic"
_EXPLAINED = {
    "total": tr_noop("Total probability is the chance of the whole sentence."),
    "natural": tr_noop("Naturalness is how well the words, and the end, fit where they stand."),
    "word": tr_noop("Per word is the average over its words, so length does not count."),
    "slor": tr_noop("SLOR is per word, less what each word’s frequency alone would give."),
}
_NEURAL = "smollm2-135m"
_FIRST_CLAIM = 1000  # a stretch factor: the rows get their height before the space under them
_PAUSE_MS = 100  # in typing, before the ranking is renewed; chosen by eye


class ComparePage(Page):
    title = tr_noop("Compare")
    neural_wanted = Signal(str)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.source = SentenceInput(self.new_channel(), self)
        self.editor = self.source.editor
        self.table = RankTable()
        self.reason = ReasonPanel()
        self.editing = RowEditing(self.source, self.table)
        self.word_menu, self._row_menu = (
            WordMenu(box, self.active, self.new_channel(), as_new_line=True)
            for box in (self.editor, self.editing.box)
        )
        self.by = choices({_AUTOMATIC: tr_noop("Automatic"), **MEASURES})
        self.beside = BesideButton(self.active)
        self.context = field(tr("Text before"), tr("Text that comes before all of them"))
        self.start, self.stop = QCheckBox(tr("&Begins a sentence")), QCheckBox(tr("E&nds one"))
        self.verdict = Label(wrap=True)
        self.notes = Hint()
        self._meaning = Hint()
        self.progress = QProgressBar(textVisible=False)
        self.progress.setAccessibleName(tr("Progress"))
        self.cancel = button(tr("&Cancel"), self._cancel)
        self.neural = button(tr("Use the neural model"), partial(self.neural_wanted.emit, _NEURAL))
        self.export = QuietButton("download", tr("Expor&t…"), self._export)
        self.reorder = QuietButton("shuffle", tr("A&dd reorderings"), self._reorder)
        self.clear = QuietButton("eraser", tr("Clear"), self._clear)
        self.as_text = QuietButton("list", tr("Edit as text"))
        self.why = QuietButton("circle-help", tr("Why"))
        self.options = QuietButton("sliders-horizontal", tr("Options"))
        menu = QMenu(self)
        self._surprisal = menu.addAction(tr("Surprisal of each word…"), self.open_surprisal)
        menu.addAction(tr("Minimal pairs…"), lambda: self.open_pairs())
        menu.addAction(tr("A recogniser’s hypotheses…"), self.open_nbest)
        self.experiments = QuietButton("flask-conical", tr("Experiments"), menu)
        self._lay_out()

        self._reasoning, self._writing = self.new_channel(), self.new_channel()
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(self.refresh)
        for check in self.start, self.stop:
            check.setChecked(True)
        edits = self.source.changed, self.context.textChanged, self.by.currentIndexChanged
        for changed in *edits, self.start.toggled, self.stop.toggled:
            changed.connect(self._changed)
        self.source.pairs_opened.connect(self.open_pairs)
        self._writing.answered.connect(self._saved)
        for box in self.editor, self.editing.box, self.editing.adder:
            box.refused.connect(session.noticed)
        self.channel.answered.connect(self._answered)
        self.channel.failed.disconnect()
        self.channel.failed.connect(self._failed)
        self.table.step_chosen.connect(self._ask_why)
        self._reasoning.answered.connect(self.reason.show_reason)
        self._answered(Ranking())

    def take_focus(self) -> None:
        self.editing.adder.setFocus()

    def refresh(self) -> None:
        models = self.active.side_by_side
        if models and self.isVisible():
            automatic = self.by.currentData() == _AUTOMATIC
            lines, expanding = self.source.lines(), not self.source.listed
            self.channel.ask(
                partial(rank_lines, models, lines, self._terms(), expanding, automatic)
            )

    def open_surprisal(self) -> SurprisalDialog:
        """Open the surprisal dialog on the opened table, or else on the ranked sentences."""
        ranking = self.table.sentences.ranking
        listed = self.source.opened or SentenceList.of(list(ranking.by_model[0].texts))
        dialog = SurprisalDialog(self, self.active, ranking, listed)
        dialog.show()
        return dialog

    def open_pairs(self, sheet: Sheet = PAIRS) -> PairsDialog:
        dialog = PairsDialog(self, self.active, sheet)
        dialog.show()
        return dialog

    def open_nbest(self) -> NbestDialog:
        dialog = NbestDialog(self, self.active)
        dialog.show()
        return dialog

    def offer_other_words(self) -> None:
        """Open the menu of other words for the one at the caret, or else for the chosen one."""
        if self.editor.hasFocus():
            self.word_menu.open_at_caret()
            return
        if self.editing.box.isHidden():
            self.table.edit_chosen()
        if self.editing.box.isVisible():
            self._row_menu.open_at_caret()

    def let_go(self) -> None:
        self._answered(Ranking())

    def hideEvent(self, event: QHideEvent) -> None:
        if not event.spontaneous():
            self.channel.cancel()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._fit_reason()

    def event(self, event: QEvent) -> bool:
        """Undo the last change to the sentences, when no field has the focus."""
        if isinstance(event, QKeyEvent) and event.matches(QKeySequence.StandardKey.Undo):
            if event.type() == QEvent.Type.KeyPress:
                self.editor.undo()
            event.accept()  # or the Edit menu would take the key
            return True
        return super().event(event)

    def _lay_out(self) -> None:
        tools = self.source.examples, self.source.open, self.experiments, self.export, self.options
        header = Header(tr("Which sentence is more natural?"), *tools)
        terms = row(labelled(tr("Ran&k by"), self.by), self.by, self.context, self.beside)
        meaning = row(self.start, self.stop, self._meaning)
        meaning.setStretch(2, 1)
        meaning.setSpacing(theme.MARGIN)
        options = Card(terms, meaning, margin=theme.CARD_RADIUS)
        for toggle, part in (self.options, options), (self.as_text, self.editor):
            part.hide()
            toggle.setCheckable(True)
            toggle.toggled.connect(part.setVisible)
        self.why.setCheckable(True)
        self.why.toggled.connect(self._fit_reason)
        self.as_text.toggled.connect(
            lambda on: (self.editor if on else self.editing.adder).setFocus()
        )
        self.editing.adder.setToolTip(self.editor.placeholderText())
        sheet = row(self._sentences_card(), self.reason)
        layout = column(header, options, self.editor)
        layout.addLayout(sheet, 1)
        self.setLayout(layout)
        self.explain(
            tr(
                "Likelier does not mean correct. The stronger a word’s shade, the more it "
                "surprised the model; it is underlined if rarer than 1 in 10,000."
            )
        )

    def _sentences_card(self) -> Card:
        self.verdict.setFont(theme.scaled(self.font(), theme.TITLE, bold=True))
        self.verdict.setMinimumHeight(2 * self.verdict.fontMetrics().height())  # rows stay put
        outcome = row(self.verdict, self.progress, self.cancel)
        notes = row(self.notes, self.neural)
        for line in outcome, notes:
            line.setStretch(0, 1)
            line.setContentsMargins(theme.CARD_RADIUS, theme.GAP, theme.SPACING, theme.GAP)
        self._adding = row(self.editing.adder)
        self.table.fitted.connect(self._align_adder)
        tools = Header("", self.why, self.reorder, self.as_text, self.clear)
        card = Card(outcome, self.table, self._adding, None, notes, tools, margin=theme.SPACING)
        card.column.setSpacing(0)
        card.column.setStretchFactor(self.table, _FIRST_CLAIM)
        return card

    def _align_adder(self) -> None:
        ranks = self.table.verticalHeader()
        self._adding.setContentsMargins(max(ranks.width(), ranks.minimumWidth()), 0, 0, 0)

    def _fit_reason(self) -> None:
        """In a narrow page, put the reason behind a button, and keep only the rows beside it."""
        self.why.setVisible(self.is_narrow)
        self.reason.setVisible(self.why.isChecked() or not self.is_narrow)
        is_squeezed = self.why.isChecked() and self.is_narrow
        self.notes.setVisible(bool(self.notes.text()) and not is_squeezed)
        for part in self.verdict, self.editing.adder:
            part.setVisible(not is_squeezed)

    def _terms(self) -> RankOptions:
        by = self.by.currentData()
        opening = Opening(self.context.text(), self.start.isChecked())
        return RankOptions(opening, self.stop.isChecked(), "total" if by == _AUTOMATIC else by)

    def _changed(self) -> None:
        self.channel.cancel()
        self._pause.start()

    def _answered(self, answer: Progress | Ranking) -> None:
        self.progress.setVisible(isinstance(answer, Progress))
        self.cancel.setVisible(isinstance(answer, Progress))
        if isinstance(answer, Progress):
            for control in self.export, self._surprisal:  # the table still shows the last ranking
                control.setEnabled(False)
            self.verdict.setText(
                tr_n("Ranking {n:,} sentence…", "Ranking {n:,} sentences…", round(answer.total))
            )
            self.progress.setValue(round(100 * answer.done / answer.total))
            return
        self._reasoning.cancel()
        self.reason.clear()
        self.editing.show_ranking(answer)
        self.verdict.setText(answer.verdict)
        self.notes.setText(" ".join(answer.notes))
        self._fit_reason()
        self.neural.setVisible(answer.blind)
        for control in self.export, self._surprisal:
            control.setEnabled(self.table.sentences.rowCount() > 0)
        self.experiments.setEnabled(self.active.current is not None)
        by = (answer.by_model[0].terms if answer.by_model else self._terms()).by
        self._meaning.setText(tr(_EXPLAINED[by]))

    def _reorder(self) -> None:
        """Add the other orders of the chosen sentence's words."""
        row = self.table.chosen[0]
        if not self.source.listed and row < self.table.sentences.rowCount():
            self.source.add_reorderings(self.table.sentences.index(row, 0).data() or "")

    def _clear(self) -> None:
        self.source.replace("")
        self.take_focus()

    def _cancel(self) -> None:
        self.channel.cancel()
        self._answered(Ranking(verdict=tr("Cancelled.")))

    def _failed(self, message: str) -> None:
        self._answered(Ranking(verdict=tr("Not ranked."), notes=[message]))

    def _ask_why(self, index: int, step: int) -> None:
        scores = self.table.sentences.ranking.by_model[0]
        self._reasoning.ask(lambda: [reason(scores, index, step)])

    def _export(self) -> None:
        ranking = self.table.sentences.ranking
        names = (loaded.entry.name for loaded in ranking.models)
        by_model = dict(zip(names, ranking.by_model, strict=True))
        terms = ranking.by_model[0].terms
        options = dict(asdict(terms.opening), stop=terms.stop, by=terms.by)
        record = record_of(ranking.models, "rank", options)
        if path := save_path(self, tr("Export the ranking"), "ranking", EXPORTS):
            self._writing.ask(lambda: saving(record(ranking_sheet(by_model)), path))

    def _saved(self, message: str) -> None:
        self.session.noticed.emit(message)
