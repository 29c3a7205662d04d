"""Run by test_sound.py, since Qt keeps to the first sound server that a process finds.

It presses Speak in the real window, and prints what each null device heard.
"""

import json
import sys
import time
from collections.abc import Callable

import numpy as np
from PySide6.QtWidgets import QApplication

from foreword.app.session import Session
from foreword.app.shell.coordinator import WindowCoordinator
from tests.sound_server import AUDIBLE, DEVICES, RATE, Recorder

SENTENCE = "I would like a cup of tea, please."
FRAME = 512  # samples


def wait(done: Callable[[], object], seconds: float = 60) -> None:
    end = time.monotonic() + seconds
    while not done() and time.monotonic() < end:
        QApplication.processEvents()
        time.sleep(0.005)


def described(samples):
    """Speech is mostly below 4 kHz, and its loudness and colour change from sound to sound."""
    frames = samples[: len(samples) // FRAME * FRAME].reshape(-1, FRAME)
    frames = frames[np.abs(frames).max(1) > AUDIBLE]
    if not len(frames):
        return {"seconds": 0}
    power = np.abs(np.fft.rfft(frames * np.hanning(FRAME))) ** 2
    hertz = np.fft.rfftfreq(FRAME, 1 / RATE)
    return {
        "seconds": frames.size / RATE,
        "low": power[:, hertz < 4000].sum() / power.sum(),
        "variety": np.log(power @ hertz / power.sum(1)).std(),
    }


def heard(act):
    recorders = {device: Recorder({}, device) for device in DEVICES}
    act()
    wait(lambda: not session.voice.is_speaking)
    wait(lambda: False, 0.3)
    return {device: described(recorder.stop()) for device, recorder in recorders.items()}


def speak():
    window.show_page(window.talk)
    window.talk.editor.set_text(SENTENCE)
    window.talk.panel.perform("speak")


def stop_at_the_third_word():
    words.clear()
    session.voice.say(SENTENCE * 20)
    wait(lambda: len(words) >= 3)
    session.voice.stop()


def read_aloud():
    words.clear()
    window.write.editor.set_text("One 2. Three")
    window.write.reader.read_all()
    wait(lambda: not window.write.reader.is_reading)


def ring():
    window.talk.bottom.alarm.click()
    wait(lambda: False, 3.5)
    window.talk.bottom.alarm.click()


if __name__ == "__main__":
    application, session, words, notices = QApplication([]), Session(), [], []
    window = WindowCoordinator(session).open_main()
    session.voice.reached.connect(words.append)
    session.voice.warned.connect(notices.append)
    session.settings.change(voice=sys.argv[1])
    found = {"speak": heard(speak), "read": heard(read_aloud), "words": words.copy()}
    session.settings.change(sound_device=DEVICES[1])
    found["ring"] = heard(ring)
    if sys.argv[1]:
        found["stopped"] = heard(stop_at_the_third_word)
    print(json.dumps(found | {"notices": notices}))
    session.stop(30_000)
