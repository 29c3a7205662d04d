"""What `foreword rank` chooses with no options, and how it says so."""

import csv
import json

import pytest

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
