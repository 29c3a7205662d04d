"""What can be checked without building a bundle. tests/desktops/bundles has the rest."""

import sys
from dataclasses import replace
from importlib import import_module
from importlib.metadata import PathDistribution
from pathlib import Path

import pytest

from foreword.app.base.program import command, desktop_entry


@pytest.fixture
def packaging_module(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[1] / "packaging")
    return import_module


def installed(site, name, *fields):
    (folder := site / f"{name}-1.dist-info").mkdir()
    (folder / "METADATA").write_text("\n".join([f"Name: {name}", "Version: 1", *fields]))
    return PathDistribution(folder)


@pytest.mark.parametrize(
    ("system", "frozen", "running", "expected"),
    [
        ("linux", False, "python", ["python", "-m", "foreword.app", "bar"]),
        ("linux", True, "foreword", ["foreword", "bar"]),
        ("win32", False, "python.exe", ["pythonw.exe", "-m", "foreword.app", "bar"]),
        ("win32", True, "foreword-command.exe", ["Foreword.exe", "bar"]),
    ],
)
def test_how_foreword_starts_itself(monkeypatch, system, frozen, running, expected):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", system)
        patch.setattr(sys, "frozen", frozen, raising=False)
        patch.setattr(sys, "executable", running)
        found = command("bar")
    assert found == expected


def test_a_menu_entry_quotes_its_path():
    lines = desktop_entry(["/my 100% $folder/foreword"], "bar").splitlines()
    assert r'Exec="/my 100%% \\$folder/foreword" bar' in lines
    assert "TryExec=/my 100% $folder/foreword" in lines


def test_a_bundle_carries_what_its_system_needs_at_any_depth(packaging_module, tmp_path):
    needs = "top[more]", "only-windows; sys_platform == 'win32'", "tester; extra == 'test'"
    project = installed(tmp_path, "project", *(f"Requires-Dist: {name}" for name in needs))
    installed(tmp_path, "top", "Requires-Dist: deep; extra == 'more'", "Requires-Dist: setuptools")
    installed(tmp_path, "deep", "Requires-Dist: top")
    for name in "only_windows", "tester", "setuptools":
        installed(tmp_path, name)

    def carried(system):
        here = packaging_module("target").this_python()
        target = replace(here, site=tmp_path, markers={"sys_platform": system})
        return [one.name for one in packaging_module("dependencies").required_by(project, target)]

    assert carried("linux") == ["deep", "top"]
    assert carried("win32") == ["deep", "only_windows", "top"]


def test_a_package_with_no_licence_stops_the_build(packaging_module, tmp_path):
    target = packaging_module("target").this_python()
    with pytest.raises(SystemExit, match="licence of nameless"):
        packaging_module("notices").write(tmp_path, [installed(tmp_path, "nameless")], target)
