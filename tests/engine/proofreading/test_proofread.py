import pytest
from hypothesis import given
from hypothesis import strategies as st

from foreword.engine import load
from foreword.engine.handle import Typing
from foreword.engine.ngram.english import english as bundled
from foreword.engine.proofreading.flag import Eagerness, FlagKind
from tests.support import needs_onnx_runtime, python


def found(engine, text):
    return [(text[flag.start : flag.end], *flag.fixes[:1]) for flag in engine.proofread(text)]


@pytest.fixture(params=["english", "smollm2"])
def engine(request):
    return request.getfixturevalue(request.param)


@pytest.fixture(scope="module")
def typing():
    return Typing(bundled())


@pytest.mark.parametrize(
    ("text", "typed", "meant"),
    [
        ("I will see you tommorow.", "tommorow", "tomorrow"),
        ("We did not have enuf time.", "enuf", "enough"),
        ("Becuase of that I was late.", "Becuase", "Because"),
        ("Teh dog ran off.", "Teh", "The"),
        ("We meet in Febuary.", "Febuary", "February"),
        ("PLEASE ANSWER IMEDIATELY", "IMEDIATELY", "IMMEDIATELY"),
        ("I thing TV is good.", "thing", "think"),
        ("We went to there house.", "there", "their"),
        ("I think their is a problem.", "their", "there"),
        ("I don't no what to do.", "no", "know"),
        ("Your going to like it.", "Your", "You're"),
        ("It has happen before.", "happen", "happened"),
        ("I go out some times on Tuesday night.", "some times", "sometimes"),
        ("Wash your hands be for you eat.", "be for", "before"),
        ("You haveto ring the bell.", "haveto", "have to"),
        ("I like it alot.", "alot", "a lot"),
        ("I cant come.", "cant", "can't"),
        ("I dont know.", "dont", "don't"),
        ("It’s late, and I dont know.", "dont", "don’t"),
        ("We walked to the the station.", "the the", "the"),
        ("It was the the end.", "the the", "the"),
        ("I I think so.", "I I", "I"),
        ("😀 Cafe\u0301s are closed tommorow.", "tommorow", "tomorrow"),
    ],
)
def test_each_kind_of_error(engine, text, typed, meant):
    assert found(engine, text) == [(typed, meant)]


@pytest.mark.parametrize(
    "text",
    [
        "",
        " \n…",
        "I think that there are two of their dogs over there, and they're too loud.",
        "She had had enough, and knew that that was very very wrong.",
        "Zorvik and Priya Oyelaran live in Llandudno, near Rey.",
        "My favourite colour is grey, and my neighbour will organise the programme at the centre.",
        "Mum travelled to the theatre, and paid for the tyre by cheque.",
        "See www.exampel.com or https://exampel.org/teh, or write to jhon@exampel.org.",
        "Run `pyhton setup` with --no-verfy, my_varible, getElemnt and /usr/locl/bin.",
        "Here it is:\n```\nimprot teh\n```\nThat is all.",
        "    reslt = fnd(lst, idx);",
        "The NHS and two NGOs ran a pre-trial on the 5th, with B12 and #helth.",
    ],
)
def test_what_is_left_alone(engine, text):
    assert found(engine, text) == []


def test_a_flag_says_whether_it_is_on_a_word(english):
    flags = english.proofread("We went to there house tommorow with a zxqwvk.")
    assert [flag.kind for flag in flags] == [
        FlagKind.REAL_WORD,
        FlagKind.SPELLING,
        FlagKind.SPELLING,
    ]
    assert all(0.5 < flag.probability <= 1 for flag in flags)


def test_more_eagerness_only_adds_flags(typing):
    text = "i cant come, and we did not no the way"
    cautious, usual, eager = (
        {flag.start for flag in typing.proofread(text, each) if flag} for each in Eagerness
    )
    assert cautious <= usual < eager
    assert text.index("cant") in eager - usual  # with no capitals, it may be a choice


def test_the_text_before_the_start_is_only_context(typing):
    text = "I lost my freind. We went to there house."
    flags = filter(None, typing.proofread(text, start=text.index("there")))
    assert [flag.fixes[0] for flag in flags] == ["their"]


def test_an_error_is_found_wherever_a_passage_ends(english):
    for count in range(44, 54):
        text = "It is late. " * (count // 3) + "Go. " * (count % 3) + "Feed the the dog."
        assert found(english, text) == [("the the", "the")]


def test_the_users_words_are_right_but_not_their_misspellings(tmp_path):
    engine = load("english", profile=tmp_path)
    text = "My frend likes the blorfle."
    assert [typed for typed, *_ in found(engine, text)] == ["frend", "blorfle"]
    engine.learn("A frend has a blorfle. The blorfle is my frend.")
    assert found(engine, text) == [("frend", "friend")]


def test_no_fix_is_rude_or_forgotten(tmp_path):
    engine = load("english", profile=tmp_path)
    engine.forget("tomorrow")
    flags = engine.proofread("See you tommorow, you bastrd.")
    assert len(flags) == 2
    assert not {"tomorrow", "bastard"} & {fix for flag in flags for fix in flag.fixes}


def test_another_language_has_its_own_words():
    text = "Wir fahren würklich mit dem Zug, denn die Gartenzwergfabrik ist zu."
    assert found(load("lang:de"), text) == [("würklich", "wirklich")]


@needs_onnx_runtime
def test_the_light_back_end_is_enough(downloaded, shared_home, monkeypatch):
    code = (
        "import sys; from foreword.engine import load;"
        "assert load(sys.argv[1], device='cpu').proofread('I thing so.');"
        "assert 'torch' not in sys.modules"
    )
    monkeypatch.setenv("FOREWORD_HOME", str(shared_home))
    done = python("-c", code, downloaded("smollm2-135m"))
    assert done.returncode == 0, done.stderr


PIECES = "the their thing some times teh dont A I Zorvik İ é ß 😀 5 . , ' ’ - ` \n \r\n \t \ud800"


@given(st.lists(st.sampled_from([*PIECES.split(" "), " ", " ", " ", "x" * 70]), max_size=30))
def test_flags_are_in_order_and_inside_the_text(english, pieces):
    text = "".join(pieces)
    done = 0
    for flag in english.proofread(text):
        assert done <= flag.start < flag.end <= len(text)
        assert text[flag.start : flag.end] not in flag.fixes
        done = flag.end
