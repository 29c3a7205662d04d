"""The views of n-gram models: the next word, the chain rule, a bigram table, random sentences."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from ...engine.base.arrays import Floats
from ...engine.base.formula import Derivation
from ...engine.base.translation import tr, tr_n, tr_noop
from ...engine.explore import figures
from ...engine.explore.figures import Factor, derive_spelling
from ...engine.explore.texts import NOVEL
from ...engine.text.vocabulary import END
from ...engine.text.words import WORD
from ..core.active_model import ActiveModel, Loaded
from ..core.worker import Task
from ..pages.page import BesideButton
from ..widgets.charts.bars import WHOLE, BarChart, FactorChart
from ..widgets.charts.heat import HeatMap
from ..widgets.charts.passages import Passages
from ..widgets.controls import button, field, labelled, row
from ..widgets.dialog import choices
from .model_choice import IN_USE, SMOOTHERS, ModelChoice, Opener, opener
from .view import View

Bars = tuple[str, list[tuple[str, float]]]  # a title, and words with their probabilities
_BARS, _MOST_WORDS, _LONGEST = 8, 8, 80  # bars, words and characters that fit the smallest window
_TABLES = {figures.COUNTS: tr_noop("Counts"), **SMOOTHERS, **IN_USE}


class NextWordView(View):
    title = tr_noop("Next word")
    about = tr_noop(
        "A language model is this and nothing more: a probability for each word that might come "
        "next. Click a word to see its sums."
    )
    uses_text = True
    sums_share = 45

    def __init__(self, active: ActiveModel, text: Callable[[], Path]) -> None:
        super().__init__(active, text)
        self.history = field(tr("History"), tr("The start of a sentence"), "The cat sat on the")
        self.history.setMaxLength(500)
        self.model = ModelChoice("kneser-ney")
        names = tr("The model in use"), tr("Another model")
        self.charts = [BarChart(name, pickable=True) for name in names]
        self._side, self._history, self._words = 1, "", [list[str](), list[str]()]
        self.history.textChanged.connect(self.changed)
        self.model.changed.connect(self.refresh)
        for side, chart in enumerate(self.charts):
            chart.picked.connect(partial(self._explain, side))
        after = labelled(tr("Af&ter"), self.history), self.history
        self.hold(row(*after, self.model, BesideButton(self.active)), row(*self.charts))

    def task(self, current: Loaded) -> Task:
        history, pair = self.history.text(), self._pair(current)
        self.model.setEnabled(len(self.active.side_by_side) == 1)

        def work() -> Iterator[tuple[str, list[Bars]]]:
            yield history, [(title, model().next_words(history, _BARS)) for title, model in pair]

        return work

    def show_answer(self, answer: tuple[str, list[Bars]]) -> None:
        self._history, sides = answer
        self._words = [[word for word, _ in bars] for _, bars in sides]
        end = f"{END} {tr('(end)')}"
        longest = max((value for _, bars in sides for _, value in bars), default=0)
        for chart, (title, bars) in zip(self.charts, sides, strict=True):
            chart.show_bars(title, [(word or end, value) for word, value in bars], longest)
        self.charts[self._side].pick_again(0)

    def _pair(self, current: Loaded) -> list[tuple[str, Opener]]:
        last = self.active.side_by_side[-1]
        second: tuple[str, Opener] = last.entry.title, lambda: last.handle.explaining
        if last is current:
            title = tr("Counted in the text: {model}", model=self.model.title)
            second = title, self.model.opener(current, self.text())
        return [(current.entry.title, lambda: current.handle.explaining), second]

    def _explain(self, side: int, place: int) -> None:
        self._side = side
        self.charts[1 - side].choose(None)
        if current := self.active.current:
            title, model = self._pair(current)[side]
            history, word = self._history, self._words[side][place]
            self.explain(lambda: Derivation(title, model().derive_next(history, word)))


class ChainView(View):
    title = tr_noop("Chain rule")
    about = tr_noop(
        "A sentence’s probability is the product of its words’, from its start <s> to its end "
        "</s>. Click a word, or the product."
    )
    uses_text = True
    sums_share = 48

    def __init__(self, active: ActiveModel, text: Callable[[], Path]) -> None:
        super().__init__(active, text)
        self.sentence = field(tr("Sentence"), text="The dog sat on the mat", longest=_LONGEST)
        self.model = ModelChoice("mle", or_in_use=True)
        self.chart = FactorChart(tr("Chain rule"))
        self._sentence, self._whole = "", Derivation("")
        self._factors: list[Factor] = []
        self.sentence.textChanged.connect(self.changed)
        self.model.changed.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        controls = row(labelled(tr("&Sentence"), self.sentence), self.sentence, self.model)
        self.hold(controls, row(self.chart))

    def task(self, current: Loaded) -> Task:
        sentence, model = self.sentence.text().strip(), self.model.opener(current, self.text())
        return lambda: [(sentence, *model().sentence_steps(sentence))]

    def show_answer(self, answer: tuple[str, list[Factor], Derivation]) -> None:
        self._sentence, self._factors, self._whole = answer
        self.chart.show_factors([(_label(each), each.probability) for each in self._factors])
        self.chart.pick_again(WHOLE)

    def _explain(self, place: int) -> None:
        if place == WHOLE:
            self.show_sums(self._whole)
        elif (factor := self._factors[place]).is_spelling:
            self.show_sums(derive_spelling(factor))
        elif current := self.active.current:
            title, model = self.model.title, self.model.opener(current, self.text())
            sentence = self._sentence
            self.explain(lambda: Derivation(title, model().derive_step(sentence, factor.position)))


def _label(factor: Factor) -> str:
    return tr("its spelling") if factor.is_spelling else factor.word


class BigramView(View):
    title = tr_noop("Bigram table")
    about = tr_noop(
        "How often each word follows each other. Most pairs never occur, so maximum likelihood "
        "calls them impossible. Switch to a smoother, and watch the zeros fill."
    )
    uses_text = True
    sums_share = 45

    def __init__(self, active: ActiveModel, text: Callable[[], Path]) -> None:
        super().__init__(active, text)
        self.words = field(
            tr("Words"), tr("Up to {most} words", most=_MOST_WORDS), "the cat dog sat saw on a"
        )
        self.words.setMaxLength(200)
        self.table = choices(_TABLES, figures.COUNTS)
        self.chart = HeatMap(tr("Bigram table"), tr("after ↓  comes →"))
        self.words.textChanged.connect(self.changed)
        self.table.currentIndexChanged.connect(self.refresh)
        self.chart.picked.connect(self._explain)
        words = labelled(tr("&Words"), self.words), self.words
        self.hold(row(*words, labelled(tr("&Show"), self.table), self.table), row(self.chart))

    def task(self, current: Loaded) -> Task:
        words = list(dict.fromkeys(WORD.findall(self.words.text())))[:_MOST_WORDS] or ["the"]
        path, table = self.text(), self.table.currentData()
        if table == figures.COUNTS:
            return lambda: [(words, figures.count_table(path, words))]
        model = opener(current, path, 2, table)
        return lambda: [(words, model().bigram_table(words))]

    def show_answer(self, answer: tuple[list[str], Floats]) -> None:
        words, values = answer
        self.chart.show_table(words, words, values)
        self.chart.pick_again((0, min(1, len(words) - 1)))

    def _explain(self, cell: tuple[int, int]) -> None:
        """Show how a cell is computed; for a count, the maximum-likelihood estimate from it."""
        table = self.table.currentData().replace(figures.COUNTS, "mle")
        history, word = (self.chart.rows[place] for place in cell)
        if current := self.active.current:
            title, model = tr(_TABLES[table]), opener(current, self.text(), 2, table)
            self.explain(lambda: Derivation(title, model().derive_next(history, word, False)))


class SamplesView(View):
    title = tr_noop("Random sentences")
    about = tr_noop(
        "Each word is drawn by how often it followed the words before it in the text. A longer "
        "history reads better, until the model only copies."
    )
    uses_text = True
    opening_text = NOVEL

    def __init__(self, active: ActiveModel, text: Callable[[], Path]) -> None:
        super().__init__(active, text)
        self._seed = 0
        self.chart = Passages(tr("Random sentences"))
        self.again = button(tr("Draw a&gain"), self._again)
        self.hold(row(self.again, None), row(self.chart))

    def task(self, current: Loaded) -> Task:
        path, seed = self.text(), self._seed

        def work() -> Iterator[list[str] | None]:
            sentences = []
            for sentence in figures.random_sentences(path, seed):
                sentences.append(sentence)
                yield None
            yield sentences

        return work

    def show_answer(self, answer: list[str]) -> None:
        titles = [tr("With no history")]
        titles += [
            tr_n("With a history of {n} word", "With a history of {n} words", n)
            for n in range(1, len(answer))
        ]
        self.chart.show_passages(list(zip(titles, answer, strict=True)))

    def _again(self) -> None:
        self._seed += 1
        self.refresh()
