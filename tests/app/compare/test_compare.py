import csv
import math

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog

from foreword.app.compare.examples import EXAMPLES
from foreword.app.compare.pairs_dialog import PairsDialog
from foreword.app.compare.ranking import in_english, rank_lines
from foreword.app.compare.sentences import SHARE_ROLE, probability
from foreword.app.compare.shaded import PADDING
from foreword.app.core.active_model import Loaded
from foreword.engine.handle import ModelHandle
from foreword.engine.library import registry
from foreword.engine.library.training import train_on_text
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.ranking.rank import RankOptions
from tests.support import model_of


@pytest.fixture
def page(qtbot, window):
    window.show_page(window.compare)
    qtbot.waitUntil(lambda: bool(ranked(window.compare)))
    return window.compare


def ranked(page):
    table = page.table.model()
    return [table.index(row, 0).data() for row in range(table.rowCount())]


def test_it_opens_with_a_ranked_example(page):
    assert ranked(page)[0] == "Call me DK"
    assert len(ranked(page)) == 3
    assert not page.grab().isNull()


def test_sentences_are_ranked_as_they_are_typed(qtbot, page):
    page.as_text.click()
    page.editor.selectAll()
    qtbot.keyClicks(page.editor, "Today is Minneapolis")
    qtbot.keyClick(page.editor, Qt.Key.Key_Return)
    qtbot.keyClicks(page.editor, "Today is Thursday")
    qtbot.waitUntil(lambda: ranked(page) == ["Today is Thursday", "Today is Minneapolis"])


def test_a_row_is_as_high_as_its_shaded_lines_at_any_width(qtbot, page):
    text = "Today, “Avery” may say: away, Tony. You ferry every fluffy “A”, Vi-Yo. " * 3
    page.editor.set_text(text)
    qtbot.waitUntil(lambda: ranked(page) == [text.strip()])
    table = page.table
    for width in range(450, 750, 7):
        table.setFixedWidth(width)
        lowest = max(box.bottom() for box in table.shaded(0).boxes(-1))
        assert 0 <= table.rowHeight(0) - lowest - PADDING < 1


@pytest.mark.parametrize(
    ("log_prob", "written"),
    [
        (math.log(3.2e-12), "3×10⁻¹²"),
        (math.log(0.0096), "1×10⁻²"),
        (math.log(4) - 900 * math.log(10), "4×10⁻⁹⁰⁰"),
        (-math.inf, "0"),
    ],
)
def test_a_probability_is_written_with_a_power_of_ten(log_prob, written):
    assert probability(log_prob) == written


def test_it_leads_with_the_answer_and_shows_each_probability(page, english):
    assert page.verdict.text().startswith("“Call me DK” is about ")
    (log_prob,) = english.score(["Call me DK"])
    assert page.table.model().index(0, 2).data() == f"P = {probability(log_prob)}"
    assert not page.by.isVisible()
    page.options.click()
    assert page.by.isVisible()


def test_an_overlong_line_is_named(qtbot, page):
    page.editor.set_text("Fine\n" + "a" * 10_000)
    qtbot.waitUntil(lambda: ranked(page) == ["Fine"])
    assert "line 2" in page.notes.text()


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Today is {Thursday|Minneapolis}", "times likelier than the next"),
        ("Let's eat, Grandma\nlet's eat grandma", "they differ only in capitals"),
        ("No\nI do not think so", "differ, so they are ranked by naturalness, with English."),
        ("Call me\nme Call", "Ranked by total probability, with English."),
        ("Call me\nCall  me", "a tie. “Call me” ties with “Call  me”: they differ only in spaces"),
    ],
)
def test_the_outcome_is_said_in_words(qtbot, page, text, said):
    with qtbot.waitSignal(page.channel.finished):
        page.editor.set_text(text)
    assert said in f"{page.verdict.text()} {page.notes.text()}"
    assert page.neural.isVisible() == ("capitals" in said)


