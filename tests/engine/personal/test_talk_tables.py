"""The phrase book and the history, in the profile."""

import pytest

from foreword.engine import ForewordError
from foreword.engine.personal.history import MOST_SAID
from foreword.engine.personal.phrase_book import MINE, BookEntry, PhraseBook
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.saved_phrase import Phrase


@pytest.fixture
def profile(home):
    return Profile(home, keep_text=True)


def mine(profile):
    return [entry.text for entry in profile.phrase_book().categories[MINE]]


def is_on_disk(word, home):
    return any(word in path.read_bytes() for path in home.rglob("*") if path.is_file())


def test_a_saved_phrase_and_its_tile_come_and_go_together(profile, home):
    profile.change_book(lambda book: PhraseBook.of({MINE: [BookEntry("Zebra")]}))
    profile.add_phrases([Phrase("On my way, Oyelaran", "omw"), Phrase("Bye")])
    profile.change_book(lambda book: book.reworded(MINE, "On my way, Oyelaran", "Coming"))
    assert mine(profile) == ["Zebra", "Bye", "Coming"]
    assert not is_on_disk(b"Oyelaran", home)
    profile.change_book(lambda book: book.with_category("Out").phrase_moved(MINE, "Coming", "Out"))
    profile.remove_phrases(["Bye"])
    assert (mine(profile), profile.phrases()) == (["Zebra"], [Phrase("Coming", "omw")])
    profile.change_book(lambda book: book.without_category("Out"))
    assert profile.phrases() == []


def test_the_starting_phrases_are_not_offered_while_typing(profile):
    profile.change_book(lambda book: book.with_phrase("Tea, please"))
    assert mine(profile) == ["One moment, I am typing", "Thank you", "Tea, please"]
    assert profile.phrases() == [Phrase("Tea, please")]


@pytest.mark.parametrize(("places", "order"), [(-1, "bac"), (1, "acb"), (-9, "bac"), (9, "acb")])
def test_a_shift_stops_at_the_ends(places, order):
    book = PhraseBook.of({MINE: list(map(BookEntry, "abc")), "a": [], "b": [], "c": []})
    shifted = book.phrase_shifted(MINE, "b", places).category_shifted("b", places).categories
    assert [entry.text for entry in shifted[MINE]] == list(order) == list(shifted)[1:]


@pytest.mark.parametrize("name", ["", " ", "x" * 61, "NEEDS", "my phrases"])
def test_a_name_must_be_free_and_short(name):
    with pytest.raises(ForewordError):
        PhraseBook.starting().renamed("Feelings", name)


def test_a_damaged_book_is_restored(profile, home, caplog):
    profile.change_book(lambda book: book.with_category("Garden"))
    profile.note_said("The roses need water")
    book = profile.phrase_book()
    profile.close()
    path = home / "profile.sqlite"
    path.write_bytes(path.read_bytes().replace(b"Garden", b"Gxrden"))
    assert (profile.phrase_book(), profile.said()) == (book, ["The roses need water"])
    assert "was damaged" in caplog.text


def test_the_history_keeps_the_latest_once(profile):
    for number in [*range(MOST_SAID + 1), 5]:
        profile.note_said(f"I have {number} hats")
    said = profile.said()
    assert (len(said), said[0], said[-1]) == (MOST_SAID, "I have 5 hats", "I have 1 hats")


@pytest.mark.parametrize(
    "erase",
    [
        lambda profile: profile.ban(["Oyelaran"]),
        lambda profile: profile.remove_words(["oyelaran"]),
        Profile.wipe,
    ],
)
def test_erasing_a_word_takes_it_out_of_the_history(profile, home, erase):
    profile.note_said("Ask Oyelaran")
    erase(profile)
    assert not is_on_disk(b"Oyelaran", home)


def test_erasing_sentences_takes_them_out_of_the_history(profile):
    for text in "No", "No tea for me", "Ask Ann":
        profile.learn(text)
        profile.note_said(text)
    profile.remove_messages([message.id for message in profile.messages()[::2]])
    assert profile.said() == ["No tea for me"]
    profile.remove_all_messages()
    assert profile.said() == []
