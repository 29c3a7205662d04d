"""A model stored at version 1 spells an unknown number; one at version 2 prices it as a number."""

import shutil
from pathlib import Path

import pytest

from foreword.engine import load
from foreword.engine.library import curation
from tests.support import model_of

SENTENCE = "The zebra sat on 1999 steps."
# As the code that wrote each folder scored it.
SCORES = {
    "version-1": {
        "backoff": -124.6623,
        "feedforward": -122.9304,
        "lstm": -125.7863,
        "mixture": -118.0518,
        "ngram": -117.449,
    },
    "models-2": {"feedforward": -83.5863, "ngram": -78.1049},
}


@pytest.mark.parametrize("folder", SCORES)
def test_a_stored_model_keeps_its_price_for_what_it_does_not_list(home, folder):
    shutil.copytree(Path(__file__).with_name(folder), home)
    found = {name: load(name, device="cpu").score([SENTENCE])[0] for name in SCORES[folder]}
    assert found == pytest.approx(SCORES[folder], abs=1e-3)


def test_a_mixture_of_english_and_a_version_1_model_keeps_its_tokens_and_gains_numbers(home):
    shutil.copytree(Path(__file__).with_name("version-1"), home)
    curation.mix(["english", "ngram"], "mine")
    mine = load("mine")
    assert model_of(mine).tokens("$5 on the 4th") == ["5", "on", "the", "4", "th"]
    assert mine.score(["I was born in 1999"]) > mine.score(["born I in was purple"])
