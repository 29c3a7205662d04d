import stat
import sys

import pytest

from foreword.engine import Engine, ForewordError, load
from foreword.engine.personal.profile import Phrase, Profile
from foreword.engine.text.words import WORD
from tests.support import model_of, on_disk, words


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile"


@pytest.fixture(params=["english", "tiny"])
def engine(request, folder):
    return Engine("model", model_of(request.getfixturevalue(request.param)), Profile(folder))


def test_a_new_name_is_offered_after_its_second_use(engine):
    engine.learn("Lunch with Oyelaran")
    assert "Oyelaran" not in words(engine.suggest("Ask oye"))
    engine.learn("I saw Oyelaran today.")
    assert words(engine.suggest("Ask oye"))[0] == "Oyelaran"


def test_a_slip_made_once_never_comes_back(engine):
    engine.learn("I will recieve it.")
    assert "recieve" not in words(engine.suggest("I will recieve it. You will reci"))


def test_a_habit_comes_to_lead(engine):
    for _ in range(6):
        engine.learn("Please water the ferns.")
    assert words(engine.suggest("Please water the "))[0] == "ferns"


def test_the_text_at_hand_counts_without_a_profile(english):
    assert words(english.suggest("I met Oyelaran today. Then Oy"))[0] == "Oyelaran"


def test_a_forgotten_word_stays_away_whoever_proposes_it(engine, folder):
    engine.learn("Thank you very much. Thank you very much.")
    engine.forget("Much")
    engine.learn("So much, so much.")
    for asked in engine, load(profile=folder):
        assert "much" not in words(asked.suggest("It is much. Thank you very mu"))
    assert "much" not in load(profile=folder).generate("Thank you very", temperature=0)


@pytest.mark.parametrize(
    "secret",
    [
        "Zwiebl0ub4dor&3",
        "xKqLmZpRw",
        "4111 1111 1111 1111",
        "sk-proj-abcDEFghiJKL",
        "ABCDE-FGHIJ-KLMNO",
        "ann@zebrafish.example",
        "my password is marzipan",
        "PIN: marzipan",
    ],
)
def test_a_secret_is_neither_stored_nor_offered(folder, secret):
    engine = load(profile=folder)
    engine.learn(f"Here you are: {secret}\n" * 3)
    assert {word.key for word in Profile(folder).words()} <= {
        *("here", "you", "are", "my", "password", "is", "pin")
    }
    # Suggestions are words, so a secret would come back in pieces. The text at hand counts too.
    for piece in WORD.findall(secret.split()[-1]):
        if len(piece) > 3:
            typed = f"Use {secret}\nOr {secret}\nOr {piece[:2]}"
            assert piece.lower() not in map(str.lower, words(engine.suggest(typed)))


@pytest.mark.parametrize("erase", [Profile.wipe, lambda p: p.remove_words(["Oyelaran"])])
def test_what_is_erased_is_gone_from_the_disk(folder, erase):
    engine = load(profile=folder)
    engine.learn("Oyelaran met Oyelaran at noon.")
    assert b"oyelaran" in on_disk(folder)
    erase(Profile(folder))
    assert b"oyelaran" not in on_disk(folder)
    assert "Oyelaran" not in words(engine.suggest("Oye"))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions")
def test_only_its_owner_can_read_the_profile(folder):
    load(profile=folder).learn("Hello")
    assert {stat.S_IMODE(path.stat().st_mode) & 0o77 for path in [folder, *folder.iterdir()]} == {0}


def test_learning_needs_a_profile(english):
    with pytest.raises(ForewordError, match="needs a profile"):
        english.learn("Hello")


def test_an_abbreviation_offers_its_phrase(engine, folder):
    Profile(folder).add_phrases([Phrase("On my way!", "omw")])
    best = engine.suggest("OK, omw")[0]
    assert (best.word, best.replaces) == ("On my way!", 3)


def test_rude_words_are_left_out_unless_asked_for_or_the_users_own(english, folder):
    assert "shit" not in words(english.suggest("Oh shi"))
    assert "shit" in words(load(polite=False).suggest("Oh shi"))
    assert "assume" in words(english.suggest("I ass"))
    own = load(profile=folder)
    own.learn("Oh shit.")
    assert "shit" in words(own.suggest("Oh shi"))
