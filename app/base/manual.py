"""The pages of docs/, as HTML and as sections that can be searched."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache

from markdown_it import MarkdownIt
from markdown_it.token import Token

from ...resources import FOLDER as RESOURCES

FOLDER = RESOURCES.parent / "docs"  # in the source, and where the package is installed
# These come first, in this order. The other pages follow, for reference.
FOR_USERS = (
    "writing other-programs talking voices switches reading keys importing backups comparing tour "
    "installing"
).split()
PARSER = MarkdownIt("commonmark", {"html": False}).enable("table")
_HEADING_WEIGHT = 10  # a word in a heading counts as so many in the text


@dataclass(frozen=True)
class Section:
    page: str  # its file's name
    anchor: str  # as in a link; the page's first section has none
    heading: str
    text: str


class ManualPage:
    """One page of docs/, parsed on first use, since all of them take a tenth of a second."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.title = _title_of(name)
        self.opening = Section(name, "", self.title, "")

    @property
    def html(self) -> str:
        return _read(self.name)[0]

    @property
    def sections(self) -> tuple[Section, ...]:
        return _read(self.name)[1]

    @property
    def is_for_users(self) -> bool:
        return self.name.removesuffix(".md") in FOR_USERS


@cache
def pages() -> dict[str, ManualPage]:
    order = {name: place for place, name in enumerate(FOR_USERS)}
    paths = sorted(FOLDER.glob("*.md"), key=lambda path: (order.get(path.stem, len(order)), path))
    return {path.name: ManualPage(path.name) for path in paths}


def search(query: str) -> list[Section]:
    """Find the sections where each word of the query begins a word. Users' pages come first."""
    words = [re.compile(rf"\b{word}", re.IGNORECASE) for word in re.findall(r"\w+", query)]
    ranked = []
    for page in pages().values():
        for section in page.sections:
            counts = [
                _HEADING_WEIGHT * len(word.findall(section.heading))
                + len(word.findall(f"{page.title} {section.text}"))
                for word in words
            ]
            if counts and all(counts):
                ranked.append((not page.is_for_users, -sum(counts), section))
    return [section for *_, section in sorted(ranked, key=lambda found: found[:2])]


def anchor_of(heading: str) -> str:
    """Return a heading's anchor, as code hosts make it.

    >>> anchor_of("Debian, Ubuntu and Linux Mint")
    'debian-ubuntu-and-linux-mint'
    """
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")


def _title_of(name: str) -> str:
    return (FOLDER / name).read_text("utf-8").partition("\n")[0].strip("# ")


@cache
def _read(name: str) -> tuple[str, tuple[Section, ...]]:
    tokens = PARSER.parse((FOLDER / name).read_text("utf-8"))
    parts: list[list[str]] = []  # a heading, and the text under it
    for before, token in zip([None, *tokens], tokens, strict=False):
        text = _plain(token)
        if before and before.type == "heading_open":
            before.attrSet("id", anchor_of(text))
            parts.append([text])
        elif parts:
            parts[-1].append(text)
        if token.children:
            token.children = list(_with_plain_links(token.children))
    sections = tuple(
        Section(name, anchor_of(heading) if place else "", heading, " ".join(filter(None, texts)))
        for place, (heading, *texts) in enumerate(parts)
    )
    return PARSER.renderer.render(tokens, PARSER.options, {}), sections


def _plain(token: Token) -> str:
    if token.children is None:
        return " " if token.type == "softbreak" else token.content
    return "".join(map(_plain, token.children))


def _with_plain_links(tokens: list[Token]) -> Iterator[Token]:
    """Unlink source files, which an installed Foreword lacks, and put titles for page names."""
    is_dead = False
    for token in tokens:
        if re.fullmatch(r"[\w-]+\.md", token.content) and (FOLDER / token.content).is_file():
            token.content = _title_of(token.content)
        if token.type == "link_open":
            is_dead = str(token.attrs["href"]).startswith("../")
        if not (is_dead and token.type.startswith("link_")):
            yield token
