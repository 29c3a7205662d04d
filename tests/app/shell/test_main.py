from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QPushButton, QWidget

from foreword.app.pages.page import Page


def test_every_control_has_a_name(window):
    nameless = []
    for page in window.pages:
        window.show_page(page)
        for widget in window.findChildren(QWidget):
            reachable = widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy()
            name = QAccessible.queryAccessibleInterface(widget).text(QAccessible.Text.Name)
            if reachable and widget.isVisible() and not name:
                nameless.append(widget)
    assert nameless == []


def test_tab_reaches_the_strips_above_the_text(window):
    for page in window.write, window.talk:
        window.show_page(page)
        page.other_drafts.show()
        reached = set()
        while window.focusWidget() not in reached:
            reached.add(window.focusWidget())
            window.focusNextPrevChild(True)
        buttons = {each for each in page.findChildren(QPushButton) if each.isVisible()}
        assert page.other_drafts.switch in buttons
        assert buttons <= reached


def test_a_page_is_built_when_it_is_first_shown_and_only_once(window):
    def titles():
        return sorted(page.title for page in window.findChildren(Page))

    assert titles() == ["Write"]
    for index in 2, 0, 2:
        window.tabs.setCurrentIndex(index)
    assert titles() == ["Compare", "Write"]
    assert window.compare.isVisible()


def test_talks_draft_outlasts_a_start_in_which_talk_was_never_shown(qtbot, open_window):
    first = open_window()
    first.show_page(first.talk)
    qtbot.keyClicks(first.talk.editor, "more tea")
    first.show_page(first.write)
    assert first.close()
    second = open_window()
    assert second.typing_pages == [second.write]
    assert second.close()
    assert open_window().talk.editor.text().lower() == "more tea"
