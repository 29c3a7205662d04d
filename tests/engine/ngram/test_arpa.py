import gzip
import math

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from foreword.engine import ForewordError, load
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.ngram.arpa import read_arpa, write_arpa
from foreword.engine.ngram.train import train_ngram
from foreword.engine.text.corpus import Corpus
from foreword.engine.text.tokenizers import PROSE
from tests.support import model_of

# A title, missing backoffs, <UNK>, a positive value, and a trigram whose history was pruned.
ARPA = """Made for a test

\\data\\
ngram 1=5
ngram  2=   2
ngram 3=1

\\1-grams:
-99\t<s>\t-0.5
-1 </s>
-2 <UNK>
-0.6 café -0.25
-0.7 no\u00a0break -0.125

\\2-grams:
0.001 <s> café -0.1
-0.3 no\u00a0break </s>

\\3-grams:
-0.2 café no\u00a0break café

\\end\\
"""


def log10_steps(path, sentence):
    return model_of(load(path)).trace([sentence]).log_probs / math.log(10)


@pytest.mark.parametrize(
    ("name", "saved"),
    [
        ("plain.arpa", ARPA.encode()),
        ("windows.lm", ARPA.replace("\n", "\r\n").encode("cp1252")),
        ("wide.ARPA", ARPA.encode("utf-16")),
        ("packed.arpa.gz", gzip.compress(ARPA.encode())),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_scores_worked_by_hand(tmp_path, name, saved):
    (tmp_path / name).write_bytes(saved)
    assert log10_steps(tmp_path / name, "café no\u00a0break café zebra") == pytest.approx(
        [0, -0.1 - 0.25 - 0.7, -0.2, -0.25 - 2, -1]
    )


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (ARPA[: ARPA.index("-0.3")], "line 16: the file ends after 1 of 2 declared 2-grams"),
        (ARPA.replace("1=5", "1=6"), "line 15: the section ends after 5 of 6"),
        (ARPA.replace("-0.3", "-O.3"), "line 17: a probability or backoff is not a number"),
        (ARPA.replace("-0.3", "nan"), "line 17: .* out of range"),
        (ARPA.replace("<s> café", "<s> tea"), "line 16: “tea” is not among the 1-grams"),
        (ARPA.replace("-1 </s>", "-1"), "line 10: a 1-gram has"),
        (ARPA.replace("\\end\\", ""), "the file ends before"),
        ("Dear Ann,", "not an ARPA file"),
        ("", "not an ARPA file"),
    ],
    ids=range(9),
)
def test_a_bad_file_is_named_by_its_line(tmp_path, text, message):
    (tmp_path / "bad.arpa").write_text(text, "utf-8")
    with pytest.raises(ForewordError, match=message):
        load(tmp_path / "bad.arpa")


def test_a_file_without_an_end_marker_prices_it_as_unknown(tmp_path):
    text = "\\data\\\nngram 1=2\n\\1-grams:\n-0.1 a\n-2 <unk>\n\\end\\"
    (tmp_path / "open.arpa").write_text(text)
    assert log10_steps(tmp_path / "open.arpa", "a") == pytest.approx([-0.1, -2])


@given(
    lines=st.lists(st.text("aAb ,é'\\", max_size=12), max_size=12),
    order=st.integers(1, 5),
    smoothing=st.sampled_from(["kneser-ney", "additive", "interpolation"]),
    prune=st.integers(0, 1),
    suffix=st.sampled_from(["", ".gz", ".xz"]),
)
def test_the_round_trip_keeps_every_score(tmp_path, lines, order, smoothing, prune, suffix):
    config = TrainingConfig(order=order, smoothing=smoothing, prune=prune)
    model = train_ngram(Corpus.of("\n".join(["a b", *lines]), PROSE), config)
    write_arpa(model, path := tmp_path / f"model.arpa{suffix}")
    tests = [*lines, "b, a zebra"]
    np.testing.assert_allclose(
        read_arpa(path).trace(tests).totals(), model.trace(tests).totals(), 1e-5
    )


UPPER = """\\data\\
ngram 1=6
ngram 2=3
\\1-grams:
-99 <s> -0.5
-1 </s>
-1 GO -0.5
-1 HOME -0.5
-1 I'LL -0.5
-1 U.S.
\\2-grams:
-0.1 <s> I'LL
-0.2 I'LL GO
-0.3 GO HOME
\\end\\
"""


def test_a_model_in_upper_case_reads_ordinary_text(tmp_path):
    (path := tmp_path / "upper.arpa").write_text(UPPER)
    for sentence in "I'LL GO HOME", "I’ll go home.", "“I'll go — home!”":
        assert log10_steps(path, sentence) == pytest.approx([-0.1, -0.2, -0.3, -1.5])
    assert log10_steps(path, "u.s.") == pytest.approx([-1.5, -1])
    engine = load(path)
    steps = engine.rank(["Go, home."])[0].words
    assert [(step.text, step.start) for step in steps] == [("Go", 0), ("home", 4), ("</s>", 9)]
    assert engine.suggest("I'll go ")[0].word == "home"
