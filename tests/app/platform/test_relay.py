"""The rules by which keys pass through IBus while Foreword hangs."""

from itertools import count

import pytest

jeepney = pytest.importorskip("jeepney")

from foreword.app.platform.ibus.relay import ENGINE, RELAY, Relay, ibus_text  # noqa: E402

F5, CTRL = 0xFFC2, 4


class Ends:
    """IBus and Foreword, with a relay between them."""

    def __init__(self):
        self.to_ibus, self.to_foreword = [], []
        self.relay = Relay(self.to_ibus.append, self.to_foreword.append)
        self._serials = count(1)

    def press(self, keysym, state=0):
        engine = jeepney.DBusAddress(ENGINE.object_path, "foreword.Engine", ENGINE.interface)
        call = jeepney.new_method_call(engine, "ProcessKeyEvent", "uuu", (keysym, 0, state))
        call.header.serial = next(self._serials)
        self.relay.from_ibus(call)
        return call

    def answer(self, call, taken):
        self.relay.from_foreword(jeepney.new_method_return(call, "b", (taken,)))

    def commit(self, text):
        self.relay.from_foreword(jeepney.new_signal(ENGINE, "CommitText", "v", (ibus_text(text),)))

    def tell(self, *signal):
        self.relay.from_foreword(jeepney.new_signal(RELAY, *signal))

    def seen_by_ibus(self):
        """A text that was committed, or whether a key was taken."""
        values = [message.body[0] for message in self.to_ibus]
        return [value if isinstance(value, bool) else value[1][2] for value in values]

    def seen_by_foreword(self):
        return [chr(each.body[0]) if each.body else "missed" for each in self.to_foreword]


@pytest.fixture
def ends():
    return Ends()


def test_foreword_decides_while_it_answers_in_time(ends):
    first, second = ends.press(ord("^")), ends.press(ord("e"))
    ends.answer(first, True)
    ends.commit("ê")
    ends.answer(second, True)
    assert ends.seen_by_ibus() == [True, "ê", True]


def test_a_key_that_has_passed_is_not_typed_again_when_foreword_wakes(ends):
    first, second = ends.press(ord("a")), ends.press(ord("b"))
    ends.commit("a")  # and it hangs before it answers
    ends.relay.stand_in()
    ends.answer(first, True)
    ends.commit("b")
    ends.answer(second, True)
    assert ends.seen_by_ibus() == [False, False]


def test_foreword_gets_keys_again_only_once_it_knows_of_all_that_it_missed(ends):
    ends.press(ord("a"))
    ends.relay.stand_in()
    ends.press(ord("b"))
    ends.tell("Awake")
    ends.commit("too early")
    ends.tell("Awake")
    ends.press(ord("c"))
    assert ends.seen_by_foreword() == ["a", "missed", "missed", "c"]
    assert ends.seen_by_ibus() == [False, False]


@pytest.mark.parametrize("is_committed", [False, True])
def test_a_key_that_foreword_held_back_comes_once_and_ahead_of_the_next(ends, is_committed):
    held = ends.press(ord("a"))
    ends.tell("Owed", "s", ("a",))
    ends.answer(held, True)
    if is_committed:
        ends.commit("a")
    ends.press(ord("b"))
    ends.relay.stand_in()
    assert ends.seen_by_ibus() == [True, "a", False]


def test_a_pick_key_never_reaches_the_program(ends):
    ends.tell("Kept", "au", ([F5],))
    ends.press(F5)
    ends.relay.stand_in()
    ends.press(F5)
    ends.press(F5, CTRL)
    assert ends.seen_by_ibus() == [True, True, False]
