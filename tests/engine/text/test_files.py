import random

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from foreword.engine import ForewordError
from foreword.engine.text import encodings
from foreword.engine.text.files import decode, read_text

TEXT = "Grüße from the “naïve” café.\r\nSee you soon.\r\n"


@pytest.fixture
def prefer():
    yield lambda **said: encodings.prefer(encodings.Preference(**said))
    encodings.prefer(encodings.Preference())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_any_usual_encoding_gives_the_same_text(tmp_path, encoding):
    path = tmp_path / "résumé one.txt"
    path.write_bytes(TEXT.encode(encoding))
    assert read_text(path, 1000) == TEXT


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\1\x81", "not a text file. Save"),
        (b"one\r\ntwo\0 three\r\n", "line 2 has a NUL"),
        (b"a" * 1001, "larger"),
    ],
)
def test_a_file_that_cannot_be_used_says_why(tmp_path, data, message):
    (tmp_path / "file").write_bytes(data)
    with pytest.raises(ForewordError, match=message):
        read_text(tmp_path / "file", 1000)


def test_a_workbook_is_named_as_one_but_text_under_its_name_is_read(tmp_path):
    (path := tmp_path / "Items.XLS").write_bytes(b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0")
    with pytest.raises(ForewordError, match="Save it as CSV"):
        read_text(path, 1000)
    path.write_bytes(b"a\tb")
    assert read_text(path, 1000) == "a\tb"


PRINTABLE = st.characters(exclude_categories=["C", "Z"]) | st.sampled_from("aeiostn  .€£é’")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@settings(max_examples=300)
@given(text=st.text(PRINTABLE, min_size=1, max_size=200))
@example(text="The ticket costs €5 and I will pay you back.")
@example(text="£5 off")
@example(text="GIF89a is a format")
@example(text='<meta charset="windows-1252">é')
def test_every_short_text_reads_back_exactly(encoding, text):
    assert decode(text.encode(encoding), "text") == text


@given(st.lists(st.sampled_from("Björn £5 €5 café “so” it’s … – Grüße ¿Qué the a".split())))
def test_sentences_in_windows_1252_read_back_exactly(words):
    text = " ".join(words)
    assert decode(text.encode("cp1252"), "text") == text


@pytest.mark.parametrize(
    ("text", "encoding", "language"),
    [
        ("The ticket costs £5, and it’s “cheap”.", "Windows-1252", "en"),
        ("Add ½ cup of sugar.", "Windows-1252", "en"),
        ("Nous étions déjà à l’école.", "Windows-1252", "fr"),
        ("Viele Grüße aus Köln.", "Windows-1252", "pl"),
        ("Привет", "Windows-1251", "en"),
        ("Да", "Windows-1251", "ru"),
        ("id,text\n1,the café\n", "Windows-1252", "en"),
        ("Καλημέρα, τι κάνεις;", "Windows-1253", "en"),
        ("Dziękuję bardzo za pomoc, już idę.", "Windows-1250", "pl"),
        ("Příliš dlouho jsem tě neviděl.", "Windows-1250", "cs"),
        ("Yarın görüşürüz, teşekkür ederim.", "Windows-1254", "tr"),
        ("Ačiū už pagalbą, iki pasimatymo.", "Windows-1257", "lt"),
        ("שלום, מה שלומך היום?", "Windows-1255", "he"),
    ],
)
def test_a_code_page_is_guessed_and_told(prefer, caplog, text, encoding, language):
    prefer(languages=(language,), advice="Name another.")
    assert decode(text.encode(encoding), "a.txt") == text
    assert caplog.messages == [f"a.txt was read as {encoding}. Name another."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_nothing_is_said_of_unicode(caplog, encoding):
    decode(TEXT.encode(encoding), "a.txt")
    assert caplog.messages == []


def test_a_stray_byte_spoils_only_itself_and_its_line_is_told(prefer, caplog):
    prefer(named="utf-8")
    assert decode("It’s here.\r".encode() + b"\xa35", "a.txt") == "It’s here.\r\ufffd5"
    assert caplog.messages == ["a.txt was read as UTF-8, but has a stray byte in line 2."]


@pytest.mark.parametrize("name", ["klingon", "base64", "rot13", "idna", "\0"])
def test_what_is_no_encoding_is_refused(name):
    with pytest.raises(ForewordError, match="There is no encoding called"):
        encodings.codec_named(name)


@pytest.mark.parametrize("encoding", encodings.SCRIPTS)
def test_each_offered_encoding_gives_back_any_bytes(encoding):
    data = random.Random(0).randbytes(20_001)
    assert encodings.unescaped(encodings.escaped(data, encoding), encoding) == data


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
def test_an_accent_far_into_a_file_counts(encoding):
    text = "plain " * 100_000 + "Björn"
    assert decode(text.encode(encoding), "text") == text


@pytest.mark.parametrize(
    ("data", "kind"),
    [(rb"{\rtf1\ansi Hello\par}", "an RTF"), (b"%PDF-1.4\n1 0 obj\n(Hello)", "a PDF")],
)
def test_rtf_and_pdf_are_not_prose(data, kind):
    with pytest.raises(ForewordError, match=f"letter is {kind} file. Save it as plain text"):
        decode(data, "letter")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(ForewordError, match=r"absent\.txt: No such file"):
        read_text(tmp_path / "absent.txt", 1000)
