"""The table of actions, and all that is made from it."""

import ast
import inspect
import itertools
import re
from collections import Counter
from pathlib import Path

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from foreword.app.base.taps import TAPS
from foreword.app.core import actions as table
from foreword.app.core.actions import BAR, PROGRAMS, REVIEW, TABLE, WRITING, actions
from foreword.app.core.layouts import NAMED, key_named
from foreword.app.core.settings import LOOK, PAUSE_KEYS, PICK_KEYS, Settings
from foreword.app.keyboard import few_keys
from foreword.app.other_programs import floating
from foreword.app.other_programs.caret_bar import CaretBar
from foreword.app.shell import text_entry
from foreword.app.shell.help import KeysDialog
from foreword.app.shell.settings_dialog import SettingsDialog
from foreword.app.talk import more
from foreword.app.write import page as write
from scripts import build_keys
from tests.app.other_programs.test_caret_bar import bar, coordinator, program  # noqa: F401
from tests.support import ROOT

MENUS = [title for title in TABLE if "&" in title]
CTRL_SHIFT = Qt.KeyboardModifier.ControlModifier | Qt.KeyboardModifier.ShiftModifier


def keys_of(groups, values, platform):
    entries = filter(None, (action for group in groups for action in TABLE[group]))
    return [key for action in entries for key in action.keys_for(values, platform)]


def menu_of(window, title):
    menu = next(each for each in window.findChildren(QMenu) if each.title() == title)
    menu.aboutToShow.emit()
    return menu


def entry(window, title, text):
    return next(each for each in menu_of(window, title).actions() if each.text() == text)


def faults(source, scopes):
    """Yield each name and call in the source's lambdas that the real objects do not bear out."""
    for function in (node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Lambda)):
        names = {each.arg for each in function.args.args}
        yield from names - scopes.keys()
        for node in ast.walk(function.body):
            target = node.func if isinstance(node, ast.Call) else node
            path = ast.unparse(target)
            if re.fullmatch(r"[\w.\[\]]+", path) and path.split(".")[0] in names & scopes.keys():
                try:
                    found = eval(path, dict(scopes))
                    if node is not target and inspect.ismethod(found):
                        keywords = {each.arg: each for each in node.keywords}
                        inspect.signature(found).bind(*node.args, **keywords)
                except (AttributeError, IndexError, TypeError):
                    yield ast.unparse(node)


@pytest.fixture
def scopes(coordinator, bar):  # noqa: F811
    window = coordinator.open_main()
    keyboard = coordinator.open_floating()
    keyboard.toggle_following()
    coordinator.other_programs.bar = keyboard.bar  # its own gave way to the keyboard
    assert isinstance(keyboard.bar, CaretBar)
    others = {"floating": keyboard, "bar": keyboard.bar, "menu": QMenu(window)}
    yield {**window.scopes(), "field": window.write.editor, **others}
    coordinator.other_programs.bar = None


def test_every_entry_names_what_exists(scopes):
    assert list(faults(Path(table.__file__).read_text("utf-8"), scopes)) == []
    for action in actions().values():
        for state in filter(None, [action.enabled, action.visible, action.checked, action.text]):
            table.call(state, scopes)


@pytest.mark.parametrize(
    "slip",
    [
        "lambda windoe: windoe.close()",
        "lambda write: write.reader.read_everything()",
        "lambda write: write.find_strip.begin(replace=True)",
        "lambda panel: panel.extras.buttons[4].click()",
        "lambda session: session.values.zoomed > 1",
    ],
)
def test_a_slip_in_an_entry_is_found(scopes, slip):
    assert list(faults(slip, scopes))


def test_an_id_has_one_meaning_and_every_tile_has_an_action():
    ids = [action.id for group in TABLE.values() for action in group if action]
    assert [name for name, count in Counter([*ids, *NAMED]).items() if count > 1] == []
    rows = *write._TOOLS, *floating._TOOLS, floating._TOP_ROW, *text_entry._TOOLS
    rows += *more._OF_THE_MESSAGE, *more._ADJUSTING, *more._PAGES, *more._WINDOWS
    rows += (few_keys._UNDER_SYMBOLS,)
    assert set(" ".join(rows).split()) <= {*ids, *NAMED}


@pytest.mark.parametrize("platform", ["linux", "darwin"])
def test_no_key_has_two_meanings_in_one_scope(platform):
    for pick, pause in itertools.product(PICK_KEYS, PAUSE_KEYS):
        values = Settings(pick_keys=pick, pause_key=pause, suggestions=9)
        for scope in [REVIEW], [BAR], [WRITING, *MENUS]:
            keys = keys_of(scope, values, platform)
            doubled = {key for key in keys if keys.count(key) > 1}
            if pick == "F" and WRITING in scope:
                doubled -= {"F1", "F3", "F5", "F6", "F7"}  # see the next test
            assert doubled == set()


def test_on_a_mac_no_first_key_needs_fn_and_no_key_is_one_that_option_types():
    for action in actions().values():
        keys = action.keys_for(Settings(), "darwin")
        assert not [key for key in keys if re.fullmatch(r"Alt\+(Shift\+)?.", key)], action.id
        assert not [key for key in keys[:1] if re.search(r"F\d", key)], action.id


