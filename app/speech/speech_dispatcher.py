"""The system's voices on Linux. A mark before each word tells when it is reached."""

import html
import re
from functools import partial
from typing import NamedTuple

from ...engine.base.translation import tr
from ..core.settings import Settings
from .speaker import Speaker
from .ssip import Connection, Reply

_MARK, _END, _CANCELLED = "700", "702", "703"
_SETUP = "CLIENT_NAME user:foreword:main", "NOTIFICATION all on", "SSML_MODE on", "PRIORITY message"
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")


class _Voice(NamedTuple):  # there are thousands, and a dataclass is slower to make
    name: str
    language: str
    module: str


class SpeechDispatcher(Speaker):
    def __init__(self) -> None:
        super().__init__()
        self._speech = Connection(self)
        self._speech.notified.connect(self._follow)
        self._speech.lost.connect(self._fail)
        self._listing = Connection(self)  # another, since listing changes the module in use
        self._listing.lost.connect(self._end_listing)
        self._voices: dict[str, _Voice] = {}
        self._is_listed = False
        self._in_use: _Voice | None = None
        self._saying: tuple[str, Settings] | None = None
        self._is_sent = False
        self._message = ""  # the server's id for it

    def prepare(self, values: Settings) -> None:
        if values.voice:
            self._list()
        elif not self._speech.is_open:
            self._open(None)

    def speak(self, text: str, values: Settings) -> None:
        self.cancel()
        self._saying = text, values
        if values.voice and not self._is_listed:
            self._list()
        else:
            self._send()

    def cancel(self) -> None:
        if self._is_sent and self._speech.is_open:
            self._speech.send("CANCEL self")
        self._saying, self._is_sent, self._message = None, False, ""

    def names(self) -> list[str]:
        """eSpeak has a hundred variants, "German+Andy", of each of its hundred languages."""
        self._list()
        voices = self._voices.values()
        return sorted(v.name for v in voices if "+" not in v.name or v.language.lower() == "en-us")

    def _open(self, voice: _Voice | None) -> None:
        """Afresh, as no command goes back to the user's default voice."""
        self._speech.close()
        self._in_use = voice
        for setting in *_SETUP, *([f"OUTPUT_MODULE {voice.module}"] if voice else []):
            self._speech.send(f"SET self {setting}")

    def _send(self) -> None:
        if not (saying := self._saying) or self._is_sent:
            return
        text, values = saying
        voice = self._voices.get(values.voice)
        if voice != self._in_use or not self._speech.is_open:
            self._open(voice)
        self._speech.send(f"SET self RATE {10 * values.speech_rate}")
        self._speech.send(f"SET self LANGUAGE {voice.language if voice else values.language}")
        if voice:
            self._speech.send(f"SET self OUTPUT_MODULE {voice.module}")
            self._speech.send(f"SET self SYNTHESIS_VOICE {voice.name}")
        self._speech.send("SPEAK")
        self._speech.send(f"{marked(text)}\r\n.", partial(self._number, saying))
        self._is_sent = True

    def _number(self, saying: object, reply: Reply) -> None:
        if saying is self._saying and reply.values:
            self._message = reply.values[0]
        elif saying is self._saying:
            self._fail()

    def _follow(self, event: Reply) -> None:
        if event.values[:1] != [self._message]:
            return
        if event.code == _MARK and event.values[-1].isdecimal():
            self.reached.emit(int(event.values[-1]))
        elif event.code in (_END, _CANCELLED):
            self._saying, self._is_sent = None, False
            (self.finished if event.code == _END else self.interrupted).emit()

    def _fail(self) -> None:
        if self._saying:
            self.cancel()
            self.failed.emit(tr("The system’s voice failed. Check the sound, or choose another."))

    def _list(self) -> None:
        if not self._is_listed and not self._listing.is_open:
            self._listing.send("LIST OUTPUT_MODULES", lambda reply: self._list_next(reply.values))

    def _list_next(self, modules: list[str]) -> None:
        def add(reply: Reply) -> None:
            for name, language, *_ in (f"{line}\t".split("\t") for line in reply.values):
                self._voices.setdefault(name, _Voice(name, language, modules[0]))
            self._list_next(modules[1:])

        if not modules:
            self._end_listing()
        elif modules[0] == "dummy":  # which only says that there is no voice
            self._list_next(modules[1:])
        else:
            self._listing.send(f"SET self OUTPUT_MODULE {modules[0]}")
            self._listing.send("LIST SYNTHESIS_VOICES", add)

    def _end_listing(self) -> None:
        self._is_listed = True
        if not self._speech.is_open and self._voices:
            self._open(None)  # the server leaves when it has no client
        self._listing.close()
        self.listed.emit()
        self._send()


def marked(text: str) -> str:
    """As one line of SSML.

    >>> marked("R&D now")
    '<speak><mark name="0"/>R&amp;D <mark name="4"/>now</speak>'
    """
    words = re.finditer(r"\S+", _CONTROL.sub(" ", text))
    body = " ".join(f'<mark name="{w.start()}"/>{html.escape(w[0], quote=False)}' for w in words)
    return f"<speak>{body}</speak>"
