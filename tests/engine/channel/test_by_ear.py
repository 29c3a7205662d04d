import pytest

from foreword.engine.channel.by_ear import Rates, by_ear, pronunciations


def test_a_word_is_cut_into_letters_with_their_sounds():
    table = pronunciations()
    (row,) = table.graphones(["knight"])
    cut = [(table.letters[each], table.sounds[each]) for each in row if each]
    assert cut == [("kn", "N"), ("igh", "AY"), ("t", "T")]


@pytest.mark.parametrize("key", ["zorvik", "café", "a" * 40, "counterrevolution"])
def test_a_word_with_no_entry_has_no_likelihood(key):
    assert by_ear().likelihoods("cafe", [key]).tolist() == [0]


def test_the_likelihood_is_nearly_that_of_the_one_plain_alignment():
    (right,) = by_ear().likelihoods("hop", ["hop"])
    assert right == pytest.approx(1, abs=0.05)
    (no_silent_e,) = by_ear().likelihoods("befor", ["before"])
    assert no_silent_e == pytest.approx(Rates.no_silent, rel=0.15)
    (extra_e,) = by_ear().likelihoods("hade", ["had"])
    assert extra_e == pytest.approx(Rates.extra_e, rel=0.15)


@pytest.mark.parametrize(
    ("typed", "by_sound", "by_letters"),
    [("nite", "night", "note"), ("wate", "weight", "rate"), ("sope", "soap", "some")],
)
def test_the_same_sounds_count_for_more_than_the_same_letters(typed, by_sound, by_letters):
    sound, letters = by_ear().likelihoods(typed, [by_sound, by_letters])
    assert sound > letters
