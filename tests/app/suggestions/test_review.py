"""Proofreading in the window. A table stands for the proofreader, whose tuning may change."""

import re

import pytest
from PySide6.QtCore import Qt

from foreword.app.access.scan import leaves
from foreword.app.access.window_tree import window_tree
from foreword.app.core import layouts
from foreword.app.suggestions import proofreading, underlines
from foreword.app.widgets.textbox import WRAP
from foreword.engine.handle import Typing
from foreword.engine.proofreading.flag import Eagerness, Flag, FlagKind

Key, ALT = Qt.Key, Qt.KeyboardModifier.AltModifier
ERRORS = {
    "their": (FlagKind.REAL_WORD, ("there", "they're")),
    "some times": (FlagKind.REAL_WORD, ("sometimes",)),
    "blorf": (FlagKind.SPELLING, ("bluff",)),
}


@pytest.fixture(autouse=True)
def short_pauses(monkeypatch):
    monkeypatch.setattr(proofreading, "_PAUSE_MS", 1)
    monkeypatch.setattr(underlines, "_GATHER_MS", 1)


@pytest.fixture
def checked(monkeypatch):
    """Each sentence that the proofreader is given, and with what eagerness."""
    asked = []

    def proofread(typing, text, eagerness, start):
        asked.append((text[start:], eagerness))
        for match in re.compile("|".join(ERRORS)).finditer(text, start):
            kind, fixes = ERRORS[match[0]]
            yield Flag(*match.span(), fixes, 0.99, kind, 0.96)

    monkeypatch.setattr(Typing, "proofread", proofread)
    return asked


@pytest.fixture
def page(checked, window):
    return window.write


def underlined(qtbot, page):
    qtbot.waitUntil(lambda: page.review.underlines.is_settled, timeout=20_000)
    return [underline.text for underline in page.review.underlines.shown]


def press(qtbot, page, key, held=Qt.KeyboardModifier.NoModifier):
    """The word that is then shown, with its place; or None once the review is over."""
    qtbot.keyClick(page.editor, key, held)
    qtbot.waitUntil(lambda: not page.review.is_searching, timeout=20_000)
    if not page.review.is_open:
        return None
    checking = page.review.proofreading
    return checking.word(checking.flag), page.editor.textCursor().position()


def test_the_real_proofreader_mends_a_wrong_real_word(qtbot, window):
    page = window.write
    page.editor.set_text("I thing it was the best day. ")
    assert underlined(qtbot, page) == ["thing"]
    press(qtbot, page, Key.Key_F7)
    assert press(qtbot, page, Key.Key_Tab) is None
    assert page.editor.text() == "I think it was the best day. "


def test_a_sentence_is_checked_once_the_caret_has_left_it_and_only_once(qtbot, page, checked):
    for typed in "Go their ", "now.":
        qtbot.keyClicks(page.editor, typed)
        assert underlined(qtbot, page) == []
    qtbot.keyClicks(page.editor, " A blorf")
    assert underlined(qtbot, page) == ["their"]
    qtbot.keyClick(page.editor, Key.Key_Return)
    assert underlined(qtbot, page) == ["their", "blorf"]
    assert [sentence for sentence, _ in checked] == ["Go their now.", "A blorf"]
    assert page.panel.check.text() == "2 to check"


def test_editing_one_word_leaves_the_other_underlines_of_its_sentence(qtbot, page):
    page.editor.set_text("A blorf is their. ")
    underlined(qtbot, page)
    page.editor.select(4, 4)
    qtbot.keyClicks(page.editor, "o")
    assert underlined(qtbot, page) == ["their"]


def test_fixes_are_taken_in_turn_and_the_caret_goes_back(qtbot, page):
    page.editor.set_text("😀 Go their, some times. We their")
    assert press(qtbot, page, Key.Key_F7) == ("their", 11)
    assert not page.panel.bar.isVisible()
    assert press(qtbot, page, Key.Key_Tab)[0] == "some times"
    assert press(qtbot, page, Key.Key_Tab)[0] == "their"
    assert press(qtbot, page, Key.Key_2, ALT) is None
    assert page.editor.text() == "😀 Go there, sometimes. We they're"
    assert page.editor.textCursor().atEnd()
    assert page.panel.bar.isVisible()
    assert page.panel.check.text() == "All checked"
    page.editor.undo()
    assert page.editor.text().endswith("sometimes. We their")


