"""Python sorts a run of combining marks in quadratic time, so it is never given a long one."""

import unicodedata

import pytest
import regex

from foreword.engine.handle import ModelHandle
from foreword.engine.library import registry
from foreword.engine.personal.transfer import teach
from foreword.engine.proofreading.flag import Eagerness
from foreword.engine.speech.spoken_form import tokens
from foreword.engine.text.corpus import Corpus
from foreword.engine.text.languages import rules_of
from foreword.engine.text.tokenizers import PROSE
from foreword.engine.text.words import LONGEST_WORD, composed


@pytest.mark.parametrize("marks", ["\u0301\u0316", "\u0f73"], ids=["Latin", "Tibetan"])
def test_no_use_of_a_text_normalises_a_long_run(english, tmp_path, monkeypatch, marks):
    normalize, runs = unicodedata.normalize, []

    def watched(form, text):
        runs.extend(map(len, regex.findall(r"\p{M}+", text)))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", watched)
    text = f"We saw a{marks * 1000} cat."
    (tmp_path / "a.txt").write_text(text, "utf-8")
    english.suggest(text)
    english.suggest(text.removesuffix(" cat."))
    english.score([text])
    list(ModelHandle.open(registry.find("english"), "cpu").typing.proofread(text, Eagerness.USUAL))
    teach(tmp_path / "profile", [tmp_path / "a.txt"], keep_text=True)
    Corpus.of(text, PROSE)
    rules_of("tr").fold(text)
    list(tokens(text))
    assert 0 < max(runs) <= 2 * LONGEST_WORD


def test_the_marks_of_real_writing_are_still_composed():
    assert composed("Vie\u0302\u0323t " * 100) == "Việt " * 100
