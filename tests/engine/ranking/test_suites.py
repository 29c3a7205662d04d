"""SyntaxGym's format and formulas, on suites written for these tests."""

import json
import math

import numpy as np
import pytest
from typer.testing import CliRunner

from foreword.app.cli.commands import app
from foreword.engine import ForewordError
from foreword.engine.ranking.formulas import Formula, Region

AGREEMENT = [
    {"match": ["He", " is", "here", "."], "clash": ["He", "are", "here", "."]},
    {"match": ["They", "are", "", "late"], "clash": ["They", "is", "", "late"]},
    {"match": ["I", "is", "", ""], "clash": ["I", "am", "", ""]},
]


def suite(items, *formulas, **meta):
    def condition(name, contents):
        regions = [{"region_number": n, "content": text} for n, text in enumerate(contents, 1)]
        return {"condition_name": name, "regions": regions}

    stored = {
        "meta": {"name": "verbs", "metric": "sum"} | meta,
        "region_meta": {"1": "subject", "2": "verb"},
        "predictions": [{"type": "formula", "formula": formula} for formula in formulas],
        "items": [
            {"item_number": number, "conditions": [condition(*each) for each in item.items()]}
            for number, item in enumerate(items, 1)
        ],
    }
    return json.dumps(stored, indent=4)


@pytest.fixture
def run(tmp_path):
    def rows(command, *arguments):
        line = [command, "--json"]
        for at, argument in enumerate(map(str, arguments)):
            if argument.startswith("{"):
                (tmp_path / f"{at}.json").write_text(argument)
            line.append(str(tmp_path / f"{at}.json") if argument.startswith("{") else argument)
        done = CliRunner().invoke(app, line, catch_exceptions=False)
        rows.said = done.stderr
        return json.loads(done.stdout)

    return rows


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("(1;%a%) > (2;%a%)", False),
        ("(2;%a%)-(1;%a%)>0", True),
        ("(*;%a%) - (2;%a%) - (1;%a%) = 0", True),
        ("(*;%a%) - [(2;%a%) - (1;%a%)] = 2", True),
        ("(*;%a%) - (1;%a%) + (2;%a%) = 4.0005", True),
        ("(1;%a%) = 1.002", False),
        ("(1;%a%) - (2;%a%) > -1.5 & (1;%b-2%) < 1e1 ", True),
        ("[(1;%a%) > 5 ] | [[(1;%a%) < 5] &  ((2;%a%) < 5)]", True),
        ("(" * 5000 + "(1;%a%) < 2" + ")" * 5000, True),
    ],
    ids=lambda value: str(value)[:40],
)
def test_a_formula_is_judged_as_by_hand(text, expected):
    bits = {Region(1, "a"): 1, Region(2, "a"): 2, Region(None, "a"): 3, Region(1, "b-2"): 9}
    assert Formula.parse(text).holds(lambda r: np.array([bits[r]]), 0).tolist() == [expected]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "character 1"),
        ("(1;%a%) >", "character 10"),
        ("(1;%a%) * 2 > 1", "character 8"),
        ("(1;%a%) - 1", "compares nothing"),
        ("1 < 2 < 3", "“<” cannot join"),
        ("1 & 2", "“&” cannot join"),
        ("[1 < 2)", "brackets"),
        ("[1 < 2", "brackets"),
        ("1 < 2 & 1 < 2 | 1 < 2", "without brackets"),
    ],
)
def test_a_bad_formula_is_named(text, message):
    with pytest.raises(ValueError, match=message):
        Formula.parse(text)


def test_a_formula_is_never_run(run, tmp_path):
    with pytest.raises(ForewordError, match="in prediction 1, it cannot be read"):
        run("pairs", suite(AGREEMENT, f"open({str(tmp_path / 'made')!r}, 'w') > 0"))
    assert not (tmp_path / "made").exists()


def counts(rows):
    return [(row["condition"], row["pairs"], row["right"], row["ties"]) for row in rows]


def test_an_item_is_right_where_all_the_predictions_hold(run):
    verbs = suite(AGREEMENT, "(2;%clash%) > (2;%match%)", "(3;%match%) > 0")
    assert counts(run("pairs", verbs)) == [
        ("verbs", 3, 1, 1),
        ("verbs #1", 3, 2, 0),
        ("verbs #2", 3, 1, 2),
    ]
    assert [row["right_english"] for row in run("pairs", verbs, "--each")] == [1, 1, 1, 0, 0, 0]


def test_several_suites_and_predictions_among_the_metadata(run):
    first = suite(AGREEMENT, "(*;%clash%) > (*;%match%)")
    second = suite(AGREEMENT, name="start", string_predictions=["(1;%clash%) = (1;%match%)"])
    found = counts(run("pairs", first, second))
    assert found == [("(all)", 6, 5, 0), ("verbs", 3, 2, 0), ("start", 3, 3, 0)]


@pytest.mark.parametrize(("metric", "of"), [("sum", sum), ("max", max), ("mean", np.mean)])
def test_a_region_has_the_bits_of_its_tokens(run, tiny, tiny_folder, metric, of):
    rows = tiny.surprisal(["While he ate, the soup cooled"], tokens=True)
    bits = [list(row.values())[-1] for row in rows if row["word"] in ("the", "soup")]
    item = {"comma": ["While he ate", ",", "the soup", "cooled"]}
    written = suite([item], f"(3;%comma%) = {of(bits):.4f}", metric=metric)
    assert math.isfinite(of(bits))
    assert counts(run("pairs", written, "-m", tiny_folder)) == [("verbs", 1, 1, 0)]


def test_a_comma_that_the_model_cannot_see_is_a_tie_and_is_said(run):
    item = {
        "with": ["While he ate", ",", "it cooled"],
        "without": ["While he ate", "", "it cooled"],
    }
    assert counts(run("pairs", suite([item], "(3;%without%) > (3;%with%)"))) == [("verbs", 1, 0, 1)]
    assert "“While he ate, it cooled” and “While he ate it cooled”" in run.said


def test_surprisal_reads_each_condition_of_a_suite_as_a_sentence(run, english):
    rows = run("surprisal", suite(AGREEMENT[1:2]))
    assert [(row["condition"], row["region"], row["region_name"]) for row in rows[2:4]] == [
        ("match", 4, None),
        ("clash", 1, "subject"),
    ]
    whole = english.surprisal(["They are late", "They is late"])
    assert [r["surprisal_english"] for r in rows] == [r["surprisal_english"] for r in whole]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (suite(AGREEMENT, "(9;%match%) > 0"), r"item 1 has no \(9;%match%\)"),
        (suite(AGREEMENT, "(1;%other%) > 0"), r"item 1 has no \(1;%other%\)"),
        (suite(AGREEMENT, "1 > 0", metric="mode"), "its metric is not one of sum"),
        (suite(AGREEMENT), "makes no predictions"),
        (suite(AGREEMENT, "1 > 0").replace("content", "text"), "'content' is missing"),
        (suite([{"a": [7]}], "1 > 0"), "wrong kind of value"),
        (suite(AGREEMENT, "1 > 0")[:-9], "not a SyntaxGym suite: .* line"),
    ],
    ids=range(7),
)
def test_a_bad_suite_is_named(run, text, message):
    with pytest.raises(ForewordError, match=message):
        run("pairs", text)


def test_region_numbers_with_a_decimal_point(run):
    text = suite(AGREEMENT, "(2;%clash%) > (2;%match%)")
    pointed = text.replace('"region_number": 2,', '"region_number": 2.0,')
    assert pointed != text
    assert run("pairs", pointed) == run("pairs", text)