def test_ignore_covers_a_spelling_everywhere_but_a_real_word_in_one_place(qtbot, page):
    page.editor.set_text("A blorf, their. A blorf, their. ")
    press(qtbot, page, Key.Key_F7)
    assert press(qtbot, page, Key.Key_I, ALT) == ("their", 14)
    assert press(qtbot, page, Key.Key_I, ALT) == ("their", 30)
    assert press(qtbot, page, Key.Key_F7) == ("their", 30)
    assert press(qtbot, page, Key.Key_Escape) is None
    page.editor.replace(0, 1, "One")
    page.editor.select(page.editor.length, page.editor.length)
    assert underlined(qtbot, page) == ["their"]


def test_a_word_is_added_to_the_profile_but_not_in_private_mode(qtbot, window, page):
    page.editor.set_text("A blorf. ")
    press(qtbot, page, Key.Key_F7)
    assert press(qtbot, page, Key.Key_M, ALT) is None
    words = []
    window.session.storage.read(lambda profile: profile.words(), words.extend)
    qtbot.waitUntil(lambda: [word.key for word in words] == ["blorf"])
    window.set_private(True)
    page = window.write
    page.editor.set_text("A blorf. ")
    assert press(qtbot, page, Key.Key_F7)[0] == "blorf"
    assert not page.panel.fixes.add.is_target


def test_a_fix_is_heard_in_its_sentence_with_its_meaning(qtbot, page, spoken):
    page.editor.set_text("Yes. Go their now. ")
    press(qtbot, page, Key.Key_F7)
    assert page.panel.fixes.title.text() == "“their” means: belonging to them"
    page.panel.fixes.speakers[1].click()
    press(qtbot, page, Key.Key_L, ALT)
    assert spoken == [
        "Go they're now. … they're: they are",
        "Go there now. … there: in that place; there is",
    ]


def test_typing_ends_the_review_at_the_word(qtbot, page):
    page.editor.set_text("Go their now. ")
    qtbot.waitUntil(lambda: page.panel.controller.offer.before == "Go their now. ")
    press(qtbot, page, Key.Key_F7)
    page.panel.keyboard.press(layouts.Key("s", "s"))
    assert not page.review.is_open
    assert page.editor.text() == "Go theirs now. "


def test_a_scan_reaches_the_way_in_and_then_the_fixes_first(qtbot, window, page):
    def reachable():
        rows = ([target.widget for target in leaves(row)] for row in window_tree(window)[0])
        return [row for row in rows if row]

    page.editor.set_text("A blorf. ")
    underlined(qtbot, page)
    assert any(page.panel.check in row for row in reachable())
    page.panel.check.click()
    fixes = page.panel.fixes
    assert reachable()[:2] == [
        [fixes.buttons[0], fixes.speakers[0]],
        [fixes.add, fixes.ignore, fixes.next, fixes.sure, fixes.done],
    ]


def test_the_menu_of_an_underlined_word_begins_with_its_fixes(qtbot, page):
    page.editor.set_text("A blorf. ")
    underlined(qtbot, page)
    page.editor.select(4, 4)
    page.word_menu.open(page.editor.cursorRect().center())
    actions = page.word_menu.menu.actions()
    assert [action.text() for action in actions[:3]] == ["bluff", "Ignore", "Add to my words"]
    actions[0].trigger()
    assert page.editor.text() == "A bluff. "


def test_the_setting_says_how_eagerly_and_off_checks_only_when_asked(qtbot, window, page, checked):
    window.session.settings.change(proofreading="off")
    page.editor.set_text("A blorf. ")
    assert (underlined(qtbot, page), checked) == ([], [])
    assert press(qtbot, page, Key.Key_F7)[0] == "blorf"
    press(qtbot, page, Key.Key_Escape)
    window.session.settings.change(proofreading="eager")
    assert underlined(qtbot, page) == ["blorf"]
    assert checked == [("A blorf.", Eagerness.USUAL), ("A blorf.", Eagerness.EAGER)]


def test_of_a_long_text_only_the_view_is_checked_until_the_user_asks(qtbot, page, checked):
    middle = "".join(f"This is sentence number {number}. " for number in range(400))
    page.editor.set_text(f"{middle[:5000]} blorf {middle[5000:]}")
    assert WRAP in page.editor.held()
    assert underlined(qtbot, page) == []
    assert len(checked) < 100
    press(qtbot, page, Key.Key_F7)
    press(qtbot, page, Key.Key_Tab)
    assert page.editor.text() == f"{middle[:5000]} bluff {middle[5000:]}"


def test_opening_another_text_ends_the_review(qtbot, window, page):
    page.editor.set_text("A blorf. ")
    press(qtbot, page, Key.Key_F7)
    page.editor.set_text("Thank ")
    assert not page.review.is_open
    qtbot.waitUntil(lambda: page.panel.controller.offer.before == "Thank ")


