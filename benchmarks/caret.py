"""From a key in a GTK program to the repainted bar at its caret, under X11.

    python -m benchmarks.caret TEXT_FILE [--model NAME] [--keys 400] [--interval 0.15]

The peer is the program itself: how long the same key takes to change its title. It needs what
`scripts/test_desktops x11` installs.
"""

import argparse
import multiprocessing
import os
import time
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

import numpy as np
from Xlib import X
from Xlib.display import Display

from foreword.app.core.worker import Channel
from foreword.app.shell.start import Launch, make_application, open_windows
from tests.desktops.x11.programs import gtk
from tests.desktops.x11.session import session

from .measuring import read_lines, show
from .windows import borrowed_home, wait

BEGUN = "Hello. "


def type_text(text: str, interval: float) -> list[tuple[float, float]]:
    """In a process of its own. For each key, when it was sent and when the program showed it."""
    display = Display()
    root = display.screen().root
    (active,) = root.get_full_property(display.get_atom("_NET_ACTIVE_WINDOW"), 0).value
    window = display.create_resource_object("window", active)
    window.change_attributes(event_mask=X.PropertyChangeMask)
    title = display.get_atom("_NET_WM_NAME")
    times = []
    for character in text:
        for kind in X.KeyPress, X.KeyRelease:
            display.xtest_fake_input(kind, display.keysym_to_keycode(ord(character)))
        sent = time.monotonic()
        display.flush()
        while getattr(display.next_event(), "atom", None) != title:
            pass
        times.append((sent, time.monotonic()))
        time.sleep(max(0, sent + interval - time.monotonic()))
    return times


def measure(model: str, text: str, interval: float) -> None:
    application = make_application()
    coordinator = open_windows(Launch(model, bar=True))
    bar, active = coordinator.other_programs.bar, coordinator.session.active
    assert bar
    while active.loading or bar.controller.offer.before != BEGUN:
        wait(0.5)
    wait(1)  # the first proofreading, which reads its word lists
    while any(channel.busy for channel in bar.findChildren(Channel)):
        wait(0.5)
    painted: dict[int, float] = {}  # by the keys that the words on show answer

    def note() -> None:
        if before := bar.controller.offer.before:
            bar.window.repaint()
            painted.setdefault(len(before) - len(BEGUN), time.monotonic())

    bar.controller.offered.connect(note)
    began = time.process_time()
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        typing = pool.submit(type_text, text, interval)
        while not typing.done():
            wait(1)
    wait(1)
    show("Foreword's processor time", ms_a_key=1000 * (time.process_time() - began) / len(text))
    delays: dict[str, list[float]] = {f"bar, {model}": [], "the program itself": []}
    for count, (sent, echoed) in enumerate(typing.result(), 1):
        # A key whose own words never came has waited for the next that did.
        shown = min(moment for keys, moment in painted.items() if keys >= count)
        delays[f"bar, {model}"].append(shown - sent)
        delays["the program itself"].append(echoed - sent)
    for name, each in delays.items():
        p50, p95, p99 = map(float, np.percentile(each, [50, 95, 99]) * 1000)
        show(name, keys=len(each), p50_ms=p50, p95_ms=p95, p99_ms=p99)
    coordinator.other_programs.turn_off()
    coordinator.session.stop()
    application.shutdown()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("text", type=Path)
    parser.add_argument("--model", default="english")
    parser.add_argument("--keys", type=int, default=400)
    parser.add_argument("--interval", type=float, default=0.15)
    arguments = parser.parse_args()
    text = " ".join(read_lines(arguments.text, arguments.keys)).lower()
    unshifted = "".join(filter("abcdefghijklmnopqrstuvwxyz ,.'".__contains__, text))
    with borrowed_home(), session() as screen:
        gtk(screen, BEGUN)
        os.environ.update(screen.variables())
        measure(arguments.model, unshifted[: min(arguments.keys, 3000)], arguments.interval)


if __name__ == "__main__":
    main()
