"""From an empty home to quitting, in a real window, with no one to help."""

import json
import time

import pytest

from tests.desktop import desktop, eventually
from tests.desktops.switches.people import ClickingUser, PointerUser, SwitchUser


@pytest.fixture
def screen(tmp_path):
    (tmp_path / "Documents").mkdir()
    with desktop() as made:
        made.environment |= {"HOME": str(tmp_path), "XDG_CONFIG_HOME": str(tmp_path / "config")}
        yield made


def set_up(person, goal):
    person.introduce()
    person.press(*["Star"] * 5, "Keep this speed", goal, "Only suggest")
    person.see("labels", "Try this")


@pytest.mark.parametrize("kind", [SwitchUser, PointerUser])
def test_a_whole_visit(screen, home, tmp_path, kind):
    person = kind(screen)
    set_up(person, "Writing")

    person.type("than")
    person.pick("Thank")
    person.pick("you")
    person.press("File", "Save", "File name:")
    person.type("ann")
    person.press("Done", "Save")
    letter = tmp_path / "Documents" / "Ann.txt"
    eventually(letter.exists)
    assert letter.read_text() == "Thank you "

    person.press("Personal", "Settings…", "Number of suggestions: more")
    person.press("Text and colours", "Colours", "Dark", "Close")

    person.press("Talk")
    person.type("tea")
    person.press("More", "Save phrase", "Phrases", "Say: Tea")
    assert eventually(lambda: person.look()["said"]) == ["Tea"]

    person.press("More", "Compare", "Clear", "Another sentence")
    person.type("am i to\ni am")
    person.press("Done")
    eventually(lambda: len(person.look()["rows"]) == 2, 60)
    first, second = person.look()["rows"]
    assert ("I am" in first, "Am i to" in second) == (True, True)

    person.quit()
    stored = json.loads((home / "settings.json").read_text())
    assert (stored["suggestions"], stored["theme"]) == (6, "dark")

    person.start()
    person.find("Another sentence")
    person.press("Talk", "Phrases")
    person.find("Say: Tea")
    person.press("More", "Write page")
    person.quit()


def test_a_switch_brings_foreword_back_from_behind_another_program(screen):
    person = SwitchUser(screen)
    set_up(person, "Writing")
    screen.start("xterm", "-title", "other", "-geometry", "200x60+0+0")
    screen.await_focus("other")

    def is_back():
        screen.xdotool(*person.switch)
        time.sleep(1)
        return person.look()["is_active"]

    eventually(is_back)
    person.type("a")
    assert person.look()["texts"] == ["A"]


def test_a_held_key_that_repeats_undoes_one_letter_or_raises_the_alarm(screen):
    person = SwitchUser(screen)
    set_up(person, "Writing")
    person.type("teatime")
    for length in range(6, 0, -1):
        assert not person.hold(2.5)["is_ringing"]
        assert person.look()["texts"] == ["Teatime"[:length]]
    assert person.hold(4.1)["is_ringing"]
    assert person.look()["texts"] == ["T"]
    person.press("Stop the alarm")
    assert not person.look()["is_ringing"]


def test_a_hold_raises_the_alarm_from_behind_another_program(screen):
    person = SwitchUser(screen)
    set_up(person, "Writing")
    screen.start("xterm", "-title", "other", "-geometry", "200x60+0+0")
    screen.await_focus("other")
    eventually(lambda: person.look()["is_keeping_switch"])
    assert person.hold(4.1)["is_ringing"]


def test_a_hold_raises_the_alarm_and_the_window_while_that_is_minimised(screen):
    person = SwitchUser(screen, "--real-time")
    person.introduce()
    screen.xdotool("getactivewindow", "windowminimize", "%1")
    eventually(lambda: not person.look()["is_active"])
    screen.xdotool("keydown", "F8")
    eventually(lambda: person.look()["is_ringing"])
    screen.xdotool("keyup", "F8")
    eventually(lambda: person.look()["is_active"])


def test_a_switch_that_clicks_raises_the_alarm_in_a_dialog(screen):
    person = ClickingUser(screen)
    set_up(person, "Writing")
    person.press("Personal", "Settings…")
    person.find("Search the settings")
    screen.xdotool("mousemove", 100, 400)  # on the main window, which takes no clicks now
    eventually(lambda: person.look(1)["pointer"] != [100, 400])
    assert person.hold(4.1)["is_ringing"]


def test_a_hold_raises_the_alarm_from_the_floating_keyboard(screen):
    person = SwitchUser(screen)
    set_up(person, "Writing")
    person.press("View", "Floating keyboard")
    screen.start("xterm", "-title", "other")
    screen.await_focus("other")
    assert not person.hold(2.5)["is_ringing"]
    assert person.hold(4.1)["is_ringing"]


def test_the_light_moves_by_the_real_clock(screen):
    person = SwitchUser(screen, "--real-time")
    person.introduce()
    eventually(lambda: person.look()["lit"] == ["Star"])
    person.hit()
    person.see("labels", "2 of 5")
