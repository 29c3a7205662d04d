"""The same two lists, as each program writes them."""

import json
import math

import pytest

from foreword.engine import ForewordError
from foreword.engine.ranking.nbest_files import read_nbest, with_references
from tests.support import AS_SAVED

LISTS = [{"it's a café": -4, "its café": -6}, {"": -1}]
MOSES = """0 ||| it&apos;s |0-0| a café |1-2| ||| LM0= -9 WordPenalty0= -3 ||| -4 ||| 0-0
0 ||| its café ||| LM0= -8 WordPenalty0= -2 ||| -6
1 |||  ||| LM0= -1 ||| -1
"""
KALDI = {
    "words_text": "a-01-2 its café\na-01-1 it's a café \nb-1\n",
    "ac_cost": "a-01-1 30\na-01-2 20\nb-1 5\n",
    "lm_cost": "a-01-1 1\na-01-2 4\nb-1 0.5\n",
}
SEGMENTS = [
    {
        "nbest": [
            {"text": "it's a café", "avg_logprob": -0.5, "tokens": [1] * 7},
            {"text": "its café", "avg_logprob": -2},
        ]
    },
    {"id": 1, "text": "", "avg_logprob": -1, "tokens": []},
]
ALTERNATIVES = [
    {"alternatives": [{"transcript": t, "confidence": math.exp(s)} for t, s in each.items()]}
    for each in LISTS
]
HYPOTHESES = [[{"Text": text, "score": score} for text, score in each.items()] for each in LISTS]
FORMS = {
    "moses": {"out.nbest": MOSES},
    "kaldi": KALDI,
    "kaldi's rnnlmrescore.sh": {
        "words_text": KALDI["words_text"],
        "acwt": KALDI["ac_cost"],
        "lmwt.withlm": KALDI["lm_cost"],
        "lmwt.nolm": "a-01-1 9\na-01-2 0\nb-1 0\n",
    },
    "kaldi's integers": KALDI
    | {
        "words_text": "a-01-1 1 2 3\na-01-2 4 3\nb-1\n",
        "words.txt": "<eps> 0\nit's 1\na 2\ncafé 3\nits 4\n",
    },
    "whisper": {"talk.json": json.dumps({"text": "…", "segments": SEGMENTS}, indent=1)},
    "alternatives": {"talk.json": json.dumps({"results": ALTERNATIVES})},
    "by id": {"talk.json": json.dumps(dict(zip("ab", HYPOTHESES, strict=True)))},
    "arrays": {"talk": "\n".join(map(json.dumps, HYPOTHESES))},
    "table": {"talk.csv": "ID;Hypothesis;Score\na;it's a café;-4\na;its café;-6\nb;;-1\n"},
    "table by no name": {"talk": "id,text,score\na,it's a café,-4\na,its café,-6\nb,,-1\n"},
    "quoted scores": {
        "talk": json.dumps([{"nbest": [*e], "scores": [*map(str, e.values())]} for e in LISTS])
    },
}


def written(folder, files, saved=str.encode):
    for name, text in files.items():
        (folder / name).write_bytes(saved(text))
    return folder / next(iter(files))


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("files", FORMS.values(), ids=FORMS)
def test_each_form_gives_the_same_lists(tmp_path, files, saved):
    found = read_nbest(written(tmp_path, files, saved))
    assert [each.hypotheses for each in found] == list(map(pytest.approx, LISTS))


def test_kaldis_folder_without_costs_is_taken_in_its_order(tmp_path):
    written(tmp_path, {"text": KALDI["words_text"]})
    first, _ = read_nbest(tmp_path)
    assert (first.name, first.hypotheses) == ("a-01", {"it's a café": 0, "its café": -1})


@pytest.mark.parametrize("text", ["b\nc other\na-01 it's a café\n", "it's a café\n \n"])
def test_references_by_id_or_in_order(tmp_path, text):
    (tmp_path / "truth").write_text(text, "utf-8")
    found = with_references(read_nbest(written(tmp_path, KALDI)), tmp_path / "truth")
    assert [each.reference for each in found] == ["it's a café", ""]


@pytest.mark.parametrize(
    ("files", "message"),
    [
        ({"text": "Dear Ann,\n"}, "line 1: this is not an n-best list"),
        ({"text": "a-1 4 5\n"}, "word numbers"),
        (KALDI | {"lm_cost": "a-01-1 1\n"}, "lm_cost has no line for “a-01-2”"),
        ({"out": MOSES.replace("-6", "nan")}, "line 2: “nan” is not a score"),
        ({"out": MOSES + "stray\n"}, "line 4"),
        ({"out.csv": "a,b\n1,2\n"}, "needs the columns"),
        ({"out.csv": "id,text,score\nu,a,-1\nu,b,\n"}, "line 3: the score is missing"),
        ({"out": '{"nbest": [{"text": "a", "score": 1}, {"text": "b", "score": null}]}'}, "finite"),
        ({"out": '{"segments": [{"id": 1}]}'}, "an object with a “text”"),
        ({"out": "\n"}, "no rows"),
    ],
)
def test_a_bad_file_is_named(tmp_path, files, message):
    with pytest.raises(ForewordError, match=message):
        read_nbest(written(tmp_path, files))


def test_scores_with_a_decimal_comma(tmp_path):
    (path := tmp_path / "lists.csv").write_text("id;text;score\nu;a;−4,1\nu;b;-1,234\n", "utf-8")
    assert read_nbest(path)[0].hypotheses == {"a": -4.1, "b": -1.234}
    path.write_text("id;text;score\nu7;b;-1,234\n", "utf-8")
    with pytest.raises(ForewordError, match="line 2: “-1,234” is not a score"):
        read_nbest(path)


@pytest.mark.parametrize(
    "scores",
    [
        ("-4.5", "-1,200.5", "-1,300"),
        ("-4,5", "-1.200,5", "-1.300"),
        ("-4,5", "-1\xa0200,5", "-1 300"),
        ("－４．５", "-1'200.5", "-1.3E+03"),
    ],
)
def test_scores_as_a_spreadsheet_shows_them(tmp_path, scores):
    text = "id;text;score\nu;a;{}\nu;b;{}\nu;c;{}\n".format(*scores)
    (found,) = read_nbest(written(tmp_path, {"lists.csv": text}))
    assert found.hypotheses == {"a": -4.5, "b": -1200.5, "c": -1300}


def test_a_confidence_for_the_best_alone_leaves_the_order(tmp_path):
    row = {"alternatives": [{"transcript": "a", "confidence": 0.9}, {"transcript": "b"}]}
    (found,) = read_nbest(written(tmp_path, {"talk.json": json.dumps(row)}))
    assert found.hypotheses == {"a": 0, "b": -1}
