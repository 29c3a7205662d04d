"""The strip on Talk that leads to a natural voice."""

from PySide6.QtCore import Qt

from ...engine.base.progress import Progress, file_size
from ...engine.base.translation import tr
from ...engine.speech.voices import VOICES
from ..session import Session
from ..widgets.banner import Offering
from .dialog import VoiceDialog


class VoiceOffer(Offering):
    """With a system voice, it is offered until it is declined. With no voice, it stays."""

    def __init__(self, session: Session) -> None:
        super().__init__()
        self._session = session
        self._is_watching = False
        self.choose = self.add_button(tr("Choose a voice…"), self._open)
        self.decline = self.add_button(tr("No thanks"), self._decline)

    def watch(self) -> None:
        """For when its page is shown, since it starts the voice."""
        voice = self._session.voice
        if not self._is_watching:
            self._is_watching = True
            self._session.settings.changed.connect(self._refresh)
            voice.listed.connect(self._refresh)
            voice.downloading.ended.connect(self._refresh, Qt.ConnectionType.QueuedConnection)
            voice.downloading.progressed.connect(self._show_progress)
        voice.prepare()
        self._refresh()

    def _refresh(self) -> None:
        if not self._is_watching:
            return
        values, voice = self._session.values, self._session.voice
        is_mute = voice.is_missing
        size = file_size(min(each.network.size for each in VOICES.values()))
        if is_mute:
            text = tr("This computer has no voice yet. A natural one is {size}.", size=size)
        else:
            text = tr("A natural voice that works offline is a download of {size}.", size=size)
        self.label.setText(text)
        self.decline.setVisible(not is_mute)
        is_lost = values.voice in VOICES  # as when the settings came from another machine
        is_new = values.language == "en" and not values.voice_offered
        is_due = not voice.natural and (is_lost or is_new)
        self.setVisible(is_mute or (is_due and not self._must_wait))

    def _show_progress(self, progress: Progress) -> None:
        share = progress.done / progress.total if progress.total else 1
        self.label.setText(tr("Downloading the voice: {share:.0%}", share=share))

    def _open(self) -> None:
        VoiceDialog(self.window(), self._session).open()

    def _decline(self) -> None:
        chosen = self._session.values.voice
        self._session.settings.change(voice_offered=True, voice="" if chosen in VOICES else chosen)
