"""The dialog that tabulates the surprisal of each word of the page's sentences."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import partial
from operator import itemgetter

from PySide6.QtWidgets import QCheckBox, QComboBox, QWidget

from ...engine.base.progress import Progress
from ...engine.base.translation import tr, tr_n
from ...engine.ranking.alike import alike
from ...engine.ranking.grouping import MixedGroupError
from ...engine.ranking.lists import SentenceList
from ...engine.ranking.rank import RankOptions
from ...engine.ranking.sheet import Sheet
from ...engine.ranking.surprisal import Detail, passages, surprisal_in_slices
from ..core.active_model import ActiveModel, Loaded
from ..widgets.controls import labelled, row
from .experiment import SLICE, Experiment, Results, answer_to, blind_spots, by_each, record_of
from .ranking import Ranking


@dataclass(frozen=True)
class _Grouping:
    group: tuple[str, ...] = ()
    across: tuple[str, ...] = ()


@dataclass(frozen=True)
class _Mixed:
    """A column that changes within a group, which the user must explain."""

    question: str
    column: str


class SurprisalDialog(Experiment):
    file_name = "surprisal"

    def __init__(
        self, parent: QWidget, active: ActiveModel, ranking: Ranking, listed: SentenceList
    ) -> None:
        about = tr(
            "Surprisal is −log₂ of a word’s chance after the words before it, in bits. There is a "
            "column for each model on show, and an export also keeps the columns of an opened "
            "table."
        )
        about += " " + tr(
            "Entropy is how open the choice was, and rank 1 is the model’s first guess."
        )
        super().__init__(parent, active, tr("Surprisal of each word"), about)
        self._ranking, self._listed, self._grouping = ranking, listed, _Grouping()
        self.entropy, self.rank = QCheckBox(tr("&Entropy")), QCheckBox(tr("&Rank"))
        self.tokens = QCheckBox(tr("A row for each t&oken"))
        self.punctuation = QCheckBox(tr("Count &punctuation"))
        self.punctuation.setChecked(True)
        checks = self.entropy, self.rank, self.tokens, self.punctuation
        for check in checks:
            check.toggled.connect(self._score)
        self.group = QComboBox()
        self.group.addItem(tr("each row by itself"))
        for at, name in enumerate(listed.sheet.columns):
            if listed.sheet.texts(at) != listed.sentences:
                self.group.addItem(tr("the rows of one “{column}”", column=name[:30]), name)
        self.group.activated.connect(self._regroup)
        grouping = labelled(tr("Read &as one text"), self.group), self.group
        self.hold(row(*checks, None), row(*grouping, None))
        for control in grouping:
            control.setVisible(self.group.count() > 1)
        self._score()

    def take(self, step: object) -> None:
        if not isinstance(step, _Mixed):
            super().take(step)
            return
        self._failed(step.question)
        old = self._grouping
        answers = {
            tr("A new text begins there"): replace(old, group=(*old.group, step.column)),
            tr("The text goes on"): replace(old, across=(*old.across, step.column)),
        }
        if chosen := answer_to(self, step.question, answers):
            self._grouping = chosen
            self._score()

    def _regroup(self) -> None:
        column = self.group.currentData()
        self._grouping = _Grouping((column,) if column else ())
        self._score()

    def _score(self) -> None:
        checks = self.entropy, self.rank, self.tokens, self.punctuation
        detail = Detail(*(check.isChecked() for check in checks))
        self.run(partial(_surprisal, self._ranking, self._listed, self._grouping, detail))


def _surprisal(
    ranking: Ranking, listed: SentenceList, grouping: _Grouping, detail: Detail
) -> Iterator[Progress | Results | _Mixed]:
    """Make the table. The ranking has the numbers already, if it is of the same texts."""
    try:
        read = passages(listed, grouping.group, grouping.across)
    except MixedGroupError as unclear:
        yield _Mixed(unclear.question, unclear.column)
        return
    models = ranking.models[:1] if detail.tokens else ranking.models
    terms = RankOptions(ranking.by_model[0].terms.opening, stop=False)
    if ranking.by_model[0].texts == listed.sentences and not grouping.group:
        ranked = zip(models, ranking.by_model, strict=False)
        by_model = {loaded.entry.name: scores.without_stops() for loaded, scores in ranked}
    else:
        by_model = yield from by_each(
            models, lambda scoring: scoring.score_passages(read, terms, SLICE)
        )
    for step in surprisal_in_slices(listed.sheet.columns, read, by_model, detail):
        if isinstance(step, Progress):
            yield step
            continue
        count = len(step.rows)
        if detail.tokens:
            summary = tr_n("{n:,} token, one on each row", "{n:,} tokens, one on each row", count)
        else:
            summary = tr_n("{n:,} word, one on each row", "{n:,} words, one on each row", count)
        notes = blind_spots(models, (alike(each.model, each.texts) for each in by_model.values()))
        options = asdict(grouping) | asdict(terms.opening) | {"stop": False} | asdict(detail)
        shown = _for_reading(step, len(listed.sheet.columns), models, detail)
        yield Results(summary, shown, step, notes, record_of(models, "surprisal", options))


def _for_reading(sheet: Sheet, inputs: int, models: Sequence[Loaded], detail: Detail) -> Sheet:
    """Keep the words and their numbers alone, under plain headings."""
    headings = [tr("Sentence"), tr("Position"), tr("Word"), *[tr("Token")] * detail.tokens]
    for title in (loaded.entry.title for loaded in models):
        headings.append(title)
        headings += [tr("Entropy, {title}", title=title)] * detail.entropy
        headings += [tr("Rank, {title}", title=title)] * detail.rank
    added = enumerate(sheet.columns[inputs:], inputs)
    kept = itemgetter(*(place for place, name in added if not name.startswith("unknown_")))
    return Sheet(headings, list(map(kept, sheet.rows)))
