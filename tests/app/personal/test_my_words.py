from contextlib import closing

import pytest

from foreword.app.personal.my_words import MyWords
from foreword.app.personal.phrase_editor import PhraseEditor
from foreword.engine.personal.profile import Phrase, Profile
from foreword.engine.prediction.own_first import OwnFirst


@pytest.mark.parametrize(
    ("language", "text", "first", "last"),
    [
        (
            "en",
            "I met Anna by the zorblat, and the ramp. The zorblat is the best.",
            "zorblat Anna",
            "and",
        ),
        ("fr", "Le chien de Zoé et le zorblat de la rue, et le zorblat.", "zorblat Zoé", "la"),
    ],
)
def test_names_and_new_words_lead(home, language, text, first, last):
    with closing(Profile(home)) as profile:
        profile.learn(text)
        words = [word.usual_spelling for word in OwnFirst([language]).sorted(profile.words())]
    assert words[:2] == first.split()
    assert last in words[-3:]


def test_a_phrase_is_edited_over_several_lines_and_keeps_its_place(qtbot, window):
    with closing(Profile(window.session.storage.folder)) as profile:
        profile.add_phrases([Phrase("Yours, Ann", "ya")])
        profile.change_book(lambda book: book.with_phrase("Yours, Ann", "Needs"))
        window.open_my_words()
        dialog = window.findChild(MyWords)
        dialog.tabs.setCurrentIndex(1)
        grid = dialog.grids[1]
        qtbot.waitUntil(lambda: grid.rowCount() == 1)
        assert not dialog.edit.isEnabled()
        grid.choose_rows([0])
        dialog.edit.click()
        editor = dialog.findChild(PhraseEditor)
        editor.text.setPlainText("Yours,\nAnn Lee")
        editor.short.setText("y a")
        editor.go.click()
        assert editor.problem.isVisible()  # and nothing that was typed is lost
        editor.short.setText("yal")
        editor.go.click()
        qtbot.waitUntil(lambda: grid.cell(0) == "Yours, ↵ Ann Lee")
        assert profile.phrases() == [Phrase("Yours,\nAnn Lee", "yal")]
        assert profile.phrase_book().has("Needs", "Yours,\nAnn Lee")
        grid.choose_rows([0])
        dialog.remove.click()
        qtbot.waitUntil(lambda: grid.rowCount() == 0)


def test_a_search_hides_no_new_word_and_only_a_chosen_one_can_be_removed(qtbot, window):
    window.open_my_words()
    dialog = window.findChild(MyWords)
    words = dialog.grids[0]
    assert words.when_empty == "Nothing here yet."
    dialog.search.setText("zzz")
    assert words.when_empty == "Nothing matches the search."
    dialog.entry.setText("Siobhan")
    dialog.add.click()
    qtbot.waitUntil(lambda: words.cell(0) == "Siobhan")
    assert not dialog.remove.isEnabled()
    words.choose_rows([0])
    assert dialog.remove.isEnabled()
    dialog.tabs.setCurrentWidget(dialog.sentences)
    assert not dialog.remove.isEnabled()
