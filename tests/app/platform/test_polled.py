import threading
from contextlib import closing

from foreword.app.platform.base import Field
from foreword.app.platform.polled import PolledSource


def test_a_field_keeps_its_id_while_it_has_the_focus(qtbot):
    focused, seen = ["name", Field(0, "a")], []
    with closing(PolledSource(lambda: lambda: tuple(focused))) as source:
        source.watch(seen.append)
        for identity, text in ("name", "a"), ("name", "ab"), ("town", "abc"):
            focused[:] = identity, Field(0, text)
            source.expect_change()
            qtbot.waitUntil(lambda text=text: seen[-1] is not None and seen[-1].before == text)
    assert [field.id for field in seen[1:]] == [1, 1, 2]


def test_a_program_that_hangs_does_not_hold_up_the_window(qtbot):
    answers, seen, answered = threading.Event(), [], []

    def look():
        answers.wait(30)
        return "name", Field(0, "late")

    with closing(PolledSource(lambda: look)) as source:
        source.watch(seen.append)
        source.ask(answered.append)
        assert answered == []
        answers.set()
        qtbot.waitUntil(lambda: answered == [Field(1, "late")])
        qtbot.waitUntil(lambda: seen[-1] == Field(1, "late"))
