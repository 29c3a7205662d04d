"""A command says which encoding it took, and can be told another."""

import json

import pytest
from typer.testing import CliRunner

from foreword.app.cli.commands import app
from tests.support import foreword

POLISH = "Dziękuję bardzo za pomoc, już idę.\n"
READERS = "suggest proofread rank surprisal pairs generate alternatives train evaluate contest"


@pytest.mark.parametrize("command", [*READERS.split(), "models import", "models mix"])
def test_each_command_that_reads_text_takes_an_encoding(command):
    assert "--encoding" in CliRunner().invoke(app, [*command.split(), "--help"]).output


def test_the_guess_is_told_harmlessly(tmp_path):
    (path := tmp_path / "a\x9b.txt").write_bytes("Привет, мир.".encode("cp1251"))
    told = foreword("train", path, "--name", "mine").stderr
    assert "a\\u009b.txt was read as Windows-1251. If that is wrong, name its encoding" in told


def test_a_named_encoding_is_taken(tmp_path):
    (path := tmp_path / "a.txt").write_bytes(POLISH.encode("iso8859-2"))
    assert "read as" not in foreword("train", path, "--name", "mine", "--encoding", "latin2").stderr
    assert "Dziękuję" in json.dumps(
        json.loads(foreword("suggest", "Dzi", "-m", "mine", "--json").stdout), ensure_ascii=False
    )


def test_the_models_language_adds_its_code_page():
    done = foreword("suggest", "-", "-m", "lang:pl", stdin=POLISH.encode("cp1250"))
    assert "Standard input was read as Windows-1250." in done.stderr


def test_an_unknown_encoding_is_refused():
    done = foreword("proofread", "-", "--encoding", "klingon")
    assert done.returncode == 1
    assert "There is no encoding called “klingon”." in done.stderr
