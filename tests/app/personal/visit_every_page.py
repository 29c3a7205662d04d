"""Write "quokka" all over Foreword, in private mode or before Wipe all, and close it.

It takes the use, a home folder and a folder for files, and prints how many file dialogs it met.
"""

import os
import sys
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QMessageBox

from foreword.app.personal.my_words import MyWords
from foreword.app.shell.start import Launch, make_application, open_windows
from foreword.app.speech import voice
from foreword.app.talk.bottom_row import TalkView

TEXT = "The quokka met a quokka."


def answer(file, met):
    """Choose the file if it is to be opened in Write, and else only look at its folder."""
    dialog = QApplication.activeModalWidget()
    if isinstance(dialog, QFileDialog):
        met.append(dialog.windowTitle())
        dialog.setDirectory(str(file.parent))
        dialog.findChild(QLineEdit, "fileNameEdit").setText(file.name)
        (dialog.accept if dialog.windowTitle() == "Open" else dialog.reject)()
    elif isinstance(dialog, QMessageBox):
        next(each for each in dialog.buttons() if each.text() in ("Erase", "Don’t save")).click()


def visit(window):
    window.session.settings.change(keep_sentences=True, pronunciations=("Quokka\tkwokka",))
    window.document.open()
    assert window.write.editor.text() == TEXT
    for page in window.write, window.talk:
        window.show_page(page)
        for character in f" {TEXT}":
            page.editor.type(character)
        page.panel.perform("speak")
        page.editor.type(" quokka")
        page.persistence.flush()
    window.talk.bottom.views[TalkView.MORE].click()
    window.talk.more.save.click()
    window.talk.hear(TEXT)
    window.talk.arranging.transfer.import_phrases()
    window.compare.editor.insertPlainText(TEXT)
    for page in window.pages:
        window.show_page(page)
        for box in page.findChildren(QLineEdit):
            box.insert(TEXT)
        QTest.qWait(200)
        while page is window.compare and not page.export.isEnabled():  # until it has ranked
            QTest.qWait(50)
    window.document.save_as()
    window.write.printing.export()
    window.compare.export.clicked.emit()
    window.explore.texts.setCurrentIndex(window.explore.texts.count() - 1)
    window.explore.texts.activated.emit(0)
    window.explore.save.click()
    window.models.bring.click()
    window.models.evaluate.click()


def main(use, home, files):
    os.environ.pop("FOREWORD_HOME", None)
    for name in "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME", "XDG_STATE_HOME":
        os.environ.pop(name, None)
    os.environ["HOME"] = home
    if sys.platform == "win32":  # where the usual folders do not follow HOME
        os.environ["FOREWORD_HOME"] = home
    (file := Path(files) / "quokka.txt").write_text(TEXT)
    voice.open_engine = lambda: None
    application, met = make_application(), []
    (timer := QTimer(application, interval=20)).timeout.connect(lambda: answer(file, met))
    timer.start()
    windows = open_windows(Launch(private=use == "private"))
    visit(windows.main)
    if use == "wiped":
        windows.main.open_my_words()
        windows.main.findChild(MyWords).wipe.click()
    assert windows.main.close()
    assert windows.session.stop(30_000)
    print(len(met))


if __name__ == "__main__":
    main(*sys.argv[1:])
