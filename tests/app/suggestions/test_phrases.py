"""Longer offers in the window: the grey text, what a pick takes, and the work done in a pause."""

import threading

import pytest
from PySide6.QtCore import Qt

from foreword.app.core.worker import Channel
from foreword.app.suggestions import sight
from foreword.app.suggestions.candidate import Candidate, CandidateKind
from foreword.app.suggestions.offer import Offer
from foreword.engine.personal.calibration import Calibration
from foreword.engine.personal.profile import Phrase, Profile
from foreword.engine.prediction.offers import Offerer

Key = Qt.Key


@pytest.fixture
def controller(window):
    window.session.settings.change(show_keyboard=False)
    return window.write.panel.controller


@pytest.fixture
def write(qtbot, window, controller):
    """Type, wait for the longer offers too, and return the offers' texts."""

    def written(text=""):
        editor = window.write.editor
        qtbot.keyClicks(editor, text)
        qtbot.waitUntil(
            lambda: controller.offer.is_final and controller.offer.before == editor.before_caret()
        )
        return [each.text for each in controller.offer.words]

    return written


@pytest.fixture
def editor(qtbot, window, write):
    """It shows the rest of a saved phrase."""
    storage, editor = window.session.storage, window.write.editor
    storage.change(lambda profile: profile.add_phrases([Phrase("See you soon, dear Ann.")]))
    storage.wait()
    write("See y")
    qtbot.waitUntil(lambda: editor.ghost == "ou soon, dear Ann.")
    return editor


class Clock:
    def __init__(self, monkeypatch):
        self.now = 1e6
        monkeypatch.setattr(sight, "monotonic", lambda: self.now)


@pytest.fixture
def clock(monkeypatch):
    return Clock(monkeypatch)


def test_tab_takes_it_all_as_one_undo_step(qtbot, editor):
    qtbot.keyClick(editor, Key.Key_Tab)
    assert editor.text() == "See you soon, dear Ann. "
    editor.undo()
    assert editor.text() == "See y"


def test_the_arrow_takes_a_word_at_a_time(qtbot, editor, write):
    for text in "See you ", "See you soon, ", "See you soon, dear ", "See you soon, dear Ann ":
        qtbot.keyClick(editor, Key.Key_Right)
        assert editor.text() == text
        write()


def test_it_does_not_blink_while_the_text_agrees_with_it(qtbot, editor, write):
    qtbot.keyClicks(editor, "o")
    assert editor.ghost == "u soon, dear Ann."
    qtbot.keyClicks(editor, "g")
    assert editor.ghost == ""


@pytest.mark.parametrize(("key", "end"), [(".", "Ann. "), ("!", "Ann! "), (" ", "Ann. ")])
def test_its_last_mark_and_space_are_not_doubled(qtbot, editor, key, end):
    qtbot.keyClick(editor, Key.Key_Tab)
    qtbot.keyClicks(editor, key)
    assert editor.text().rstrip() == f"See you soon, dear {end}".rstrip()
    assert not editor.text().endswith("  ")


def test_an_arrow_that_moves_through_the_text_takes_nothing(qtbot, editor):
    editor.set_text("See y\nlater")
    for _ in "\nlater":
        qtbot.keyClick(editor, Key.Key_Left)
    qtbot.waitUntil(lambda: editor.shows_phrase)
    qtbot.keyClick(editor, Key.Key_Right)
    assert editor.text() == "See y\nlater"


def test_a_saved_phrase_leaves_with_the_profile(qtbot, window, editor):
    window.session.storage.change(lambda profile: profile.wipe())
    qtbot.waitUntil(lambda: "dear" not in editor.ghost)


def test_the_words_come_first_and_keep_their_places(window, controller, write):
    write("T")
    shown = []
    controller.offered.connect(lambda offer: shown.append([each.text for each in offer.words]))
    window.write.editor.set_text("I want to g")
    write()
    words, longer = shown[0], shown[-1]
    assert (words[:2], "go to" in words) == (["go", "get"], False)
    assert (longer[:2], "go to" in longer) == (["go", "get"], True)
    assert all(new == old for old, new in zip(words, longer, strict=True) if old in longer)


