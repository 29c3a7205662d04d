import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QFileDialog

from foreword.app.personal.my_words import MyWords
from foreword.app.suggestions.candidate import steps
from foreword.app.talk.bottom_row import TalkView
from foreword.app.talk.tiles import TalkTile
from foreword.engine.base.storage import profile_folder
from foreword.engine.personal.phrase_book import MINE
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.saved_phrase import Phrase
from tests.app.access.hands import Hands

CARE = "Breathing", "Comfort", "Pain"


@pytest.fixture
def talk(window):
    window.show_page(window.talk)
    return window.talk


def press(page, *captions):
    for caption in captions:
        tiles = page.findChildren(TalkTile)
        next(tile for tile in tiles if tile.is_target and tile.caption == caption).click()


def captions(pager):
    return [tile.caption for tile in pager.tiles if tile.caption]


def own_phrases(page):
    return [entry.text for entry in page.store.book.categories[MINE]]


def settle(qtbot, page):
    """A write is answered by a read, which is answered in turn."""
    for _ in range(3):
        page.session.storage.wait()
        qtbot.wait(1)


def say(qtbot, page, text):
    qtbot.keyClicks(page.editor, text)
    press(page, "Speak", "Clear")


def answer_with(page, text):
    press(page, "Clear")
    for character in text:
        page.panel.keyboard.typed.emit(character)
    press(page, "Done")


def reopened(qtbot, window, open_window):
    settle(qtbot, window.talk)
    window.close()
    again = open_window()
    again.show_page(again.talk)
    settle(qtbot, again.talk)
    return again.talk


def all_on_disk(home):
    return b"".join(path.read_bytes() for path in home.rglob("*") if path.is_file()).lower()


def test_a_conversation(qtbot, talk, spoken):
    qtbot.keyClicks(talk.editor, "Hello. Tea please now")
    talk.panel.perform("delete_word")
    press(talk, "Speak", "Clear", "Undo", "Yes", "Help", "Phrases", "Thank you")
    qtbot.keyClick(talk.editor, Qt.Key.Key_Return)
    message = "Hello. Tea please "
    assert spoken == [message, "Yes", "I need help", "Thank you", message]
    assert talk.editor.text() == message


def test_a_phrase_is_saved_for_good(qtbot, window, open_window, talk, spoken):
    qtbot.keyClicks(talk.editor, "Fish & chips,  please ")
    press(talk, "More", "Save phrase")
    assert (talk.more.save.caption, talk.more.save.isEnabled()) == ("Saved", False)
    talk = reopened(qtbot, window, open_window)
    press(talk, "Phrases", "Fish & chips, please")
    assert spoken == ["Fish & chips, please"]
    assert Profile(profile_folder()).phrases() == [Phrase("Fish & chips, please")]


def test_a_message_that_was_spoken_and_cleared_can_still_be_saved(qtbot, talk, spoken):
    talk.session.settings.change(clear_spoken=True)
    qtbot.keyClicks(talk.editor, "Open the window")
    press(talk, "Speak")
    assert (spoken, talk.editor.text()) == (["Open the window"], "")
    press(talk, "More", "Save phrase")
    assert own_phrases(talk)[-1] == "Open the window"


def test_yes_no_help_and_the_alarm_never_move(qtbot, window, talk):
    def places():
        qtbot.wait(1)
        tiles = talk.bottom.yes, talk.bottom.no, talk.bottom.help, talk.bottom.alarm
        assert all(tile.is_target for tile in tiles)
        return [QRect(tile.mapTo(window, QPoint()), tile.size()) for tile in tiles]

    first = places()
    views = "Phrases", "Arrange…", "New category…", "History", "More", "They said…"
    for caption in *views, "More", "Large text":
        press(talk, caption)
        assert places() == first
    press(talk, "Back to the keys")
    window.notice.say("A notice")
    window.session.settings.change(show_keyboard=False)
    assert places() == first


def test_phrases_are_said_or_added_to_the_message(qtbot, talk, spoken):
    qtbot.keyClicks(talk.editor, "Ann,")
    press(talk, "Phrases", "Needs", "I am thirsty", "Add to the message", "I am hungry")
    assert (spoken, talk.editor.text()) == (["I am thirsty"], "Ann, I am hungry ")


def test_phrases_are_arranged_by_tiles_alone(qtbot, window, open_window, talk, answer):
    press(talk, "Phrases", "Arrange…", "New category…")
    answer_with(talk, "needs")
    assert "already" in talk.question.title.text()
    answer_with(talk, "Pub")
    press(talk, "Put first", "New phrase…")
    answer_with(talk, "A pint of bitter, please")
    press(talk, "Short label…")
    answer_with(talk, "Pint")
    press(talk, "Needs", "I am thirsty", "Move to…", "Pub", "Pub", "I am thirsty", "Earlier")
    answer("Remove", "Remove")
    press(talk, "Feelings", "Remove category", "Conversation", "Remove category", "Undo")
    talk = reopened(qtbot, window, open_window)
    press(talk, "Phrases", "Pub")
    grid = talk.phrases.grid
    assert captions(grid.categories) == ["My phrases", "Pub", "Conversation", "Needs", *CARE]
    assert captions(grid.phrases) == ["I am thirsty", "Pint"]
    assert grid.phrases.tiles[1].accessibleName() == "Say: A pint of bitter, please"


