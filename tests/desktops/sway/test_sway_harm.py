"""The cases of x11/test_harm.py in which Wayland's input method carries the keys."""

import pytest

from tests.desktop import eventually
from tests.desktops.wayland import BEGUN, FORMS, Foreword, Form

F10 = 68  # evdev's code


@pytest.mark.parametrize("name", FORMS)
def test_a_phrase_keeps_its_lines_and_its_tab_moves_no_focus(screen, name):
    foreword = Foreword(screen)
    form = Form(screen, name)
    foreword.await_state(before=BEGUN, is_multiline=True)
    foreword.ask({"pick": "much.\nYours,\tAnn"})
    form.await_texts(BEGUN + "much.\nYours, Ann ")


@pytest.mark.parametrize("name", FORMS)
def test_a_fix_leaves_the_caret_where_it_was(screen, name):
    foreword = Foreword(screen)
    form = Form(screen, name, "I did not recieve the café’s 😀 flowers. We")
    eventually(lambda: "receive" in foreword.ask()["places"], showing=foreword.ask)
    screen.key(F10)
    foreword.await_state(before="I did not receive the café’s 😀 flowers. We")
    screen.type("nt")
    form.await_texts("I did not receive the café’s 😀 flowers. Went")
