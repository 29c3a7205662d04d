import re
from contextlib import closing
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from foreword.engine import load
from foreword.engine.personal import transfer
from foreword.engine.personal.keepable import messages_in
from foreword.engine.personal.learnable import runs
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.secrets import BLANK, Screened, without_secrets
from tests.support import words

LINES = Path(__file__).with_name("secret_cases.txt").read_text("utf-8").splitlines()
CASES = [line.replace("⏎", "\n") for line in LINES if not line.startswith(("#", "✗"))]
MARKED = re.compile("⟦(.*?)⟧")


@pytest.fixture
def profile(tmp_path):
    with closing(Profile(tmp_path, keep_text=True)) as made:
        yield made


def on_disk(folder):
    return b"".join(path.read_bytes() for path in folder.glob("*.sqlite*")).lower()


@pytest.mark.parametrize("case", [case for case in CASES if MARKED.search(case)])
def test_a_secret_is_neither_learned_nor_kept(case):
    text = MARKED.sub(r"\1", case)
    learned = " ".join(word for run in runs(text) for word in run)
    found = re.findall(r"\w+", " ".join([learned, *messages_in(text)]))
    assert set(re.findall(r"\w+", " ".join(MARKED.findall(case)))).isdisjoint(found)


@pytest.mark.parametrize("text", [case for case in CASES if not MARKED.search(case)])
def test_ordinary_text_is_learned_and_kept(text):
    assert messages_in(text) == text.split("\n")
    assert set(re.findall(r"[^\W\d]{4,}", text)) <= {word for run in runs(text) for word in run}


@pytest.mark.parametrize(
    ("messages", "secret"),
    [
        (["Password:", "marzipan"], b"marzipan"),
        (["Here is my PIN", "4821"], b"4821"),
        (["I have a new password.", "Listen.", "It is marzipan."], b"marzipan"),
        (["marzipan", "That is my password."], b"marzipan"),
        (["marzipan", "marzipan is my password"], b"marzipan"),
        (["Sonnenblume", "Das ist mein Kennwort"], b"sonnenblume"),
        (["4821", "That's my PIN"], b"4821"),
    ],
)
def test_a_label_counts_for_the_messages_beside_it(profile, tmp_path, messages, secret):
    for text in "Ask Oyelaran about the ferns today.", *messages:
        profile.note_said(text)
        profile.learn(text)
    assert secret not in on_disk(tmp_path)
    assert "Ask Oyelaran about the ferns today." in profile.said()


def test_a_word_that_was_in_use_before_it_was_a_password_stays(profile):
    for text in "I love the sunshine here", "sunshine", "That is my password":
        profile.learn(text)
    assert "sunshine" in {word.key for word in profile.words()}
    assert "sunshine" not in [message.text for message in profile.messages()]


def test_a_label_counts_across_the_batches_of_a_file(tmp_path, monkeypatch):
    monkeypatch.setattr(transfer, "_LINES_AT_ONCE", 1)
    (tmp_path / "notes.txt").write_text(
        "Mot de passe :\ntournesol\nIl fait très beau ce matin.", "utf-8"
    )
    transfer.teach(tmp_path, [tmp_path / "notes.txt"], keep_text=True)
    assert b"tournesol" not in on_disk(tmp_path)
    assert b"matin" in on_disk(tmp_path)


@pytest.mark.parametrize("text", ["Password:\nZorvik\n", "Zorvik. That is my password. "])
def test_a_secret_in_the_text_at_hand_is_not_offered(text):
    engine = load()
    assert "Zorvik" in words(engine.suggest("Ask Zorvik. Tell Zorv"))
    for end in range(len(text)):
        engine.suggest(text[:end])
    assert "Zorvik" not in words(engine.suggest(f"{text}We went there to see Zorv"))


PIECES = ["password", "PIN", "key", "mot de passe", "is", ":", ".", "?", "\n", " ", "\x1c", "\xa0"]
TEXTS = st.lists(st.sampled_from([*PIECES, " fern ", " 4821 ", "😀", " my "])).map("".join)


@given(st.lists(TEXTS, max_size=4), st.integers(0, 400))
def test_blanking_moves_nothing(texts, lead):
    screened = Screened()
    for text in ("x " * lead + each for each in texts):
        screened = screened.then(text)
        for blanked in without_secrets(text), screened.text:
            assert all(new in (old, BLANK) for old, new in zip(text, blanked, strict=True))
            assert len(blanked.encode("utf-16")) == len(text.encode("utf-16"))
