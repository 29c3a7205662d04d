"""Turning text as people write it into one sentence a line."""

from itertools import pairwise

import regex

from .sentences import END, with_end

_BLANK_LINE = regex.compile(r"\n\s*\n")
_SENTENCE_END = rf"({END})[^\S\n]+"
_HAS_MARK = regex.compile(r"[.!?…]")
# Rules of thumb for hard-wrapped text: its widths, the part of the width that makes a line full,
# and the part of its lines that are.
_NARROWEST, _WIDEST = 30, 140
_FULL, _MOSTLY = 0.8, 0.6


def one_sentence_a_line(text: str) -> str:
    """Put each sentence on a line of its own. Some lines may be empty.

    >>> one_sentence_a_line("It rained. Ask Dr. Lee!")
    'It rained.\\nAsk Dr. Lee!'
    """
    return with_end(_SENTENCE_END).sub("\\1\n", unwrapped(text))


def sentences_in(line: str) -> list[str]:
    return with_end(_SENTENCE_END).sub("\\1\n", line).split("\n")


def unwrapped(text: str) -> str:
    """Join each hard-wrapped paragraph into one line. Other lines stay as they are."""
    return "\n".join(map(_unwrapped, _BLANK_LINE.split(text)))


def _unwrapped(paragraph: str) -> str:
    """Join a paragraph's lines if most of them break only because the next word would not fit."""
    lines = paragraph.split("\n")
    widths = sorted(map(len, lines))
    width = widths[len(widths) * 19 // 20]  # an address or a table may overhang
    if len(lines) < 2 or not _NARROWEST <= width <= _WIDEST or not _HAS_MARK.search(paragraph):
        return paragraph
    full = [
        len(line) + len(following.lstrip().partition(" ")[0]) >= _FULL * width
        for line, following in pairwise(lines)
    ]
    if sum(full) < _MOSTLY * len(full):
        return paragraph
    return "".join(
        line + (" " if joins else "\n") for line, joins in zip(lines, [*full, False], strict=True)
    )


def without_markup(markdown: str) -> str:
    """Extract the prose from Markdown: no code blocks, link addresses or emphasis marks."""
    from markdown_it import MarkdownIt

    return "\n\n".join(
        "".join(
            "\n" if part.type.endswith("break") else part.content
            for part in block.children
            if part.type in ("text", "code_inline", "softbreak", "hardbreak")
        )
        for block in MarkdownIt().enable("table").parse(markdown.replace("\xa0", " "))
        if block.children
    )
