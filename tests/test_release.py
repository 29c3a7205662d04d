"""Every name, argument, command and flag that a release's docs or --help showed still works."""

import json
import shlex
import sys
from dataclasses import astuple
from inspect import getmembers, isfunction
from typing import get_args, get_type_hints

import pytest
from typer.testing import CliRunner

from foreword import engine as api
from foreword.app import cli
from foreword.app.cli import commands
from foreword.app.shell import start
from foreword.engine import Engine, ForewordError, RankedSentence, Step, Suggestion, load
from foreword.engine.explore.figures import TOY
from foreword.engine.library import registry
from tests.support import foreword, model_of, words

PAIR = ["me Call", "Call me"]


def test_load(tmp_path):
    assert load().score(PAIR) == load("english").score(PAIR)
    engine = load(name="english", device="cpu", profile=str(tmp_path), polite=False)
    assert "shit" in words(engine.suggest("Oh shi"))
    with pytest.raises(ForewordError):
        load(tmp_path / "absent")


def test_an_engine_of_ones_own_model(english):
    assert Engine("own", model_of(english)).score(PAIR) == english.score(PAIR)


def test_learn_and_forget(tmp_path):
    engine = load("english", profile=tmp_path)
    engine.learn("Ask Oyelaran.")
    engine.learn(text="Tell Oyelaran.")
    assert words(engine.suggest("Call oye"))[0] == "Oyelaran"
    engine.forget("Oyelaran")
    engine.forget(word="much")
    assert "Oyelaran" not in words(engine.suggest("Call oye"))
    assert "much" not in words(engine.suggest("Thank you very m"))


def classes_in(annotation):
    if isinstance(annotation, type) and annotation.__module__.startswith("foreword."):
        yield annotation
    for argument in get_args(annotation):
        yield from classes_in(argument)


def exposed_by(public):
    """Yield the annotations of a function, or of a class's public fields and methods."""
    yield from (hint for name, hint in get_type_hints(public).items() if name[0] != "_")
    for name, member in getmembers(public) if isinstance(public, type) else ():
        function = member.fget if isinstance(member, property) else member
        if name[0] != "_" and isfunction(function):
            yield from get_type_hints(function).values()


def test_whatever_a_public_call_takes_or_returns_is_a_public_name():
    exported = {getattr(api, name) for name in api.__all__}
    reached = {kind for each in exported for hint in exposed_by(each) for kind in classes_in(hint)}
    assert reached == exported - {load, ForewordError}


def test_suggest(english):
    assert len(english.suggest("Thank you very m")) == 5
    best, _ = english.suggest("Thank you very m", 2)
    assert english.suggest(text="Thank you very m", k=2)[0] == best
    assert isinstance(best, Suggestion)
    assert (best.word, round(best.probability, 1), best.replaces) == ("much", 1, 1)


def test_score_and_rank(english):
    options = {"context": "Please", "start": False, "stop": False}
    scores = english.score(sentences=PAIR, **options)
    assert scores != english.score(PAIR)
    best, _ = english.rank(sentences=PAIR, by="word", **options)
    assert (best.log_prob, best.score) == pytest.approx((max(scores), max(scores) / 2))
    assert english.rank(PAIR)[0].text == english.rank(PAIR, by="slor")[0].text == "Call me"
    assert isinstance(best, RankedSentence)
    assert 0.5 < best.share < 1
    assert [(type(step), step.text) for step in best.words] == [(Step, "Call"), (Step, "me")]
    assert sum(step.log_prob for step in best.words) == pytest.approx(best.log_prob)


def test_generate(english):
    options = {"temperature": 0.8, "length": 4, "top_k": 9, "top_p": 0.9, "one_sentence": True}
    text = english.generate("Today is", seed=1, **options)
    assert text.startswith("Today is ")
    assert text == english.generate(prompt="Today is", seed=1, **options)
    assert english.generate(seed=1)


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a command in this process, among a few files, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "toy.txt").write_bytes(TOY.read_bytes())
    (tmp_path / "list.csv").write_text("a,b\nme Call,Call me\n")
    (tmp_path / "lists.jsonl").write_text(json.dumps({"hypotheses": PAIR, "reference": PAIR[1]}))

    def printed(line):
        done = CliRunner().invoke(commands.app, shlex.split(line), catch_exceptions=False)
        assert done.exit_code == 0, done.output
        return done.output

    return printed


