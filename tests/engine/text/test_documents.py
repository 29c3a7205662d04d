import mailbox
import zipfile
from contextlib import closing
from email.message import EmailMessage

import docx
import odfdo
import pytest

from foreword.engine import ForewordError
from foreword.engine.text import documents
from foreword.engine.text.corpus import read_corpus

OWN = ["Grüße, Ann.", "See you soon."]
WROTE = "On Mon, 3 May 2021 at 09:00, Bob <bob@zebrafish.example>"


def lines_in(path):
    return [line for text in documents.texts_in(path) for line in text.splitlines() if line]


def mail(body, subtype="plain", charset="utf-8", **parameters):
    message = EmailMessage()
    message["Subject"] = "Lunch"
    message.set_content(body, subtype, charset, "quoted-printable", params=parameters)
    message.add_attachment("Theirs, attached.")
    return message


def test_docx(tmp_path):
    document = docx.Document()
    document.add_paragraph("Grü").add_run("ße, Ann.").bold = True
    document.add_table(1, 1).cell(0, 0).text = OWN[1]
    document.save(tmp_path / "letter.docx")
    assert lines_in(tmp_path / "letter.docx") == OWN


def test_odt(tmp_path):
    document = odfdo.Document("text")
    document.body.append(odfdo.Header(1, OWN[0]))
    paragraph = odfdo.Paragraph(OWN[1])
    paragraph.insert_annotation(after="See", body="Theirs", creator="Bob")
    paragraph.set_link("https://zebrafish.example", regex="soon")
    document.body.append(paragraph)
    document.save(tmp_path / "letter.odt")
    assert lines_in(tmp_path / "letter.odt") == OWN


@pytest.mark.parametrize(
    "message",
    [
        mail(f"Grüße, Ann.\nSee you soon.\n\n{WROTE} wrote:\n> Theirs\n>> Older"),
        mail(f"{WROTE}\nwrote:\n> Theirs\nGrüße, Ann.\n> More\nSee you soon.", charset="latin-1"),
        mail(f"Grüße, Ann.\nSee you soon.\n{WROTE} wrote:\nTheirs, unmarked"),
        mail("Grüße, Ann.\nSee you soon.\n-----Original Message-----\nTheirs"),
        mail("Grüße, Ann.\nSee you soon.\n---------- Forwarded message ---------\nTheirs"),
        mail("Grüße, Ann.\nSee you soon.\n\nFrom: Bob\nSent: Monday\n\nTheirs"),
        mail("Grüße, \nAnn.\nSee you soon.\n-- \nSignature", format="flowed"),
        mail(
            "<style>p {}</style><p>Gr&uuml;ße,\n<b>Ann</b>.<br>See you soon.</p>"
            "On 3 May, Bob wrote:<blockquote><blockquote>Older</blockquote></blockquote>",
            "html",
        ),
        mail(
            "<div>Grüße, Ann.</div>See you soon.<div id=divRplyFwdMsg>Bob</div><div>Theirs</div>",
            "html",
        ),
    ],
)
def test_a_mail_gives_only_what_its_sender_wrote(tmp_path, message):
    (tmp_path / "sent.eml").write_bytes(bytes(message).replace(b"\n", b"\r\n"))
    assert lines_in(tmp_path / "sent.eml") == OWN


@pytest.mark.parametrize("name", ["sent.mbox", "Sent"])
def test_a_mailbox(tmp_path, name):
    with closing(mailbox.mbox(tmp_path / name)) as box:
        box.add(mail("Grüße, Ann.\n> Theirs"))
        box.add(mail("Olá", charset="latin-1").as_bytes().replace(b"iso-8859-1", b"no-such"))
        box.add(mail("From now on, yes."))
    assert lines_in(tmp_path / name) == [OWN[0], "Olá", "From now on, yes."]


@pytest.mark.parametrize("suffix", [".docx", ".odt", ".eml", ".mbox"])
def test_a_damaged_file_is_named(tmp_path, suffix):
    path = tmp_path / f"letter{suffix}"
    with zipfile.ZipFile(path, "w") as archive:
        archive.writestr("other.xml", "<a")
    with pytest.raises(ForewordError, match=f"letter{suffix} is damaged"):
        lines_in(path)


def test_a_document_counts_as_its_unpacked_size(tmp_path, monkeypatch):
    docx.Document().save(tmp_path / "letter.docx")
    monkeypatch.setattr(documents, "LARGEST_DOCUMENT", (tmp_path / "letter.docx").stat().st_size)
    with pytest.raises(ForewordError, match="unpacked, is larger"):
        lines_in(tmp_path / "letter.docx")


@pytest.mark.parametrize("start", [b"", b"\xef\xbb\xbf", b"\n"])
@pytest.mark.parametrize("line_end", [b"\n", b"\r\n", b"\r"])
def test_mail_as_people_save_it(tmp_path, start, line_end):
    one = "Subject: Lunch\n\nGrüße, Ann.\0\nFrom now on, yes.\n\n".encode()
    for name, data in ("one.eml", one), ("two.mbox", (b"From - Mon May 3\n" + one) * 2):
        (tmp_path / name).write_bytes((start + data).replace(b"\n", line_end))
    assert lines_in(tmp_path / "one.eml") == [OWN[0], "From now on, yes."]
    assert lines_in(tmp_path / "two.mbox") == [OWN[0], "From now on, yes."] * 2


@pytest.mark.parametrize("suffix", documents.SUFFIXES)
def test_an_empty_file_has_no_text_and_is_not_damaged(tmp_path, suffix):
    (path := tmp_path / f"Trash{suffix}").touch()
    assert lines_in(path) == []


def test_a_corpus_has_the_same_text_of_a_mail_or_a_document(tmp_path):
    (tmp_path / "sent.eml").write_bytes(bytes(mail(f"{OWN[0]}\n> Theirs")))
    (document := docx.Document()).add_paragraph(OWN[1])
    document.save(tmp_path / "letter.docx")
    assert read_corpus([tmp_path / "sent.eml", tmp_path / "letter.docx"]).split("\n\n") == OWN


@pytest.mark.parametrize("name", ["note.eml", "sent.mbox"])
@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
def test_mail_that_was_saved_as_utf16_is_refused_by_that_name(tmp_path, name, encoding):
    (path := tmp_path / name).write_text(
        "\ufeffFrom ann\nSubject: Tea\n\nCome at four.\n", encoding
    )
    with pytest.raises(ForewordError, match="saved as UTF-16"):
        list(documents.texts_in(path))
