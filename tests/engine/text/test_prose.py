import textwrap

import pytest

from foreword.engine.text.corpus import sentences_of
from foreword.engine.text.prose import without_markup
from foreword.engine.text.tokenizers import PROSE

SENTENCES = [
    "Dr. Lee met J. Smith on the 3.15 train, and they talked all the way to the coast.",
    "“Is it always this late?”",
    "Nobody knew, and nobody on the platform seemed to mind very much at all…",
    "Потом пошёл дождь.",
]


@pytest.mark.parametrize("width", [40, 72, 500])
def test_wrapping_changes_no_sentence(width):
    text = f"A title\n\n{textwrap.fill(' '.join(SENTENCES), width)}\n"
    assert sentences_of(text, tokenized=False) == ["A title", *SENTENCES]


def test_a_message_on_each_line_stays_so():
    lines = ["hi", "are you coming to the station tonight or not?", "yes", "ok", "see you there"]
    assert sentences_of("\n".join(lines), tokenized=False) == lines


def test_markdown_loses_its_markup():
    text = "# Title\n\nSee *the* [site](http://x.example).\n\n```\ncode()\n```\n\n- An item\n"
    assert sentences_of(without_markup(text), False) == ["Title", "See the site.", "An item"]


def test_tokens_are_written_back_as_they_were_spaced():
    text = ""
    for token in PROSE.tokens("""She said, "it’s well-known (50%) - isn't it?\""""):
        text = PROSE.attach(text, token)
    assert text == "She said, “it's well-known (50%) – isn't it?”"


def test_markdown_that_was_copied_from_a_web_page():
    assert without_markup("#\xa0Title\n\n-\xa0An\xa0item\n") == "Title\n\nAn item"
