"""The cases of x11/test_harm.py in which IBus carries the keys."""

import pytest

from tests.desktops.ibus.daemon import await_engine
from tests.desktops.x11 import test_harm as harm
from tests.desktops.x11.programs import PROGRAMS
from tests.desktops.x11.session import Foreword


def started(screen):
    foreword = Foreword(screen)
    await_engine(screen, "foreword")
    return foreword


@pytest.fixture(autouse=True)
def through_ibus(monkeypatch):
    monkeypatch.setattr(harm, "Foreword", started)


def test_a_late_pick_key_is_swallowed(screen):
    harm.test_a_pick_key_that_comes_as_the_bar_goes_does_not_reach_the_browser(screen, "chromium")


@pytest.mark.parametrize("name", ["gtk", "gtk4", "qt", "writer"])
def test_a_phrase_keeps_its_lines(screen, name):
    harm.test_a_phrase_keeps_its_lines_in_a_text(screen, name)


@pytest.mark.parametrize("name", ["gtk", "gtk4", "qt"])
def test_a_fix_is_made_and_undone(screen, name):
    harm.test_a_fix_is_undone_in_one_step(screen, name)


def test_a_fix_keeps_bold_in_writer(screen):
    harm.test_a_fix_keeps_bold_and_the_caret_in_writer(screen)


def test_a_hidden_gtk_4_entry_gets_no_bar(screen):
    harm.test_a_gtk_4_entry_gets_the_bar_unless_it_hides_its_text(screen)


def test_a_qt_password_seen_through_ibus_alone_gets_no_words(screen):
    screen.environment["DBUS_SESSION_BUS_ADDRESS"] = "disabled:"
    foreword = started(screen)
    program = PROGRAMS["qt"](screen, "")
    program.enter_password_field()
    screen.xdotool("type", "--delay", 100, "sunshin")
    assert harm.invitation(foreword) == "Suggest in form"
