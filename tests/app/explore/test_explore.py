import math
import re
from collections import Counter

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from foreword.app.explore.model_choice import choose
from foreword.engine.explore import figures
from foreword.engine.explore.texts import TOY
from foreword.engine.library import registry
from tests.desktop import JOB_MS


def choose_text(window, path):
    texts = window.explore.texts
    if texts.findData(str(path)) < 0:
        texts.addItem(path.name, str(path))
    choose(texts, str(path))
    texts.activated.emit(texts.currentIndex())


def button_of(chart, key):
    return next(button for button in chart.buttons if button.isVisible() and button.key == key)


@pytest.fixture
def sums_of(qtbot, window):
    """Click a part of a chart, and return the first line of its sums."""

    def clicked(chart, key):
        view = window.explore.view
        qtbot.mouseClick(button_of(chart, key), Qt.MouseButton.LeftButton)
        qtbot.waitUntil(lambda: not view.busy, timeout=60_000)
        return view.sums.derivation.equations[0]

    return clicked


def test_two_models_give_the_next_word_and_its_sums(window, view, sums_of):
    assert list(window.explore.views) == ["Which is more natural?"]  # no other is built yet
    english, toy = view("Next word").charts
    assert toy.bars[0][0] == "cat"
    for chart in english, toy:
        shown = [sums_of(chart, place).value for place in range(len(chart.bars))]
        assert shown == pytest.approx([value for _, value in chart.bars], rel=1e-4)
    assert english.chosen is None


def test_a_smoother_fills_the_zeros(view, sums_of):
    bigrams = view("Bigram table")
    assert bigrams.chart.values[1, 1] == TOY.read_text().lower().count("the cat")
    assert str(bigrams.sums.derivation.equations[0]).endswith("= 8 / 27 = 0.296")
    for table, has_zeros in ("mle", True), ("interpolation", False), ("", False):
        choose(bigrams.table, table)
        values = view("Bigram table").chart.values
        assert (values == 0).any() == has_zeros
        assert sums_of(bigrams.chart, (5, 1)).value == pytest.approx(values[5, 1], rel=1e-4)


def test_the_keys_reach_every_cell(qtbot, view):
    chart = (bigrams := view("Bigram table")).chart
    (entry,) = [each for each in chart.buttons if each.focusPolicy() & Qt.FocusPolicy.TabFocus]
    entry.setFocus()
    for key in Qt.Key.Key_Down, *[Qt.Key.Key_Right] * 3, Qt.Key.Key_Space:
        qtbot.keyClick(QApplication.focusWidget(), key)
    assert QApplication.focusWidget().accessibleName() == "cat, sat: 2"
    qtbot.waitUntil(lambda: "c(cat sat) / c(cat) = 2 / 8" in bigrams.sums.accessibleDescription())


def test_the_chain_rule_multiplies_the_steps(view, sums_of):
    chain = view("Chain rule")
    by_hand = 11 / 16 * 6 / 27 * 1 / 6 * 3 / 5 * 6 / 6 * 1 / 27 * 1 / 1
    assert chain.sums.derivation.value == pytest.approx(by_hand, rel=1e-5)
    assert str(sums_of(chain.chart, 1)).endswith("c(the dog) / c(the) = 6 / 27 = 0.222")


def test_the_chain_rule_shows_a_spelling_as_a_factor(qtbot, view, sums_of, english):
    chain = view("Chain rule")
    chain.model.set(2, "")
    chain.sentence.setText("Call xqzzy now")
    shown = ["Call", "xqzzy", "its spelling", "now", "</s>"]
    qtbot.waitUntil(lambda: [label for label, _ in chain.chart.factors] == shown)
    assert math.log(chain.sums.derivation.value) == pytest.approx(
        *english.score(["Call xqzzy now"])
    )
    assert "P_spelling(xqzzy)" in str(sums_of(chain.chart, 2))
    assert sums_of(chain.chart, 3).value == pytest.approx(chain.chart.factors[3][1], rel=1e-3)


def test_frequency_falls_with_rank(window, view, sums_of):
    choose_text(window, TOY)
    chart = view("Frequency and rank").chart
    text, model = chart.lines
    counts = Counter(re.findall(r"[a-z']+", TOY.read_text("utf-8").lower()))
    assert text.points[0] == pytest.approx((1, max(counts.values()) / counts.total()))
    assert text.points[-1][0] == len(counts)
    assert model.name == "English"
    assert model.points[-1][0] > 100 * len(counts)
    for line in text, model:
        shares = [share for _, share in line.points]
        assert shares == sorted(shares, reverse=True)
        assert shares[0] > 10 * shares[-1]
        assert sums_of(chart, (line.name, 10)).value == pytest.approx(dict(line.points)[10])


