import re

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextCursor

from foreword.app.base import manual
from foreword.app.shell.help import HelpWindow


@pytest.fixture
def help_window(qtbot, window):
    qtbot.keyClick(window.write.editor, Qt.Key.Key_F1, Qt.KeyboardModifier.ShiftModifier)
    return window.findChild(HelpWindow)


def top_line(view):
    return view.cursorForPosition(view.viewport().rect().adjusted(30, 8, 0, 0).topLeft()).block()


def test_every_link_and_picture_leads_somewhere():
    for page in manual.pages().values():
        for name, _, anchor in (
            link.partition("#") for link in re.findall('href="(?!https:)([^"]+)', page.html)
        ):
            if not name.startswith("images/"):
                anchors = [each.anchor for each in manual.pages()[name or page.name].sections]
                assert anchor in anchors, (page.name, name)
        for picture in re.findall('src="([^"]+)', page.html):
            assert (manual.FOLDER / picture).is_file()


def test_it_opens_at_the_page_in_use_and_a_link_can_be_followed_and_left(qtbot, help_window):
    view = help_window.view
    assert view.source().path() == "writing.md"
    assert view.horizontalScrollBar().maximum() == 0  # the picture fits
    link = QTextCursor(view.document())
    while not re.match(r"\w+\.md", link.charFormat().anchorHref()):
        assert link.movePosition(QTextCursor.MoveOperation.NextCharacter)
    target = link.charFormat().anchorHref().partition("#")[0]
    view.setTextCursor(link)
    qtbot.mouseClick(view.viewport(), Qt.MouseButton.LeftButton, pos=view.cursorRect().center())
    assert view.document().firstBlock().text() == manual.pages()[target].title
    help_window.back.click()
    qtbot.waitUntil(lambda: help_window.contents.currentRow() == 0)
    assert view.document().firstBlock().text() == manual.pages()["writing.md"].title


def test_a_search_goes_to_the_best_section_and_marks_the_words(qtbot, help_window):
    help_window.query.setText("PRONOUNC name")
    assert help_window.contents.item(0).text() == "Voices ▸ Say how a name is pronounced"
    assert top_line(help_window.view).text() == "Say how a name is pronounced"
    marked = {each.cursor.selectedText().lower() for each in help_window.view.extraSelections()}
    assert marked == {"pronounc", "name"}
    help_window.query.setText("zzz (")
    assert (help_window.contents.count(), help_window.status.text()) == (0, "0 parts were found.")
    help_window.everything.click()
    assert help_window.contents.currentItem().text().strip() == "Say how a name is pronounced"
