"""Tables and experiments on the Compare page."""

# ruff: noqa: F811  (the fixtures are imported)

import pytest
from PySide6.QtWidgets import QInputDialog

from foreword.app.compare.pairs_dialog import PairsDialog
from tests.app.compare.test_compare import exported, offer, page, ranked  # noqa: F401
from tests.engine.ranking.test_suites import AGREEMENT, suite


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


def test_surprisal_reads_rows_as_texts_and_asks_where_they_end(
    qtbot, page, offer, answer, exported
):
    rows = "1,a,Thank\n1,a,you\n1,b,Thank\n1,b,ewe\n"
    offer("items.csv", f"item,condition,text\n{rows}")
    page.source.open.click()
    qtbot.waitUntil(lambda: "ewe" in ranked(page))
    dialog, asked = page.open_surprisal(), answer("A new text")
    dialog.group.setCurrentIndex(dialog.group.findData("item"))
    dialog.group.activated.emit(1)
    qtbot.waitUntil(lambda: bool(asked))
    dialog.rank.click()
    _, you, _, ewe = exported(dialog.export)
    assert (you["rank_english"], ewe["sentence_id"], ewe["position"]) == ("1", "2", "2")
    assert "--group item --group condition" in ewe["options"]
    assert ewe["revision_english"].startswith("sha256:")


def test_surprisal_says_what_the_model_cannot_see(qtbot, page):
    page.editor.set_text("He ate, it fell\nHe ate it fell")
    qtbot.waitUntil(lambda: "He ate it fell" in ranked(page))
    dialog = page.open_surprisal()
    qtbot.waitUntil(lambda: "English cannot see what differs" in dialog.problem.text())


def test_a_suite_opens_as_an_experiment(qtbot, page, offer):
    offer("verbs.json", suite(AGREEMENT, "(2;%clash%) > (2;%match%)"))
    page.source.open.click()
    qtbot.waitUntil(lambda: page.findChild(PairsDialog) is not None)
    dialog = page.findChild(PairsDialog)
    qtbot.waitUntil(lambda: dialog.summary.text().endswith("predictions in 2 of 3."))
    assert not dialog.good.isVisible()


def test_rescored_lists_are_exported_with_the_model_and_the_options(qtbot, page, offer, exported):
    dialog = page.open_nbest()
    offer("out.nbest", "0 ||| thank ewe ||| x ||| -1\n0 ||| thank you ||| x ||| -1.1\n")
    dialog.punctuation.click()
    dialog.choose.click()
    (row,) = exported(dialog.export)
    assert (row["winner"], row["revision_english"][:7]) == ("thank you", "sha256:")
    assert row["options"].endswith(
        ": rank --nbest out.nbest --weight 0.1 --bonus 0 --discount 0 --vote 0 --restore "
        "--keep-punctuation"
    )
