"""A table is read rightly, or refused by its line, whatever it is read for."""

import csv
import io
import random

import pytest

from foreword.engine import ForewordError
from foreword.engine.personal.importers import parse_word_list
from foreword.engine.personal.phrase_files import read_phrases
from foreword.engine.personal.word_list import Skipped, SkipReason
from foreword.engine.ranking.lists import parse_list
from foreword.engine.ranking.nbest_files import read_nbest
from foreword.engine.ranking.pairs import read_table
from foreword.engine.text import tables

RAIN, SNOW = "The rain has stopped.", "Some snow fell overnight."


def sentences(text, suffix=".csv", **layout):
    said = [tables.TableFormat(**layout)] if layout else []
    return parse_list(text, "list", suffix, *said).sentences


@pytest.mark.parametrize("mark", ",;\t")
@pytest.mark.parametrize(
    "text",
    [
        "item|condition|stimulus\n1|sentence|{}\n2|wordlist|{}",
        "item|kind|shown\n1|sentence|{}\n2|text|{}",
        "kind|shown\nsentence|{}\ntext|{}",
        "1|sentence|{}\n2|wordlist|{}",
        "a|sentence|{}\nb|wordlist|{}",
        "line|stimulus\n1|{}\n2|{}",
        "line|shown\nL1|{}\nL2|{}",
        "sentence|shown\n1|{}\n2|{}",
        "text|sentence|rt\nA|{}|300\nB|{}|310",
        "sentence|1|2\n{}|5|6\n{}|4|4",
        "|sentence\n0|{}\n1|{}",
        "Sentences\n1|{}\n2|{}",
        "Text|Pilot\n\nitem|sentence|rt\n1|{}|3\n2|{}|4",
        "Exported|2031\nitem|sentence\n1|{}\n2|{}",
        "Pilot study, second run\n||\nitem|shown|rt\n1|{}|3\n||\n2|{}|4",
        "Item number|The text that was shown\n1|{}\n2|{}",
        "item| sentence\n1| {}\n2| {}",
        "1| {}\n2| {}",
        "sentence|\n{}|\n{}|",
        "item|sentence\n1|{}\nitem|sentence\n2|{}",
        "item|sentence|rt\n1|{}|3.5\n2|{}|4\n|Total|7.5",
        'sep=|\n"item"|"sentence"\n1| "{}" \n2|"{}"',
    ],
)
def test_the_header_and_the_column_are_found(text, mark):
    text = text.replace("|", mark).format(RAIN, SNOW)
    if text.startswith("Item number"):  # a heading that is like a sentence, over one that names
        with pytest.raises(tables.UnclearTableError, match="line 1"):
            sentences(text)
        assert sentences(text, header=1) == [RAIN, SNOW]
    else:
        assert sentences(text) == [RAIN, SNOW]


@pytest.mark.parametrize("top", ["", "sentence\n", "My list\nText\n"])
@pytest.mark.parametrize(
    "lines",
    [
        [RAIN, "Well, it may snow.", "Yes, it may.", "No, it may not."],
        ["We paid 2,500 euros.", RAIN, '"Stop," he said.'],
        ["1,000 came.", "2,000 left."],
        ["It rained; we stayed.", RAIN],
        ['"Go away, he said.', RAIN, '"Never."'],
        ["Dear Ann,", RAIN],
    ],
)
def test_one_column_stays_as_it_was_written(top, lines):
    assert sentences(top + "\n".join(lines)) == lines


@pytest.mark.parametrize("mark", ",;\t")
def test_whatever_a_spreadsheet_writes_is_read_back(mark):
    chance = random.Random(1)
    pieces = ["rain", "fell", "text", "1,000", ",", ";", '"', ".", " ", " ", "'", "="]
    for _ in range(300):
        texts = ["It " + "".join(chance.choices(pieces, k=6)) + "." for _ in range(3)]
        file = io.StringIO()
        csv.writer(file, delimiter=mark).writerows([("item", "sentence"), *enumerate(texts)])
        assert sentences(file.getvalue()) == texts