def test_a_second_press_of_remove_does_not_take_the_whole_category(talk, answer):
    asked = answer("Cancel")
    press(talk, "Phrases", "Needs", "Arrange…", "I am thirsty", "Remove", "Remove category")
    assert asked == ["Remove “Needs” with its 7 phrases?"]
    assert len(talk.store.book.categories["Needs"]) == 7


@pytest.mark.parametrize(
    ("way", "before", "after"),
    [
        ("dwell", "Longer rest (now 1.00 s)", "Longer rest (now 1.25 s)"),
        ("scan", "Slower scan (now 1.00 s)", "Slower scan (now 1.25 s)"),
        ("pointer", "Smaller keys (now 100%)", "Smaller keys (now 90%)"),
    ],
)
def test_more_says_what_its_tiles_change_and_shows_the_change(talk, way, before, after):
    talk.session.settings.change(way_in=way, dwell_ms=1000, scan_ms=1000)
    press(talk, "More", before)
    assert after in [tile.caption for tile in talk.more.tiles.rows()[1]]


def test_phrases_go_out_and_come_in_and_an_import_is_undone(
    qtbot, talk, tmp_path, monkeypatch, answer
):
    answer("Remove")
    path = tmp_path / "needs.obf"
    for picker in "getOpenFileName", "getSaveFileName":
        monkeypatch.setattr(QFileDialog, picker, lambda *_: (str(path), ""))
    press(talk, "Phrases", "Needs", "Arrange…", "Export…", "Remove category")
    without = talk.store.book
    settle(qtbot, talk)
    press(talk, "Import…")
    status = talk.arranging.status
    qtbot.waitUntil(lambda: status.text() == "Imported 8 new phrases.", timeout=60_000)
    assert captions(talk.arranging.grid.phrases)[0] == "I am thirsty"
    press(talk, "Undo")
    settle(qtbot, talk)
    assert Profile(profile_folder()).phrase_book() == without


@pytest.mark.parametrize("way", ["step", "dwell"])
def test_every_view_is_entered_and_left_by_one_way_in(qtbot, talk, spoken, way):
    hands = Hands(qtbot, talk.session, way)
    hands.press("h", "i", "Speak", "More", "Save phrase", "Clear", "Phrases", "Say: Hi")
    hands.press("History", "Say: Hi", "Yes")
    hands.press("More", "Large text", "Turn to face them", "Phrases", "Arrange…", "New category…")
    hands.press("z", "Done", "Done", "Back to the keys", "More", "They said…", "o", "Done")
    assert spoken == ["Hi", "Hi", "Hi", "Yes"]
    assert (list(talk.store.book.categories)[-1], talk.panel.controller.heard) == ("Z", "O")


def test_a_scan_begins_among_the_phrases_and_takes_back_one_key(qtbot, talk):
    hands = Hands(qtbot, talk.session, "step")
    talk.session.settings.change(back_ms=1000)
    hands.press("h", "i")
    talk.panel.take_back()
    hands.press("Phrases")
    hands.wait(0.3)
    assert (talk.editor.text(), hands.lit[0]) == ("H", "Category: My phrases")


def test_a_gaze_can_rest_on_the_phrases(qtbot, talk, spoken):
    hands = Hands(qtbot, talk.session, "dwell")
    hands.press("Phrases", "Category: Needs", "Pause", "Say: I am thirsty")
    hands.press("Resume", "Say: I am hungry")
    assert spoken == ["I am hungry"]


def test_many_phrases_come_in_pages(qtbot, talk, spoken):
    many = [Phrase(f"Number {n:02}") for n in range(30)]
    talk.session.storage.change(lambda profile: profile.add_phrases(many))
    settle(qtbot, talk)
    press(talk, "Phrases", "More (1 of 3)", "Number 12", "Previous page", "Previous page")
    press(talk, "Number 29")
    assert spoken == ["Number 12", "Number 29"]


def test_the_history_says_again_and_keeps_still(qtbot, talk, spoken):
    for text in "One", "Two", "Three", "Two":
        say(qtbot, talk, text)
    press(talk, "Yes", "History", "One")
    assert (spoken[-1], captions(talk.said.said)) == ("One", ["Two", "Three", "One"])
    press(talk, "Forget one", "Three", "Add to the message", "Two")
    assert (talk.history.texts, talk.editor.text(), talk.view) == (
        ["Two", "One"],
        "Two ",
        TalkView.KEYS,
    )


