import random

import pytest
from PySide6.QtCore import Qt

from foreword.app.generate import controls

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def page(qtbot, window, monkeypatch):
    monkeypatch.setattr(controls, "random", random.Random(0))  # which draws each new seed
    with qtbot.waitSignal(window.generate.channel.finished):
        window.show_page(window.generate)
    return window.generate


def test_each_sample_is_what_the_api_would_write(qtbot, page, english):
    page.controls.samples.setValue(2)
    with qtbot.waitSignal(page.channel.finished):
        qtbot.mouseClick(page.go, LEFT)
    seed = page.controls.seed.value()
    assert [card.view.text().rstrip() for card in page.cards] == [
        english.generate("Today is", seed=seed + nth) for nth in (0, 1)
    ]


def test_it_streams_and_can_be_stopped(qtbot, page):
    page.controls.length.setValue(1000)
    page.channel.answered.connect(page.stop.click)
    with qtbot.waitSignal(page.channel.answered):
        qtbot.mouseClick(page.go, LEFT)
    assert not page.channel.busy
    assert not page.stop.isEnabled()
    with qtbot.waitSignal((later := page.new_channel()).finished):
        later.ask(lambda: [None] * 20)  # a sample that went on would get as many turns
    assert len(page.cards[0].view.text().split()) == 3


def test_it_goes_on_from_another_word(qtbot, page):
    view = page.cards[0].view
    view.word_chosen.emit(view.sample.words[0])
    qtbot.waitUntil(page.menu.isVisible)
    chosen = page.menu.actions()[3]
    with qtbot.waitSignal(page.channel.finished):
        chosen.trigger()
    page.menu.close()
    assert view.text().startswith(f"Today is {chosen.text().split()[0]} ")


def test_a_sample_goes_to_write(page, window):
    page.cards[0].to_write.click()
    assert window.write.isVisible()
    assert window.write.editor.text() == page.cards[0].view.text()


@pytest.mark.parametrize(("colours", "is_dark"), [("dark", True), ("light", False)])
def test_the_shades_follow_a_change_of_colours(qtbot, window, page, colours, is_dark):
    view = page.cards[0].view
    for each in "contrast", "light", colours:
        window.session.settings.change(theme=each)
        qtbot.wait(10)
    cursor = view.textCursor()
    cursor.setPosition(view.sample.words[0].end)
    assert (cursor.charFormat().background().color().lightness() < 128) == is_dark
