import csv
import json

import pytest

from foreword.engine import ForewordError
from foreword.engine.ranking import lists
from foreword.engine.ranking.rank import RankOptions, ranking_sheet, score
from foreword.engine.ranking.sheet import Sheet, save
from tests.support import AS_SAVED, model_of

SENTENCES = ["Well, the café is shut", "Call me DK"]
FILES = {
    "plain.txt": "Well, the café is shut\nCall me DK\n",
    "commas.csv": 'id,Sentence\n1,"Well, the café is shut"\n2,Call me DK\n',
    "semicolons.csv": "My list\n\nID;TEXT\n1;Well, the café is shut\n;\n2;Call me DK\n",
    "one column.csv": "sentence\nWell, the café is shut\nCall me DK\n",
    "no header.tsv": "1\tWell, the café is shut\n2\tCall me DK\n",
    "rows.jsonl": '{"id": 1, "text": "Well, the café is shut"}\n"Call me DK"\n',
    "null.jsonl": '{"text": "Well, the café is shut"}\n{"id": "b", "text": null}\n"Call me DK"',
    "array.json": '["Well, the café is shut",\n"Call me DK"]',
}


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("name", FILES)
def test_a_list_as_people_save_it(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved(FILES[name]))
    assert lists.read_list(tmp_path / name).sentences == SENTENCES


@pytest.mark.parametrize(
    ("suffix", "text", "message"),
    [
        (".tsv", "good\tbad\nHe is\tHe are\n", "which column"),
        (".csv", "id,sentence\n1,Fine\n2,Well, no\n", "line 3: there are 3 cells"),
        (".jsonl", '"Fine"\n\n{"text": \n', "line 3: this is not JSON"),
        (".jsonl", '{"text": "Open"\n{"text": "Fine"}\n', "line 1: this is not JSON"),
        (".json", '[\n"One",\n"Two",\n]', "line 3: this is not JSON"),
        (".jsonl", '"Fine"\n7\n', "line 2: expected a string"),
    ],
)
def test_what_is_unclear_is_named(suffix, text, message):
    with pytest.raises(ForewordError, match=message):
        lists.parse_list(text, "list", suffix)


def test_an_export_makes_no_formula_and_reads_back(english, tmp_path):
    scores = score(model_of(english), texts := ["Call me", "=cmd|' /c calc'!A1"], RankOptions())
    for name in "out.csv", "out.tsv", "out.json", "out.jsonl":
        save(ranking_sheet({"english": scores}), tmp_path / name)
        assert lists.read_list(tmp_path / name).sentences == texts
    rows = list(csv.reader((tmp_path / "out.csv").read_text("utf-8-sig").splitlines()))
    assert rows[2][1].startswith("'=")
    assert json.loads((tmp_path / "out.json").read_bytes())[0]["rank"] == 1
    header = (tmp_path / "out.tsv").read_text("utf-8").splitlines()[0]
    assert header == "rank\tsentence\tlog_prob\tshare\tscore\tmeasure\tmodel"


def test_a_negative_number_is_no_formula(tmp_path):
    save(Sheet(["a"], [["-0.5"], ["-"], ["-1+A1"]]), tmp_path / "out.tsv")
    assert (tmp_path / "out.tsv").read_text().split() == ["a", "-0.5", "-", "'-1+A1"]


def test_sentences_with_no_break_spaces_are_found_among_the_columns():
    found = lists.parse_list("a\tCall\xa0me\xa0DK\nb\tIt\xa0is\xa0shut\n", "list", ".tsv")
    assert found.sentences == ["Call\xa0me\xa0DK", "It\xa0is\xa0shut"]
