import json

import pytest

from foreword.app.core.settings import Settings
from foreword.app.core.settings_file import SettingsFile


@pytest.fixture
def reopen(qapp):
    def opened():
        settings, messages = SettingsFile(), []
        settings.warned.connect(messages.append)
        settings.read()
        return settings, messages

    return opened


def test_two_copies_keep_each_others_changes(reopen):
    (one, _), (other, _) = reopen(), reopen()
    one.change(length=12)
    other.change(show_keyboard=False)
    assert reopen()[0].values == Settings(length=12, show_keyboard=False)


@pytest.fixture
def opened_with(reopen, home):
    def opened(text):
        home.mkdir(exist_ok=True)
        (home / "settings.json").write_text(text, "utf-8")
        settings, messages = reopen()
        return settings.values, " ".join(messages)

    return opened


CHOSEN = {"version": 1, "way_in": "dwell", "private": True}


def test_a_whole_number_may_be_written_with_a_point(opened_with):
    values, message = opened_with(json.dumps(CHOSEN | {"dwell_ms": 1500.0}))
    assert (values, message) == (Settings(way_in="dwell", private=True, dwell_ms=1500), "")
    assert isinstance(values.dwell_ms, int)


@pytest.mark.parametrize("name", ["dwell_ms", "length", "temperature", "theme", "learn"])
@pytest.mark.parametrize("value", ["x", None, [1], float("nan"), -1e99, 10**400])
def test_a_bad_value_costs_that_value_alone(opened_with, name, value):
    values, message = opened_with(json.dumps(CHOSEN | {name: value}))
    assert values == Settings(way_in="dwell", private=True)
    assert f"{name} is {json.dumps(getattr(Settings, name))}" in message


@pytest.mark.parametrize(
    "text",
    [
        '{"version": 1, "private": "yes"}',
        '{"version": 1, "private": True}',
        '{"version": 1, "private": true,}',
        '{"version": 1, "mod',
        '{"version": 99, "private": true}',
        '{"private": true}',
        "\0" * 50,
        "",
    ],
)
def test_private_mode_never_goes_off_by_accident(opened_with, reopen, text):
    assert opened_with(text)[0].private
    reopen()[0].change(length=12)
    assert reopen()[0].values.private


def test_a_slip_in_the_syntax_costs_no_other_setting(opened_with, reopen, home):
    damaged = '{"version": 1, "way_in": "dwell" "tremor": 1O, "voice": "A, \\"B\\"",}'
    values, message = opened_with(damaged)
    assert values == reopen()[0].values == Settings(way_in="dwell", voice='A, "B"')
    assert "damaged" in message
    assert [file.read_text() for file in home.glob("damaged-*")] == [damaged]


def test_settings_from_a_newer_release_are_left_alone(reopen, home):
    home.mkdir()
    (home / "settings.json").write_text('{"version": 99}')
    settings, messages = reopen()
    settings.change(length=12)
    assert "newer Foreword" in messages[0]
    assert json.loads((home / "settings.json").read_text()) == {"version": 99}
