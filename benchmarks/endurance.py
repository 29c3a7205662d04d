"""Drive the real window through random actions, and report whatever goes wrong.

It needs a display and a loudspeaker, and works in a data folder of its own.
It exits with 1 if a limit is passed.
"""

import argparse
import faulthandler
import os
import shutil
import sys
import tempfile
import time
from collections import Counter
from functools import partial
from pathlib import Path
from weakref import WeakSet

import psutil
from PySide6.QtCore import Qt, QTimer, QtMsgType, qInstallMessageHandler
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from foreword.app.base import faults
from foreword.app.core.job import Job
from foreword.app.pages.typing_page import TypingPage
from foreword.app.shell.start import Launch, make_application, open_windows
from foreword.app.suggestions.offer import Offer
from foreword.engine.explore import figures
from foreword.engine.library import registry

from .measuring import show
from .monkey import Monkey, editor_of

LONGEST_WORK, LONGEST_WHILE_LOADING, HANG = 0.1, 0.5, 60  # seconds


class Watch:
    """Takes one action at each turn of the event loop, and times the turns."""

    def __init__(self, monkey: Monkey, actions: int) -> None:
        self.monkey, self.window, self.actions = monkey, monkey.window, actions
        self.troubles: Counter[str] = Counter()
        self.stalls = {False: 0.0, True: 0.0}  # by whether a model was loading
        self.most_work, self.worked = 0.0, time.thread_time()  # unlike a stall, its own doing
        self.waits = 0  # long stalls, whether the window worked or waited for a core
        self.memory: list[int] = []
        self.done, self.offers, self.last, self.turned = 0, 0, "", time.perf_counter()
        self.loading = True
        qInstallMessageHandler(self.note_message)
        faults.report_to(lambda log: self.troubles.update([log]))
        self.watched: WeakSet[TypingPage] = WeakSet()
        self.window.session.active.changed.connect(self.note_loading)
        self.timer = QTimer(interval=8, timeout=self.turn)
        self.timer.start()

    def watch_pages(self) -> None:
        for page in set(self.window.typing_pages) - set(self.watched):
            self.watched.add(page)
            page.panel.controller.offered.connect(partial(self.check_offer, page))

    def note_message(self, kind: QtMsgType, context: object, text: str) -> None:
        if kind != QtMsgType.QtInfoMsg:
            self.troubles[f"Qt: {text}"] += 1

    def note_loading(self) -> None:
        """A small model is loaded, and the last one freed, within one turn."""
        self.loading = True

    def check_offer(self, page, offer: Offer) -> None:
        self.offers += bool(offer.words)
        if offer.words and offer.before != editor_of(page).before_caret():
            self.troubles["a stale suggestion arrived"] += 1

    def turn(self) -> None:
        faulthandler.dump_traceback_later(HANG, exit=True)
        self.watch_pages()
        now, page = time.perf_counter(), self.window.typing_page
        active = self.window.session.active
        was_loading, self.loading = self.loading, active.loading or active.releasing
        stall, loading, self.turned = now - self.turned, was_loading or self.loading, now
        self.stalls[loading] = max(self.stalls[loading], stall)
        work, self.worked = time.thread_time() - self.worked, time.thread_time()
        if not loading:
            self.most_work = max(self.most_work, work)
            self.waits += stall > LONGEST_WORK
        if work > (LONGEST_WHILE_LOADING if loading else LONGEST_WORK):
            self.troubles[f"long work after {self.last}"] += 1
            print(f"{1e3 * work:.0f} ms after action {self.done:,}: {self.last}", file=sys.stderr)
        if not page.panel.controller.is_behind:
            offer = page.panel.controller.offer
            if offer.words and offer.before != editor_of(page).before_caret():
                self.troubles["a stale suggestion stayed"] += 1
        if self.done % max(1, self.actions // 10) == 0:
            self.memory.append(round(psutil.Process().memory_info().rss / 1e6))
            print(f"{self.done:,} actions, {self.offers:,} offers", file=sys.stderr)
        if self.done == self.actions:
            self.timer.stop()
            QApplication.exit()
        else:
            self.done, self.last = self.done + 1, self.monkey.act()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--actions", type=int, default=50_000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("-m", "--model", action="append", default=[], help="to switch to, as well")
    options = parser.parse_args()
    models = ["english", *(str(registry.find(name).path) for name in options.model)]
    os.environ["FOREWORD_HOME"] = home = tempfile.mkdtemp()
    files = Path(home, "files")
    files.mkdir()
    shutil.copy(figures.TOY, files)
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    application, coordinator = make_application(), open_windows(Launch())
    QTest.qWaitForWindowActive(coordinator.main)
    watch = Watch(Monkey(coordinator.main, models, options.seed, files), options.actions)
    application.exec()
    for job in coordinator.main.findChildren(Job):
        job.cancel()
    coordinator.session.stop(HANG * 1000)
    shutil.rmtree(Path(home))
    show(
        "endurance",
        actions=watch.done,
        offers=watch.offers,
        different_controls=len(watch.monkey.pressed),
        stalls=watch.waits,
        longest_stall_ms=1e3 * watch.stalls[False],
        most_processor_time_ms=1e3 * watch.most_work,
        while_loading_ms=1e3 * watch.stalls[True],
        resident_mb=watch.memory,
        troubles=watch.troubles,
    )
    sys.exit(bool(watch.troubles))


if __name__ == "__main__":
    main()
