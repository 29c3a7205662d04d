"""Recent files, and pages for a printer or a PDF."""

from PySide6.QtGui import QFont, QPageRanges, QPdfWriter
from PySide6.QtPdf import QPdfDocument

from foreword.app.core.settings_file import SettingsFile
from foreword.app.documents.document import recent_files
from foreword.app.widgets.textbox import wrapped
from foreword.app.write.printing import paint_pages

WORDS = " ".join(f"word{number}" for number in range(1500))


def pages_of(path):
    """The lines of each."""
    pdf = QPdfDocument()
    pdf.load(str(path))
    pages = [pdf.getAllText(page).text().splitlines() for page in range(pdf.pageCount())]
    pdf.close()
    return pages


def painted(path, held, spacing=1, pages=""):
    pdf = QPdfWriter(str(path))
    pdf.setPageRanges(QPageRanges.fromString(pages))
    list(paint_pages(pdf, held, QFont("DejaVu Sans", 12), spacing))
    return pages_of(path)


def test_a_pdf_holds_the_text_as_text_on_numbered_pages(window, tmp_path):
    window.write.editor.set_text(text := f"<b>Café</b> &amp;\n\n{WORDS}")
    window.write.printing.write_pdf(tmp_path / "out.pdf")
    pages = pages_of(tmp_path / "out.pdf")
    assert len(pages) > 2
    for number, lines in enumerate(pages, 1):
        lines.remove(str(number))
    assert " ".join(line for lines in pages for line in lines).split() == text.split()


def test_a_pdf_that_cannot_be_written_is_explained_and_never_replaces_the_text(window, tmp_path):
    (path := tmp_path / "letter.txt").write_text("Dear Ann")
    window.document.load(path)
    for target in path, path / "out.pdf":
        window.notice.dismiss()
        window.write.printing.write_pdf(target)
        assert "letter.txt" in window.notice.label.text()
    assert path.read_text() == "Dear Ann"


def test_folds_do_not_show_and_spacing_and_ranges_do(qapp, tmp_path):
    path = tmp_path / "out.pdf"
    whole = painted(path, WORDS)
    assert painted(path, wrapped(WORDS)) == whole
    assert painted(path, WORDS, pages="2") == whole[1:2]
    assert len(painted(path, WORDS, spacing=2)) > 1.5 * len(whole)


def test_recent_files_are_kept_newest_first_but_not_in_private_mode(window, tmp_path):
    first, second, secret = paths = [tmp_path / name for name in ("a.txt", "b.txt", "c.txt")]
    for path in paths:
        path.write_text("Text")
    for path in first, second, first, tmp_path / "missing.txt":
        window.document.switch_to(path)
    assert recent_files(window.session) == [first, second]
    window.set_private(True)
    window.document.switch_to(secret)
    assert recent_files(window.session) == [secret]
    (again := SettingsFile()).read()
    assert again.values.recent_files == (str(first), str(second))