def test_a_quoted_cell_may_hold_a_line_end_and_a_tabbed_one_a_lone_quotation_mark():
    for mark in ",\t":
        assert sentences(f'id{mark}text\n1{mark}"Come,\nsit down."') == ["Come, sit down."]
    assert sentences('id\ttext\n1\t"Come\n2\tin\n3\there."') == ['"Come', "in", 'here."']


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (f'item,sentence\n1,{RAIN}\n2,"Go away, he said.\n3,{SNOW}', "line 3: a quotation mark"),
        (f'item;sentence\n1;"Go away.\n2;{SNOW}\n3;He left."', "line 2: a quotation mark"),
        ('item,sentence\n1,"He said "no" twice"', "line 2: a quotation mark"),
        (f'sentence\n"Go away.\n{SNOW}\nHe left."', "line 2: a quotation mark"),
        ("item,shown\n1,Well, it may.\n2,Yes, it may.", "line 2: there are 3 cells, not 2"),
        (f"1,{RAIN}\n2,Well, it may.", "line 2: it is not clear whether “, ” parts"),
        (f"item,sentence,note\n1,{RAIN}\n2,Well, no.", "line 3: it is not clear whether"),
        (f"sentence\n{RAIN}\n{SNOW}\ta note", "line 3: there are 2 cells, not 1"),
    ],
)
def test_a_bad_row_is_refused_by_its_line(text, message):
    with pytest.raises(ForewordError, match=message):
        sentences(text)


@pytest.mark.parametrize(
    ("text", "flag", "readings"),
    [
        (
            "Well, it may snow.\nYes, it may.",
            "--separator comma or --separator none",
            [["Well, it may snow.", "Yes, it may."], ["it may snow.", "it may."]],
        ),
        (
            'text\n"Come in,\nsit down."',
            "--separator none",
            [["Come in, sit down."], ['"Come in,', 'sit down."']],
        ),
        (f"shown\n{RAIN}", "--header 1", [[RAIN], ["shown", RAIN]]),
        (f"trial,{RAIN}\n1,{SNOW}", "--header 1", [[SNOW], [RAIN, SNOW]]),
        (f"a\tb\n{RAIN}\t{SNOW}", "--column", [[SNOW], [RAIN]]),
    ],
)
def test_an_unclear_table_names_the_flag_and_offers_each_reading(text, flag, readings):
    with pytest.raises(ForewordError, match=flag) as unclear:
        sentences(text)
    answers = unclear.value.answers.values()
    assert [parse_list(text, "list", ".csv", each).sentences for each in answers] == readings


def test_rows_that_are_left_out_are_named(caplog):
    assert sentences(f"id,text,rt\n1,{RAIN},2\n2,,3\n3,{SNOW},4\nTotal,,9") == [RAIN, SNOW]
    assert caplog.messages == [
        "list, line 5: the total is left out.",
        "1 row of list has no text, and is left out: line 3.",
    ]


def test_pairs_with_no_header_keep_their_first_row(tmp_path):
    (path := tmp_path / "pairs.tsv").write_text("He is here.\tHe are here.\nI am in.\tI is in.\n")
    assert len(read_table(path).rows) == 2


def lists_in(folder, text, **layout):
    (path := folder / "lists.csv").write_text(text, "utf-8")
    said = {"layout": tables.TableFormat(**layout)} if layout else {}
    return {each.name: each.hypotheses for each in read_nbest(path, **said)}


@pytest.mark.parametrize("heading", ["log_prob", "LogProb", "Log prob", "scores", "sum_logprob"])
def test_scores_go_by_any_usual_heading(tmp_path, heading):
    text = f"Saved on 2031-10-12\nid,hypothesis,{heading}\nu,a b,-7\nu,a c,-2\n"
    assert lists_in(tmp_path, text) == {"u": {"a b": -7, "a c": -2}}


