import pytest

from foreword.engine import ForewordError
from foreword.engine.personal.importers import parse_word_list
from foreword.engine.personal.profile import Phrase
from foreword.engine.personal.word_list import Skipped, SkipReason, WordList


@pytest.mark.parametrize(
    "text",
    [
        "word,12\nZoë,1200",
        "word,1.2E+01\nZoë,1.2e+03",
        "word;count\nword;1,20E+01\nZoë;1,2E+03",
        "Word;Count\nword;12\nZoë;1.200",
        'Names\ncount,word\n12.0,word\n"1,200",Zoë',
        "word\tnote\tfrequency\nword\tcommon\t12\nZoë\ta friend\t1 200",
    ],
)
def test_words_with_counts(text):
    assert parse_word_list(text, "list") == WordList([("word", 12), ("Zoë", 1200)])


@pytest.mark.parametrize("top", ["", "My words\n", "Words\n", "My words\nWord\n", "word,note\n"])
def test_a_heading_further_down_is_a_word(top):
    found = parse_word_list(f"{top}fern\nword\ntext\n", "list")
    assert found.words == [("fern", 0), ("word", 0), ("text", 0)]


@pytest.mark.parametrize(
    "text",
    [
        "ty, Thank you, Zoë",
        "abbreviation,phrase\nty,Thank you, Zoë",
        "Phrase;Shortcut;Checked\nThank you, Zoë;ty;yes",
    ],
)
def test_abbreviations(text):
    assert parse_word_list(text, "list").phrases == [Phrase("Thank you, Zoë", "ty")]


def test_the_first_of_several_phrases_is_no_title():
    assert len(parse_word_list("I need help\nThank you\n", "list").phrases) == 2


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("word,count\nfern,n/a", "line 2: the count “n/a”"),
        ("word,count\n,3", "line 2: the word or phrase is missing"),
        ("12,fern", "line 1: .* give the columns headings"),
        ("On my way!,omw", "line 1: “On my way!” has a space"),
        ("kind,text\nverb,go", "line 2: the kind “verb”"),
        ("word,count", "no words"),
    ],
)
def test_what_is_unclear_is_named(text, cause):
    with pytest.raises(ForewordError, match=cause):
        parse_word_list(text, "list")


@pytest.mark.parametrize(
    "text",
    [
        "fern,3\nZoë,4\nTotal,7",
        "word;count\nfern;3\nZoë;4\nSumme:;7",
        "count,word\n3,fern\n4,Zoë\n7,TOTAL",
        "kind,text,count\nword,fern,3\nword,Zoë,4\nGrand total,,7",
        "word,count\nfern,3\nZoë,4\n,7",
    ],
)
def test_a_spreadsheets_total_is_no_word(text):
    found = parse_word_list(text, "list")
    assert found.words == [("fern", 3), ("Zoë", 4)]
    assert [each.reason for each in found.skipped] == [SkipReason.TOTAL]


def test_total_is_a_word_where_it_is_not_the_sum():
    assert parse_word_list("fern,3\nZoë,4\ntotal,9", "list").words[-1] == ("total", 9)
    assert parse_word_list("fern\nZoë\nTotal,2", "list").skipped == [
        Skipped("Total 2", SkipReason.TOTAL)
    ]


@pytest.mark.parametrize("name", ["list", "CUSTOM.DIC"])
def test_a_no_break_space_parts_words(name):
    found = parse_word_list("New\xa0York\nThank\xa0you\n", name)
    assert found == WordList(phrases=[Phrase("New\xa0York", ""), Phrase("Thank\xa0you", "")])


def test_a_phrase_with_control_characters_is_skipped():
    found = parse_word_list("omw = On my way\nty = \x1b[32mThank you\n", "list")
    assert found.phrases == [Phrase("On my way", "omw")]
    assert found.skipped == [Skipped("ty", SkipReason.NOT_TEXT)]
