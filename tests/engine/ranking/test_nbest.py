import json

import pytest

from foreword.engine import ForewordError
from foreword.engine.ranking.nbest import RescoreOptions, Weighing, rescore
from foreword.engine.ranking.nbest_files import read_nbest
from foreword.engine.ranking.utterance import Utterance
from tests.support import AS_SAVED, model_of

ROWS = [
    {
        "id": "café",
        "hypotheses": ["THANK EWE VERY MUCH", "THANK EWE VERY MUCH", "THANK YOU VERY MUCH"],
        "reference": "thank you very much",
    },
    {"hypotheses": ["sea you", "see you"], "scores": [-1, -90], "reference": "see you soon"},
]
TEXT = "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in ROWS)


def rescored(engine, *utterances, **reading):
    *_, rescoring = rescore(utterances, model_of(engine), RescoreOptions(**reading))
    return rescoring


@pytest.fixture(params=AS_SAVED.values(), ids=AS_SAVED)
def rescoring(request, english, tmp_path):
    (tmp_path / "lists.jsonl").write_bytes(request.param(TEXT))
    return rescored(english, *read_nbest(tmp_path / "lists.jsonl"))


def test_rows_and_error_rates_worked_by_hand(rescoring):
    first, second = rescoring.rows(weighing := Weighing(1, 0.5))
    assert (first["id"], first["winner"]) == ("café", "THANK YOU VERY MUCH")
    assert second["winner"] == "sea you"
    part = first["parts"][1]
    assert part["total"] == pytest.approx(-2 + part["model"] + 0.5 * 4)
    rates = rescoring.error_rates(weighing)
    found = [rates[name] for name in ("first_wer", "wer", "oracle_wer")]
    assert found == pytest.approx([300 / 7, 200 / 7, 100 / 7])
    assert rescoring.error_rates(rescoring.tuned())["wer"] < rates["first_wer"]


@pytest.mark.parametrize(
    "row", ['{"hypotheses": []}', '{"hypotheses": ["a"], "scores": [1, 2]}', "[", "null"]
)
def test_a_bad_row_is_named_by_its_line(tmp_path, row):
    (tmp_path / "bad.jsonl").write_text(f"{TEXT}\n{row}\n", "utf-8")
    with pytest.raises(ForewordError, match="line 4"):
        read_nbest(tmp_path / "bad.jsonl")


def test_the_discount_and_the_vote_worked_by_hand(english):
    rescoring = rescored(english, Utterance.of({}, ["a b c", "a b d", "A b, d", "a e d"], None))
    parts = rescoring.rows(Weighing(2, discount=0.5, vote=3))[0]["parts"]
    assert [part["distance"] for part in parts] == pytest.approx([1, 2 / 3, 2 / 3, 1])
    last = parts[-1]
    assert last["total"] == pytest.approx(-3 + 2 * (last["model"] - last["frequency"] / 2) - 3)


@pytest.mark.parametrize(("kept", "rate"), [(False, 0), (True, 50)])
def test_punctuation_is_no_error_unless_it_is_kept(english, kept, rate):
    utterance = Utterance.of({}, [" Thank you."], None, "thank you")
    rates = rescored(english, utterance, keep_punctuation=kept).error_rates(Weighing(1))
    assert rates["wer"] == rate


@pytest.mark.parametrize("blank", ["", " ", "...", "[noise]", "<|endoftext|>"])
@pytest.mark.parametrize(
    ("scores", "wins"), [(None, False), ([-1, -1], False), ([-2, -1], False), ([-1, -2], True)]
)
def test_a_blank_wins_only_by_the_recognisers_own_scores(english, blank, scores, wins):
    rescoring = rescored(english, Utterance.of({}, [blank, "call me later"], scores))
    assert rescoring.winners(Weighing(5)) == [blank if wins else "call me later"]


def test_a_list_of_blanks_has_a_winner(english):
    assert rescored(english, Utterance.of({}, ["", " "], None)).winners(Weighing(1)) == [""]


def test_a_network_reads_prose_and_the_winner_stays_as_written(smollm2):
    utterance = Utterance.of({}, ["I LIVE IN LONG DONE", "I LIVE IN LONDON"], None)
    rescoring = rescored(smollm2, utterance)
    (row,) = rescoring.rows(rescoring.usual)
    assert row["winner"] == "I LIVE IN LONDON"
    (as_prose,) = smollm2.score(["I live in London"])
    assert row["parts"][1]["model"] == pytest.approx(as_prose, abs=0.01)
