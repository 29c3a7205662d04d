import random
from types import SimpleNamespace

import pytest

from foreword.engine import Engine, load
from foreword.engine.library import adaptation, recommendation
from foreword.engine.library.recommendation import seconds_per_parameter
from foreword.engine.models.forecast import Query
from foreword.engine.models.language_model import HeldOut
from foreword.engine.personal.profile import Profile
from foreword.engine.transformer.backends import lora
from tests.support import model_of, on_disk, suggester_of

LINES = ["Zorvik will call you later.", "We need to get some sleep.", "Have a great night!"]


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "profile"


@pytest.fixture
def engine(tiny, folder, monkeypatch):
    monkeypatch.setattr(lora, "_RATE", 0.01)  # a random network has far to go
    made = Engine("tiny", model_of(tiny), Profile(folder, keep_text=True))
    made.learn("\n".join(random.Random(0).choices(LINES, k=400)))
    return made


def by_the_network(engine):
    """The probability that the network alone gives to the user's next word."""
    engine.suggest("")
    blend = suggester_of(engine).blend
    forecast = blend._at_each_key[0].forecast(Query("We need "), blend.forecast(Query("")))
    return float(forecast.words[model_of(engine).vocabulary.ids["to"]])


def adapters(folder):
    return list(folder.glob("adapters/*"))


def test_an_adapter_changes_suggestions_alone_and_lives_in_the_profile(engine, folder):
    before, scores = by_the_network(engine), engine.score(LINES)
    assert engine._handle.typing.adaptation().new_words > 1500
    engine.adapt()
    after = by_the_network(engine)
    assert after > 1.5 * before
    assert engine.score(LINES) == scores
    (adapter,) = adapters(folder)
    assert {"lora.safetensors", "graph.weights"} <= {path.name for path in adapter.rglob("*")}
    assert len(list(model_of(engine)._runner.checkpoint.cache.glob("int8*"))) == 1
    assert engine._handle.typing.adaptation().new_words == 0
    again = Engine("tiny", model_of(engine), Profile(folder))
    assert by_the_network(again) == pytest.approx(after, rel=0.05)


@pytest.mark.parametrize(
    "erase",
    [Profile.wipe, lambda p: p.ban(["Zorvik"]), lambda p: p.remove_messages([p.messages()[9].id])],
    ids=["wipe", "forget", "a message"],
)
def test_an_adapter_goes_with_anything_that_it_saw(engine, folder, erase):
    before = by_the_network(engine)
    engine.adapt()
    engine.forget("marzipan")
    assert len(adapters(folder)) == 1
    erase(Profile(folder))
    assert adapters(folder) == []
    engine.suggest("")
    assert suggester_of(engine).blend._adapter is None
    assert by_the_network(engine) < 1.5 * before


def test_a_damaged_adapter_costs_only_itself(engine, folder, caplog):
    before = by_the_network(engine)
    engine.adapt()
    for name in "lora.safetensors", "graph.weights":
        next(folder.rglob(name)).write_bytes(b"cut short")
    assert by_the_network(engine) == pytest.approx(before, rel=0.05)
    assert "Adapt it again" in caplog.text


def test_a_word_forgotten_during_training_leaves_no_adapter(engine, folder):
    def report(progress):
        if progress.stage == "Saving":
            Profile(folder).remove_words(["Zorvik"])

    assert adaptation.adapt(model_of(engine), Profile(folder), report) is None
    assert adapters(folder) == []
    assert b"zorvik" not in on_disk(folder)


def test_an_adapter_that_predicts_no_better_is_not_kept(engine, folder, monkeypatch):
    monkeypatch.setattr(lora, "_RATE", 0)
    result = adaptation.adapt(model_of(engine), Profile(folder))
    assert result == HeldOut(result.before, result.before)
    assert not any(path.is_dir() and "backup" not in path.name for path in folder.iterdir())


def test_adapting_does_nothing_where_it_cannot(tiny, folder):
    for engine in load(), load(profile=folder, keep_text=True), tiny:
        engine.adapt()
    short = Engine("tiny", model_of(tiny), Profile(folder, keep_text=True))
    short.learn(LINES[0])
    short.adapt()
    assert adapters(folder) == []


@pytest.mark.parametrize(
    ("seconds", "name"), [(3e-11, "smollm2-360m"), (9e-11, "smollm2-135m"), (1e-8, "smollm2-135m")]
)
def test_the_largest_model_that_runs_within_a_frame_is_recommended(seconds, name, monkeypatch):
    monkeypatch.setattr(recommendation, "_seconds_per_parameter", lambda: seconds)
    assert recommendation.recommend().name == name


def test_the_measurement_needs_no_model(home):
    assert seconds_per_parameter() > 0
    assert not home.exists()


def test_the_time_of_a_pass_is_shared_among_the_weights_counted_once(monkeypatch):
    monkeypatch.setattr(recommendation, "statistics", SimpleNamespace(median=lambda times: 1))
    assert 1 / recommendation.seconds_per_parameter() == pytest.approx(79e6, rel=0.01)
