"""Random things that a person might do in the main window, for benchmarks/endurance.py."""

import random
import re
import shutil
from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget

from foreword.app.access.front import front_window
from foreword.app.access.scan import leaves
from foreword.app.access.window_tree import window_tree
from foreword.app.documents.editor import Editor
from foreword.app.pages.typing_page import TypingPage
from foreword.app.shell.main import MainWindow
from foreword.app.shell.rail import TITLES
from foreword.app.talk.page import TalkPage
from foreword.engine.explore import figures
from foreword.engine.library import registry, training
from foreword.engine.models.training_config import TrainingConfig

Key, CTRL = Qt.Key, Qt.KeyboardModifier.ControlModifier
PROSE = figures.TOY.read_text("utf-8").replace("\n", " ")
PASTED = ["", "?!…", "😀 привет 你好 ", "<b>bold</b>\n", "a" * 10_000, PROSE, PROSE * 20]
MOVES = [Key.Key_Left, Key.Key_Right, Key.Key_Up, Key.Key_Down, Key.Key_Home, Key.Key_End]
# Controls that would end the run, use the network, or reach beyond the run's own folder.
SPARED = re.compile(
    r"quit|download|resume|repair|hugging face|print|send|other programs|caret in|floating|log in"
    r"|ibus|browser|report",
    re.IGNORECASE,
)


def editor_of(page: TypingPage) -> Editor:
    """On Talk, a question may have taken the place of the message."""
    return page.editors.current if isinstance(page, TalkPage) else page.editor


class Monkey:
    """One method for each thing that a person does."""

    def __init__(self, window: MainWindow, models: list[str], seed: int, folder: Path) -> None:
        self.window, self.models, self.chance = window, models, random.Random(seed)
        self.folder = folder
        self.at = 0
        self.pressed: set[str] = set()  # the names of the controls
        self.weights = {
            self.type: 600,
            self.erase: 60,
            self.pick: 80,
            self.click_key: 50,
            self.move: 80,
            self.undo: 40,
            self.paste: 10,
            self.clear: 4,
            self.copy_all: 3,
            self.switch_page: 20,
            self.press_any: 60,
            self.switch_model: 1,
            self.start_job: 1,
            self.cancel_job: 2,
        }

    def act(self) -> str:
        """A menu or a dialog gets a few presses, and is then closed."""
        front = front_window(None)
        if isinstance(front, QFileDialog):
            return self.answer_picker(front) if self.chance.random() < 0.9 else self.leave(front)
        if front and front is not self.window:
            return self.press_in(front) if self.chance.random() < 0.8 else self.leave(front)
        (action,) = self.chance.choices(list(self.weights), list(self.weights.values()))
        return action() or action.__name__

    @property
    def editor(self):
        window = self.window
        return (
            window.compare.editor if window.is_showing("Compare") else editor_of(window.typing_page)
        )

    def type(self) -> None:
        self.at = (self.at + 1 + (self.chance.random() < 0.05)) % len(PROSE)
        QTest.keyClicks(self.editor, PROSE[self.at])

    def erase(self) -> None:
        QTest.keyClick(self.editor, self.chance.choice([Key.Key_Backspace, Key.Key_Return]))

    def pick(self) -> None:
        self.window.typing_page.panel.controller.pick(self.chance.randrange(5))

    def click_key(self) -> None:
        self.chance.choice(self.chance.choice(self.window.write.panel.keyboard.rows[:3])).click()

    def move(self) -> None:
        held = self.chance.choice([Qt.KeyboardModifier.NoModifier, CTRL])
        QTest.keyClick(self.editor, self.chance.choice(MOVES), held)

    def undo(self) -> None:
        self.chance.choice([self.editor.undo, self.editor.undo, self.editor.redo])()

    def paste(self) -> None:
        QApplication.clipboard().setText(self.chance.choice(PASTED))
        self.editor.paste()

    def clear(self) -> None:
        self.editor.selectAll()
        QTest.keyClick(self.editor, Key.Key_Delete)

    def copy_all(self) -> None:
        self.window.typing_page.editor.copy_all()

    def switch_page(self) -> str:
        self.window.tabs.setCurrentIndex(self.chance.choice([*range(len(TITLES)), *[0] * 6]))
        self.window.page.take_focus()
        return f"going to {self.window.page.title}"

    def press_any(self) -> str:
        return self.press_in(self.window)

    def press_in(self, window: QWidget) -> str:
        """Through the seam of dwell and scanning, which reaches every control."""
        groups = [list(leaves(group)) for group in window_tree(window)]
        groups = [[each for each in group if not SPARED.search(each.name)] for group in groups]
        if not any(groups):
            return self.leave(window)
        target = self.chance.choice(self.chance.choice(list(filter(None, groups))))
        target.activate()
        self.pressed.add(target.name)
        return f"pressing {target.name[:30]}"

    def leave(self, window: QWidget) -> str:
        window.close()
        return f"closing {type(window).__name__}"

    def answer_picker(self, picker: QFileDialog) -> str:
        """What was saved in one format is offered to the readers of all the others."""
        files = list(self.folder.iterdir())
        if picker.acceptMode() == QFileDialog.AcceptMode.AcceptSave:
            suffixes = re.findall(r"\*(\.\w+)", " ".join(picker.nameFilters())) or [".txt"]
            chosen = self.folder / f"saved{self.chance.choice(suffixes)}"
            shutil.rmtree(chosen) if chosen.is_dir() else chosen.unlink(missing_ok=True)
        elif files and picker.fileMode() != QFileDialog.FileMode.Directory:
            chosen = self.chance.choice(sorted(files))
        else:
            return self.leave(picker)
        picker.setFocus()  # or its box for the name would keep what it holds
        picker.selectFile(str(chosen))
        QTimer.singleShot(0, picker, picker.accept)
        return f"choosing {chosen.name}"

    def switch_model(self) -> None:
        own = [entry.name for entry in registry.entries() if entry.is_own]
        self.window.session.wanted.choose(self.chance.choice(self.models + own[:1]))

    def start_job(self) -> None:
        name, config = (
            f"toy-{self.chance.randrange(9)}",
            TrainingConfig(self.chance.choice(["ngram", "lstm"])),
        )
        self.window.models.start(
            "Training", partial(training.train, [figures.TOY], name, config, None)
        )

    def cancel_job(self) -> None:
        self.window.models.job.cancel()
