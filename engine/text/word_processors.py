"""Extracting the text of a .docx or .odt file, with all tracked changes accepted.

Both are XML in a zip. It is read as a stream, so time and memory grow only with its size.
Comments, footnotes, headers and footers are left out. A blank line follows each paragraph.
"""

import posixpath
import re
from dataclasses import dataclass, field
from typing import ClassVar
from xml.etree.ElementTree import XMLParser
from zipfile import ZipFile

_PREFIXES = {
    "http://schemas.openxmlformats.org/wordprocessingml/2006/main": "w",
    "http://purl.oclc.org/ooxml/wordprocessingml/main": "w",  # in a Strict file
    "http://schemas.openxmlformats.org/markup-compatibility/2006": "mc",
    "urn:oasis:names:tc:opendocument:xmlns:office:1.0": "office",
    "urn:oasis:names:tc:opendocument:xmlns:text:1.0": "text",
    "urn:oasis:names:tc:opendocument:xmlns:svg-compatible:1.0": "svg",
    "urn:oasis:names:tc:opendocument:xmlns:drawing:1.0": "draw",
}
_DEEPEST = 1000  # elements inside each other; a table in a table adds three
_CHUNK = 1 << 20
_XML_SPACE = re.compile(r"[ \t\r\n]+")


def docx_text(archive: ZipFile) -> str:
    main = _MainPart()
    _parse(archive, "_rels/.rels", main)
    return _Docx().read(archive, main.name)


def odt_text(archive: ZipFile) -> str:
    return _Odt().read(archive, "content.xml")


class _Target:
    def doctype(self, *_: object) -> None:
        raise ValueError("a document type may declare entities, which grow without bound")


def _parse(archive: ZipFile, member: str, target: _Target) -> None:
    parser = XMLParser(target=target)
    with archive.open(member) as file:
        while chunk := file.read(_CHUNK):
            parser.feed(chunk)
    parser.close()


class _MainPart(_Target):
    """A parser's target that finds the text's file in a .docx: not always word/document.xml."""

    name = ""

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        if attributes.get("Type", "").endswith("/officeDocument"):
            self.name = posixpath.normpath(attributes["Target"]).lstrip("/")


@dataclass
class _Paragraph:
    index: int
    pieces: list[str] = field(default_factory=list)
    end: str = "\n\n"


class _Paragraphs(_Target):
    """A parser's target that gathers all the text in paragraphs, but for the elements left out."""

    BODY: ClassVar[str]
    PARAGRAPHS: ClassVar[set[str]]
    LEFT_OUT: ClassVar[set[str]]
    CHARACTERS: ClassVar[dict[str, str]]  # the elements that stand for one

    def __init__(self) -> None:
        self._paragraphs: list[str] = []
        self._open: list[_Paragraph] = []  # a text box has paragraphs inside another
        self._path: list[str] = []
        self._skipped = 0  # how far inside an element that is left out
        self._pieces = 0
        self._has_body = False

    def read(self, archive: ZipFile, member: str) -> str:
        _parse(archive, member, self)
        if not self._has_body:
            raise ValueError("it is another kind of document")
        return "".join(self._paragraphs).removesuffix("\n\n")

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        namespace, _, local = tag[1:].partition("}")
        name = f"{_PREFIXES.get(namespace)}:{local}"
        self._path.append(name)
        if len(self._path) > _DEEPEST:
            raise ValueError("its elements are nested too deeply")
        if self._skipped or not self._enter(name):
            self._skipped += 1
        elif name in self.PARAGRAPHS:
            self._open.append(_Paragraph(len(self._paragraphs)))
            self._paragraphs.append("")
        elif name in self.CHARACTERS:
            self._add(self.CHARACTERS[name])
        elif name == self.BODY:
            self._has_body = True

    def end(self, tag: str) -> None:
        name = self._path.pop()
        if self._skipped:
            self._skipped -= 1
        elif name in self.PARAGRAPHS:
            paragraph = self._open.pop()
            self._paragraphs[paragraph.index] = self._joined(paragraph.pieces) + paragraph.end

    def _enter(self, name: str) -> bool:
        """Note an element that has begun. Return False to leave it out."""
        return name not in self.LEFT_OUT

    def _joined(self, pieces: list[str]) -> str:
        return "".join(pieces)

    def _add(self, text: str) -> None:
        if self._open and not self._skipped:
            self._open[-1].pieces.append(text)
            self._pieces += 1


class _Docx(_Paragraphs):
    BODY = "w:body"
    PARAGRAPHS: ClassVar = {"w:p"}
    LEFT_OUT: ClassVar = {"w:del", "w:moveFrom", "w:tabs", "w:rt"}
    CHARACTERS: ClassVar = {
        "w:tab": "\t",
        "w:ptab": "\t",
        "w:br": "\n",
        "w:cr": "\n",
        "w:noBreakHyphen": "-",
    }

    def __init__(self) -> None:
        super().__init__()
        self._before_choice: dict[int, int] = {}  # by depth, the pieces before some alternatives
        self._is_prompt = False  # whether the content control that has begun is not filled in

    def data(self, text: str) -> None:
        if self._path[-1] == "w:t":
            self._add(text)

    def _enter(self, name: str) -> bool:
        if name == "mc:AlternateContent":
            self._before_choice[len(self._path) + 1] = self._pieces
        elif name in ("mc:Choice", "mc:Fallback"):  # the same again, for another program
            return self._before_choice.get(len(self._path)) == self._pieces
        elif name in ("w:sdt", "w:showingPlcHdr"):
            self._is_prompt = name == "w:showingPlcHdr"
        elif name == "w:sdtContent":
            return not self._is_prompt
        elif name in ("w:del", "w:moveFrom") and self._path[-3:-1] == ["w:pPr", "w:rPr"]:
            self._open[-1].end = ""
        return super()._enter(name)


class _Odt(_Paragraphs):
    """The paragraphs of an .odt file. A repeated row, cell or space is read once."""

    BODY = "office:body"
    PARAGRAPHS: ClassVar = {"text:p", "text:h"}
    LEFT_OUT: ClassVar = {
        *("office:annotation", "text:note", "text:tracked-changes", "text:ruby-text"),
        *("text:number", "text:placeholder", "svg:title", "svg:desc"),
        *("office:binary-data", "draw:object"),
    }
    CHARACTERS: ClassVar = {"text:s": " ", "text:tab": "\t", "text:line-break": "\n"}

    def data(self, text: str) -> None:
        if self._path[-1].startswith("text:"):
            self._add(_XML_SPACE.sub(" ", text))

    def _joined(self, pieces: list[str]) -> str:
        return re.sub("  +", " ", "".join(pieces)).strip(" ")
