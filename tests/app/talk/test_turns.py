"""One message after another: what Speak leaves behind, and where the scan goes next."""

import pytest
from PySide6.QtCore import Qt

from benchmarks.talker import SwitchTalker
from foreword.app.talk.scan_order import likeliest_first, outlook_after
from tests.app.talk.test_talk import press


@pytest.fixture
def talk(window, spoken):
    window.show_page(window.talk)
    return window.talk


def order_after(message):
    writing = [[name] for name in ("words", "keys", "more keys", "undo", "row", "next row")]
    stops = likeliest_first(outlook_after(message), writing, ["answers"], ["speak"])
    return [stop for (stop,) in stops]


@pytest.mark.parametrize(
    ("message", "first"),
    [
        ("", "answers"),
        (" ", "answers"),
        ("I am", "words"),
        ("Well, ", "words"),
        ("I am cold.", "speak"),
        ("Is it tea? ", "speak"),
        ("Elle a dit « non ! » ", "speak"),
        ("Yes. I", "words"),
    ],
)
def test_what_the_scan_begins_on(message, first):
    assert order_after(message)[0] == first


def test_speak_comes_sooner_after_a_word_than_inside_one():
    assert order_after("I am ")[-3:] == ["speak", "next row", "answers"]
    assert order_after("I a")[-3:] == ["next row", "speak", "answers"]


def test_one_switch_answers_soon_and_never_needs_clear(window, talk):
    user = SwitchTalker(window)
    for message in "", "Thanks.":
        if message:
            user.say(message)
        for answer in "Yes", "No":
            user.begin_on(talk)
            assert user.seconds_for(answer) <= 6
    user.say("I am")
    assert [text.strip() for text in user.said] == ["Yes", "No", "Thanks.", "Yes", "No", "I am"]
    assert talk.editor.text().strip() == "I am"


def test_in_mid_word_the_answers_share_the_stop_of_undo(window, talk):
    user, seconds = SwitchTalker(window), {}
    talk.editor.set_text("I am c")
    for name in "Yes", "No", "Undo":
        user.begin_on(talk)
        seconds[name] = user.seconds_for(name)
    assert seconds == {"Yes": 6, "No": 7, "Undo": 4.5}


def test_after_a_phrase_the_answers_come_first_again(window, talk):
    user = SwitchTalker(window)
    user.seconds_for("Phrases", "Say: Thank you")
    assert user.seconds_for("No") <= 6


def test_after_speak_the_grey_guess_goes(qtbot, talk):
    controller = talk.panel.controller
    talk.editor.set_text("I would like a cup of ")
    qtbot.waitUntil(lambda: bool(talk.editor.ghost))
    press(talk, "Speak")
    qtbot.waitUntil(lambda: controller.offer.before == "" and controller.offer.is_final)
    assert (talk.editor.text(), talk.editor.ghost) == ("I would like a cup of ", "")
    word = talk.panel.bar.buttons[0].word
    talk.panel.bar.buttons[0].click()
    assert talk.editor.text() == f"{word} "
    press(talk, "Undo")
    assert talk.editor.text() == "I would like a cup of "


@pytest.mark.parametrize(
    ("keys", "text"),
    [("No", "No"), ("2", "2"), (" now", "Tea now"), ("?", "Tea?"), ("\bd", "Ted")],
)
def test_a_letter_begins_a_new_message_and_other_keys_go_on(qtbot, talk, keys, text):
    qtbot.keyClicks(talk.editor, "Tea")
    press(talk, "Speak")
    qtbot.keyClicks(talk.editor, keys)
    assert talk.editor.text() == text


def test_undo_goes_on_with_the_message_that_was_spoken(qtbot, talk, spoken):
    qtbot.keyClicks(talk.editor, "Tea")
    qtbot.keyClick(talk.editor, Qt.Key.Key_Return)
    qtbot.keyClick(talk.editor, Qt.Key.Key_Return)
    press(talk, "Undo")
    qtbot.keyClicks(talk.editor, "m")
    assert (spoken, talk.editor.text()) == (["Tea", "Tea"], "Team")


def test_speak_is_stop_while_a_long_message_is_said(qtbot, talk):
    voice, speak = talk.session.voice, talk.message.speak
    talk.editor.set_text("On and on. " * 300)
    speak.click()
    assert speak.caption == "Speak"  # so that a second press by a slip does not silence it
    qtbot.waitUntil(lambda: speak.caption == "Stop")
    speak.click()
    assert (voice.is_speaking, speak.caption) == (False, "Speak")


def test_the_scan_does_not_read_its_words_over_the_message(qtbot, talk, spoken):
    talk.session.settings.change(speak_settled=True)
    talk.editor.set_text(message := "On and on. " * 300)
    press(talk, "Speak")
    qtbot.waitUntil(lambda: talk.panel.controller.offer.before == "")
    talk.area.settle(talk.panel.bar.buttons[0])
    assert spoken == [message]
