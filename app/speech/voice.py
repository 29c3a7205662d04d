"""Speech, one text at a time, from a recording, a natural voice or the system's."""

import sys
from collections.abc import Callable, Mapping
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from ...engine.base.progress import Report
from ...engine.base.translation import tr, tr_noop
from ...engine.speech import voices
from ...engine.speech.respelling import Respelt, respell
from ...engine.speech.voices import NaturalVoice
from ..access.alarm import Alarm
from ..core.job import Job
from ..core.settings_file import SettingsFile
from .natural_speaker import NaturalSpeaker, explaining_missing_package
from .recording_speaker import Reader, RecordingSpeaker
from .siren import Siren
from .speaker import Speaker

NO_VOICE = tr_noop("There is no voice yet. Download one under Read ▸ Voice, or More ▸ Voice.")
_ON_LINUX = sys.platform == "linux"


class Voice(QObject):
    warned = Signal(str)
    changed = Signal()  # `is_speaking` has changed
    listed = Signal()  # the voices that there are have changed
    said = Signal(str)  # something that Repeat may say again
    stopped = Signal()  # by the user
    # About the text in hand:
    reached = Signal(int)  # the index of a word's first character
    finished = Signal()
    interrupted = Signal()  # by other speech, by Stop, or by a failure

    def __init__(self, settings: SettingsFile) -> None:
        super().__init__()
        self.settings = settings
        self.recording_of: Callable[[str], Reader | None] = lambda _: None
        self._system: Speaker | None = None
        self._active: Speaker | RecordingSpeaker | None = None
        self._saying = Respelt("")
        self.alarm = Alarm(self)
        Siren(self.alarm, settings).failed.connect(self.warned)
        self.downloading = Job(self)
        self.downloading.failed.connect(self.warned)

    @property
    def is_speaking(self) -> bool:
        return self._active is not None

    @property
    def natural(self) -> NaturalVoice | None:
        """The chosen natural voice, if it is on this machine."""
        return voices.find(self.settings.values.voice)

    @property
    def is_missing(self) -> bool:
        """True if there is no voice at all. Windows and macOS always have one."""
        return _ON_LINUX and self.speaker() is None

    def system(self) -> Speaker | None:
        if self._system is None and (speaker := open_engine()):
            self._system = self._listened_to(speaker)
        return self._system

    def speaker(self) -> Speaker | None:
        return self._natural_speaker if self.natural else self.system()

    def prepare(self) -> None:
        """Warm up the voice in use, but not Qt's engine, which opens on the window's thread."""
        if (self.natural or _ON_LINUX) and (speaker := self.speaker()):
            speaker.prepare(self.settings.values)

    def say(self, text: str, remember: bool = True) -> None:
        """Speak `text`, interrupting whatever is being said. With no voice, warn instead.

        What is remembered is the user's own message, so a recording of it is played instead. The
        rest, such as the echo of a word, is for the user's ear, and must not be taken for theirs.
        """
        if not text.strip():
            return
        if remember:
            self.said.emit(text)
        if remember and (read := self.recording_of(text)):
            self.play_recording(read, text)
        else:
            self._say(text, self.settings.values.name_sounds)

    def play_recording(self, read: Reader, text: str = "") -> None:
        """Play a sound file's bytes. If that fails, warn, and speak `text` instead."""
        self.cancel()
        self._set_active(self._recording_speaker)
        self._recording_speaker.play(read, text, self.settings.values)

    def say_respelt(self, sounds: str) -> None:
        """Speak a respelling, such as “shi-VAWN”, as it would sound for a name."""
        self._say(sounds, {sounds: sounds})

    def save(self, text: str, path: Path) -> None:
        """Write `text` to a WAV file in the natural voice. `warned` tells how it went."""
        speaker, values = self._natural_speaker, self.settings.values
        speaker.save(respell(text, values.name_sounds, speaker.respelling).text, values, path)

    def stop(self) -> None:
        """End all speech and the alarm, as the user's Stop does."""
        self.alarm.stop()
        self.stopped.emit()
        self.cancel()

    def cancel(self) -> None:
        if active := self._active:
            active.cancel()
            self._set_active(None)
            self.interrupted.emit()

    def close(self, patience_ms: int) -> bool:
        """Stop for good. Return True if its threads, if it has any, ended in time."""
        self.stop()
        threads = [each.worker for each in self.findChildren(NaturalSpeaker)]
        threads += [each.worker for each in self.findChildren(RecordingSpeaker)]
        return False not in [thread.stop(patience_ms) for thread in threads]

    def download(self, voice: NaturalVoice) -> None:
        title = tr("Downloading {name}", name=voice.title)
        self.downloading.run(title, partial(_download, voice.key), self._adopt)

    def add(self, folder: Path) -> None:
        """Add the Piper voice in a folder, and use it."""
        self.downloading.run(tr("Trying the voice"), partial(_add, folder), self._adopt)

    def remove(self, voice: NaturalVoice) -> None:
        if voice == self.natural:
            self.cancel()
            self._natural_speaker.unload()
            self.settings.change(voice="")
        voice.remove()
        self.listed.emit()

    @cached_property
    def _natural_speaker(self) -> NaturalSpeaker:
        speaker = NaturalSpeaker(self)
        speaker.saved.connect(self._report_saved)
        speaker.not_saved.connect(self.warned)
        self._listened_to(speaker)
        return speaker

    @cached_property
    def _recording_speaker(self) -> RecordingSpeaker:
        speaker = RecordingSpeaker(self)
        speaker.finished.connect(self._finish)
        speaker.failed.connect(self._say_instead)
        return speaker

    def _say_instead(self, reason: str, text: str) -> None:
        self._active = None  # the message goes on, so it is not interrupted
        self.warned.emit(tr("The recording could not be played. {reason}", reason=reason))
        if text:
            self._say(text, self.settings.values.name_sounds)
        if not self._active:
            self.changed.emit()
            self.interrupted.emit()

    def _speaker_of(self, text: str) -> Speaker | None:
        """Choose a speaker for `text`. The natural voices read only the Latin alphabet."""
        from ...engine.speech.spoken_form import is_in_latin_script

        speaker = self.speaker() if is_in_latin_script(text) else self.system()
        if not speaker and self.natural:
            self.warned.emit(tr("The natural voices speak only English, and there is no other."))
        elif not speaker:
            self.warned.emit(tr(NO_VOICE))
        return speaker

    def _say(self, text: str, name_sounds: Mapping[str, str]) -> None:
        self.cancel()
        if speaker := self._speaker_of(text):
            self._saying = respell(text, name_sounds, speaker.respelling)
            self._set_active(speaker)
            speaker.speak(self._saying.text, self.settings.values)

    def _listened_to(self, speaker: Speaker) -> Speaker:
        speaker.reached.connect(self._reach)
        speaker.finished.connect(self._finish)
        speaker.interrupted.connect(self.cancel)
        speaker.failed.connect(self._fail)
        speaker.listed.connect(self.listed)
        return speaker

    def _set_active(self, active: Speaker | RecordingSpeaker | None) -> None:
        self._active = active
        self.changed.emit()

    def _reach(self, index: int) -> None:
        self.reached.emit(self._saying.written_index(index))

    def _finish(self) -> None:
        self._set_active(None)
        self.finished.emit()

    def _fail(self, message: str) -> None:
        self.cancel()
        self.warned.emit(message)

    def _report_saved(self, path: Path) -> None:
        self.warned.emit(tr("The sound was saved as {name}.", name=path.name))

    def _adopt(self, key: str) -> None:
        self.settings.change(voice=key, voice_speaker=0, voice_offered=True)
        self.prepare()
        self.listed.emit()


def open_engine() -> Speaker | None:
    """Open the system's speech engine, if any. It is imported late, for a quick start."""
    if _ON_LINUX:
        from . import speech_dispatcher

        return speech_dispatcher.SpeechDispatcher() if speech_dispatcher.is_installed() else None
    try:
        from .qt_speaker import first_that_works
    except ImportError:  # at a first start from a clone, Qt's speech is still being installed
        return None
    return first_that_works()


def _download(key: str, report: Report) -> str:
    with explaining_missing_package():
        from ...engine.speech import download, synthesizer  # noqa: F401  # no use without it
    return download.download(key, report)


def _add(folder: Path, report: Report) -> str:
    with explaining_missing_package():
        from ...engine.speech.own_voice import add_voice
    return add_voice(folder, report)