def test_the_sure_fixes_are_taken_in_one_step_and_typed_text_stays_typed(qtbot, page):
    editor, text = page.editor, "😀 A blorf, their.\nNo blorf. Then "
    editor.set_text(text[:9])
    editor.type(text[9:])
    learned = editor.learned.spans
    page.review.fix_sure()
    qtbot.waitUntil(lambda: not page.review.is_open)
    assert editor.text() == text.replace("blorf", "bluff")
    assert (editor.learned.spans, editor.textCursor().atEnd()) == (learned, True)
    assert [each.cursor.selectedText() for each in editor.extraSelections()] == ["bluff"] * 2
    assert underlined(qtbot, page) == ["their"]
    editor.undo()
    assert (editor.text(), editor.learned.spans, editor.extraSelections()) == (text, learned, [])


def test_the_real_proofreader_is_sure_only_of_what_has_one_reading(qtbot, window):
    page = window.write
    page.editor.set_text("I recieved your letter. It was a wam day.")
    page.review.fix_sure()
    qtbot.waitUntil(lambda: not page.review.is_open, timeout=20_000)
    assert page.editor.text() == "I received your letter. It was a wam day."


def test_an_underline_stays_though_the_engine_doubts_less_after_a_fix(
    qtbot, window, page, monkeypatch
):
    page.editor.set_text("Some times a blorf is some times their. ")
    assert underlined(qtbot, page) == ["blorf", "some times", "their"]
    monkeypatch.setattr(Typing, "proofread", lambda *_: iter(()))
    press(qtbot, page, Key.Key_F7)
    assert press(qtbot, page, Key.Key_Tab)[0] == "some times"
    assert press(qtbot, page, Key.Key_Tab)[0] == "their"
    press(qtbot, page, Key.Key_Escape)
    window.session.storage.changed.emit()
    assert underlined(qtbot, page) == ["their"]


def test_a_tab_too_many_types_no_word(qtbot, page):
    page.editor.set_text("A blorf. Thank ")
    press(qtbot, page, Key.Key_F7)
    assert press(qtbot, page, Key.Key_Tab) is None
    qtbot.waitUntil(lambda: page.panel.controller.offer.before == "A bluff. Thank ")
    for _ in range(2):
        qtbot.keyClick(page.editor, Key.Key_Tab)
    qtbot.keyClicks(page.editor, "y")
    qtbot.waitUntil(lambda: page.panel.controller.offer.before == "A bluff. Thank y")
    qtbot.keyClick(page.editor, Key.Key_Tab)
    qtbot.waitUntil(lambda: page.editor.text().startswith("A bluff. Thank you "))


def test_slips_of_form_are_named_and_mended(qtbot, window):
    page = window.write
    page.editor.type("Then i went home.. It was late.\n")
    assert press(qtbot, page, Key.Key_F7)[0] == "i"
    assert press(qtbot, page, Key.Key_Tab)[0] == ".."
    assert press(qtbot, page, Key.Key_Tab) is None
    assert page.editor.text() == "Then I went home. It was late.\n"


def test_a_word_broken_over_two_lines_and_a_long_block_of_code_are_left_alone(qtbot, window):
    code = "~~~\n" + "mkdir foo bar baz\n" * 120 + "chmod foo\n~~~\n"
    window.write.editor.type(f"It was an extraor-\ndinary deci-\nsion.\n{code}See you tommorow.")
    window.write.editor.select(0, 0)
    assert press(qtbot, window.write, Key.Key_F7)[0] == "tommorow"
    assert press(qtbot, window.write, Key.Key_Tab) is None


def test_it_says_what_could_not_be_checked(qtbot, window, page, monkeypatch):
    page.editor.type("It is late.\n")
    assert press(qtbot, page, Key.Key_F7) is None
    assert page.panel.check.text() == "All checked"
    monkeypatch.setattr(Typing, "spelling_only", lambda *_: {"de"})
    page.editor.type("Es ist spät.\n")
    assert press(qtbot, page, Key.Key_F7) is None
    assert page.panel.check.text() == "Spelling checked"
    assert "In German, only spelling was checked" in window.notice.label.text()


def test_the_header_says_all_checked_until_the_text_changes(qtbot, page):
    page.editor.type("It is late. ")
    qtbot.waitUntil(lambda: page.review.underlines.is_settled)
    assert press(qtbot, page, Key.Key_F7) is None
    assert page.check.text() == "All checked"
    page.editor.type("x")
    assert page.check.text() == "Check words"