def test_the_arrow_keys_ask_why(qtbot, page):
    for _ in range(4):
        qtbot.keyClick(page.table, Qt.Key.Key_Right)
    qtbot.waitUntil(lambda: page.reason.title.text() == "The end of the sentence")
    assert "After “Call me DK”, its chance is" in page.reason.text.text()
    assert len(page.reason.expected.bars) == 5


def test_a_model_that_disagrees_is_marked(qtbot, page):
    train_on_text("me Call DK\n" * 3, "test", "odd", TrainingConfig())
    page.beside.flip("odd")
    qtbot.waitUntil(lambda: "odd prefers another" in page.notes.text())
    assert "≠" in page.table.model().index(0, 3).data()


def test_a_long_list_is_pasted_ranked_and_exported(qtbot, page, tmp_path, monkeypatch):
    QApplication.clipboard().setText("Call you me\n" * 99_999 + "Call me")
    page.editor.paste()
    qtbot.waitUntil(page.cancel.isVisible)
    qtbot.waitUntil(lambda: page.table.model().rowCount() == 100_000, timeout=60_000)
    monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(tmp_path / "out"), ""))
    page.export.click()
    qtbot.waitUntil((tmp_path / "out.csv").exists, timeout=60_000)
    assert (tmp_path / "out.csv").read_text("utf-8").splitlines()[1].startswith("1,Call me,")


def test_a_ranking_can_be_cancelled(qtbot, page):
    page.channel.answered.connect(page.cancel.click)
    page.editor.set_text("{a|b|c|d|e} {a|b|c|d|e} {a|b|c|d|e}")
    qtbot.waitUntil(lambda: page.verdict.text() == "Cancelled.")
    assert ranked(page) == []


def test_naturalness_leads_when_lengths_differ_and_the_shares_agree(qtbot, page):
    natural = "I don't know what to say"
    page.editor.set_text(f"of the\n{natural}")
    qtbot.waitUntil(lambda: ranked(page) == [natural, "of the"])
    table = page.table.model()
    assert table.headerData(2, Qt.Orientation.Horizontal) == "Naturalness"
    assert table.index(0, 1).data(SHARE_ROLE) > 0.5 > table.index(1, 1).data(SHARE_ROLE)
    page.by.setCurrentIndex(page.by.findData("total"))
    qtbot.waitUntil(lambda: ranked(page) == ["of the", natural])


WINNERS = {
    "Word order": "Call me DK",
    "Sense": "Today is Thursday",
    "Unequal lengths": "We walked to the station after lunch.",
    "A misheard lyric": "Excuse me while I kiss the sky",
    "An OCR slip": "We live in the modern world",
    "Agreement, too far for an n-gram": "The keys that I left on the kitchen table {verb} missing.",
    "Variants": "I saw their dog",
    "A gap to fill": "Today's topic is great",
}


@pytest.mark.parametrize("title", EXAMPLES)
@pytest.mark.parametrize(("name", "verb"), [("english", "is"), ("smollm2", "are")])
def test_every_example_shows_what_its_title_says(request, title, name, verb):
    engine = request.getfixturevalue(name)
    models = [Loaded(registry.find(engine.name), ModelHandle(model_of(engine)))]
    *_, ranking = rank_lines(models, EXAMPLES[title].split("\n"), RankOptions(), True, True)
    (scores,) = ranking.by_model
    winners = [text for text, place in zip(scores.texts, scores.places, strict=True) if place == 1]
    assert winners == [WINNERS[title].format(verb=verb)]


def test_english_is_ranked_by_english_beside_a_german_word_list(qtbot, page):
    page.active.choose("lang:de", "cpu")
    qtbot.waitUntil(lambda: "not by German" in page.notes.text(), timeout=60_000)
    assert "times likelier" in page.verdict.text()


