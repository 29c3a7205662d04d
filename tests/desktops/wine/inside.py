"""Tests that run in Python for Windows itself. test_inside.py starts them."""

import json
import subprocess
import sys

import comtypes.typeinfo
import pytest

from foreword.app.platform import log_in
from foreword.app.platform.windows import com
from foreword.engine.base.storage import data_folder, with_room
from tests.support import LETTER

CLIENT_LIBRARY = comtypes.GUID("{944DE083-8FB8-45CF-BCB7-C477ACB2F897}")


def methods(description):
    """By their places in the table, with those that it inherits."""
    attributes, found = description.GetTypeAttr(), {}
    for index in range(attributes.cImplTypes):
        found |= methods(description.GetRefTypeInfo(description.GetRefTypeOfImplType(index)))
    for index in range(attributes.cFuncs):
        function = description.GetFuncDesc(index)
        found[function.oVft // 8] = description.GetDocumentation(function.memid)[0]
    return found


@pytest.mark.parametrize("interface", com.ComInterface.__subclasses__())
def test_each_method_of_ui_automation_is_where_its_type_library_says(interface):
    library = comtypes.typeinfo.LoadRegTypeLib(CLIENT_LIBRARY, 1, 0)
    iid = comtypes.GUID(f"{{{interface.IID}}}")
    places = methods(library.GetTypeInfoOfGuid(iid))
    assert {places[slot]: slot for slot in interface.SLOTS.values()} == interface.SLOTS


def foreword(*arguments):
    command = [sys.executable, "-m", "foreword.app", *map(str, arguments), "--json"]
    return json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)


def test_commands_in_a_home_past_260_characters(tmp_path, monkeypatch):
    monkeypatch.setenv("FOREWORD_HOME", str(tmp_path.joinpath(*["Zoë’s long folder"] * 16)))
    assert str(data_folder()).startswith("\\\\?\\C:\\")
    (letter := tmp_path / "letter.txt").write_text(LETTER * 20, "utf-8")
    foreword("train", letter, "--name", "mine")
    assert "oyelaran" in json.dumps(foreword("suggest", "-m", "mine", "oye")).lower()


def test_a_network_in_a_deep_home(tmp_path, monkeypatch, tiny_folder):
    """Not past 260 characters: ONNX Runtime asks for a final path, which Wine cannot give there."""
    monkeypatch.setenv("FOREWORD_HOME", str(tmp_path.joinpath(*["Zoë’s long folder"] * 3)))
    assert str(data_folder()).startswith("\\\\?\\C:\\")
    assert foreword("suggest", "-m", tiny_folder, "the ")
    assert any(data_folder().glob("cache/**/*.onnx"))


def test_a_path_is_lengthened_only_if_need_be_and_once(tmp_path):
    assert with_room(tmp_path, 10) == tmp_path
    assert with_room(long := with_room(tmp_path, 300), 300) == long


def test_starting_at_log_in(qapp):
    log_in.set_start_at_log_in(True)
    assert log_in.starts_at_log_in()
    log_in.set_start_at_log_in(False)
    assert not log_in.starts_at_log_in()
