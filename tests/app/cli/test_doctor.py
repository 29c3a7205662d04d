import json

import pytest
from typer.testing import CliRunner

from foreword.app.cli.commands import app
from foreword.app.platform import atspi, diagnosis
from foreword.app.platform.base import Check
from foreword.app.platform.routes import ROUTES, Desktop, Route


@pytest.fixture
def doctor(monkeypatch):
    def run(checks, *flags):
        monkeypatch.setattr(diagnosis, "this_desktop", lambda: Desktop.X11)
        monkeypatch.setitem(ROUTES, Desktop.X11, [Route(name, name) for name in checks])
        monkeypatch.setattr(Route, "check", lambda route: checks[route.module])
        monkeypatch.setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:")
        return CliRunner().invoke(app, ["doctor", *flags])

    return run


def test_the_first_route_that_lacks_nothing_required_is_in_use(doctor):
    checks = {
        "Best": [Check("A daemon", False, "Start it.")],
        "Next": [Check("B", False, "", False)],
    }
    result = doctor(checks)
    assert result.exit_code == 0
    assert "Route in use: Next" in result.output
    assert "missing  A daemon. Start it." in result.output
    assert atspi.check()[0].remedy in result.output


def test_with_no_route_it_fails(doctor):
    result = doctor({"Only": [Check("A daemon", False, "Start it.")]}, "--json")
    found = json.loads(result.output)
    assert (result.exit_code, found["route"]) == (1, None)
    assert found["routes"][0]["checks"][0]["remedy"] == "Start it."
