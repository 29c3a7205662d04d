"""The cost of a key in Write by the size of the document, beside a bare QPlainTextEdit.

Typing begins once what is in view has been proofread, and its doubtful words are underlined.
A key is timed until it is painted, and then until its suggestions are shown. Closing is timed
after edits at both ends, until the draft is written, the words are learned and the threads end.
"""

import argparse
import os
import random
import statistics
import tempfile
import time
from pathlib import Path

from PySide6.QtCore import QEventLoop
from PySide6.QtGui import QTextCursor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from foreword.app.shell.start import Launch, make_application, open_windows
from foreword.engine.explore import figures

from .measuring import seconds, show

TYPED = " Thank you very much for the letter that you sent me last week."
SENTENCES_A_PARAGRAPH = 12


def document(size: int, paragraph_end: str) -> str:
    chance = random.Random(0)
    words = figures.TOY.read_text("utf-8").lower().replace(".", "").split()
    parts = []
    length = 0
    while length < size:
        sentence = " ".join(chance.choices(words, k=10)).capitalize() + "."
        parts.append(
            sentence + (" " if (len(parts) + 1) % SENTENCES_A_PARAGRAPH else paragraph_end)
        )
        length += len(parts[-1])
    return "".join(parts)[:size]


def press(editor: QPlainTextEdit, key: str) -> None:
    QTest.keyClicks(editor, key)
    QApplication.processEvents()


def median_ms(times: list[float]) -> float:
    return 1e3 * statistics.median(times)


def bare_key_ms(text: str, like: QPlainTextEdit) -> float:
    """Fewer keys, since one takes seconds in a huge paragraph."""
    editor = QPlainTextEdit(text, font=like.font(), size=like.size())
    editor.show()
    editor.moveCursor(QTextCursor.MoveOperation.End)
    QApplication.processEvents()
    times = [seconds(lambda key=key: press(editor, key)) for key in TYPED[:5]]
    editor.close()
    return median_ms(times)


def measure(name: str, path: Path, with_bare: bool) -> None:
    coordinator = open_windows(Launch())
    window = coordinator.main
    editor, controller = window.write.editor, window.write.panel.controller

    def await_suggestions() -> None:
        while controller.is_behind or controller.offer.before is None:
            QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)

    opening = seconds(lambda: window.document.load(path))
    await_suggestions()
    underlines = window.write.review.underlines
    while not underlines.is_settled:
        QApplication.processEvents(QEventLoop.ProcessEventsFlag.WaitForMoreEvents)
    underlined = len(underlines.shown)
    painted, suggested = [], []
    for key in TYPED:
        began = time.perf_counter()
        painted.append(seconds(lambda key=key: press(editor, key)))
        await_suggestions()
        suggested.append(time.perf_counter() - began)
    bare = bare_key_ms(path.read_text("utf-8"), editor) if with_bare else None
    editor.moveCursor(QTextCursor.MoveOperation.Start)
    QTest.keyClicks(editor, "Dear Ann, ")
    window.write.persistence.path = ""  # so that it is kept as a draft, with no question
    closing = seconds(window.close) + seconds(coordinator.session.stop)
    show(
        name,
        key_ms=median_ms(painted),
        slowest_key_ms=1e3 * max(painted),
        suggested_ms=median_ms(suggested),
        bare_key_ms=bare,
        underlined=underlined,
        opening_s=opening,
        closing_s=closing,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kilobytes", type=int, nargs="+", default=[50, 500, 5000])
    parser.add_argument("--no-bare", action="store_true", help="leave out the bare editor")
    options = parser.parse_args()
    if "DISPLAY" not in os.environ:
        os.environ["QT_QPA_PLATFORM"] = "offscreen"
    _application = make_application()
    for shape, paragraph_end in ("many paragraphs", "\n\n"), ("one paragraph", " "):
        for kilobytes in options.kilobytes:
            with tempfile.TemporaryDirectory() as home:
                os.environ["FOREWORD_HOME"] = home
                path = Path(home) / "document.txt"
                path.write_text(document(1000 * kilobytes, paragraph_end), "utf-8")
                measure(f"{kilobytes:,} KB, {shape}", path, not options.no_bare)


if __name__ == "__main__":
    main()
