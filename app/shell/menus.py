"""The menu bar."""

import sys
from collections.abc import Callable
from functools import partial
from importlib.metadata import version
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication, QLineEdit, QMenu, QMessageBox, QPlainTextEdit

from ...engine.base.translation import tr, tr_noop
from ..base.keys import Command
from ..core.settings import READING, TABS
from ..documents.document import recent_files
from ..personal.backup import undo_copy
from ..personal.my_words import MyWords
from ..speech.dialog import VoiceDialog, save_speech
from ..suggestions.review import NEXT_KEY
from .look import ViewSize
from .settings_dialog import SettingsDialog

if TYPE_CHECKING:
    from .main import MainWindow

Standard = QKeySequence.StandardKey

_REPLACE_KEYS = "Ctrl+Alt+F" if sys.platform == "darwin" else "Ctrl+H"  # Qt's is Ctrl+R on KDE
_KEYS = (
    tr_noop("Tab takes the first suggestion."),
    tr_noop("Alt+1, Alt+2 and so on take one by its number (see Settings for single keys)."),
    tr_noop("The right arrow, or Alt+0, takes a grey phrase. Tab takes a word of it."),
    tr_noop("Alt+S, Alt+G, Alt+D and Alt+O add an ending."),
    tr_noop("Ctrl+Z undoes a pick."),
    tr_noop("The Menu key, or a right click, offers other words for the one at the caret."),
    tr_noop("F7 goes to the next doubtful word, and offers its fixes."),
    tr_noop("Ctrl+R reads aloud from the caret, pauses and resumes."),
    tr_noop("F6 or Shift+Tab moves out of the editor."),
    tr_noop("Ctrl+1, Ctrl+2 and so on change the page."),
)


def add_menus(window: "MainWindow") -> None:
    bar = window.menuBar()
    session = window.session
    _fill_file(bar.addMenu(tr("&File")), window)

    menu = bar.addMenu(tr("&Edit"))
    _add(menu, tr("&Undo"), Standard.Undo, partial(_in_focus, "undo"))
    _add(menu, tr("&Redo"), Standard.Redo, partial(_in_focus, "redo"))
    menu.addSeparator()
    _add(menu, tr("Cu&t"), Standard.Cut, partial(_in_focus, "cut"))
    _add(menu, tr("&Copy"), Standard.Copy, partial(_in_focus, "copy"))
    _add(menu, tr("&Paste"), Standard.Paste, partial(_in_focus, "paste"))
    _add(menu, tr("Select &all"), Standard.SelectAll, partial(_in_focus, "selectAll"))
    menu.addSeparator()
    _add(menu, tr("&Other words…"), "Shift+F7", partial(_other_words, window))
    _add(menu, tr("Copy all &writing"), "Ctrl+Shift+C", lambda: window.typing_page.copy_all())
    _add(menu, tr("Se&nd to the program used before"), "Ctrl+Return", window.send)
    menu.addSeparator()
    find = window.write.find_strip
    _add(menu, tr("&Find…"), Standard.Find, _in_write(window, find.begin))
    _add(menu, tr("Find ne&xt"), Standard.FindNext, _in_write(window, partial(find.go, 1)))
    _add(menu, tr("Find pre&vious"), Standard.FindPrevious, _in_write(window, partial(find.go, -1)))
    _add(menu, tr("R&eplace…"), _REPLACE_KEYS, _in_write(window, partial(find.begin, True)))

    _fill_read(bar.addMenu(tr("&Read")), window)

    menu = bar.addMenu(tr("&View"))
    for number, page in enumerate(window.pages, 1):
        _add(menu, f"&{tr(page.title)}", f"Ctrl+{number}", partial(window.show_page, page))
    menu.addSeparator()
    _add_switch(
        menu,
        tr("On-screen &keyboard"),
        "Ctrl+Shift+K",
        lambda: session.values.show_keyboard,
        lambda shown: session.settings.change(show_keyboard=shown),
    )
    _add(menu, tr("&Floating keyboard"), "Ctrl+Shift+F", window.floating_wanted.emit)
    menu.addSeparator()
    ViewSize(menu, window, session)

    menu = bar.addMenu(tr("&Personal"))
    _add(menu, tr("My &words…"), "Ctrl+Shift+M", partial(open_my_words, window))
    better = _add(menu, tr("Get &better suggestions"), "", window.better_model.offer)
    menu.aboutToShow.connect(lambda: better.setVisible(window.better_model.applies))
    _add_switch(
        menu, tr("&Private mode"), "Ctrl+Shift+P", lambda: session.private, window.set_private
    )
    _add(menu, tr("&Settings…"), "Ctrl+,", lambda: SettingsDialog(window, session).open())

    menu = bar.addMenu(tr("&Help"))
    manual = _add(menu, tr("&Manual"), "", partial(_open_manual, window))
    manual.setShortcuts([QKeySequence("Shift+F1"), QKeySequence(Standard.HelpContents)])
    keys = "\n".join(map(tr, _KEYS))
    _add(menu, tr("&Keys"), "", lambda: QMessageBox.about(window, tr("Keys"), keys))
    _add(menu, tr("&Tour of language models"), "", window.tour.begin)
    _add(menu, tr("&Welcome…"), "", window.show_welcome)
    _add(menu, tr("&About Foreword"), "", lambda: QMessageBox.about(window, "Foreword", _about()))


