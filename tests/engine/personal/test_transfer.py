import errno

import pytest

from foreword.engine import ForewordError
from foreword.engine.personal import adapters, transfer
from foreword.engine.personal.importers import read_word_list
from foreword.engine.personal.profile import Phrase, Profile
from tests.support import AS_SAVED, LETTER


def held(profile):
    return [(w.spelling, w.uses) for w in profile.words()], profile.phrases(), profile.banned()


def test_export_then_import_twice(tmp_path):
    one, other = Profile(tmp_path / "one"), Profile(tmp_path / "other")
    one.add_words([("Oyelaran", 7), ("café", 2), ("word", 3), ("Wi-Fi", 2), ("B12", 4)])
    one.add_phrases([Phrase("=1+1, “really”", "sum")])
    one.ban(["moist"])
    transfer.export_words(one, path := tmp_path / "words.csv")
    assert "'=1+1" in path.read_text("utf-8")
    for _ in range(2):
        transfer.add_word_list(other, read_word_list(path))
    assert held(other) == held(one)


@pytest.mark.parametrize("saved", AS_SAVED.values(), ids=AS_SAVED)
@pytest.mark.parametrize("separator", ",;\t=")
@pytest.mark.parametrize("top", ["", "My short forms\nAbbreviation{}Phrase\n"])
def test_a_list_as_people_save_it(tmp_path, saved, separator, top):
    text = f"{top}omw{{}}On my way!\ncf{{}}At the café\n".replace("{}", separator)
    (tmp_path / "list.csv").write_bytes(saved(text))
    transfer.add_word_list(profile := Profile(tmp_path), read_word_list(tmp_path / "list.csv"))
    assert profile.phrases() == [Phrase("At the café", "cf"), Phrase("On my way!", "omw")]


@pytest.mark.parametrize("bad", ["a@b", "a" * 65, "lo," + "long " * 300, "a\tb,two words"])
def test_a_bad_row_is_named_and_nothing_is_imported(tmp_path, bad):
    (tmp_path / "list.txt").write_text(f"fern,2\nomw,On my way\n\n{bad}\n")
    profile = Profile(tmp_path)
    with pytest.raises(ForewordError, match="line 4"):
        transfer.add_word_list(profile, read_word_list(tmp_path / "list.txt"))
    assert held(profile) == ([], [], [])


def test_an_import_that_fails_at_its_last_step_leaves_nothing(tmp_path, monkeypatch):
    def fail(*arguments):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "list.csv").write_text("kind,text\nword,fern\nphrase,On my way\nnever,moist\n")
    monkeypatch.setattr(adapters, "drop_those_that_saw", fail)
    profile = Profile(tmp_path)
    with pytest.raises(ForewordError, match="No space left"):
        transfer.add_word_list(profile, read_word_list(tmp_path / "list.csv"))
    assert held(profile) == ([], [], [])


def test_a_word_that_is_seldom_a_name_is_exported_in_lower_case(tmp_path):
    profile = Profile(tmp_path)
    profile.learn("I will, I will ask Will.")
    transfer.export_words(profile, tmp_path / "words.csv")
    assert "word,will,3" in (tmp_path / "words.csv").read_text("utf-8")


def test_teaching_from_a_file(tmp_path):
    (tmp_path / "letter.txt").write_text(LETTER * 2, "utf-8")
    transfer.teach(tmp_path, [tmp_path / "letter.txt"])
    assert ("Oyelaran", 2) in held(Profile(tmp_path))[0]
    assert Profile(tmp_path).messages() == []
    transfer.teach(tmp_path, [tmp_path / "letter.txt"], keep_text=True)
    kept = " ".join(message.text for message in Profile(tmp_path).messages())
    assert kept.split() == LETTER.split() * 2


def test_nothing_is_taught_if_one_file_of_a_folder_is_damaged(tmp_path):
    (tmp_path / "a.txt").write_text(LETTER, "utf-8")
    (tmp_path / "b.docx").write_text("cut short")
    with pytest.raises(ForewordError, match=r"b\.docx is damaged"):
        transfer.teach(tmp_path / "profile", [tmp_path])
    assert Profile(tmp_path / "profile").words() == []