def test_nothing_changes_under_a_dwell(qtbot, window, controller, write):
    write("T")
    controller.offered.connect(lambda offer: controller.hold(offer.before == "Thank you v"))
    window.write.editor.set_text("Thank you v")
    qtbot.waitUntil(lambda: controller._waiting is not None)
    assert controller.offer.words[0].text == "very"
    controller.hold(False)
    assert controller.offer.words[0].text == "very much"


def test_longer_offers_can_be_turned_off(window, write):
    window.session.settings.change(phrases=False)
    assert all(map(str.isalpha, write("Please let u")))


def test_a_word_passed_over_is_less_likely(controller, write):
    def chance():
        return next(each.probability for each in controller.offer.words if each.text == "the")

    write("Look at t")
    unseen = chance()
    controller._surface.set_text("")
    write("Look at ")
    write("t")
    assert chance() < unseen - 0.1


@pytest.mark.parametrize("learn", [True, False])
def test_a_finished_sentence_calibrates_the_profile_if_it_may_learn(window, write, learn):
    window.session.settings.change(learn=learn)
    for character in "How are you?":
        write(character)
    window.session.storage.wait()
    assert (Profile(window.session.storage.folder).calibration() != Calibration()) == learn


@pytest.mark.parametrize("seconds", [0.08, 0.19])
def test_a_second_tab_takes_nothing_unseen(qtbot, window, write, clock, seconds):
    editor = window.write.editor
    write("I want to g")
    clock.now += 1
    qtbot.keyClick(editor, Key.Key_Tab)
    once = editor.text()
    write()
    clock.now += seconds
    qtbot.keyClick(editor, Key.Key_Tab)
    assert editor.text() == once != "I want to g"
    clock.now += 1
    qtbot.keyClick(editor, Key.Key_Tab)
    assert len(editor.text()) > len(once)


def test_repeats_are_ignored_for_as_long_as_is_set(window, controller, write, clock):
    window.session.settings.change(ignore_ms=1000)
    texts = []
    for pause in 1, 0.5, 0.6:
        write()
        clock.now += pause
        controller.take(controller.offer.words[0])
        texts.append(window.write.editor.text())
    assert "" != texts[0] == texts[1] != texts[2]


def offer_of(before, replaces, *texts):
    return Offer(before, [Candidate(CandidateKind.WORD, text, replaces) for text in texts])


@pytest.mark.parametrize(
    ("later", "meant"),
    [
        (offer_of("So l", 1, "let me", "let"), ["let", "look"]),  # the longer offers came
        (offer_of("So le", 2, "left", "let"), ["let", "let"]),  # it was seen in another place
        (offer_of("So lo", 2, "love", "long"), [None, "look"]),
        (offer_of("So let ", 0, "let", "me"), [None, None]),
    ],
)
def test_a_pick_just_after_a_change_takes_what_was_seen(clock, later, meant):
    eyes = sight.Sight()
    eyes.show(offer_of("So l", 1, "let", "look"))
    clock.now += 1
    eyes.show(later)
    clock.now += 0.05
    found = [eyes.meant(place, later.before) for place in range(2)]
    assert [each and each.text for each in found] == meant
    clock.now += sight.REACTION
    assert eyes.meant(0, later.before) == later.words[0]


def test_a_key_takes_over_from_thinking_ahead_which_then_ends(qtbot, window, type_in, monkeypatch):
    endless, finished = threading.Event(), []

    def anticipate(offerer, occasion, offered):
        assert not occasion.preferences.wait
        while occasion.before == "Thank you ":
            endless.set()
            yield
        finished.append(occasion.before)

    monkeypatch.setattr(Offerer, "anticipate", anticipate)
    type_in("Thank you ")
    qtbot.waitUntil(endless.is_set)
    assert type_in("very ")[0].startswith("much")
    qtbot.waitUntil(lambda: "Thank you very " in finished)
    qtbot.waitUntil(lambda: not any(each.busy for each in window.write.findChildren(Channel)))


@pytest.mark.parametrize(
    ("after", "has_longer"),
    [(" for the tea.", False), (", and goodbye.", False), (" It was kind.", True), ("", True)],
)
def test_offers_are_single_words_where_the_sentence_goes_on(window, write, after, has_longer):
    editor = window.write.editor
    editor.set_text(after)
    editor.select(0, 0)
    assert any(not each.isalpha() for each in write("Thank ")) == has_longer