def _fill_file(menu: QMenu, window: "MainWindow") -> None:
    document = window.document
    _add(menu, tr("&New"), Standard.New, _in_write(window, document.new))
    _add(menu, tr("&Open…"), Standard.Open, _in_write(window, document.open))
    recent = menu.addMenu(tr("Open &recent"))
    menu.aboutToShow.connect(partial(_fill_recent, recent, window))
    _add(menu, tr("&Save"), Standard.Save, document.save)
    _add(menu, tr("Save &as…"), "Ctrl+Shift+S", _in_write(window, document.save_as))
    menu.addSeparator()
    _add(menu, tr("&Print…"), Standard.Print, _in_write(window, window.printing.print))
    _add(menu, tr("&Export as PDF…"), "", _in_write(window, window.printing.export))
    picture = _add(menu, tr("Save the &chart…"), "", window.save_chart)
    menu.aboutToShow.connect(lambda: picture.setEnabled(window.chart_in_view() is not None))
    menu.addSeparator()
    _add(menu, tr("&Back up everything…"), "", lambda: window.backup.back_up())
    _add(menu, tr("Res&tore a backup…"), "", lambda: window.backup.restore())
    undo = _add(menu, tr("&Undo the last restore"), "", lambda: window.backup.undo())
    menu.aboutToShow.connect(lambda: undo.setVisible(bool(undo_copy())))
    menu.addSeparator()
    _add(menu, tr("&Quit"), "Ctrl+Q", window.close)


def _fill_recent(menu: QMenu, window: "MainWindow") -> None:
    paths = recent_files(window.session)
    menu.clear()
    menu.setEnabled(bool(paths))
    for path in paths:
        text = f"{path.name}  ({path.parent.name or path.parent})".replace("&", "&&")
        _add(menu, text, "", _in_write(window, partial(window.document.switch_to, path)))
    menu.addSeparator()
    _add(menu, tr("&Clear this list"), "", partial(window.session.settings.change, recent_files=()))


def _fill_read(menu: QMenu, window: "MainWindow") -> None:
    session, reader = window.session, window.write.reader

    def name_toggle() -> None:
        idle = tr("&Resume reading") if reader.is_paused else tr("&Read from the caret")
        toggle.setText(tr("&Pause reading") if reader.is_reading else idle)

    def save_sound() -> None:
        editor = window.typing_page.editor
        save_speech(window, session.voice, editor.selection() or editor.text())

    def choose_look() -> None:
        dialog = SettingsDialog(window, session)
        dialog.tabs.setCurrentIndex(TABS.index(READING))
        dialog.open()

    check = _add(menu, tr("&Next doubtful word"), "", _in_write(window, window.write.review.go_on))
    check.setShortcuts([QKeySequence(NEXT_KEY), QKeySequence("Ctrl+;")])  # F7 may pick a word
    menu.addSeparator()
    _add(menu, tr("Read &all"), "Ctrl+Shift+R", _in_write(window, reader.read_all))
    toggle = _add(menu, "", "Ctrl+R", _in_write(window, reader.toggle))
    reader.changed.connect(name_toggle)
    name_toggle()
    _add(
        menu,
        tr("&Speak the sentence"),
        "Ctrl+T",
        lambda: window.typing_page.panel.command(Command.SPEAK),
    )
    _add(menu, tr("St&op speaking"), "Ctrl+.", session.voice.stop)
    _add(menu, tr("&Voice…"), "", lambda: VoiceDialog(window, session.voice).open())
    _add(menu, tr("Save as soun&d…"), "", save_sound)
    menu.addSeparator()
    _add_switch(
        menu,
        tr("&Hear the words that I point at"),
        "",
        lambda: session.values.speak_settled,
        lambda heard: session.settings.change(speak_settled=heard),
    )
    _add(menu, tr("&Font and page…"), "", choose_look)


def open_my_words(window: "MainWindow") -> None:
    session = window.session
    if folder := session.storage.folder:
        MyWords(window, folder, session.adaptation, session.wipe).open()
    else:
        window.notice.say(tr("Your words are not read in private mode."))


def _other_words(window: "MainWindow") -> None:
    page = window.compare if window.compare.isVisible() else window.write
    window.show_page(page)
    page.word_menu.open_at_caret()


def _open_manual(window: "MainWindow") -> None:
    """Open the manual at the part about the page on show."""
    from .help import HelpWindow

    shown = next(page for page in window.pages if page.isVisible())
    (window.findChild(HelpWindow) or HelpWindow(window)).open_at(shown.title)


def _add(menu: QMenu, text: str, keys: Standard | str, do: Callable[[], object]) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(keys))
    action.triggered.connect(lambda: do())
    return action


def _add_switch(
    menu: QMenu, text: str, keys: str, is_on: Callable[[], bool], turn: Callable[[bool], object]
) -> None:
    action = _add(menu, text, keys, lambda: turn(not is_on()))
    action.setCheckable(True)
    menu.aboutToShow.connect(lambda: action.setChecked(is_on()))


def _in_write(window: "MainWindow", action: Callable[[], object]) -> Callable[[], None]:
    def show_and_do() -> None:
        if not window.write.isVisible():
            window.show_page(window.write)
        action()

    return show_and_do


def _in_focus(method: str) -> None:
    if isinstance(widget := QApplication.focusWidget(), QLineEdit | QPlainTextEdit):
        getattr(widget, method)()


def _about() -> str:
    return tr(
        "Foreword {version}\n\n"
        "It predicts the next word, ranks sentences and samples text. Nothing that you write "
        "leaves this machine.\n\n"
        "The program is under the MIT licence. Its words come from CMU Sphinx, SCOWL, wordfreq, "
        "Princeton WordNet, GloVe and others, each under a licence of its own.",
        version=version("foreword"),
    )