def make_less_practice(report):
    """This runs in the job's process. The whole corpus takes most of a minute to sample."""
    figures._PRACTICE_SENTENCES = 400
    return figures.make_practice(report)


def test_one_click_makes_a_practice_corpus_on_which_smoothing_matters(
    qtbot, window, view, sums_of, monkeypatch
):
    monkeypatch.setattr(figures, "make_practice", make_less_practice)
    with qtbot.waitSignal(window.models.library_changed, timeout=JOB_MS):
        window.explore.practise.click()
    assert "synthetic" in window.explore.texts.currentText()
    assert "Synthetic" in registry.find("practice-1").source
    chart = view("Perplexity").chart
    at_order_3 = {line.name: dict(line.points)[3] for line in chart.lines}
    assert at_order_3["Kneser-Ney"] < at_order_3["Additive"] / 2
    assert sums_of(chart, ("Additive", 3)).value == pytest.approx(at_order_3["Additive"])


def test_the_diagrams_follow_the_history(view, sums_of):
    chart = (network := view("Feed-forward")).chart
    before = chart.run.hidden
    network.history.setText("We want a cup of")
    run = view("Feed-forward").chart.run
    assert (run.names, run.outputs[0][0].name) == (["a", "cup", "of"], "tea")
    assert (run.hidden != before).all()
    assert sums_of(chart, ("hidden", 2)).value == pytest.approx(run.hidden[0, 2], abs=1e-5)
    assert sums_of(chart, ("word", 1)).value == pytest.approx(run.embeddings[1, 0])

    chart = view("Recurrent").chart
    sums_of(chart, ("hidden", 2))
    assert str(sums_of(chart, ("output", 0))).startswith("P(the | <s> we took) =")


def test_with_no_transformer_attention_is_a_recording(qtbot, window, view, sums_of, answer):
    attention = view("Attention")
    assert attention.sentence.isReadOnly()
    assert re.fullmatch(
        r"a\(are → keys\) = .* = 0.774", str(attention.sums.derivation.equations[0])
    )
    sums_of(attention.chart, ("query", 2))
    shares = [sums_of(attention.chart, ("key", key)).value for key in range(3)]
    assert sum(shares) == pytest.approx(1)
    asked = answer("Cancel")
    attention.download.click()
    assert "SmolLM2 135M (271 MB)" in asked[0]


def test_a_transformer_on_disk_reads_any_sentence(home, tiny_folder, window, view, sums_of):
    (home / "hub").mkdir(parents=True)
    (home / "hub" / "some--tiny").symlink_to(tiny_folder)
    view("Attention").sentence.setText("I will call you")
    attention = view("Attention")
    assert "".join(attention.chart.attention.tokens).replace("-", "") == "<s>Iwillcallyou"
    assert (attention.layer.maximum(), attention.download.isVisible()) == (2, False)

    choose_text(window, TOY)
    view("Subwords").sentence.setText("the cats")
    chart = view("Subwords").chart
    assert [title for title, _ in chart.rows][::3] == ["Letters", "As some/tiny splits it"]
    assert chart.rows[2][1] == [" the", " cat", "s"]
    assert sums_of(chart, (2, 1)).value == 8


def test_a_text_that_will_not_do_is_named_and_no_old_chart_stays(window, view, tmp_path):
    choose_text(window, TOY)
    contest = view("A fair contest")
    assert "this text has 16" in contest.problem.text()
    assert not contest.picture.isVisible()
    view("Bigram table")
    choose_text(window, tmp_path / "gone.txt")
    assert "gone.txt" in view("Bigram table").problem.text()


@pytest.mark.parametrize("typed", ["", "?! <b>&amp;</b>", "😀 你好 مرحبا " + "a" * 300])
def test_any_typing_leaves_each_view_standing(window, view, typed):
    choose_text(window, TOY)
    for title, name in {
        "Next word": "history",
        "Chain rule": "sentence",
        "Bigram table": "words",
        "Feed-forward": "history",
        "Recurrent": "history",
        "Subwords": "sentence",
    }.items():
        getattr(view(title), name).setText(typed)
        assert view(title).problem.isHidden(), view(title).problem.text()
        assert not window.grab().isNull()


def test_the_page_is_laid_out_when_first_shown_at_its_size(qtbot, window):
    window.show_page(window.models)  # whose foot is as high, so that no resizing follows
    window.show_page(explore := window.explore)
    qtbot.waitUntil(lambda: explore.childrenRect() == explore.rect())
