import json

import pytest

from foreword.engine.personal import messages
from foreword.engine.personal.profile import Profile
from tests.support import on_disk


@pytest.fixture
def profile(tmp_path):
    return Profile(tmp_path, keep_text=True)


def texts(found):
    return [message.text for message in found]


def test_nothing_is_kept_unless_asked_for(tmp_path):
    Profile(tmp_path).learn("See you at the old mill.")
    assert b"at the old" not in on_disk(tmp_path)


@pytest.mark.parametrize(
    "text",
    [
        "See you at 5 pm, OK?  Bring £4.50 (or 10,000).",
        "The 21st at 10:30am, e.g. in the U.S. - Q&A on 11/1/2000 😀",
        "Is the Wi-Fi on? My mother-in-law takes B12!",
        "It’s a 30-day deal, 5%.",
        "1984",
    ],
)
def test_a_message_is_kept_as_written(profile, text):
    before = profile.state()
    profile.learn(text)
    assert texts(profile.messages()) == [text]
    assert profile.state().clock > before.clock
    assert profile.state().revision == before.revision


def test_a_message_is_a_line_or_a_wrapped_paragraph(profile):
    wrapped = (
        "We met at the station on Monday, and\nwent on from there to the old mill by\nthe river."
    )
    profile.learn(f"Hi Ann,\r\nThanks\r\n\r\n{wrapped}")
    assert texts(profile.messages()) == ["Hi Ann,", "Thanks", wrapped.replace("\n", " ")]


@pytest.mark.parametrize(
    "secret",
    [
        "Use Tr0ub4dor&3",
        "Use hunter2",
        "My password is marzipan",
        "My PIN 4821 works",
        "The door code is 4821",
        "Enter 482193",
        "Pay 4111 1111 1111 1111",
        "Call (713) 555-0142",
        "Use sk-proj-abcDEFghiJKL",
        "Try correct-horse-battery-staple",
        "Write to ann@zebrafish.example",
        "See https://zebrafish.example/x",
        "Come to 221 Baker Street",
    ],
)
def test_a_sentence_with_a_secret_is_left_out(profile, secret):
    profile.learn(f"Hello there. {secret}. See you!")
    assert texts(profile.messages()) == ["Hello there. See you!"]


def test_reading_searching_and_deleting(profile):
    profile.learn("Tea in the CAFÉ\nCoffee\nThe café is shut")
    first, second, third = profile.messages()
    assert profile.messages(since=first.id) == [second, third]
    assert profile.search_messages("Café", 5) == [third, first]
    assert profile.search_messages("", 1) == [third]
    before = profile.state().revision
    profile.remove_messages([third.id])
    assert profile.state().revision != before
    assert b"the caf\xc3\xa9 is shut" not in on_disk(profile.folder)
    profile.remove_all_messages()
    profile.learn("Again")
    (again,) = profile.messages()
    assert again.id > third.id


def test_past_the_cap_the_oldest_go(profile, monkeypatch):
    monkeypatch.setattr(messages, "MOST_WORDS", 5)
    profile.learn("One two\nThree four")
    before = profile.state().revision
    profile.learn("Five six seven")
    assert texts(profile.messages()) == ["Three four", "Five six seven"]
    assert profile.state().revision == before


def test_a_forgotten_word_takes_its_sentences_with_it(profile):
    profile.learn("Hello. It is Ann’s. Annie is here.\nAsk (ANN)!\nMary-Ann came. Bye.")
    profile.ban(["Ann"])
    profile.learn("Ann again. Good night.")
    assert texts(profile.messages()) == ["Hello. Annie is here.", "Bye.", "Good night."]


@pytest.mark.parametrize(
    ("erase", "left"),
    [
        (lambda profile: profile.ban(["Ferns"]), ["early"]),
        (lambda profile: profile.remove_words(["Ann"]), []),
        (lambda profile: profile.remove_words(["unseen"]), ["early", "late"]),
        (lambda profile: profile.remove_words(["ivy"]), ["early"]),
        (lambda profile: profile.remove_messages([2]), ["early"]),
        (lambda profile: profile.remove_messages([3]), ["early", "late"]),
        (Profile.remove_all_messages, []),
        (Profile.wipe, []),
    ],
)
def test_an_adapter_goes_with_what_it_saw(profile, erase, left):
    profile.learn("Ann's tea\nFerns\nLater")
    described = {
        "early": json.dumps({"last_message": 1, "words": ["ann's", "tea"]}),
        "late": json.dumps({"last_message": 2, "words": ["ann's", "ferns", "ivy", "tea"]}),
        "unreadable": "{",
    }
    for name, description in described.items():
        (profile.folder / "adapters" / name).mkdir(parents=True)
        (profile.folder / "adapters" / name / "adapter.json").write_text(description)
    erase(profile)
    assert sorted(path.name for path in (profile.folder / "adapters").iterdir()) == left


def test_touching_changes_the_revision(profile):
    before = profile.state()
    profile.touch()
    assert profile.state().revision != before.revision
