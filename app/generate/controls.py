"""The controls for sampling: temperature, top-k, top-p, length and seed."""

import random

from PySide6.QtWidgets import QCheckBox, QDoubleSpinBox, QSpinBox, QWidget

from ...engine.base.translation import tr
from ...engine.models.sampling import LONGEST_SAMPLE, Sampling
from ..core.settings_file import SettingsFile
from ..widgets.controls import column, labelled, row

_SEEDS = 1_000_000


class Controls(QWidget):
    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self._settings = settings
        self.temperature = QDoubleSpinBox(maximum=3, singleStep=0.1, decimals=1)
        self.temperature.setValue(settings.values.temperature)
        self.top_k = QSpinBox(maximum=10_000, singleStep=5)
        self.top_k.setSpecialValueText(tr("All"))
        self.top_p = QDoubleSpinBox(minimum=0.05, maximum=1, singleStep=0.05, value=1)
        self.greedy = QCheckBox(tr("Greed&y"))
        self.length = QSpinBox(
            minimum=1, maximum=LONGEST_SAMPLE, singleStep=10, suffix=tr(" words")
        )
        self.length.setValue(min(settings.values.length, LONGEST_SAMPLE))
        self.one_sentence = QCheckBox(tr("One se&ntence"))
        self.samples = QSpinBox(minimum=1, maximum=6)
        self.seed = QSpinBox(maximum=_SEEDS, value=1)
        self.new_seed = QCheckBox(tr("Ne&w seed each time"))
        self.new_seed.setChecked(True)
        self.greedy.setToolTip(tr("Always take the likeliest word"))
        self.one_sentence.setToolTip(tr("Stop at the end of the sentence"))
        self.temperature.setToolTip(tr("Lower is safer; above 1 it grows wild"))
        self.top_k.setToolTip(tr("Draw only from this many of the likeliest words"))
        self.top_p.setToolTip(tr("Draw only from the likeliest words that make up this much"))

        def named(text: str, control: QWidget) -> tuple[QWidget, QWidget]:
            return labelled(text, control), control

        drawing = row(
            *named(tr("Temperat&ure"), self.temperature),
            *named(tr("Top-&k"), self.top_k),
            *named(tr("T&op-p"), self.top_p),
            self.greedy,
            self.one_sentence,
            None,
        )
        amount = row(
            *named(tr("&Length"), self.length),
            *named(tr("&Samples"), self.samples),
            *named(tr("See&d"), self.seed),
            self.new_seed,
            None,
        )
        self.setLayout(column(drawing, amount))
        self.seed.lineEdit().textEdited.connect(lambda: self.new_seed.setChecked(False))
        for control in self.temperature, self.top_k, self.top_p:
            self.greedy.toggled.connect(control.setDisabled)

    def roll(self) -> None:
        """Draw a new seed if one is wanted, and save the temperature and the length."""
        if self.new_seed.isChecked():
            self.seed.setValue(random.randrange(_SEEDS))
        self._settings.change(temperature=self.temperature.value(), length=self.length.value())

    def sampling(self) -> Sampling:
        return Sampling(
            0 if self.greedy.isChecked() else self.temperature.value(),
            self.length.value(),
            self.seed.value(),
            self.top_k.value(),
            self.top_p.value(),
            self.one_sentence.isChecked(),
        )
