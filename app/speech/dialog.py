"""The Voice dialog (which voice, how it sounds, where it plays), and Talk's offer of it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import (
    QButtonGroup,
    QComboBox,
    QDialog,
    QGridLayout,
    QRadioButton,
    QSpinBox,
    QTabWidget,
    QWidget,
)

from ...engine import ForewordError
from ...engine.base.progress import Progress, file_size
from ...engine.base.translation import tr
from ...engine.speech.voices import OWN, VOICES, NaturalVoice, own_voices
from ..core.settings import SPEECH_RATES, VOLUMES
from ..widgets import theme
from ..widgets.banner import Notice
from ..widgets.controls import Hint, Label, ask, button, careful, column, row
from ..widgets.dialog import dialog_column, form
from ..widgets.file_dialogs import folder_path, save_path
from ..widgets.job_progress import JobProgress
from ..widgets.offering import Offering
from .names import PronunciationEditor
from .player import output_devices
from .voice import NO_VOICE, Voice

_NAME_LETTERS = 24  # that a list of voices or devices has room for


class VoiceDialog(QDialog):
    """The choice of voice. A change is instant, and a download outlasts the dialog."""

    def __init__(self, parent: QWidget, voice: Voice) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Voice"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._voice, self._settings = voice, voice.settings
        self.problem = Label(wrap=True)
        self.problem.setFont(theme.scaled(self.font(), 1, bold=True))
        self.problem.hide()
        self.progress = JobProgress(self._voice.downloading)
        self.names = PronunciationEditor(voice)
        self.tabs = QTabWidget(usesScrollButtons=False)
        self.tabs.tabBar().setAccessibleName(tr("Kinds of setting"))
        self.tabs.addTab(self._voice_tab(), tr("Voice"))
        self.tabs.addTab(self.names, tr("Names"))
        self.tabs.addTab(_licences(), tr("Licences"))
        self.trial = button(tr("Try the voice"), self._try)
        buttons = row(self.trial, None, button(tr("Close"), self.close))
        self.setLayout(dialog_column(self.tabs, self.progress, self.problem, buttons))
        self._voice.warned.connect(self.warn)
        self._voice.listed.connect(self._show_voices)
        self._voice.downloading.changed.connect(self._show_voices)
        self._show_voices()
        self._voice.prepare()

    def _voice_tab(self) -> QWidget:
        grid = QGridLayout()
        grid.setSpacing(theme.SPACING)
        grid.setColumnStretch(0, 1)
        self._group = QButtonGroup(self)
        self.choices = {
            "": QRadioButton(tr("A voice of the system")),
            OWN: QRadioButton(tr("A voice of my own")),
        }
        self.fetchers = {
            key: careful(button("", partial(self._get_or_remove, key))) for key in VOICES
        }
        # A disabled choice would be too faint to read, just when one must choose by it.
        self.absent = {key: Label(_of(voice, tr(voice.about))) for key, voice in VOICES.items()}
        for place, (key, voice) in enumerate(VOICES.items()):
            self.choices[key] = QRadioButton(_of(voice, tr(voice.about)))
            grid.addWidget(self.choices[key], place, 0)
            grid.addWidget(self.absent[key], place, 0)
            grid.addWidget(self.fetchers[key], place, 1)
        self.system = _list(tr("The system’s voices"))
        self.system.activated.connect(lambda: self._choose(""))
        self.own = _list(tr("My own voices"))
        self.own.activated.connect(lambda: self._choose(OWN))
        self.add_own = button(tr("Add a Piper voice…"), self._add_own)
        self.remove_own = button(tr("Remove"), self._remove_own)
        grid.addWidget(self.choices[""], len(VOICES), 0)
        grid.addWidget(self.system, len(VOICES), 1)
        grid.addWidget(self.choices[OWN], len(VOICES) + 1, 0)
        grid.addLayout(row(self.own, self.remove_own, self.add_own), len(VOICES) + 1, 1)
        for key, choice in self.choices.items():
            self._group.addButton(choice)
            choice.clicked.connect(partial(self._choose, key))

        change = self._settings.change
        self.speaker = _list(tr("Speaker"))
        self.speaker.activated.connect(lambda number: change(voice_speaker=number))
        self.rate = self._number("speech_rate", SPEECH_RATES)
        self.pitch = self._number("speech_pitch", SPEECH_RATES)
        self.volume = self._number("speech_volume", VOLUMES)
        self.device = _list(tr("Play on"))
        self.device.activated.connect(lambda: change(sound_device=self.device.currentData()))
        self._list_devices()
        self._device_note = Hint(tr("The system’s voices always play on its usual device."))
        about = Hint(
            tr(
                "The natural voices speak English. Each is downloaded once, from the Hugging Face "
                "hub, and then works offline: nothing that you say leaves this machine."
            )
        )
        rows = self._rows = form(
            (tr("Speaker"), self.speaker),
            (tr("Volume (%)"), self.volume),
            (tr("Rate (0 is normal)"), self.rate),
            (tr("Pitch (0 is normal)"), self.pitch),
            (tr("Play on"), self.device),
        )
        tab = QWidget()
        tab.setLayout(column(about, grid, rows, self._device_note, None, margin=theme.MARGIN))
        return tab

    def _number(self, setting: str, span: tuple[int, int, int]) -> QSpinBox:
        box = QSpinBox(minimum=span[0], maximum=span[1], singleStep=span[2])
        box.setValue(getattr(self._settings.values, setting))
        box.valueChanged.connect(lambda value: self._settings.change(**{setting: value}))
        return box

    def _list_devices(self) -> None:
        self.device.addItem(tr("The usual device"), "")
        try:
            for key, device in output_devices().items():
                if key:
                    self.device.addItem(device.description(), key)
        except ForewordError as error:
            self.warn(str(error))
        chosen = self._settings.values.sound_device
        if self.device.findData(chosen) < 0:
            self.device.addItem(tr("A device that is not plugged in"), chosen)
        self.device.setCurrentIndex(self.device.findData(chosen))

    def _show_voices(self) -> None:
        system = self._voice.system()
        for key, voice in VOICES.items():
            size = file_size(voice.network.size)
            action = tr("Remove") if voice.is_downloaded else tr("Download {size}", size=size)
            self.fetchers[key].setText(action)
            self.fetchers[key].setAccessibleName(_of(voice, action))
            self.fetchers[key].setEnabled(not self._voice.downloading.busy)
            self.choices[key].setVisible(voice.is_downloaded)
            self.absent[key].setVisible(not voice.is_downloaded)
        self.system.clear()
        self.system.addItem(
            tr("The usual one", "a voice") if system else tr("None is installed"), ""
        )
        for name in system.names() if system else []:
            self.system.addItem(name, name)
        self.system.setCurrentIndex(max(0, self.system.findData(self._settings.values.voice)))
        for control in self.system, self.choices[""]:
            control.setEnabled(system is not None)
        self._show_own()
        self._show_chosen()

    def _show_own(self) -> None:
        self.own.clear()
        for key, voice in own_voices().items():
            self.own.addItem(voice.title, key)
        self.own.setCurrentIndex(max(0, self.own.findData(self._settings.values.voice)))
        for control in self.own, self.remove_own:
            control.setVisible(self.own.count() > 0)
        self.choices[OWN].setEnabled(self.own.count() > 0)
        self.add_own.setEnabled(not self._voice.downloading.busy)

    def _show_chosen(self) -> None:
        """Mark the voice in use, and show only the controls that it has."""
        natural = self._voice.natural
        key = natural.key if natural else ""
        self.choices[key if key in self.choices else OWN].setChecked(True)
        self.speaker.clear()
        self.speaker.addItems(natural.speakers if natural else [])
        self.speaker.setCurrentIndex(self._settings.values.voice_speaker)
        self._rows.setRowVisible(self.speaker, self.speaker.count() > 1)
        self._rows.setRowVisible(self.pitch, not natural)
        self._device_note.setVisible(not natural)

    def _choose(self, choice: str) -> None:
        listed = {"": self.system, OWN: self.own}.get(choice)
        if (key := listed.currentData() if listed else choice) != self._settings.values.voice:
            self._settings.change(voice=key, voice_speaker=0)
        self._show_chosen()
        self._voice.prepare()

    def _add_own(self) -> None:
        self.problem.hide()
        if folder := folder_path(self, tr("The folder of a Piper voice")):
            self._voice.add(folder)

    def _remove_own(self) -> None:
        if voice := own_voices().get(self.own.currentData()):
            question = tr(
                "Remove {name}? You can get it back only from its folder, or from a backup.",
                name=voice.title,
            )
            if ask(self, question, tr("Remove"), careful=True):
                self._voice.remove(voice)

    def _get_or_remove(self, key: str) -> None:
        voice = VOICES[key]
        self.problem.hide()
        if not voice.is_downloaded:
            self._voice.download(voice)
        elif self._may_remove(voice):
            self._voice.remove(voice)
        self._show_voices()

    def _may_remove(self, voice: NaturalVoice) -> bool:
        question = tr("Remove {name}? It can be downloaded again.", name=voice.title)
        return bool(ask(self, question, tr("Remove"), careful=True))

    def _try(self) -> None:
        self.problem.hide()
        sample = "This is my voice." if self._voice.natural else tr("This is my voice.")
        self._voice.say(sample, remember=False)

    def warn(self, message: str) -> None:
        self.problem.setText(message)
        self.problem.show()


class VoiceOffer(Offering):
    """The offer of a natural voice. It also says when there is no voice, or the chosen one is
    gone, for as long as that is so."""

    def __init__(self, voice: Voice) -> None:
        super().__init__(voice.settings, "voice_offered")
        self._voice = voice
        self._is_watching = False
        self.choose = self.add_button(tr("Choose a voice…"), self._open)
        self.decline = self.add_button(tr("No thanks"), self._decline)

    def watch(self) -> None:
        """Start the voice, and show the offer whenever it is due. Call it when Talk is shown."""
        voice = self._voice
        if not self._is_watching:
            self._is_watching = True
            self._settings.changed.connect(self._refresh)
            voice.listed.connect(self._refresh)
            voice.warned.connect(self._withdraw_notice)
            voice.downloading.changed.connect(self._refresh)
            voice.downloading.progressed.connect(self._show_progress)
        voice.prepare()
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_watching:
            return
        values, voice = self._settings.values, self._voice
        is_mute = voice.is_missing
        size = file_size(min(each.network.size for each in VOICES.values()))
        if is_mute:
            text = tr("This computer has no voice yet. A natural one is {size}.", size=size)
        else:
            text = tr("A natural voice that works offline is a download of {size}.", size=size)
        self.label.setText(text)
        self.decline.setVisible(not is_mute)
        is_lost = values.voice in VOICES  # as when the settings came from another machine
        self._is_wanted = values.language == "en" and not voice.natural
        is_due = (is_lost and not voice.natural) or (self._is_wanted and not self.is_spent)
        self.setVisible(is_mute or (is_due and not self._must_wait))
        self._withdraw_notice()

    def _withdraw_notice(self) -> None:
        """Take back the notice that there is no voice, if this strip says so or it is untrue."""
        for notice in self.window().findChildren(Notice):
            if tr(NO_VOICE) in notice.label.text() and (self.isVisible() or self._voice.speaker()):
                notice.withdraw(tr(NO_VOICE))

    def _show_progress(self, progress: Progress) -> None:
        if progress.total:
            share = progress.done / progress.total
            self.label.setText(tr("Downloading the voice: {share:.0%}", share=share))

    def _open(self) -> None:
        VoiceDialog(self.window(), self._voice).open()

    def _decline(self) -> None:
        chosen = self._settings.values.voice
        self._settings.change(voice="" if chosen in VOICES else chosen)
        self.settle()


def save_speech(parent: QWidget, voice: Voice, text: str) -> None:
    if not text.strip():
        voice.warned.emit(tr("Write something first, and then save it as sound."))
    elif not voice.natural:
        dialog = VoiceDialog(parent, voice)
        dialog.warn(tr("Only a natural voice can be saved as sound. Choose one first."))
        dialog.open()
    elif path := save_path(parent, tr("Save as sound"), f"{tr('speech')}.wav", "WAV (*.wav)"):
        voice.save(text, path)


def _of(voice: NaturalVoice, about: str) -> str:
    return tr("{name}: {about}", name=voice.title, about=about)


def _list(name: str) -> QComboBox:
    box = QComboBox(minimumContentsLength=_NAME_LETTERS)
    box.setSizeAdjustPolicy(box.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
    box.setAccessibleName(name)
    return box


def _licences() -> QWidget:
    lines = [
        tr(
            "{name}: the Piper voice {key}, MIT licence. It was trained on recordings in the "
            "public domain, from {source}.",
            name=voice.title,
            key=voice.key,
            source=voice.recordings,
        )
        for voice in VOICES.values()
    ]
    lines += [
        tr(
            "How words sound comes from misaki (Apache 2.0) and the CMU Pronouncing Dictionary "
            "(BSD). The voices run on ONNX Runtime (MIT), and play through Qt (LGPL)."
        ),
        tr(
            "The Piper program and eSpeak NG, which are under the GPL, are not part of Foreword. "
            "The system’s voices are separate programs, under their own licences."
        ),
    ]
    tab = QWidget()
    tab.setLayout(column(*(Label(line, wrap=True) for line in lines), None, margin=theme.MARGIN))
    return tab
