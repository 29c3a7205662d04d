"""From Speak to the first sound, as recorded from a null device. It needs pulseaudio and parec.

python -m benchmarks.speech [--peer] [--sentences N] [VOICE ...]

The peer is the Piper program (`pip install piper-tts`), already loaded, and paplay. Both are timed
to the first audible sample, so the silence with which a voice begins is included.
"""

import argparse
import os
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtWidgets import QApplication

from benchmarks.measuring import show
from benchmarks.piper_peer import Piper
from foreword.app.session import Session
from foreword.app.shell.coordinator import WindowCoordinator
from foreword.engine.speech.download import download
from foreword.engine.speech.voices import VOICES
from tests.sound_server import Recorder, sound_server

SENTENCES = (
    "I would like a cup of tea, please.",
    "Can you open the window?",
    "That is not what I meant.",
    "How was your weekend?",
    "Please call my daughter.",
)
REST_SECONDS = 2.5  # longer than the sound device stays open, as in a conversation
TICK_MS = 5


def run_until(done: Callable[[], bool]) -> float:
    """The longest stall of the window's thread meanwhile, in seconds."""
    loop, timer, ticks = QEventLoop(), QTimer(interval=TICK_MS), [time.time()]
    timer.timeout.connect(lambda: loop.quit() if done() else ticks.append(time.time()))
    timer.start()
    loop.exec()
    timer.stop()
    return max(
        later - earlier for earlier, later in zip(ticks, [*ticks[1:], time.time()], strict=True)
    )


def measure(
    name: str, count: int, speak: Callable[[str], object], is_speaking: Callable[[], bool]
) -> None:
    """The first sentence also loads the voice."""
    delays, stalls = [], []
    for sentence in SENTENCES[0], *SENTENCES[:count]:
        recorder, rested = Recorder({}), time.time() + REST_SECONDS
        run_until(lambda rested=rested: time.time() > rested)  # type: ignore[misc]
        began = time.time()
        speak(sentence)
        stalls += [time.time() - began, run_until(lambda: not is_speaking())]
        recorder.stop()
        delays.append(1000 * (recorder.loud_times[0] - began))
    cold, *warm = delays
    figures = {"median_ms": statistics.median(warm), "worst_ms": max(warm), "unloaded_ms": cold}
    show(name, **figures, longest_call_or_stall_ms=1000 * max(stalls))


def by_piper(piper: Piper, sentence: str) -> None:
    subprocess.run(["paplay", "--latency-msec=30", piper.say(sentence)], check=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("voices", nargs="*", default=[*VOICES, "system"])
    parser.add_argument("--peer", action="store_true")
    parser.add_argument("--sentences", type=int, default=len(SENTENCES))
    options = parser.parse_args()
    with sound_server() as variables, tempfile.TemporaryDirectory() as home:
        os.environ.update(variables, FOREWORD_HOME=home, QT_QPA_PLATFORM="offscreen")
        application, session = QApplication([]), Session()
        window = WindowCoordinator(session).open_main()
        window.show_page(window.talk)

        def press_speak(sentence: str) -> None:
            window.talk.editor.set_text(sentence)
            window.talk.panel.perform("speak")

        for key in options.voices:
            session.settings.change(voice=download(key) if key in VOICES else "")
            measure(key, options.sentences, press_speak, lambda: session.voice.is_speaking)
            if options.peer and key in VOICES:
                with Piper(VOICES[key], Path(home)) as piper:
                    measure(
                        f"{key}, by Piper",
                        options.sentences,
                        partial(by_piper, piper),
                        lambda: False,
                    )
        session.stop()
        application.quit()


if __name__ == "__main__":
    main()
