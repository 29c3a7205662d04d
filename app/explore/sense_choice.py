"""A word, and one of its senses in WordNet."""

from collections.abc import Sequence

from PySide6.QtCore import QObject, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QComboBox, QSizePolicy, QStyle, QStyleOptionComboBox

from ...engine.base.translation import tr, tr_noop
from ...engine.meaning.synsets import Sense
from ..widgets.controls import field, labelled, row

PARTS = tr_noop("noun"), tr_noop("verb"), tr_noop("adjective"), tr_noop("adverb")
_LONGEST = 110  # characters of a definition in the list, which is as wide as its longest line


class Definitions(QComboBox):
    """WordNet's, in English. The one on show ends in an ellipsis where it lacks room."""

    def paintEvent(self, event: QPaintEvent) -> None:
        option, control = QStyleOptionComboBox(), QStyle.ComplexControl.CC_ComboBox
        self.initStyleOption(option)
        part = QStyle.SubControl.SC_ComboBoxEditField
        room = self.style().subControlRect(control, option, part, self).width()
        elide = Qt.TextElideMode.ElideRight
        option.currentText = self.fontMetrics().elidedText(self.currentText(), elide, room)
        with QPainter(self) as painter:
            self.style().drawComplexControl(control, option, painter, self)
            self.style().drawControl(QStyle.ControlElement.CE_ComboBoxLabel, option, painter, self)


class SenseChoice(QObject):
    typed = Signal()
    chosen = Signal()

    def __init__(self, parent: QObject, word: str) -> None:
        super().__init__(parent)
        self.word = field(tr("Word"), text=word)
        self.word.setMaxLength(80)
        self.parts = QComboBox(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.parts.setAccessibleName(tr("Part of speech"))
        self.senses = Definitions()
        self.senses.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.number: int | None = None  # of the synset; None stands for the word's commonest
        self.row = row(labelled(tr("&Word"), self.word))
        self.row.addWidget(self.word, 1)
        self.row.addWidget(self.parts)
        self.row.addWidget(labelled(tr("Se&nse"), self.senses))
        self.row.addWidget(self.senses, 3)
        self.word.textChanged.connect(self._word_changed)
        self.parts.activated.connect(lambda: self._choose(self.parts.currentData()))
        self.senses.activated.connect(lambda: self._choose(self.senses.currentData()))

    def go_to(self, word: str, number: int) -> None:
        self.word.setText(word)
        self._choose(number)

    def show_senses(self, senses: Sequence[Sense], current: Sense) -> None:
        by_part: dict[int, list[Sense]] = {}
        for sense in senses:
            by_part.setdefault(sense.synset.part, []).append(sense)
        self.parts.clear()
        for part, group in by_part.items():
            self.parts.addItem(f"{tr(PARTS[part])} ({len(group)})", group[0].synset.number)
        self.parts.setCurrentIndex(list(by_part).index(current.synset.part))
        self.senses.clear()
        group = by_part[current.synset.part]
        for place, sense in enumerate(group, 1):
            lemma = f"{sense.lemma}: " if sense.lemma != group[0].lemma else ""
            text = f"{place}. {lemma}{sense.synset.definition}"
            shown = text if len(text) <= _LONGEST else text[:_LONGEST] + "…"
            self.senses.addItem(shown, sense.synset.number)
        self.senses.setCurrentIndex(group.index(current))

    def _word_changed(self) -> None:
        self.number = None
        self.typed.emit()

    def _choose(self, number: int) -> None:
        self.number = number
        self.chosen.emit()
