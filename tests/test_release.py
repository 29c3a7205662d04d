"""Every public name, argument, command and flag of the first release still works."""

import json
import shlex
import sys
from dataclasses import astuple

import pytest
from typer.testing import CliRunner

from foreword.app import cli
from foreword.app.shell import start
from foreword.engine import Engine, ForewordError, RankedSentence, Step, Suggestion, load
from foreword.engine.explore.figures import TOY
from foreword.engine.library import registry
from foreword.engine.personal.profile import Profile
from tests.support import foreword, model_of, words

PAIR = ["me Call", "Call me"]


def test_load(tmp_path):
    assert load().name == load("english").name == "english"
    engine = load(name="english", device="cpu", profile=str(tmp_path), polite=False)
    assert engine.device == "cpu"
    assert "shit" in words(engine.suggest("Oh shi"))
    with pytest.raises(ForewordError):
        load(tmp_path / "absent")


def test_an_engine_made_directly(english, tmp_path):
    model = model_of(english)
    assert Engine("own", model).name == "own"
    for engine in (
        Engine("own", model, Profile(tmp_path / "one"), False),
        Engine(name="own", model=model, profile=Profile(tmp_path / "two"), polite=False),
    ):
        assert "shit" in words(engine.suggest("Oh shi"))
        engine.learn("Ask Oyelaran.")
        engine.learn(text="Tell Oyelaran.")
        assert words(engine.suggest("Call oye"))[0] == "Oyelaran"
        engine.forget("Oyelaran")
        engine.forget(word="much")
        assert "Oyelaran" not in words(engine.suggest("Call oye"))
        assert "much" not in words(engine.suggest("Thank you very m"))


def test_suggest(english):
    assert len(english.suggest("Thank you very m")) == 5
    best, _ = english.suggest("Thank you very m", 2)
    assert english.suggest(text="Thank you very m", k=2)[0] == best
    assert best == Suggestion("much", best.probability, 1)
    assert best == Suggestion(word="much", probability=best.probability, replaces=1)


def test_score_and_rank(english):
    options = {"context": "Please", "start": False, "stop": False}
    scores = english.score(sentences=PAIR, **options)
    assert scores != english.score(PAIR)
    best, _ = english.rank(sentences=PAIR, by="word", **options)
    assert (best.log_prob, best.score) == pytest.approx((max(scores), max(scores) / 2))
    assert english.rank(PAIR)[0].text == english.rank(PAIR, by="slor")[0].text == "Call me"
    fields = {name: getattr(best, name) for name in ("text", "log_prob", "share", "words", "score")}
    assert best == RankedSentence(**fields) == RankedSentence(*fields.values())
    step = best.words[1]
    assert step == Step("me", step.log_prob, 5) == Step(text="me", log_prob=step.log_prob, start=5)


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
        done = CliRunner().invoke(cli.app, shlex.split(line), catch_exceptions=False)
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
