"""A command destroys no input, and neither crashes on its output nor takes over the terminal."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from foreword.engine.explore.figures import TOY
from foreword.engine.library import curation
from foreword.engine.library.training import train
from foreword.engine.models.training_config import TrainingConfig
from tests.support import foreword

ESCAPES = "Call \x1b]0;title\x07me \x1b[2J\x9b31m now"


def started(*arguments, **streams):
    command = [sys.executable, "-m", "foreword.app", *map(str, arguments)]
    return subprocess.run(command, stderr=subprocess.PIPE, text=True, timeout=240, **streams)


@pytest.mark.parametrize(
    ("option", "link"),
    [("--file", None), ("--nbest", None), ("--file", os.link), ("--file", os.symlink)],
)
def test_rank_does_not_write_over_its_input(tmp_path, option, link):
    path = output = tmp_path / "list.jsonl"
    text = '{"hypotheses": ["Call me"]}'
    path.write_text(text)
    if link:
        output = tmp_path / "link.csv"
        link(path, output)
    assert "would be destroyed" in foreword("rank", option, path, "--output", output).stderr
    assert path.read_text() == text


def test_nor_over_its_standard_input_but_over_another_file(tmp_path):
    path = tmp_path / "list.txt"
    path.write_text("Call me")
    with path.open() as file:
        assert "would be destroyed" in started("rank", "-", "--output", path, stdin=file).stderr
    assert foreword("rank", "Hello", "--output", path).returncode == 0
    assert "Hello" in path.read_text("utf-8")


def test_no_command_writes_over_the_model_that_it_reads(tmp_path, home):
    train([TOY], "own", TrainingConfig())
    arpa, table = tmp_path / "own.arpa", home / "models" / "own" / "table.npz"
    curation.export("own", arpa)
    for arguments in (
        ["models", "export", arpa, arpa],
        ["models", "export", "own", table],
        ["rank", "Hello", "-m", arpa, "--output", arpa],
    ):
        assert "would be destroyed" in foreword(*arguments).stderr


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [["suggest", "a"], ["--help"], ["rank", *["a b"] * 2000]])
def test_a_full_disk_is_one_line(arguments):
    with Path("/dev/full").open("w") as full:
        done = started(*arguments, stdout=full)
    assert done.stderr == "foreword: Could not write the output: No space left on device.\n"
    assert done.returncode == 1


@pytest.mark.parametrize("arguments", [["suggest", "a"], ["rank", *["a b"] * 2000]])
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    done = started(*arguments, stdout=writing)
    os.close(writing)
    assert (done.returncode, done.stderr) == (1, "")


def test_escape_sequences_do_not_reach_the_terminal(tmp_path):
    (tmp_path / "list.csv").write_text(f"{ESCAPES},a b\nc d,e f\n", "utf-8")
    plain = foreword("rank", "-", stdin=ESCAPES.encode()).stdout
    as_json = foreword("rank", "-", "--json", stdin=ESCAPES.encode()).stdout
    error = foreword("rank", "--file", tmp_path / "list.csv").stderr
    for shown in plain, as_json, error:
        assert "\\u001b]0;title" in shown
        assert not {"\x1b", "\x07", "\x9b"} & set(shown)
    assert json.loads(as_json)[0]["text"] == ESCAPES


def test_a_euro_sign_on_standard_input():
    assert "costs €5" in foreword("rank", "-", stdin="It costs €5\n".encode()).stdout
