"""Save keeps a file's encoding, its mark, its line ends, its mode and its links."""

import gzip
import os
import sys
from functools import partial

import pytest
from hypothesis import assume, example, given
from hypothesis import strategies as st
from PySide6.QtWidgets import QFileDialog

from foreword.app.core.job import Job
from foreword.app.documents.document import EncodingStrip
from foreword.app.documents.unedited import as_saved
from foreword.engine import ForewordError
from foreword.engine.base.storage import write_over
from foreword.engine.personal.transfer import teach

MIXED = "It’s a café.\r\n".encode() + b"It cost \xa35.\n"
POLISH = "Dziękuję bardzo za pomoc, już idę.\r\n"
ODD = "\r\n\t\v\f\x85\xa0\xad\u2028\u2029\u2065\ufdd0\ufdd1\ufeff\ufffc\ufffd\ufffe€é😀Я a"
TEXTS = st.text(ODD, max_size=12) | st.text(st.characters(codec="utf-8", min_codepoint=1))
ENCODINGS = st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252", "cp1251"])
FILES = st.one_of(
    st.builds(str.encode, TEXTS, ENCODINGS, st.just("ignore")),
    st.lists(TEXTS.map(str.encode) | st.binary(max_size=3), max_size=5).map(b"".join),
    st.tuples(st.sampled_from([b"\xff\xfe", b"\xfe\xff"]), st.binary()).map(b"".join),
)
posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")


@pytest.fixture
def opened(window, tmp_path):
    def open_bytes(data, name="a.txt"):
        (path := tmp_path / name).write_bytes(data)
        window.document.load(path)
        return path

    return open_bytes


@pytest.fixture
def strip(window, qtbot):
    made = EncodingStrip(window.document)
    qtbot.addWidget(made)
    return made


def choose(strip, encoding):
    strip.choice.setCurrentIndex(index := strip.choice.findData(encoding))
    strip.choice.activated.emit(index)


def insert(window, text, at=0):
    window.write.editor.replace(at, at, text)


@given(data=FILES)
@example(data=MIXED)
@example(data=b"\r\n\n\r\r\n")
@example(data="\u2065\n".encode())
@example(data="\ufeff\ufeffTwo marks".encode())
@example(data="\ufffeReversed".encode())
@example(data="\ufeffBig end\r\n".encode("utf-16-be") + b"\xd8\x00\x00")
@example(data="Привет, мир".encode("cp1251"))
@example(data="Иван\n".encode() + b"\x81\x98\xa3")
@example(data=" word\xa0".encode() * 3000 + b"\r\n" + b"x" * 7000 + b"\r")
def test_any_bytes_that_open_are_saved_the_same(window, opened, tmp_path, monkeypatch, data):
    window.document.new()
    path = opened(data)
    assume(window.document.path)
    assert window.document.save()
    (copy := tmp_path / "copy.txt").unlink(missing_ok=True)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(copy), ""))
    assert window.document.save_as()
    assert path.read_bytes() == copy.read_bytes() == data

    insert(window, "~", window.write.editor.length)
    assert window.document.save()
    assert copy.read_bytes() == data + "~".encode(window.document.encoding)


@pytest.mark.parametrize(
    ("original", "edited", "saved"),
    [
        ("a\r\n\nb\r\n\r\n", "a\nb\n\n", "a\r\nb\r\n\r\n"),
        ("a\nb\r\nc\r\n", "A\nB\nC\n", "A\nB\r\nC\r\n"),
        ("a\udca3\nb\r\nc\r\n", "b\nc\na\ufffd\n", "b\r\nc\r\na\udca3\n"),
        ("x \udca35 caf\udce9 y", "X caf\ufffd Y", "X caf\udce9 Y"),
        ("a \udca35 b\r\n", "a\n\ufffd50 b\n", "a\r\n\udca350 b\r\n"),
        ("a\rb\n\nc\n", "a\n\nc\n", "a\r\r\nc\n"),
    ],
    ids=["deleted", "all edited", "moved", "one stray deleted", "split", "ends meet"],
)
def test_an_edit_leaves_the_rest_as_it_was(original, edited, saved):
    assert as_saved(original, edited) == saved


@pytest.mark.parametrize("encoding", ["cp1251", "utf-8-sig", "utf-16"])
def test_new_text_is_saved_in_the_files_encoding(window, opened, encoding):
    path = opened("Привет, мир.\r\n".encode(encoding))
    insert(window, "Да.\n")
    assert window.document.save()
    assert path.read_bytes() == "Да.\r\nПривет, мир.\r\n".encode(encoding)


