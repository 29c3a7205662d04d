"""Tables and experiments on the Compare page."""

# ruff: noqa: F811  (the fixtures are imported)

import pytest
from PySide6.QtWidgets import QInputDialog

from tests.app.pages.test_compare import exported, offer, page, ranked  # noqa: F401


@pytest.fixture
def answer(monkeypatch):
    """Answer each question in turn with the choice that begins so. Returns those asked."""

    def in_turn(*beginnings):
        asked = []

        def choose(parent, title, question, choices, **_):
            beginning = beginnings[len(asked)]
            asked.append(question)
            return next(each for each in choices if each.startswith(beginning)), True

        monkeypatch.setattr(QInputDialog, "getItem", choose)
        return asked

    return in_turn


def test_it_asks_how_an_unclear_list_is_read(qtbot, page, offer, answer):
    offer("list.csv", "Well, <b>it may\nYes, it may\n")
    asked = answer("Each line")
    page.source.open.click()
    qtbot.waitUntil(lambda: sorted(ranked(page)) == ["Well, <b>it may", "Yes, it may"])
    assert "line 1" in asked[0]
    assert "<b>" not in asked[0]


def test_it_asks_once_which_column_has_a_recognisers_scores(qtbot, page, offer, answer):
    dialog = page.open_nbest()
    offer("lists.csv", "id,hypothesis,acoustic\n1,thank you,-900\n1,thank ewe,-1\n")
    asked = answer("acoustic")
    dialog.choose.click()
    qtbot.waitUntil(lambda: dialog.summary.text() == "English changes 0 of 1.")
    dialog.punctuation.click()
    qtbot.waitUntil(dialog.export.isEnabled)
    assert (len(asked), dialog.cells.sheet.rows[0][1]) == (1, "thank ewe")
