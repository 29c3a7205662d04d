"""`foreword surprisal` and `foreword pairs`"""

import csv
import hashlib
import json
import math
from importlib.metadata import version

import pytest
from typer.testing import CliRunner

from foreword.app.cli.commands import app
from foreword.engine import ForewordError
from foreword.engine.library import registry
from foreword.engine.library.provenance import revision
from foreword.engine.ranking.pairs import wilson_interval
from tests.support import AS_SAVED, foreword

ITEMS = 'Items\nitem;position;Sentence;rt\n1;+wh;"Well, the café — Oyelaran?";-0.5\n2;b;Call me;\n'
PAIRS = """UID,sentence_good,sentence_bad
verb,He is here,He are here
verb,They is at the café,They are at the café
comma,"Hi, Al",hi al
"""


@pytest.fixture
def run(tmp_path):
    def output(command, text, *arguments, saved=str.encode):
        (tmp_path / "in.csv").write_bytes(saved(text))
        line = [command, str(tmp_path / "in.csv"), *map(str, arguments)]
        return CliRunner().invoke(app, line, catch_exceptions=False).stdout

    return output


def table(text):
    return list(csv.DictReader(text.splitlines(), delimiter="\t"))


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_a_row_for_each_word_keeps_every_column(run, saved, english):
    rows = table(run("surprisal", ITEMS, saved=saved))
    assert [row["word"] for row in rows] == ["Well,", "the", "café", "—", "Oyelaran?", "Call", "me"]
    name = english.rank(["Well the café Oyelaran"])[0].words[3]
    assert rows[4] == {
        "item": "1",
        "position": "+wh",
        "Sentence": "Well, the café — Oyelaran?",
        "rt": "-0.5",
        "sentence_id": "1",
        "position_2": "5",
        "word": "Oyelaran?",
        "surprisal_english": str(round(-name.log_prob / math.log(2), 4)),
        "unknown_english": "1",
    }
    assert rows[3]["surprisal_english"] == ""  # english sees no punctuation


def test_with_the_end_the_words_add_up_to_the_score(run, english):
    rows = json.loads(run("surprisal", "text\nCall me later.\n", "--stop", "--json"))
    assert rows[-1]["word"] == "</s>"
    nats = sum(row["surprisal_english"] for row in rows) * math.log(2)
    assert [-nats] == pytest.approx(english.score(["Call me later."]), abs=1e-3)


def test_rows_of_one_word_or_region_are_read_as_one_text(run):
    regions = "item,zone,region\n1,1,Thank you\n1,2,very\n1,3,much\n2,1,much\n"
    rows = table(run("surprisal", regions, "--column", "region", "--group", "ITEM"))
    whole = table(run("surprisal", "text\nThank you very much\nmuch\n"))
    assert [row["zone"] for row in rows] == list("11231")
    assert [r["surprisal_english"] for r in rows] == [r["surprisal_english"] for r in whole]


def test_each_model_has_a_column(run, tiny_folder, tmp_path):
    run("surprisal", ITEMS, "-m", "english", "-m", tiny_folder, "-o", tmp_path / "out.tsv")
    first = table((tmp_path / "out.tsv").read_text("utf-8"))[0]
    assert sum(name.startswith("surprisal_") and float(first[name]) > 0 for name in first) == 2


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
def test_accuracy_by_condition(run, saved):
    rows = json.loads(run("pairs", PAIRS, "--json", saved=saved))
    found = [(row["condition"], row["pairs"], row["right"], row["ties"]) for row in rows]
    assert found == [("(all)", 3, 1, 1), ("verb", 2, 1, 0), ("comma", 1, 0, 1)]
    assert (rows[1]["low"], rows[1]["accuracy"], rows[1]["high"]) == (0.0945, 0.5, 0.9055)


def test_each_pair_keeps_its_row(run):
    rows = table(run("pairs", PAIRS, "--each"))
    assert [row["UID"] + row["right_english"] for row in rows] == ["verb1", "verb0", "comma0"]


def test_a_workbook_and_a_missing_column_are_named(run, tmp_path):
    with pytest.raises(ForewordError, match="no workbooks"):
        run("surprisal", ITEMS, "-o", tmp_path / "out.XLSX")
    with pytest.raises(ForewordError, match="no column “words” among item, position"):
        run("surprisal", ITEMS, "--column", "words")


