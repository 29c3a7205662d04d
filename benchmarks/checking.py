"""Whether proofreading in the window delays a suggestion: from a key until its words are shown.

Each key follows a pause. In half of the runs the page is being checked when the key comes,
which is the worst case. In the others proofreading is off.
"""

import argparse
import os
import random
import statistics
import time
from dataclasses import replace

from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from foreword.app.shell.start import Launch, make_application, open_windows

from .documents import TYPED, document
from .measuring import show

PAUSE_MS = 600, 900  # checking begins after 500


def pause(milliseconds: int) -> None:
    QTimer.singleShot(milliseconds, (loop := QEventLoop()).quit)
    loop.exec()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-m", "--model", default="english")
    options = parser.parse_args()
    if "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = make_application()
    coordinator = open_windows(Launch(options.model, private=True))
    session, page = coordinator.session, coordinator.main.write
    usual, chance = session.values, random.Random(0)
    while session.active.loading:
        pause(100)
    times: dict[str, list[float]] = {"off": [], "usual": []}
    for setting, taken in [*times.items(), *reversed(times.items())]:
        session.settings.values = replace(usual, proofreading=setting)  # and not on disk
        page.editor.set_text(document(1500, "\n\n").rpartition(".")[0] + ".")
        pause(3000)
        for key in TYPED:
            page.review.proofreading.forget()
            pause(chance.randrange(*PAUSE_MS))
            began = time.perf_counter()
            QTest.keyClicks(page.editor, key)
            while page.panel.controller.offer.before != page.editor.before_caret():
                QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
            taken.append(1e3 * (time.perf_counter() - began))
    for setting, taken in times.items():
        p95 = statistics.quantiles(taken, n=20)[-1]
        show(f"proofreading {setting}", median_ms=statistics.median(taken), p95_ms=p95)
    session.stop()


if __name__ == "__main__":
    main()