def test_an_action_has_another_key_where_the_user_picks_with_its_f_key(qtbot, window, type_in):
    window.session.settings.change(pick_keys="F", suggestions=9)
    picks = set(actions()["pick"].keys_for(window.session.values))
    for action in filter(None, (each for group in (WRITING, *MENUS) for each in TABLE[group])):
        if action.keys and action.id not in ("pick", "taps"):
            assert set(action.keys_for(window.session.values)) - picks, action.id
    for number in 1, 3, 5, 6, 7:
        window.write.editor.set_text("")
        words = type_in("th")
        qtbot.keyClick(window.write.editor, getattr(Qt.Key, f"Key_F{number}"))
        assert window.write.editor.text().strip() == words[number - 1]


def test_each_key_is_spelt_as_qt_spells_it():
    for key in keys_of(TABLE, Settings(), "linux"):
        assert key in TAPS or QKeySequence(key).toString() == key


def test_the_manual_is_up_to_date():
    assert build_keys.PAGE.read_text("utf-8") == build_keys.page(), "Run scripts/build_keys.py"


def test_one_entry_gives_a_menu_entry_a_shortcut_a_tile_and_a_row_of_the_manual(
    qtbot, open_window, monkeypatch
):
    guide, names = (ROOT / "CONTRIBUTING.md").read_text("utf-8"), {}
    exec(re.search(r"## Add an action.*?```python\n(.*?)```", guide, re.DOTALL)[1], names)
    monkeypatch.setitem(TABLE, "&Edit", [*TABLE["&Edit"], names["SIGN_OFF"]])
    monkeypatch.setattr(write, "_TOOLS", ["sign_off"])
    window = open_window()
    editor, keyboard = window.write.editor, window.write.panel.keyboard
    tile = next(button for button in keyboard.buttons if button.text() == "Sign off")
    assert not entry(window, "&Edit", "Si&gn off").isEnabled()
    menu_of(window, "&Edit").aboutToHide.emit()
    tile.click()
    assert editor.text() == ""
    for use in (
        lambda: qtbot.keyClick(editor, Qt.Key.Key_B, CTRL_SHIFT),
        lambda: entry(window, "&Edit", "Si&gn off").trigger(),
        tile.click,
    ):
        editor.set_text("")
        qtbot.keyClicks(editor, "Thanks. ")
        use()
        assert editor.text() == "Thanks. Best wishes "
    assert "| Ctrl+Shift+B | Sign off |" in build_keys.page()
    entry(window, "&Help", "&Keys").trigger()
    assert "Ctrl+Shift+B\nSign off" in window.findChild(KeysDialog).view.toPlainText()


def test_help_lists_the_keys_that_the_user_chose(window):
    window.session.settings.change(pick_keys="F", suggestions=3, pause_key="Ctrl+F12")
    entry(window, "&Help", "&Keys").trigger()
    listed = window.findChild(KeysDialog).view.toPlainText()
    assert "F1 … F3\nTake an offer or a fix by its number" in listed
    assert "Ctrl+F12\nPause or resume" in listed


def test_the_tray_has_the_menu_of_other_programs(open_windows, monkeypatch):
    monkeypatch.setattr("PySide6.QtWidgets.QSystemTrayIcon.show", lambda tray: None)  # no screen
    windows = open_windows()
    windows.other_programs.give_way(True)  # so that it needs no desktop
    windows.other_programs.turn_on()
    shared = [each.text() for each in menu_of(windows.open_main(), PROGRAMS).actions()]
    in_tray = [each.text() for each in windows.other_programs.menu.actions()]
    assert in_tray == ["&Open Foreword", *shared, "", "&Quit"]
    assert shared[1] == "&Pause\tCtrl+Alt+P"


def test_an_action_of_write_shows_that_page_and_save_does_not(window, monkeypatch):
    saved = []
    monkeypatch.setattr(window.document, "save", lambda: saved.append(window.page))
    window.show_page(window.talk)
    entry(window, "&File", "&Save").trigger()
    entry(window, "&Edit", "&Find…").trigger()
    assert saved == [window.talk]
    assert window.write.find_strip.isVisible()


def test_a_tile_that_means_nothing_here_does_nothing(window):
    window.write.panel.keyboard.press(key_named("move_left"))
    assert window.write.editor.text() == ""


def test_recent_files_open_and_are_not_listed_in_private_mode(window, tmp_path):
    (path := tmp_path / "R&D.txt").write_text("Minutes", "utf-8")
    recent = menu_of(window, "Open &recent")
    menu_of(window, "&File")
    assert not recent.isEnabled()
    window.session.settings.change(recent_files=(str(path),))
    menu_of(window, "&File")
    assert recent.isEnabled()
    recent.actions()[0].trigger()
    assert window.write.editor.text() == "Minutes"
    entry(window, "&Personal", "&Private mode").trigger()
    assert recent.isEmpty()
    menu_of(window, "&File")
    assert recent.isEmpty()
    assert entry(window, "&Personal", "&Private mode").isChecked()


def test_a_switch_turns_its_setting_and_the_font_opens_its_tab(window):
    entry(window, "&View", "On-screen &keyboard").trigger()
    assert not window.session.values.show_keyboard
    assert not entry(window, "&View", "On-screen &keyboard").isChecked()
    entry(window, "&Read", "&Font and page…").trigger()
    dialog = QApplication.activeModalWidget()
    assert isinstance(dialog, SettingsDialog)
    assert dialog.tabs.tabText(dialog.tabs.currentIndex()) == LOOK
