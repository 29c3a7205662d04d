"""What the first release stored with İ or a joiner in it."""

import json
import math
import shutil
from pathlib import Path

import pytest

from foreword.engine import load
from foreword.engine.library import curation
from foreword.engine.library.training import train
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.personal.profile import Phrase, Profile
from foreword.engine.text.tokenizers import TOKENIZERS
from foreword.engine.text.vocabulary import Vocabulary
from tests.support import model_of, words

STORED = Path(__file__).with_name("turkish-and-persian")
SCORES = json.loads((STORED / "scores.json").read_bytes())


@pytest.fixture
def folder(home):
    return shutil.copytree(STORED, home)


def test_a_profile_has_its_keys_folded_anew(folder):
    profile = Profile(folder)
    uses = {word.key: (word.usual_spelling, word.uses) for word in profile.words()}
    assert uses["iznikova"] == ("İznikova", 2)
    assert uses["ilkerhan"] == ("İlkerhan", 3)
    assert uses["için"] == ("için", 2)  # which was two words
    assert not any("\u0307" in key for key in uses)
    assert profile.followers(["yarın"]) == [("iznikova", 2)]
    assert profile.followers(["yarın", "iznikova"]) == [("çok", 2)]
    assert profile.banned() == ["izmir"]
    assert set(profile.phrases()) == {
        Phrase("İyi günler!", "ig"),
        Phrase("من می\u200cروم", "م\u200cر"),
    }


def test_its_words_bans_and_abbreviations_still_work(folder):
    engine = load("lang:tr", profile=folder)
    assert words(engine.suggest("Yarın İzn"))[0] == "İznikova"
    assert "İzmir" not in words(engine.suggest("Yarın İzm"))
    assert words(engine.suggest("İG"))[0] == "İyi günler!"
    assert words(engine.suggest("م\u200cر"))[0] == "من می\u200cروم"


def test_a_stored_model_keeps_its_order_and_its_tokens():
    """In today's folding İz would come before izle, and the file would be refused."""
    vocabulary = Vocabulary.read(["izle", "İz"], cased=True, version=1)
    assert vocabulary.starting_with(vocabulary.fold("İ")) == slice(1, 2)
    tokenizer = TOKENIZERS["words"].with_fold(vocabulary.fold)
    assert tokenizer.tokens("İz می\u200cروم") == ["i\u0307z", "می", "روم"]


@pytest.mark.parametrize("name", SCORES)
def test_a_stored_model_keeps_its_scores(folder, name):
    assert load(name).score(list(SCORES[name])) == pytest.approx(list(SCORES[name].values()))


@pytest.mark.parametrize("name", ["prose", "both"])
def test_a_stored_model_completes_those_words(folder, name):
    engine = load(name)
    assert words(engine.suggest("من می\u200cخو"))[0] == "می\u200cخواهم"
    assert [words(engine.suggest(typed))[0] for typed in ("Bu İs", "Bu is")] == ["İstanbul"] * 2


def test_a_new_model_folds_as_suggestions_do_and_mixes_with_a_stored_one(folder, tmp_path):
    (text := tmp_path / "text.txt").write_text("Bu İz izle.\nBu iz.\n", "utf-8")
    train([text], "new", TrainingConfig())
    assert model_of(load("new")).vocabulary.keys == [".", "bu", "iz", "iz", "izle"]
    curation.mix(["new", "english"], "with-english")
    assert model_of(load("with-english")).tokens("İz") == ["iz"]

    curation.mix(["new", "tokenized"], "with-stored")
    mixture = model_of(load("with-stored"))
    predicted = mixture.predict("Bu ").words[mixture.vocabulary.ids["i\u0307z"]]
    assert mixture.trace(["Bu İz"]).log_probs[1] == pytest.approx(math.log(predicted))


def test_an_export_that_has_both_foldings_of_a_word_is_imported_whole(tmp_path):
    unigrams = "-1\t<s>\n-1\t</s>\n-1\tiz\n-2\ti\u0307z\n"
    header = "# Foreword tokenizer: words\n\\data\\\nngram 1=4\n\\1-grams:\n"
    (path := tmp_path / "export.arpa").write_text(f"{header}{unigrams}\\end\\\n", "utf-8")
    curation.import_model(path)
    assert load("export").score(["iz", "İz"]) == pytest.approx([math.log(1e-2), math.log(1e-3)])


def test_a_new_model_completes_those_words(tmp_path):
    (text := tmp_path / "text.txt").write_text(
        "من می\u200cخواهم بروم.\nBu İstanbul.\n" * 3, "utf-8"
    )
    train([text], "own", TrainingConfig())
    engine = load("own")
    assert words(engine.suggest("من می\u200cخو"))[0] == "می\u200cخواهم"
    assert [words(engine.suggest(typed))[0] for typed in ("Bu İs", "Bu is")] == ["İstanbul"] * 2