TRAIN = "train toy.txt --name own"
COMMANDS = {
    "--version": "Foreword ",
    "-h": "Usage",
    "rank --help": "Usage",
    "-m english --device cpu --private suggest 'Thank you very m'": "much",
    "suggest 'Oh shi' -k 9 --no-polite --model english --device cpu --json": '"shit"',
    "suggest 'Thank you very m' --polite -m english": "much",
    "rank 'Call me' --by word --context Please --no-start --no-stop -m english": "per word",
    "rank --file list.csv --column b --start --stop --model english --device cpu --json": "Call me",
    "rank --nbest lists.jsonl --weight 2 --bonus 1 --json": '"weight": 2.0, "bonus": 1.0',
    "rank --nbest lists.jsonl --tune": "Best on this file",
    "generate Today --seed 1 --temperature 2 --top-k 5 --top-p 0.9 --length 2 -n 2": "\nToday ",
    "generate 'Thank you very' --greedy --one-sentence --polite -m english": "much",
    "generate --samples 2 --no-polite --model english --device cpu --json": '"samples"',
    "alternatives 'I purchased it' --word purchased -m english": "bought",
    "alternatives 'I purchased it' --word purchased --model english --device cpu --json": "bought",
    "neighbours coffee -k 20 -m english": "tea",
    "neighbours man men child --model english --json": "children",
    "evaluate toy.txt --tokenized --sample 0 --device cpu --json": '"savings": null',
    "evaluate toy.txt -m english --model english --sample 5": "Perplexity",
    f"{TRAIN} --kind ngram --order 2 --smoothing additive --alpha 0.5 --json": "2-gram",
    f"{TRAIN} --smoothing interpolation --weights 3,2,1 --min-count 2 --prune 1": "Made own",
    f"{TRAIN} --smoothing interpolation --valid toy.txt --tokenized": "The weights found",
    f"{TRAIN} --kind feedforward --window 2 --minutes 0.002 --seed 3 --device cpu": "Made own",
    "models": "english",
    "models list": "english",
    "models list --json": '"name": "english"',
}


@pytest.mark.parametrize("line", COMMANDS)
def test_a_command(run, line):
    assert COMMANDS[line] in run(line)


def test_rank_writes_a_file(run, tmp_path):
    run("rank 'me Call' 'Call me' --output ranked.json")
    assert json.loads((tmp_path / "ranked.json").read_bytes())[0]["sentence"] == "Call me"


def test_the_library(run):
    run(TRAIN)
    run("models export own own.arpa")
    assert json.loads(run("models import own.arpa --name copy --json"))["name"] == "copy"
    assert "75% own" in run("models mix own copy --name given --weights 3,1")
    assert '"name": "fitted"' in run("models mix own copy --name fitted --valid toy.txt --json")
    run("models rename given renamed")
    run("models remove fitted")
    own = {entry.name for entry in registry.entries() if entry.is_own}
    assert own == {"own", "copy", "renamed"}


def test_download(run, downloaded, shared_home, monkeypatch):
    folder = downloaded("smollm2-135m")
    monkeypatch.setenv("FOREWORD_HOME", str(shared_home))
    assert str(folder) in run("models download smollm2-135m")


@pytest.mark.skipif(sys.platform != "linux", reason="the menu entry is for Linux")
def test_desktop_entry(run, tmp_path):
    run("desktop-entry")
    (path,) = (tmp_path / "applications").iterdir()
    run("desktop-entry --remove")
    assert not path.exists()


@pytest.mark.parametrize(
    ("line", "launch"),
    [
        ("", (None, None, False, False, False)),
        ("--model english --device cpu --private", ("english", "cpu", True, False, False)),
        ("keyboard -m english", ("english", None, False, True, False)),
        (
            "keyboard --follow --private --model english --device cpu",
            ("english", "cpu", *[True] * 3),
        ),
    ],
)
def test_the_windows(run, monkeypatch, line, launch):
    """The event loop never returns, so this stops at it. tests/app opens the windows."""
    launches = []
    monkeypatch.setattr(start, "run", launches.append)
    run(line)
    assert [astuple(each)[:5] for each in launches] == [launch]


def test_the_entry_points(monkeypatch, capsys):
    monkeypatch.setattr(sys, "argv", ["foreword", "--version"])
    with pytest.raises(SystemExit, match="0"):
        cli.main()
    assert capsys.readouterr().out.strip() == foreword("--version").stdout.strip() != ""
