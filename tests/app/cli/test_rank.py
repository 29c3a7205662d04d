"""What `foreword rank` chooses with no options, and how it says so."""

import csv
import json
import shlex

import pytest

from foreword.engine.library import registry
from foreword.engine.library.provenance import revision
from tests.support import foreword

WALK = "We walked to the station after lunch."


@pytest.mark.parametrize(
    ("arguments", "measure", "winner"),
    [
        (["of the", WALK, ""], "naturalness", WALK),
        (["of the", WALK, "", "--by", "total"], "total probability", "of the"),
        (["me Call", "", "Call me"], "total probability", "Call me"),
        (["I {don't know what to say|the}"], "naturalness", "I don't know what to say"),
    ],
)
def test_the_heading_names_the_measure_and_the_model(arguments, measure, winner):
    heading, first, *_ = foreword("rank", *arguments).stdout.splitlines()
    assert heading.endswith(f"(ranked by {measure}, with english)")
    assert first.endswith(f"%  {winner}")


def test_json_and_exports_agree_with_the_api(english, tmp_path):
    best, _ = english.rank(["of the", WALK])
    printed, _ = json.loads(foreword("rank", "of the", WALK, "--json").stdout)
    foreword("rank", "of the", WALK, "--output", tmp_path / "out.tsv")
    saved, _ = csv.DictReader((tmp_path / "out.tsv").read_text().splitlines(), delimiter="\t")
    assert printed["text"] == saved["sentence"] == WALK
    for row in printed, saved:
        assert (row["measure"], row["model"]) == ("natural", "english")
        assert float(row["share"]) == pytest.approx(best.share, abs=1e-4)
    assert best.share > 0.9


def test_a_weight_leaves_the_discount_and_the_vote(tiny_folder, tmp_path):
    (lists := tmp_path / "lists.jsonl").write_text('{"hypotheses": ["thank ewe", "thank you"]}')
    done = foreword("rank", "--nbest", lists, "-m", tiny_folder, "--weight", 0.7, "--json")
    used = json.loads(done.stdout)
    assert (used["weight"], used["discount"], used["vote"]) == (0.7, 0.5, 5)


def saved_rows(path):
    lines = path.read_text("utf-8").splitlines()
    is_table = path.suffix == ".tsv"
    return list(csv.DictReader(lines, delimiter="\t") if is_table else map(json.loads, lines))


def recorded_command(cell):
    return shlex.split(cell.partition(": ")[2])


def test_an_export_records_what_makes_it_again(tmp_path):
    first, second = tmp_path / "first.tsv", tmp_path / "second.tsv"
    foreword("rank", "of the", WALK, "--context", "So then", "--no-stop", "--output", first)
    row = saved_rows(first)[-1]
    assert row["revision_english"] == revision(registry.find("english"))
    command = recorded_command(row["options"])
    assert command == ["rank", "--context", "So then", "--start", "--no-stop", "--by", "natural"]
    foreword(*command, "of the", WALK, "--output", second)
    assert second.read_bytes() == first.read_bytes()


@pytest.mark.parametrize("ending", [".tsv", ".jsonl"])
@pytest.mark.parametrize(
    "flags", [["--tune"], ["--bonus", "-0.1234567", "--stop", "--no-restore", "--keep-punctuation"]]
)
def test_so_does_an_export_of_rescored_lists(tmp_path, monkeypatch, ending, flags):
    monkeypatch.chdir(tmp_path)
    row = {"hypotheses": ["thank ewe", "thank you"], "scores": [-1, -4], "reference": "thank you"}
    (tmp_path / "lists.jsonl").write_text(json.dumps(row))
    first, second = tmp_path / f"first{ending}", tmp_path / f"second{ending}"
    foreword("rank", "--nbest", tmp_path / "lists.jsonl", *flags, "--output", first)
    (saved,) = saved_rows(first)
    assert saved["revision_english"] == revision(registry.find("english"))
    command = recorded_command(saved["options"])
    assert set(flags) - set(command) <= {"--tune"}  # whose findings are recorded instead
    foreword(*command, "--output", second)
    assert second.read_bytes() == first.read_bytes()


def test_the_record_leaves_a_lists_own_fields(tmp_path):
    (lists := tmp_path / "lists.jsonl").write_text('{"hypotheses": ["hello"], "options": "mine"}')
    foreword("rank", "--nbest", lists, "--output", tmp_path / "out.jsonl")
    (saved,) = saved_rows(tmp_path / "out.jsonl")
    assert (saved["options"], recorded_command(saved["options_2"])[0]) == ("mine", "rank")
