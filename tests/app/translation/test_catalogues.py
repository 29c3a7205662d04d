"""The translations themselves. `python scripts/translate.py` lists what is missing."""

import re
from string import Formatter

import pytest

from foreword.app.core.translations import QtCatalogue
from scripts.translate import TRANSLATED, Text, gather, read, texts_in

each_language = pytest.mark.parametrize("language", TRANSLATED)


def placeholders(text):
    fields = Formatter().parse(text)
    return {(name, spec) for _, name, spec, _ in fields if name and name.isidentifier()}


def shape(text):
    """What a translation must keep: placeholders, an Alt key and a file dialog's patterns."""
    return placeholders(text), len(re.findall(r"&\w", text)), re.findall(r"\*[.\w]*|;;", text)


@pytest.fixture(scope="module")
def texts():
    return gather()


@each_language
def test_every_text_has_a_translation(texts, language):
    assert read(language).keys() == texts.keys()


@each_language
def test_a_translation_keeps_the_placeholders(language):
    forms = [(text.source, form) for text, forms in read(language).items() for form in forms]
    assert [form for source, form in forms if shape(form) != shape(source)] == []


@each_language
def test_the_compiled_file_is_up_to_date(language):
    catalogue = QtCatalogue(language)
    for text, forms in read(language).items():
        counts = range(120) if text.has_count else [-1]
        compiled = {catalogue.translate(text.source, text.disambiguation, n) for n in counts}
        assert compiled == set(forms)


def test_each_way_of_marking_a_text_is_gathered():
    code = 'tr("Open", "a verb"); tr_n("{n} cat", "{n} cats", 2); tr_noop("Dark"); tr(title)'
    found = [Text("Open", "a verb"), Text("{n} cats", has_count=True), Text("Dark")]
    assert list(texts_in(code)) == found
    with pytest.raises(ValueError, match="cannot be gathered"):
        list(texts_in('tr(f"Open {name}")'))