@pytest.mark.parametrize("again", ["e\u0301", "É"])
def test_a_condition_is_one_however_it_is_stored_or_cased(run, again):
    pairs = f"condition,good,bad\né,He is,He are\n{again},I am,I is\n"
    rows = json.loads(run("pairs", pairs, "--json"))
    assert [(row["condition"], row["pairs"]) for row in rows] == [("(all)", 2), ("é", 2)]


def test_wilsons_interval():
    """For 0 of n, the upper end is z² / (n + z²)."""
    assert wilson_interval(0, 20) == pytest.approx((0, 3.8415 / 23.8415), abs=1e-4)
    assert wilson_interval(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)


@pytest.mark.parametrize(
    ("command", "text", "arguments", "message"),
    [
        ("pairs", "one,two\na b,c d\n", [], "no column “good” among one, two. Name one with"),
        ("pairs", "good,bad\na,b\nc,\n", [], "pair on line 3 lacks a sentence"),
        ("pairs", "good,bad\n", [], "needs a header, and rows"),
        ("surprisal", "\n", [], "no sentences"),
        ("surprisal", ITEMS, ["--group", "story"], "no column “story”"),
    ],
)
def test_bad_input_is_named(run, command, text, arguments, message):
    with pytest.raises(ForewordError, match=message):
        run(command, text, *arguments)


def test_the_output_grows_in_proportion_to_a_long_line(run):
    line = "The rain fell all day. " * 2000
    printed = run("surprisal", f"item,sentence\n7,{line}\n")
    rows = table(printed)
    assert len(printed) < 10 * len(line)
    assert (len(rows), rows[0]["sentence"], rows[-1]["item"]) == (10_000, line.strip(), "7")


def test_flags_say_what_a_table_leaves_unclear(run):
    text = "Well, it may\nYes, it may\n"
    with pytest.raises(ForewordError, match=r"line 1: .* --separator none"):
        run("surprisal", text)
    assert table(run("surprisal", text, "--separator", "none"))[0]["word"] == "Well,"
    flags = "--separator", ",", "--header", 1, "--column", 1
    assert [row["word"] for row in table(run("surprisal", text, *flags))] == ["Yes"]


def test_a_comma_in_its_own_row_costs_what_it_does_in_the_sentence(run, tiny_folder):
    def bits(text, *flags):
        rows = json.loads(run("surprisal", text, "-m", tiny_folder, "--json", *flags))
        return [list(row.values())[-1] for row in rows]

    he, ate, comma, it = bits('n,w\n1,He\n1,ate\n1,","\n1,it', "--column", "w", "--group", "n")
    assert [he, ate + comma, it] == pytest.approx(bits("text\nHe ate, it"), abs=1e-3)


@pytest.mark.parametrize("options", [[], ["stop", "entropy", "rank"], ["tokens"]])
def test_the_engine_gives_the_rows_of_the_command(run, english, options):
    sentences = ["Thank you — Oyelaran.", "Call me"]
    printed = run("surprisal", "\n".join(sentences), "--json", *(f"--{o}" for o in options))
    assert json.loads(printed) == english.surprisal(sentences, **dict.fromkeys(options, True))


@pytest.mark.parametrize(("command", "text"), [("surprisal", ITEMS), ("pairs", PAIRS)])
def test_an_export_records_the_model_and_the_options(run, tiny_folder, tmp_path, command, text):
    run(command, text, "-m", tiny_folder, "--context", "So then", "-o", tmp_path / "out.json")
    *_, revision, options = json.loads((tmp_path / "out.json").read_bytes())[-1].values()
    weights = hashlib.sha256((tiny_folder / "model.safetensors").read_bytes())
    assert revision == f"sha256:{weights.hexdigest()}"
    assert options.startswith(f"foreword {version('foreword')}: {command} --context 'So then' --st")


def test_a_built_in_network_is_recorded_by_its_commit():
    network = registry.find("smollm2-135m")
    assert revision(network) == f"HuggingFaceTB/SmolLM2-135M@{network.revision}"
    assert revision(registry.find("lang:de,en")).startswith("0.5 × wordfreq ")


@pytest.mark.parametrize("command", ["surprisal", "pairs"])
def test_it_says_what_the_model_cannot_see_and_what_is_left_out(tmp_path, command):
    text = 'good,bad\n"Hi, Al",hi al' if command == "pairs" else 'n,text\n1,"Hi, Al"\n2,\n3,hi al'
    (tmp_path / "in.csv").write_text(text)
    said = foreword(command, tmp_path / "in.csv").stderr
    assert "english cannot see what differs in 1 pair of sentences" in said
    assert ("is left out: line 3" in said) == (command == "surprisal")