@pytest.mark.parametrize("consent", [False, True])
def test_the_history_is_kept_only_with_consent(qtbot, window, open_window, talk, spoken, consent):
    window.session.settings.change(keep_sentences=consent)
    say(qtbot, talk, "I saw the nurse today")
    say(qtbot, talk, "Listen. My PIN is 4821")
    assert len(talk.history.texts) == 2
    kept = reopened(qtbot, window, open_window).history.texts
    assert kept == (["I saw the nurse today"] if consent else [])


def test_private_mode_shows_and_keeps_nothing(qtbot, home, window, talk, spoken):
    window.session.settings.change(keep_sentences=True)
    qtbot.keyClicks(talk.editor, "Before")
    press(talk, "More", "Save phrase", "Speak", "Clear")
    talk.hear("Overheard")
    window.set_private(True)
    settle(qtbot, talk := window.talk)
    assert (talk.history.texts, talk.panel.controller.heard) == ([], "")
    assert "Before" not in own_phrases(talk)
    qtbot.keyClicks(talk.editor, "Zeppelin")
    press(talk, "More", "Save phrase", "Speak", "Clear")
    assert (talk.history.texts, own_phrases(talk)[-1]) == (["Zeppelin"], "Zeppelin")
    window.set_private(False)
    settle(qtbot, talk := window.talk)
    assert (talk.history.texts, own_phrases(talk)[-1]) == (["Before"], "Before")
    assert b"zeppelin" not in all_on_disk(home)


@pytest.mark.parametrize("consent", [False, True])
def test_wipe_all_empties_the_page_and_the_disk(qtbot, home, window, talk, spoken, answer, consent):
    window.session.settings.change(keep_sentences=consent)
    qtbot.keyClicks(talk.editor, "Zeppelin")
    press(talk, "More", "Save phrase", "Speak", "Clear")
    answer("Erase")
    MyWords(window, profile_folder(), window.session.adaptation, window.session.wipe).wipe.click()
    settle(qtbot, talk := window.talk)
    assert (talk.history.texts, talk.store.can_undo) == ([], False)
    assert "Zeppelin" not in own_phrases(talk)
    qtbot.waitUntil(lambda: b"zeppelin" not in all_on_disk(home))


def test_their_words_shape_the_suggestions_and_are_never_kept(qtbot, home, window, talk, spoken):
    def first_suggestion():
        controller = talk.panel.controller
        qtbot.waitUntil(lambda: not controller.is_behind and controller.offer.before == "I like Oy")
        return steps(controller.offer.words[0])[0].text

    window.session.settings.change(keep_sentences=True)
    qtbot.keyClicks(talk.editor, "I like Oy")
    assert first_suggestion() != "Oyelaran"
    press(talk, "More", "They said…")
    answer_with(talk, "Do you prefer Oyelaran or Zubrowski?")
    qtbot.waitUntil(lambda: first_suggestion() == "Oyelaran")
    assert talk.editor.text() == "I like Oy"
    assert talk.message.heard.isVisible()
    press(talk, "Speak")
    assert not talk.message.heard.isVisible()
    settle(qtbot, talk)
    window.close()
    assert b"zubrowski" not in all_on_disk(home)


def test_large_text_follows_the_message_and_turns(qtbot, talk, spoken):
    qtbot.keyClicks(talk.editor, "Tea")
    press(talk, "More", "Large text")
    placard = talk.large_text.placard
    qtbot.keyClicks(talk.large_text, " time")
    qtbot.wait(1)
    assert (placard.text(), placard.fitted_font().pointSize() > 80) == ("Tea time", True)
    upright = placard.grab().toImage()
    press(talk, "Turn to face them")
    turned = placard.grab().toImage()

    def ink(image):
        grey = image.convertToFormat(image.Format.Format_Grayscale8)
        rows = np.frombuffer(grey.constBits(), np.uint8).reshape(grey.height(), -1)
        return rows[:, : grey.width()] < 100

    assert (ink(upright)[::-1, ::-1] & ink(turned)).sum() > 0.9 * ink(upright).sum() > 1000
    press(talk, "No", "Speak")
    assert (placard.text(), spoken) == ("No", ["No", "No"])


def test_write_speaks_the_sentence_or_the_selection(window, type_in, spoken):
    type_in("One. Two more. ")
    window.write.panel.perform("speak")
    window.write.editor.selectAll()
    window.write.panel.perform("speak")
    assert spoken == ["Two more.", "One. Two more. "]


def test_each_word_is_spoken_as_it_is_finished(window, type_in, spoken):
    window.session.settings.change(speak_words=True)
    for piece in "Go", "od", " ", "d", "ay", "!":
        type_in(piece)
    assert spoken == ["Good", "day"]


def test_save_as_shows_the_text_that_it_saves(window, talk, monkeypatch):
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_, **__: ("", ""))
    next(each for each in window.findChildren(QAction) if each.text() == "Save &as…").trigger()
    assert window.write.isVisible()