def test_numbers_that_may_be_scores_are_asked_about(tmp_path):
    text = "id,rank,seconds,hypothesis,acoustic\nu,1,2.5,a b,-7\nu,2,2.5,a c,-2\n"
    with pytest.raises(ForewordError, match="--column acoustic, or --column none"):
        lists_in(tmp_path, text)
    assert lists_in(tmp_path, text, column="acoustic") == {"u": {"a b": -7, "a c": -2}}
    in_order = {"u": {"a b": 0, "a c": -1}}
    assert lists_in(tmp_path, text, column="none") == in_order
    assert lists_in(tmp_path, text.replace("-7", "-2")) == in_order


@pytest.mark.parametrize(
    "last",
    ["Total,,-9", "Summe,2,-9", ",Total,-9", "u Total,,-4.5", ",,-9", "Average,,-4.5", "Mean:,,-4"],
)
def test_a_total_is_no_utterance(tmp_path, last, caplog):
    text = f"id,hypothesis,score\nu,a b,-7\nu,total,-2\n{last}\n"
    assert lists_in(tmp_path, text) == {"u": {"a b": -7, "total": -2}}
    assert "line 4: the total is left out" in caplog.text


def phrases(found):
    return [(each.abbreviation, each.text) for each in found.phrases]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("eq=E=mc2", ("eq", "E=mc2")),
        ("omw = On my way, honestly; wait", ("omw", "On my way, honestly; wait")),
        ("xy=a,b;c", ("xy", "a,b;c")),
        ("pay, It is 1,000; no less", ("pay", "It is 1,000; no less")),
        ("abbreviation;phrase\nic;I came; I saw", ("ic", "I came; I saw")),
        ("abbreviation=phrase\neq=E=mc2", ("eq", "E=mc2")),
        ("a=b\tan equation", ("a=b", "an equation")),
    ],
)
def test_a_phrase_is_imported_as_it_was_written(text, expected):
    assert phrases(parse_word_list(text, "list")) == [expected]


@pytest.mark.parametrize("text", ["fern,3,noun", "abbreviation,phrase\nty,Thank you,checked"])
def test_a_further_cell_is_no_part_of_a_phrase(text):
    with pytest.raises(ForewordError, match=r"line \d: there are"):
        parse_word_list(text, "list")


def test_an_exported_phrase_of_several_lines_comes_back(tmp_path):
    row = "phrase", "Yours, as ever,\nAl, at home", "", ""
    tables.write_rows(tmp_path / "words.csv", ["kind", "text", "count", "abbreviation"], [row])
    found = parse_word_list((tmp_path / "words.csv").read_text("utf-8-sig"), "list")
    assert phrases(found) == [("", row[1])]


def test_a_word_list_keeps_each_way_to_read_it():
    found = parse_word_list("Oyelaran, 12\nomw = On my way!", "list")
    assert (found.words, phrases(found)) == ([("Oyelaran", 12)], [("omw", "On my way!")])
    found = parse_word_list("Yes, please\nI need help", "list")
    assert phrases(found) == [("", "Yes, please"), ("", "I need help")]
    found.read_as("Commas part the cells")
    assert phrases(found) == [("Yes", "please"), ("", "I need help")]


def test_a_word_lists_title_is_shown_as_skipped():
    found = parse_word_list("My words\nfern", "list")
    assert found.skipped == [Skipped("My words", SkipReason.TITLE)]


@pytest.mark.parametrize("top", ["", "phrase\n"])
def test_talks_phrases_keep_their_marks(tmp_path, top):
    said = ["Yes, please", "No, thanks; later", "It was 1,000, I think"]
    (path := tmp_path / "Pub.csv").write_text(top + "\n".join(said))
    assert [each.text for each in read_phrases(path).categories["Pub"]] == said
