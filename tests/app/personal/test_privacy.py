"""Nothing personal outlives private mode or Wipe all, in the window or on the disk."""

import json
import shutil
from contextlib import closing
from pathlib import Path

import pytest
from PySide6.QtCore import QEvent, QSettings
from PySide6.QtWidgets import QApplication, QFileDialog, QLabel, QLineEdit, QPlainTextEdit

from foreword.app.core.settings_file import SettingsFile
from foreword.app.personal.backup import making
from foreword.app.personal.my_words import MyWords
from foreword.app.shell.help import HelpWindow
from foreword.app.speech.dialog import VoiceDialog
from foreword.engine.personal.profile import Profile
from tests.support import ROOT, on_disk, python

STORED = ROOT / "tests" / "stored"


def write(editor, text):
    for character in text:
        editor.type(character)


def speak(window, text=""):
    window.show_page(window.talk)
    write(window.talk.editor, text)
    window.talk.panel.perform("speak")


def wipe(window, answer):
    window.open_my_words()
    answer("Erase")
    window.findChild(MyWords).wipe.click()
    window.session.storage.wait()


def kept(window):
    window.session.storage.wait()
    with closing(Profile(window.session.storage.folder)) as profile:
        return [message.text for message in profile.messages()] + profile.said()


def all_shown(*windows):
    """The text of every field and label, and what Undo brings back."""
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    texts = []
    for window in windows:
        texts += [label.text() for label in window.findChildren(QLabel)]
        for kind, read in (QLineEdit, QLineEdit.text), (QPlainTextEdit, QPlainTextEdit.toPlainText):
            for box in window.findChildren(kind):
                texts.append(read(box))
                box.undo()
                texts.append(read(box))
    return " ".join(texts).lower()


@pytest.fixture(params=["entering private mode", "leaving it", "Wipe all"])
def turn(request, window, answer):
    """Do one of the things that part one use of Foreword from the next."""
    window.set_private(request.param == "leaving it")
    if request.param == "Wipe all":
        return lambda: wipe(window, answer)
    return lambda: window.set_private(not window.session.private)


def test_repeat_does_not_say_the_last_message(window, turn, spoken):
    speak(window, "Quokka")
    window.talk.panel.perform("repeat")
    turn()
    window.talk.panel.perform("repeat")
    assert spoken == ["Quokka", "Quokka"]


def test_no_page_or_dialog_keeps_its_text(window, turn):
    window.show_page(window.explore)
    for title in window.explore.titles[:3]:
        window.explore.show_view(title)
    window.talk.hear("Quokka")
    window.session.settings.change(pronunciations=("Quokka\tkwokka",))
    VoiceDialog(window, window.session.voice).open()
    HelpWindow(window).findChild(QLineEdit).insert("Quokka")
    window.compare.editor.insertPlainText("Quokka")
    for page in window.pages:
        for box in page.findChildren(QLineEdit):
            box.insert("Quokka")
    assert all_shown(window.explore).count("quokka") > 0
    for box in window.generate.prompt, window.compare.context, window.write.find_strip.wanted:
        box.insert("Quokka")
    turn()
    assert "quokka" not in all_shown(window)
    assert window.page is window.explore
    assert window.explore.isVisible()


def test_the_floating_keyboard_keeps_no_text(open_windows):
    windows = open_windows()
    main = windows.open_main()
    write(windows.open_floating().editor, "Quokka")
    main.set_private(True)
    assert windows.floating.isVisible()
    assert "quokka" not in all_shown(windows.floating)


def test_the_menus_work_on_the_new_pages(qtbot, window):
    titles = [action.text() for action in window.menuBar().actions()]
    window.set_private(True)
    assert [action.text() for action in window.menuBar().actions()] == titles
    assert window.write.editor.hasFocus()
    qtbot.keySequence(window, "Ctrl+F")
    assert window.write.find_strip.isVisible()


def test_the_old_pages_hear_nothing_more(window):
    history = window.talk.history
    window.set_private(True)
    window.set_private(False)
    requests = history._request
    window.session.storage.changed.emit()
    assert history._request == requests


def test_closing_does_not_undo_wipe_all(window, answer, home):
    for page in window.write, window.talk:
        write(page.editor, "Quokka quokka")
    wipe(window, answer)
    window.close()
    window.session.storage.wait()
    assert b"quokka" not in on_disk(home)


def test_nor_does_closing_a_second_window(window, open_window, answer, home):
    second = open_window()
    write(second.write.editor, "Quokka quokka")
    wipe(window, answer)
    second.close()
    second.session.storage.wait()
    assert b"quokka" not in on_disk(home)


def test_nor_does_closing_a_file_dialog_that_was_open(window, answer, home, tmp_path):
    (folder := tmp_path / "quokka").mkdir()
    dialog = QFileDialog(window, options=QFileDialog.Option.DontUseNativeDialog)
    dialog.setDirectory(str(folder))
    dialog.open()
    wipe(window, answer)
    dialog.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    QSettings(QSettings.Scope.UserScope, "QtProject").sync()
    assert b"quokka" not in on_disk(home)


