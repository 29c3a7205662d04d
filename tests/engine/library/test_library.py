import pytest

from foreword import engine as api
from foreword.engine import ForewordError, load
from foreword.engine.library import registry


def test_the_public_names():
    assert api.__all__ == [
        "Engine",
        "Flag",
        "FlagKind",
        "ForewordError",
        "RankedSentence",
        "Step",
        "Suggestion",
        "load",
    ]


@pytest.mark.parametrize("name", ["englsh", "", "hf:../../up", "hf:"])
def test_an_unknown_name_lists_the_known_ones(name):
    with pytest.raises(ForewordError, match="english, smollm2-135m, smollm2-360m"):
        load(name)


def test_a_hub_name_and_its_short_name_are_one_model():
    assert registry.find("hf:HuggingFaceTB/SmolLM2-135M") == registry.find("SmolLM2-135M")


def test_an_unknown_device_lists_the_known_ones():
    with pytest.raises(ForewordError, match="auto, cpu, cuda, mps"):
        load(device="tpu")


def test_the_bundled_model_writes_nothing(home):
    assert load().suggest("Call m")
    assert not home.exists()


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda engine: engine.suggest("a", k=0), "at least one"),
        (lambda engine: engine.score("one string"), "list of sentences"),
        (lambda engine: engine.generate(temperature=-1), "temperature"),
        (lambda engine: engine.generate(length=0), "length"),
        (lambda engine: engine.generate(seed=-1), "seed"),
    ],
)
def test_a_bad_argument_is_named(english, ask, message):
    with pytest.raises(ForewordError, match=message):
        ask(english)
