"""What is lost to kills at random moments of typing, learning, importing and saving.

Each window is forked from this process, which has the model loaded, so it needs no display and
does not run on Windows. Every tenth has a long document open.
"""

import argparse
import json
import os
import random
import signal
import string
import tempfile
import time
import traceback
from collections import Counter
from contextlib import closing
from dataclasses import dataclass, field
from functools import partial
from itertools import product
from pathlib import Path

from PySide6.QtCore import QTimer, qInstallMessageHandler
from PySide6.QtTest import QTest

from foreword.app.personal.drafts import DraftFile
from foreword.app.shell.start import Launch, make_application, open_windows
from foreword.app.widgets.textbox import unwrapped
from foreword.engine import load
from foreword.engine.personal import transfer
from foreword.engine.personal.importers import read_word_list
from foreword.engine.personal.profile import Profile

from .measuring import show

KEY_MS = 20
IMPORTED = 200  # words in one import
WORDS = ["".join(letters) for letters in product("zq", "aeiou", string.ascii_lowercase, "aeiou")]
TYPED = "".join(f"{word} " for word in WORDS)
PARAGRAPH = "One thing comes after another, and then it goes on. " * 9 + "\n\n"


def imported(word: str) -> list[str]:
    return [f"{word}{other}" for other in WORDS[:IMPORTED]]


class Typist:
    """In the window's process. Each action is announced just before it is taken."""

    def __init__(self, folder: Path, pipe: int, chance: random.Random) -> None:
        self.folder, self.pipe, self.chance = folder, pipe, chance
        self.keys = 0
        self.window = open_windows(Launch()).main
        self.window.document.load(folder / "document.txt")
        self.timer = QTimer(singleShot=True, interval=KEY_MS, timeout=self.act)
        self.timer.start()

    def announce(self, kind: str, detail: object) -> None:
        os.write(self.pipe, json.dumps([kind, detail, time.monotonic()]).encode() + b"\n")

    def act(self) -> None:
        self.announce("typing", self.keys)
        QTest.keyClicks(self.window.write.editor, TYPED[self.keys])
        self.keys += 1
        if TYPED[self.keys - 1] == " ":
            self.use(TYPED[: self.keys].split()[-1])
        self.timer.start()

    def use(self, word: str) -> None:
        kind = self.chance.choice(["learning", "importing", "saving"])
        if kind == "learning":
            self.announce(kind, word)
            self.window.write.persistence.learn()
        elif kind == "importing":
            path = self.folder / f"{word}.txt"
            path.write_text("\n".join(imported(word)))
            self.announce(kind, word)
            found = read_word_list(path)
            self.window.session.storage.change(partial(transfer.add_word_list, found=found))
        else:
            self.window.document.save()
            self.announce("saving", self.keys)  # only now has the user been told that it is saved


def run_and_kill(folder: Path, chance: random.Random, seconds: float) -> tuple[list, float]:
    """What the window announced, and when it was killed."""
    reading, writing = os.pipe()
    child = os.fork()
    if not child:
        try:
            qInstallMessageHandler(lambda *_: None)
            application = make_application()
            _typist = Typist(folder, writing, chance)
            application.exec()
        except BaseException:
            traceback.print_exc()
        finally:
            os._exit(1)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        first = pipe.readline()
        time.sleep(chance.uniform(0, seconds))
        os.kill(child, signal.SIGKILL)
        killed = time.monotonic()
        os.waitpid(child, 0)
        return [json.loads(line) for line in [first, *pipe]], killed


@dataclass
class Tally:
    kills: int = 0
    keys: int = 0
    most_keys_lost: int = 0
    damaged: Counter[str] = field(default_factory=Counter)
    lost_ms: dict[str, int] = field(default_factory=dict)

    def add(self, folder: Path, opened: str, actions: list, killed: float) -> None:
        file = DraftFile(folder / "profile" / "drafts", "write")
        saved = (folder / "document.txt").read_text("utf-8")
        text = unwrapped(file.take_up().text) or saved
        file.release()
        with closing(Profile(folder / "profile")) as profile:
            known = {word.key for word in profile.words()}
        self.damaged.update(file.warnings + [path.name for path in folder.rglob("damaged-*")])
        for name, found in ("draft", text), ("file", saved):
            if not (opened + TYPED).startswith(found) or len(found) < len(opened):
                self.damaged[name] += 1

        keys_lost = 0
        for kind, detail, moment in actions:
            if kind == "typing":
                lost = detail >= len(text) - len(opened)
                keys_lost += lost
                self.keys += 1
            elif kind == "saving":
                lost = detail > len(saved) - len(opened)
            elif kind == "learning":
                lost = detail not in known
            else:
                present = len(known.intersection(imported(detail)))
                lost = present == 0
                if 0 < present < IMPORTED:
                    self.damaged["import"] += 1
            age = round(1000 * (killed - moment)) if lost else 0
            self.lost_ms[kind] = max(self.lost_ms.get(kind, 0), age)
        self.kills += 1
        self.most_keys_lost = max(self.most_keys_lost, keys_lost)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--megabytes", type=float, default=5, help="of the long document")
    options = parser.parse_args()
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    long_text = PARAGRAPH * int(options.megabytes * 1e6 / len(PARAGRAPH))
    short, long = Tally(), Tally()
    chance = random.Random(options.seed)
    load("english").suggest("")
    for kill in range(options.kills):
        tally, opened, seconds = (short, PARAGRAPH, 0.5) if kill % 10 else (long, long_text, 1.5)
        with tempfile.TemporaryDirectory() as home:
            os.environ["FOREWORD_HOME"] = home
            (Path(home) / "document.txt").write_text(opened, "utf-8")
            tally.add(Path(home), opened, *run_and_kill(Path(home), chance, seconds))
    show("a short document", **vars(short))
    show(f"{options.megabytes:g} MB", **vars(long))


if __name__ == "__main__":
    main()