@pytest.mark.parametrize(
    ("choice", "left"),
    [("Cancel", "Привет".encode("cp1251")), ("Save as UTF-8", "é Привет".encode())],
)
def test_a_character_that_does_not_fit_is_asked_about(window, opened, answer, choice, left):
    path = opened("Привет".encode("cp1251"))
    insert(window, "é ")
    asked = answer(choice)
    assert window.document.save() == (choice != "Cancel")
    assert asked[0].startswith("a.txt is in Windows-1251, which has no “é”.")
    assert path.read_bytes() == left


def test_the_encoding_is_told_and_another_can_be_named(window, opened, strip):
    path = opened(MIXED)
    assert strip.label.text().startswith("a.txt was read as Windows-1252.")
    choose(strip, "utf-8")
    assert window.write.editor.text() == "It’s a café.\nIt cost \ufffd5.\n"
    insert(window, "€ ", len("It’s a café.\n"))
    assert window.document.save()
    assert path.read_bytes() == MIXED.replace(b"It cost", "€ It cost".encode())
    opened("Sound café".encode())
    assert strip.isHidden()


def test_naming_another_encoding_loses_no_edit_unasked(window, opened, strip, answer):
    opened(MIXED)
    insert(window, "New. ")
    answer("Cancel")
    choose(strip, "utf-8")
    assert window.write.editor.text().startswith("New. ")
    assert strip.choice.currentData() == "cp1252"


def test_a_file_can_be_turned_into_utf_8(window, opened, strip, answer):
    path = opened(POLISH.encode("cp1250"))
    choose(strip, "cp1250")
    answer("Cancel", "Save as UTF-8")
    strip.convert.click()
    assert path.read_bytes() == POLISH.encode("cp1250")
    strip.convert.click()
    assert path.read_bytes() == POLISH.encode()
    assert strip.isHidden()


def test_a_wrong_choice_can_be_taken_back(opened, strip):
    opened("Привет".encode("cp1251"))
    choose(strip, "utf-16-le")
    assert not strip.isHidden()


def test_teaching_says_which_encoding_it_took(qtbot, window, tmp_path):
    (path := tmp_path / "a.txt").write_bytes("Привет, мир.".encode("cp1251"))
    with qtbot.waitCallback(timeout=60_000) as done:
        Job(window).run("Learning", partial(teach, tmp_path / "profile", [path]), done)
    assert "a.txt was read as Windows-1251. If that is wrong" in window.notice.label.text()


def test_the_language_in_use_adds_its_code_page(qtbot, open_window, tmp_path):
    window = open_window("lang:pl")
    qtbot.waitUntil(lambda: window.session.active.current.entry.name == "lang:pl", timeout=60_000)
    (path := tmp_path / "a.txt").write_bytes(POLISH.encode("cp1250"))
    window.document.load(path)
    assert window.write.editor.text().strip() == POLISH.strip()


@pytest.mark.parametrize(
    ("data", "encoding", "new"),
    [(MIXED, "utf-8", "€ "), (POLISH.encode("cp1250"), "cp1250", "Żal. ")],
)
def test_a_restored_draft_is_saved_as_its_file_came(
    window, opened, open_window, data, encoding, new
):
    path = opened(data)
    window.document.reopen(encoding)
    insert(window, new)
    window.write.persistence.close()
    assert open_window().document.save()
    assert path.read_bytes() == new.encode(encoding) + data


def test_a_compressed_file_stays_so(window, opened):
    path = opened(data := gzip.compress(MIXED, 1, mtime=1), "a.txt.gz")
    assert window.document.save()
    assert path.read_bytes() == data
    insert(window, "New. ")
    assert window.document.save()
    assert gzip.decompress(path.read_bytes()) == b"New. " + MIXED


@posix
@pytest.mark.parametrize("mode", [0o600, 0o666, 0o775])
def test_the_mode_is_kept(window, opened, mode):
    (path := opened(b"Text")).chmod(mode)
    insert(window, "New ")
    assert window.document.save()
    assert (path.read_bytes(), path.stat().st_mode & 0o777) == (b"New Text", mode)


@posix
@pytest.mark.parametrize("link", [os.link, os.symlink])
@pytest.mark.parametrize("text", ["Short", "Longer than it was before"])
def test_a_link_stays_a_link(window, tmp_path, link, text):
    (first := tmp_path / "first.txt").write_text("As it was")
    link(first, second := tmp_path / "second.txt")
    window.document.load(second)
    window.write.editor.replace(0, window.write.editor.length, text)
    assert window.document.save()
    assert second.samefile(first)
    assert first.read_text() == text


@posix
def test_a_linked_file_that_cannot_grow_is_left_whole(tmp_path):
    import resource

    (path := tmp_path / "first.txt").write_text("As it was")
    os.link(path, tmp_path / "second.txt")
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (5_000_000, limits[1]))
    try:
        with pytest.raises(ForewordError, match="Could not write"):
            write_over(path, b"x" * 6_000_000)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert path.read_text() == "As it was"
