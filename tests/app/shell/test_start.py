import pytest

from tests.desktop import PATIENCE, desktop, eventually
from tests.support import on_disk


@pytest.mark.parametrize("neural", [False, True], ids=["generating", "importing torch"])
def test_closing_in_the_middle_of_work_exits_cleanly(neural, tiny_folder, home):
    with desktop() as screen:
        foreword = screen.foreword("--model", tiny_folder if neural else "english")
        screen.await_focus("Foreword")
        screen.xdotool("key", "ctrl+4", "alt+l", "1", "0", "0", "0", "alt+g", "ctrl+q")
        assert foreword.wait(PATIENCE) == 0
        assert "Traceback" not in foreword.stderr.read()
    assert "geometry" in (home / "settings.json").read_text()


def test_the_draft_survives_a_kill(home, open_window):
    with desktop() as screen:
        foreword = screen.foreword()
        screen.await_focus("Foreword")
        screen.xdotool("type", "Dear Ann")
        eventually(lambda: b'"dear ann"' in on_disk(home))
        foreword.kill()
    assert open_window().write.editor.text() == "Dear Ann"
