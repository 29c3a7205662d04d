import pytest

from foreword.engine.text.languages import rules_of
from foreword.engine.text.prose import sentences_in
from foreword.engine.text.sentences import at_sentence_start, follows_title, needs_capital
from foreword.engine.text.words import split_prefix


@pytest.mark.parametrize(
    ("code", "text", "starts"),
    [
        ("en", "pens, ink, etc. an", False),
        ("en", "pens, ink, etc. An", True),
        ("en", "(pens, etc.) an", False),
        ("en", '"Stop!" sai', False),
        ("en", "“Why?” ask", False),
        ("en", "He came (why?) an", False),
        ("en", "at 5 p.m. on", False),
        ("en", "Acme Inc. an", False),
        ("en", "a Ph.D. in", False),
        ("en", "Well... may", False),
        ("en", "Well… may", False),
        ("en", "Wir fahren bzw. geh", False),
        ("en", "Stop! sai", True),
        ("en", 'He said "Go." th', True),
        ("en", "I was 12. th", True),
        ("en", "I love art. th", True),
        ("en", "See example.co. th", True),
        ("en", "etc.\nan", True),
        ("de", "Wir fahren bzw. ", False),
        ("de", "Obst, z. B. Äpf", False),
        ("de", "Äpfel usw. un", False),
        ("de", "„Halt!“ rie", False),
        ("de", "zum 3. ma", False),
        ("de", "Es war 1990. da", True),
        ("fr", "« Arrête ! » di", False),
        ("fr", "« Arrête ! » Il", True),
        ("fr", "Il y en a. il", True),
        ("fr", "Quoi ? il", True),
        ("es", "frutas, p. ej. man", False),
        ("ru", "и т. д. но", False),
        ("ru", "Это я. но", True),
        ("tr", "elma vb. me", False),
    ],
)
def test_where_a_sentence_starts(code, text, starts):
    assert at_sentence_start(*split_prefix(text), rules_of(code)) == starts


def test_shift_is_set_only_where_a_sentence_must_start():
    found = [needs_capital(text) for text in ("", "Done. ", "pens, etc. ", '"Stop!" ')]
    assert found == [True, True, False, False]


def test_prose_is_cut_by_the_same_rules():
    sentences = ['"Stop!" said Ann.', "Bring pens, etc. and ink, etc.", "Then go."]
    assert sentences_in(" ".join(sentences)) == sentences


@pytest.mark.parametrize("text", ["Mr. ", "Ask Mrs ", "hi dr. ", "To Prof. ", "(Sen. "])
def test_a_title(text):
    assert follows_title(text, rules_of("en"))


@pytest.mark.parametrize("text", ["my Dr. ", "5 ms. ", "MS ", "rev ", "Mr.\n", "Elsen. ", "St. "])
def test_no_title(text):
    assert not follows_title(text, rules_of("en"))


def test_the_context_of_a_score_is_cut_where_suggestions_cut_it(english):
    contexts = ["It rained. Pens, etc. and", "pens etc and"]
    first, second = (english.score(["more"], context=context) for context in contexts)
    assert first == second
