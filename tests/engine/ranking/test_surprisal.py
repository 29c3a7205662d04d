"""`Engine.surprisal`, and how the rows of a table become texts."""

import math

import numpy as np
import pytest

from foreword.engine import ForewordError
from foreword.engine.ranking.lists import parse_list
from foreword.engine.ranking.surprisal import passages
from foreword.engine.text.tables import TableFormat
from tests.support import model_of


def column(rows, quantity):
    return [next(v for k, v in row.items() if k.startswith(quantity)) for row in rows]


def texts(table, *group, across=(), tokenized=False):
    listed = parse_list(table.replace(" ", "\n"), "items", ".csv", TableFormat(column="word"))
    return [each.text(tokenized) for each in passages(listed, group, across)]


@pytest.mark.parametrize(
    ("words", "text"),
    [
        ("he ate , it cooled .", "he ate, it cooled."),
        ('she said , " no . " ( twice ) ?!', 'she said, "no." (twice)?!'),
        ("“ so ” — $ 5 , 10 % of .5", "“so” — $5, 10% of .5"),
    ],
)
def test_a_mark_in_a_row_of_its_own_is_written_as_in_prose(words, text):
    table = "item\tword " + " ".join(f"1\t{word}" for word in words.split())
    assert texts(table, "item") == [text]
    assert texts(table, "item", tokenized=True) == [words]


@pytest.mark.parametrize(
    ("table", "name"),
    [
        ("item,condition,word 1,a,He 1,a,is 1,b,He 1,b,are", "condition"),
        ("item,zone,kind,word 1,1,a,He 1,2,a,is 1,1,b,He 1,2,b,are", "kind"),
        ("item,zone,kind,word 1,1,7,He 1,2,7,is 1,1,8,He 1,2,8,are", "kind"),
        ("item,zone,kind,word 1,1,a,He 1,1,b,He 1,2,a,is 1,2,b,are", "kind"),
        ("row,item,kind,word 1,1,a,He 2,1,a,is 3,1,b,He 4,1,b,are", "kind"),
        ("item,zone,word 1,1,He 1,2,is 1,1,He 1,2,are", "zone"),
        ("item,position,Cond_id,word 1,1,a,Yes 1,2,b,No", "Cond_id"),
    ],
)
def test_an_items_conditions_are_not_joined(table, name):
    with pytest.raises(ForewordError, match=rf"line \d, “{name}” changes.* --group {name} if"):
        texts(table, "item")


def test_a_label_is_one_however_its_letters_are_encoded():
    assert texts("item,word é1,He e\u03011,is é１,here", "item") == ["He is here"]


def test_labels_that_differ_in_capitals_alone_part_texts_with_a_notice(caplog):
    assert texts("item,word a,He a,is A,here", "item") == ["He is", "here"]
    assert "line 4, where the group changes only in its capitals" in caplog.text


def test_the_user_says_where_a_text_ends():
    table = "item,part,zone,word 1,a,1,He 1,a,2,is 1,b,1,not 1,b,2,here"
    assert texts(table, "item", "part") == ["He is", "not here"]
    assert texts(table, "item", across=["part"]) == ["He is not here"]


@pytest.mark.parametrize(
    "table",
    [
        "item,rt,tag,word 1,300,n,He 1,300,v,is 1,280,r,not 1,310,r,here",
        "item,position,region,word 1,1,a,He 1,2,a,is 1,3,b,not 1,4,b,here",
    ],
)
def test_columns_that_change_from_word_to_word_are_no_conditions(table):
    assert texts(table, "item") == ["He is not here"]


@pytest.mark.parametrize(
    ("table", "message"),
    [
        ("item,word 1,He ,is 2,She ,was", "Line 3 has no “item”"),
        ("item,word 1,He 2,She 1,is 2,was", "Sort the table by item"),
    ],
)
def test_rows_that_would_lose_their_context_are_refused(table, message):
    with pytest.raises(ForewordError, match=message):
        texts(table, "item")


@pytest.mark.parametrize("missing", [math.nan, np.nan, None, 7])
@pytest.mark.parametrize("call", ["score", "rank", "surprisal"])
def test_a_missing_value_is_named(english, call, missing):
    with pytest.raises(ForewordError, match=r"Sentence 2 .* NaN"):
        getattr(english, call)(np.array(["Call me", missing], object))
    with pytest.raises(ForewordError, match="list of sentences"):
        getattr(english, call)(missing)
    with pytest.raises(ForewordError, match="context must be text"):
        getattr(english, call)(["Call me"], context=missing)


def test_what_the_rows_lack_is_logged_without_the_text(english, caplog):
    rows = english.surprisal(["He ate, it fell", " ", "he ate it fell"])
    assert {row["sentence_id"] for row in rows} == {1, 3}
    assert caplog.messages == [
        "Blank sentences have no words: 1 of them, from 2.",
        "english cannot see what differs between sentences 1 and 3.",
    ]
    assert english.surprisal([]) == []


def test_entropy_and_rank_of_a_model_of_words(english):
    following = model_of(english).predict("Thank you ")
    chances = np.array([*following.words, following.stop, following.other], float)
    very = following.words[model_of(english).vocabulary.ids["very"]]
    *_, row, unknown = english.surprisal(["Thank you very Xqzzy"], entropy=True, rank=True)
    bits = -(chances[chances > 0] * np.log2(chances[chances > 0])).sum()
    assert row["entropy_english"] == pytest.approx(bits, abs=2e-3)
    assert row["rank_english"] == 1 + (chances[:-1] > very).sum()
    assert (unknown["rank_english"], unknown["unknown_english"]) == (None, 1)


@pytest.mark.parametrize("name", ["english", "tiny"])
@pytest.mark.parametrize("context", ["", "She said"])
def test_the_tokens_add_up_to_the_score(request, name, context):
    engine, text = request.getfixturevalue(name), "Well,   the café — “Oyelaran’s” 🙂"
    rows = engine.surprisal([text], tokens=True, stop=True, context=context, rank=True)
    assert list(dict.fromkeys(column(rows, "word"))) == [*text.split(), "</s>"]
    nats = sum(filter(None, column(rows, "surprisal"))) * math.log(2)
    assert [-nats] == pytest.approx(engine.score([text], context=context), abs=5e-3)
    spelled = "".join(row["token"] for row in rows if row["word"] == "the")
    assert spelled.lstrip("␣") == "the"


def test_a_words_punctuation_is_left_out_but_is_still_read(tiny):
    text = '(Well, it\'s well-known) — "so."'
    rows = tiny.surprisal([text], punctuation=False)
    assert column(rows, "word") == ["Well", "it's", "well-known", "—", "so"]
    steps = [-step.log_prob / math.log(2) for step in tiny.rank([text], stop=False)[0].words]
    _, well, _, its, *well_known, _, dash, _, so, _ = steps
    expected = [well, its, sum(well_known), dash, so]
    assert column(rows, "surprisal") == pytest.approx(expected, abs=1e-3)
    tokens = column(tiny.surprisal([text], punctuation=False, tokens=True), "token")
    assert not {"(", ",", ")", "."} & set(tokens)