@pytest.mark.parametrize(
    ("code", "own"),
    [("de", "Die Hand war rot"), ("fr", "On a un chat"), ("es", "No me llames")],
)
def test_every_example_is_taken_for_english_and_ones_own_language_is_not(code, own):
    entry = registry.find(f"lang:{code}")
    models = [Loaded(entry, ModelHandle.open(entry, "cpu"))]
    assert in_english(models, [own]) is models
    for example in EXAMPLES.values():
        assert in_english(models, example.split("\n"))[0].entry.name == "english", example


@pytest.fixture
def exported(qtbot, tmp_path, monkeypatch):
    def rows(button):
        path = tmp_path / "out.tsv"
        monkeypatch.setattr(QFileDialog, "getSaveFileName", lambda *_: (str(path), ""))
        qtbot.waitUntil(button.isEnabled)
        button.click()
        qtbot.waitUntil(path.exists)
        return list(csv.DictReader(path.read_text("utf-8").splitlines(), delimiter="\t"))

    return rows


@pytest.fixture
def offer(tmp_path, monkeypatch):
    def file(name, text):
        (tmp_path / name).write_text(text, "utf-8")
        monkeypatch.setattr(QFileDialog, "getOpenFileName", lambda *_: (str(tmp_path / name), ""))

    return file


def test_an_export_holds_every_model_on_show(qtbot, page, exported):
    train_on_text("me Call DK\n" * 3, "test", "odd", TrainingConfig())
    page.beside.flip("odd")
    qtbot.waitUntil(lambda: "odd prefers another" in page.notes.text())
    last = exported(page.export)[-1]
    assert (last["sentence"], last["rank_english"], last["rank_odd"]) == ("me Call DK", "3", "1")
    assert last["revision_english"][:7] == last["revision_odd"][:7] == "sha256:"
    assert last["revision_english"] != last["revision_odd"]
    assert last["options"].endswith(": rank --start --stop --by total")


def test_surprisal_keeps_the_columns_of_an_opened_table(qtbot, page, offer, exported, english):
    offer("items.csv", "item,sentence\n7,Thank you\n8,Call me later\n")
    page.source.open.click()
    qtbot.waitUntil(lambda: len(ranked(page)) == 2)
    rows = exported(page.open_surprisal().export)
    assert [(row["item"], row["word"]) for row in rows[1:3]] == [("7", "you"), ("8", "Call")]
    bits = sum(float(row["surprisal_english"]) for row in rows[:2])
    assert [-bits * math.log(2)] == pytest.approx(english.score(["Thank you"], stop=False), 1e-4)


def test_a_table_of_pairs_opens_as_an_experiment(qtbot, page, offer, exported):
    offer("pairs.tsv", "condition\tgood\tbad\na\tHe is here\tHe are here\nb\tHi, Al\thi al\n")
    page.source.open.click()
    qtbot.waitUntil(lambda: page.findChild(PairsDialog) is not None)
    dialog = page.findChild(PairsDialog)
    found = [(row["condition"], row["right"], row["ties"]) for row in exported(dialog.export)]
    assert found == [("(all)", "1", "1"), ("a", "1", "0"), ("b", "0", "1")]
    dialog.bad.setCurrentText("good")
    dialog.bad.activated.emit(1)
    qtbot.waitUntil(lambda: "different columns" in dialog.problem.text())


def test_a_recognisers_lists_are_rescored(qtbot, page, offer):
    dialog = page.open_nbest()
    qtbot.waitUntil(lambda: "word error rate" in dialog.summary.text())
    offer("out.nbest", "0 ||| thank ewe ||| x ||| -1\n0 ||| thank you ||| x ||| -1.1\n")
    dialog.choose.click()
    qtbot.waitUntil(lambda: dialog.summary.text() == "English changes 1 of 1.")
    offer("ref.txt", "Thank you.\n")
    dialog.references.click()
    qtbot.waitUntil(lambda: "from 50.0% to 0.0%" in dialog.summary.text())
