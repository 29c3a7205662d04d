from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible
from PySide6.QtWidgets import QPushButton, QWidget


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
    for page in window.typing_pages:
        window.show_page(page)
        page.other_drafts.show()
        reached = set()
        while window.focusWidget() not in reached:
            reached.add(window.focusWidget())
            window.focusNextPrevChild(True)
        buttons = {each for each in page.findChildren(QPushButton) if each.isVisible()}
        assert page.other_drafts.switch in buttons
        assert buttons <= reached
