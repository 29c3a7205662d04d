"""A .docx or .odt file gives the text that its writer sees, once, however it is wrapped."""

import zipfile

import pytest

from foreword.engine import ForewordError
from foreword.engine.text.documents import texts_in

USUAL = (
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main",
    "http://schemas.openxmlformats.org/officeDocument/2006/relationships",
)
STRICT = (
    "http://purl.oclc.org/ooxml/wordprocessingml/main",
    "http://purl.oclc.org/ooxml/officeDocument/relationships",
)


def zipped(path, members):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    (text,) = texts_in(path)
    return text


@pytest.fixture
def docx(tmp_path):
    def read(body, dialect=USUAL, prolog=""):
        """In the body, [so] is a run of text."""
        body = body.replace("[", "<w:r><w:t>").replace("]", "</w:t></w:r>")
        package = "http://schemas.openxmlformats.org/package/2006"
        kind = "application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
        members = {
            "[Content_Types].xml": f'<Types xmlns="{package}/content-types">'
            f'<Override PartName="/word/document2.xml" ContentType="{kind}"/></Types>',
            "_rels/.rels": f'<Relationships xmlns="{package}/relationships"><Relationship Id="a" '
            f'Type="{dialect[1]}/officeDocument" Target="/word/document2.xml"/></Relationships>',
            "word/document2.xml": f'{prolog}<w:document xmlns:w="{dialect[0]}" '
            'xmlns:mc="http://schemas.openxmlformats.org/markup-compatibility/2006">'
            f"<w:body>{body}</w:body></w:document>",
        }
        return zipped(tmp_path / "a.docx", members)

    return read


@pytest.fixture
def odt(tmp_path):
    def read(body):
        names = {"office": "office", "text": "text", "table": "table", "draw": "drawing"}
        declared = " ".join(
            f'xmlns:{prefix}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
            for prefix, name in (names | {"svg": "svg-compatible"}).items()
        )
        members = {
            "mimetype": "application/vnd.oasis.opendocument.text",
            "content.xml": f"<office:document-content {declared}><office:body><office:text>{body}"
            "</office:text></office:body></office:document-content>",
        }
        return zipped(tmp_path / "a.odt", members)

    return read


def either(choice, fallback):
    branches = f"<mc:Choice>{choice}</mc:Choice><mc:Fallback>{fallback}</mc:Fallback>"
    return f"<mc:AlternateContent>{branches}</mc:AlternateContent>"


@pytest.mark.parametrize("dialect", [USUAL, STRICT], ids=["usual", "strict"])
@pytest.mark.parametrize(
    "you",
    [
        "<w:ins>[you]</w:ins>",
        "<w:ins>[you]<w:del><w:r><w:tab/><w:delText>them</w:delText></w:r></w:del></w:ins>",
        "<w:moveFrom>[them]</w:moveFrom><w:moveTo>[you]</w:moveTo>",
        "<w:smartTag><w:smartTag>[you]</w:smartTag></w:smartTag>",
        "<w:sdt><w:sdtPr><w:showingPlcHdr/></w:sdtPr><w:sdtContent>[Click]</w:sdtContent></w:sdt>"
        "<w:sdt><w:sdtContent>[you]</w:sdtContent></w:sdt>",
        "<w:fldSimple>[you]</w:fldSimple><w:r><w:instrText>PAGE</w:instrText></w:r>",
        "<w:r><w:ruby><w:rt>[yoo]</w:rt><w:rubyBase>[you]</w:rubyBase></w:ruby></w:r>",
        either("<w:sym/>", "[you]"),
    ],
)
def test_wrapped_text_in_a_docx(docx, dialect, you):
    stops = "<w:pPr><w:tabs><w:tab/></w:tabs></w:pPr>"
    assert docx(f"<w:p>{stops}[See ]{you}[ soon.]</w:p>", dialect) == "See you soon."


def test_a_text_box_is_read_once(docx):
    box = "<w:txbxContent><w:p>[Inside.]</w:p></w:txbxContent>"
    body = f"<w:p>[Around ]<w:r>{either(box, box)}</w:r>[it.]</w:p><w:p>[After.]</w:p>"
    assert docx(body) == "Around it.\n\nInside.\n\nAfter."


def test_a_deleted_paragraph_break_joins_two_paragraphs(docx):
    deleted = "<w:pPr><w:rPr><w:del/></w:rPr></w:pPr>"
    assert docx(f"<w:p>{deleted}[See you ]</w:p><w:p>[soon.]</w:p>") == "See you soon."


def test_a_million_empty_paragraphs(docx):
    assert docx("<w:p/>" * 1_000_000 + "<w:p>[End.]</w:p>").strip() == "End."


@pytest.mark.parametrize(
    "parts",
    [
        {"body": "<w:p>[&a;]</w:p>", "prolog": '<!DOCTYPE d [<!ENTITY a "aaaa">]>'},
        {"body": "<w:p>" * 2000 + "</w:p>" * 2000},
        {"body": "<w:p>"},
    ],
    ids=["entities", "nesting", "unclosed"],
)
def test_what_no_word_processor_writes_is_refused(docx, parts):
    with pytest.raises(ForewordError, match="is damaged"):
        docx(**parts)


@pytest.mark.parametrize(
    "you",
    [
        'you<text:s text:c="1000000"/>',
        "\n   <text:span>you</text:span>\n   ",
        "<text:change-start/>you<text:change-end/>",
        "you<text:note><text:note-citation>1</text:note-citation><text:note-body>"
        "<text:p>A note.</text:p></text:note-body></text:note>",
        "you<draw:frame><svg:title>A cat</svg:title><draw:image>"
        "<office:binary-data>AAAA</office:binary-data></draw:image></draw:frame>",
        "<text:ruby><text:ruby-base>you</text:ruby-base>"
        "<text:ruby-text>yoo</text:ruby-text></text:ruby>",
    ],
)
def test_wrapped_text_in_an_odt(odt, you):
    deleted = (
        "<text:tracked-changes><text:changed-region><text:deletion><text:p>Gone.</text:p>"
        "</text:deletion></text:changed-region></text:tracked-changes>"
    )
    assert odt(f"{deleted}<text:p>See {you} soon.</text:p>") == "See you soon."


def test_a_frame_and_a_repeated_row_are_read_once(odt):
    frame = "<draw:frame><draw:text-box><text:p>Inside.</text:p></draw:text-box></draw:frame>"
    table = (
        '<table:table><table:table-row table:number-rows-repeated="1000000000"><table:table-cell>'
        "<text:p>Cell.</text:p></table:table-cell></table:table-row></table:table>"
    )
    assert odt(f"<text:p>Around {frame}it.</text:p>{table}") == "Around it.\n\nInside.\n\nCell."