def test_what_is_written_after_wipe_all_is_kept(window, open_window, answer):
    wipe(window, answer)
    write(window.write.editor, "Dear Ann")
    window.close()
    assert open_window().write.editor.text() == "Dear Ann"


def test_a_second_window_stops_keeping_sentences(window, open_window, spoken):
    window.session.settings.change(keep_sentences=True)
    second = open_window()
    window.session.settings.change(keep_sentences=False)
    write(second.write.editor, "Ferns grow there.")
    second.write.editor.copy_all()
    speak(second, "Bring boots.")
    assert kept(second) == []


@pytest.mark.parametrize("name", ["keep_sentences", "learn", "learn_elsewhere"])
def test_what_another_process_turns_off_is_off_here(qtbot, window, name):
    window.session.settings.change(**{name: True})
    turn_off = f"s = SettingsFile(); s.read(); s.change({name}=False, suggestions=3)"
    done = python("-c", f"from foreword.app.core.settings_file import SettingsFile; {turn_off}")
    assert done.returncode == 0, done.stderr
    qtbot.waitUntil(lambda: not getattr(window.session.values, name))
    assert window.session.values.suggestions == 5


@pytest.mark.parametrize(
    ("then", "draft"),
    [
        (lambda editor: None, ""),
        (lambda editor: write(editor, " and more"), " and more"),
        (lambda editor: (editor.erase_all(), editor.undo()), ""),
        (lambda editor: (editor.undo(), editor.redo()), ""),
        (lambda editor: (editor.erase_all(), write(editor, "Next")), "Next"),
    ],
)
def test_a_spoken_message_is_no_draft(window, open_window, spoken, home, then, draft):
    speak(window, "My PIN is 9317")
    then(window.talk.editor)
    window.talk.persistence.flush()
    assert not any("9317" in each.text for _, each in making.all_drafts())
    window.close()
    assert b"pin is" not in on_disk(home / "profile" / "drafts")
    assert open_window().talk.editor.text() == draft


def test_what_was_not_selected_and_spoken_is_a_draft(window, open_window, spoken):
    write(window.talk.editor, "Hello. Not yet")
    window.talk.editor.select(0, 7)
    speak(window)
    window.close()
    assert open_window().talk.editor.text() == "Not yet"


def test_opening_my_words_learns_nothing(window):
    write(window.write.editor, "Quokka")
    window.open_my_words()
    window.session.storage.wait()
    with closing(Profile(window.session.storage.folder)) as profile:
        assert profile.words() == []


def test_pronunciations_and_recent_files_are_in_the_profile(window, home):
    personal = {"pronunciations": ("Quokka\tkwokka",), "recent_files": ("/quokka.txt",)}
    window.session.settings.change(**personal)
    assert "quokka" not in (home / "settings.json").read_text().lower()
    window.set_private(True)
    assert (window.session.values.pronunciations, window.session.values.recent_files) == ((), ())
    window.session.settings.change(pronunciations=("Wombat\twombat",))
    window.set_private(False)
    assert {name: getattr(window.session.values, name) for name in personal} == personal
    assert b"wombat" not in on_disk(home)


@pytest.mark.parametrize("private_first", [False, True])
def test_those_of_version_1_are_moved_there(open_window, home, private_first):
    home.mkdir()
    stored = json.loads((STORED / "voice-1" / "settings.json").read_bytes())
    (home / "settings.json").write_text(json.dumps(stored | {"recent_files": ["/a/letter.txt"]}))
    open_window(private=private_first).set_private(False)
    (settings := SettingsFile()).read()
    values = settings.values
    assert (values.name_sounds, values.recent_files) == ({"Niamh": "neev"}, ("/a/letter.txt",))
    assert values.sound_device == "usb"
    assert not {"pronunciations", "recent_files"} & set(json.loads(settings.path.read_bytes()))


def test_the_sample_of_these_formats_opens(open_window, home):
    shutil.copytree(STORED / "personal-1", home, ignore=shutil.ignore_patterns("*.py"))
    window = open_window()
    values = window.session.values
    assert (values.name_sounds, values.recent_files) == ({"Niamh": "neev"}, ("/a/letter.txt",))
    assert (values.suggestions, window.write.editor.text()) == (7, "Grüße 😀, Anna")
    assert window.write.editor.learned.spans == ((0, 9),)


@pytest.mark.parametrize("use", ["wiped", "private"])
def test_a_search_of_the_whole_home_finds_nothing(tmp_path, use):
    """In a process of its own, with Qt's real file dialogs and Foreword's usual folders."""
    (home := tmp_path / "user").mkdir()
    (files := tmp_path / "quokka-files").mkdir()
    done = python(Path(__file__).with_name("visit_every_page.py"), use, home, files)
    assert done.returncode == 0, done.stderr
    assert int(done.stdout) >= 8  # file dialogs
    paths = list(home.rglob("*"))
    assert any(path.name == "settings.json" for path in paths)
    for path in paths:
        held = path.read_bytes().lower() if path.is_file() else b""
        assert "quokka" not in str(path.relative_to(home)).lower()
        for encoding in "utf-8", "utf-16-le", "utf-16-be":
            assert "quokka".encode(encoding) not in held, path
