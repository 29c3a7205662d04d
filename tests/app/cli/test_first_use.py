"""The commands, as they are tried by someone who has not read the manual."""

import json

import pytest
from typer.testing import CliRunner

from foreword.app.cli.commands import app
from foreword.engine import ForewordError
from tests.support import LETTER


@pytest.fixture
def run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "letter.txt").write_text(LETTER, "utf-8")
    (tmp_path / "empty.txt").touch()

    def run(line, stdin=""):
        done = CliRunner().invoke(app, line, stdin, catch_exceptions=False, terminal_width=78)
        assert done.exit_code == 0, done.stderr
        return done

    return run


@pytest.mark.parametrize("line", ["--help", "models --help"])
def test_no_commands_summary_is_cut_short(run, line):
    listed = run(line).stdout.partition("Commands:\n")[2].splitlines()
    assert listed
    assert not [each for each in listed if each.endswith("...")]


@pytest.mark.parametrize(
    ("line", "notice"),
    [
        ("rank letter.txt", "For the file of that name, add --file."),
        ("rank a b --bonus 2 --vote 0", "no use for --bonus, --vote."),
        ("train letter.txt --name a --alpha 0.1", "Kneser-Ney) makes no use of --alpha."),
        ("train letter.txt --name a --kind LSA --order 2", "LSA) makes no use of --order."),
        ("suggest zzzzqqqxx", "No word is known"),
        ("proofread empty.txt", "empty.txt has no text."),
    ],
)
def test_what_would_mislead_in_silence_is_told(run, line, notice):
    assert notice in run(line).stderr


def test_a_flag_that_is_used_is_not_remarked_on(run):
    assert not run("train letter.txt --name a --smoothing Laplace --alpha 0.1 --order 2").stderr


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("rank", "give --file FILE"),
        ("rank --file empty.txt", "no sentences in empty.txt"),
        ("rank -", "no sentences in Standard input"),
        ("surprisal -", "no sentences in Standard input"),
        ("pairs -", "Standard input needs a header"),
        ("rank --nbest -", "no rows in Standard input"),
    ],
)
def test_empty_input_is_named(run, line, message):
    with pytest.raises(ForewordError, match=message):
        run(line)


def test_a_choice_may_have_capitals(run):
    assert "their" in run("proofread - --eagerness Eager --device CPU", "In there house.").stdout


def test_the_list_of_models_as_json(run):
    assert json.loads(run("models --json").stdout)[0]["name"] == "english"
