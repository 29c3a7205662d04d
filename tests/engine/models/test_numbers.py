"""What a number costs: by its class in `english`, and as a number where it is unknown."""

import itertools
import math

import numpy as np
import pytest

from foreword.engine import load
from foreword.engine.library import curation
from foreword.engine.library.training import train_on_text
from foreword.engine.models.numbers import CLASSES, class_of
from foreword.engine.models.oov import OovModel
from foreword.engine.models.training_config import TrainingConfig
from tests.support import LETTER, model_of


def strings(alphabet, longest):
    return [
        "".join(each)
        for length in range(1, longest + 1)
        for each in itertools.product(alphabet, repeat=length)
    ]


def bits(engine, sentence):
    return -engine.score([sentence])[0] / math.log(2)


AMOUNTS = strings("0123456789.,", 4)
MINUTES = ["", *(f":{minute:02}" for minute in range(60))]
MEMBERS = {
    "<number>": AMOUNTS,
    "<price>": [sign + amount for sign in "$£€" for amount in AMOUNTS],
    "<percent>": [f"{amount}%" for amount in AMOUNTS],
    "<ordinal>": [f"{n}{ending}" for n in range(1000) for ending in ("st", "nd", "rd", "th")],
    "<year>": [f"{year}{ending}" for year in range(2200) for ending in ("", "s", "'s")],
    "<time>": list(
        map("".join, itertools.product(strings("0123456789", 2), MINUTES, ["", "am", "pm"]))
    ),
}


@pytest.mark.parametrize("name", CLASSES)
def test_the_numbers_of_a_class_share_most_of_it_and_no_more(name):
    total = sum(math.exp(CLASSES[name].log_prob(token)) for token in MEMBERS[name])
    assert 0.8 < total < 1 + 1e-9
    assert class_of(CLASSES[name].example).name == name


def test_spellings_and_numbers_together_sum_to_at_most_one():
    model = OovModel(["a", "a1", "1"] * 200, numbers=True)
    assert 0.95 < np.exp(model.log_probs(list({*strings("a1", 8), *AMOUNTS}))).sum() <= 1


@pytest.mark.parametrize(
    ("frame", "fitting", "misplaced"),
    [
        ("She was born in {}", "1999", "7:30"),
        ("The meeting starts at {} tomorrow", "7:30", "1999"),
        ("I paid {} for it", "$20", "20th"),
        ("It is on the {} floor", "4th", "$4"),
        ("About {} of the people agreed", "15%", "9pm"),
        ("We have {} children", "3", "3rd"),
        ("We came in the {}", "1990s", "19.90"),
        ("It is her {} birthday", "21st", "21th"),
    ],
)
def test_english_prefers_the_kind_of_number_that_fits(english, frame, fitting, misplaced):
    assert bits(english, frame.format(fitting)) < bits(english, frame.format(misplaced))
    assert bits(english, frame.format(fitting)) < bits(english, frame.format("Oyelaran"))


def test_a_sentence_with_a_year_beats_nonsense(english):
    assert bits(english, "I was born in 1999") < bits(english, "born I in was purple")


def test_a_number_costs_its_class_times_its_share_of_that(english):
    model = model_of(english)
    trace = model.trace(["", "Qzxv came in 1999"])
    of_class = model.predict("Qzxv came in ").words[model.vocabulary.ids["<year>"]]
    assert trace.log_probs[4] == pytest.approx(math.log(of_class), abs=1e-4)
    assert trace.spelling[4] == CLASSES["<year>"].log_prob("1999")
    assert np.flatnonzero(trace.spelling).tolist() == [1, 4]
    assert np.flatnonzero(trace.unknown).tolist() == [1]


def test_a_class_is_never_written(english):
    texts = [english.generate("I was born in", seed=seed, length=3) for seed in range(20)]
    texts += [each.word for each in english.suggest("I was born in ", k=50)]
    assert not any("<" in text for text in texts)


@pytest.mark.parametrize(
    "config", [TrainingConfig(), TrainingConfig(tokenized=True), TrainingConfig("lstm")]
)
def test_a_trained_model_prices_an_unknown_number_as_a_number(config):
    train_on_text(LETTER * 3, "test", "own", config)
    own = load("own", device="cpu")
    assert bits(own, "Call in 1999") < bits(own, "Call in Zorvik")
    assert bits(own, "Call in 1999") < bits(own, "Call in 7391")


def test_an_imported_model_does_too(tmp_path):
    (arpa := tmp_path / "tiny.arpa").write_text(
        "\\data\\\nngram 1=4\n\\1-grams:\n-1 <unk>\n-99 <s>\n-0.5 </s>\n-0.3 in\n\\end\\\n"
    )
    curation.import_model(arpa)
    assert bits(load("tiny"), "in 1999") - bits(load("tiny"), "in <unk>") < 15


def test_in_a_mixture_a_number_that_one_part_lists_comes_out_of_the_others_class(english):
    train_on_text(LETTER + " We met in 1987.", "test", "own", TrainingConfig())
    curation.mix(["english", "own"], "mixed", [1, 1e-9])
    mixed = load("mixed")
    for sentence in "She was born in 1987 and left", "She was born in 1988 and left":
        assert bits(mixed, sentence) == pytest.approx(bits(english, sentence), abs=0.05)
    after = model_of(mixed).predict("She was born in ")
    assert after.words.sum() + after.stop + after.other == pytest.approx(1, abs=1e-4)
