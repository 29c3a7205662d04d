"""The views of word vectors: a word's neighbours, an analogy, and many words on a plane."""

import math
import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QComboBox

from ...engine.base.formula import Derivation
from ...engine.base.translation import number, tr, tr_noop
from ...engine.explore.texts import Text
from ...engine.library import curation, loading, registry
from ...engine.meaning import derivations
from ...engine.meaning.plane import Parallelogram, Plane, parallelogram, project
from ...engine.meaning.sources import english_vectors
from ...engine.meaning.vectors import Vectors
from ..core.active_model import ActiveModel, Loaded
from ..core.worker import Task
from ..widgets.charts.bars import BarChart
from ..widgets.charts.plane import Arrow, Marker, PlaneChart, Style
from ..widgets.controls import Label, column, field, labelled, row
from ..widgets.dialog import choices
from ..widgets.file_dialogs import open_path
from .view import View

_ENGLISH, _IN_USE, _IMPORT = ":english", ":in use", ":import"  # no model's name has a colon
_open_stored = lru_cache(maxsize=1)(loading.open_vectors)
Bars = list[tuple[str, float]]
_NEIGHBOURS, _ANSWERS, _ANSWERS_DRAWN, _MOST_WORDS = 14, 8, 3, 30  # as fit in the smallest window
_cosine = partial(number, format_spec=".2f")
_ANALOGIES = {
    "man woman king": tr_noop("Male and female"),
    "France Paris Italy": tr_noop("Capital cities"),
    "good better bad": tr_noop("Comparatives"),
    "walk walked swim": tr_noop("The past tense"),
    "France French Spain": tr_noop("Languages"),
    "car cars apple": tr_noop("One that fails"),
}
_PLANES = {
    "man:woman king:queen uncle:aunt brother:sister actor:actress emperor:empress": tr_noop(
        "Male and female"
    ),
    "France:Paris Egypt:Cairo Germany:Berlin China:Beijing Kenya:Nairobi": tr_noop(
        "Capital cities"
    ),
    "slow:slower:slowest strong:stronger:strongest dark:darker:darkest old:older:oldest": tr_noop(
        "Comparatives"
    ),
    "take:took give:gave swim:swam sing:sang write:wrote eat:ate fly:flew": tr_noop(
        "The past tense"
    ),
    "dog cat horse cow rabbit coffee tea milk wine beer piano violin guitar flute drum": tr_noop(
        "Three kinds of thing"
    ),
}


class VectorChoice(QComboBox):
    """The choice of vectors: built in, the model's own, from the library, or a file to import."""

    changed = Signal()
    work_wanted = Signal(str, object)  # a title, and the work for a Job

    def __init__(self) -> None:
        super().__init__(sizeAdjustPolicy=QComboBox.SizeAdjustPolicy.AdjustToContents)
        self.addItem(tr("English (GloVe)"), _ENGLISH)
        self.addItem(tr("The model in use"), _IN_USE)
        self.addItem(tr("Import a file…"), _IMPORT)
        self._entries: dict[str, registry.ModelEntry] = {}
        self._chosen = _ENGLISH
        self._awaited = ""  # the file that is being imported
        self.activated.connect(self._activated)

    def opener(self, current: Loaded) -> Callable[[], Vectors]:
        """List the library afresh, and return a function that opens the chosen vectors."""
        self._list()
        if self._chosen in self._entries:
            return partial(_open_stored, self._entries[self._chosen])
        return (
            english_vectors
            if self._chosen == _ENGLISH
            else lambda: current.handle.explaining.vectors
        )

    def _list(self) -> None:
        entries = {entry.name: entry for entry in registry.entries() if entry.is_vectors}
        if entries != self._entries:
            for name, entry in entries.items():
                if name not in self._entries and entry.source == self._awaited:
                    self._chosen, self._awaited = name, ""
            for name in self._entries:
                self.removeItem(self.findData(name))
            for name in entries:
                self.insertItem(self.count() - 1, name, name)
            self._entries = entries
        self.setCurrentIndex(max(0, self.findData(self._chosen)))
        self._chosen = self.currentData()

    def _activated(self) -> None:
        if self.currentData() != _IMPORT:
            self._chosen = self.currentData()
            self.changed.emit()
            return
        self.setCurrentIndex(self.findData(self._chosen))
        kinds = tr("GloVe and word2vec files (*.txt *.vec *.bin *.gz *.bz2 *.xz *.zip)")
        if path := open_path(self, tr("Import word vectors"), kinds):
            self._awaited = path.name
            title = tr("Importing {name}", name=path.name)
            self.work_wanted.emit(title, partial(curation.import_vectors, path, ""))


class _VectorView(View):
    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.source = VectorChoice()
        self.source.changed.connect(self.refresh)
        self.source.work_wanted.connect(self.work_wanted)
        self.source_controls = labelled(tr("Vec&tors"), self.source), self.source


class NeighboursView(_VectorView):
    title = tr_noop("Neighbours")
    about = tr_noop(
        "Words that are used alike get vectors that point alike. Each bar is the cosine of the "
        "angle between two vectors: choose one to see its sum."
    )
    sums_share = 48

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.word = field(tr("Word"), text="coffee", longest=60)
        self.word.textChanged.connect(self.changed)
        self.charts = [
            BarChart(name, _cosine, True) for name in (tr("Nearest"), tr("Next nearest"))
        ]
        self._sums: list[Derivation] = []
        for half, chart in enumerate(self.charts):
            chart.picked.connect(partial(self._explain, half))
        controls = row(labelled(tr("&Word"), self.word), self.word, *self.source_controls)
        self.hold(controls, row(*self.charts))

    def task(self, current: Loaded) -> Task:
        opened, word = self.source.opener(current), self.word.text().strip()

        def work() -> Iterator[tuple[str, Bars, list[Derivation]]]:
            vectors = opened()
            bars = vectors.nearest(word, _NEIGHBOURS)
            sums = [
                derivations.cosine(word, vectors[word], near, vectors[near]) for near, _ in bars
            ]
            yield word, bars, sums

        return work if word else list

    def show_answer(self, answer: tuple[str, Bars, list[Derivation]]) -> None:
        word, bars, self._sums = answer
        self.charts[0].show_bars(tr("Nearest to “{word}”", word=word), bars[: _NEIGHBOURS // 2], 1)
        self.charts[1].show_bars(tr("Next nearest"), bars[_NEIGHBOURS // 2 :], 1)
        if bars:
            self.charts[0].pick(0)

    def _explain(self, half: int, place: int) -> None:
        self.charts[1 - half].choose(None)
        self.show_sums(self._sums[half * (_NEIGHBOURS // 2) + place])


class AnalogyView(_VectorView):
    title = tr_noop("Analogies")
    about = tr_noop(
        "The arrow between two words stands for their relation. Start the same arrow at a third "
        "word, and see which words lie nearest to where it ends."
    )

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.examples = choices(_ANALOGIES)
        words = self.examples.currentData().split()
        self.words = [
            field(tr("Word {n}", n=n), text=w, longest=60) for n, w in enumerate(words, 1)
        ]
        self.plane = PlaneChart(tr("Analogy"))
        self.answers = BarChart(tr("Answers"), _cosine, pickable=True)
        self._sums: list[Derivation] = []
        self.answers.picked.connect(self._explain)
        self.examples.activated.connect(self._take_example)
        for edit in self.words:
            edit.textChanged.connect(self.changed)
            edit.textEdited.connect(lambda: self.examples.setCurrentIndex(-1))
        a, b, c = self.words
        as_ = Label(tr("as", "a is to b as c is to d"))
        question = row(a, Label(tr("is to")), b, as_, c, Label(tr("is to ?")))
        examples = labelled(tr("Examp&le"), self.examples), self.examples
        charts = row()
        charts.addWidget(self.plane, 7)
        charts.addWidget(self.answers, 3)
        picture = column()
        picture.addLayout(charts, 3)
        picture.addWidget(self.sums, 2)
        self.hold(column(row(*examples, None, *self.source_controls), question), picture)
        self.sums.hide()  # until a bar is chosen, the plane has its room

    def task(self, current: Loaded) -> Task:
        opened = self.source.opener(current)
        a, b, c = words = [edit.text().strip() for edit in self.words]

        def work() -> Iterator[tuple[list[str], Parallelogram, list[Derivation]]]:
            vectors = opened()
            found = parallelogram(vectors, a, b, c, _ANSWERS)
            name, end = f"{b} − {a} + {c}", vectors[b] - vectors[a] + vectors[c]
            sums = [derivations.cosine(name, end, word, vectors[word]) for word, _ in found.answers]
            yield [*words, name], found, sums

        return work if all(words) else list

    def show_answer(self, answer: tuple[list[str], Parallelogram, list[Derivation]]) -> None:
        corners, found, self._sums = answer
        styles = Style.STRONG, Style.STRONG, Style.STRONG, Style.RING
        marks = list(map(Marker, corners, found.corners.tolist(), styles))
        arrows = [Arrow(0, 1), Arrow(2, 3, dashed=True)]
        for place, point in enumerate(found.points[:_ANSWERS_DRAWN].tolist()):
            style = Style.FAINT if place else Style.ACCENT
            marks.append(Marker(found.answers[place][0], point, style))
        caption = tr("On a plane that is fitted to the three words and the first answer.")
        self.plane.show_marks(marks, arrows, caption)
        self.answers.show_bars(tr("Cosine with the arrow’s end"), found.answers, 1)
        if self.sums.isVisible():
            self.answers.pick_again(0)

    def _explain(self, place: int) -> None:
        self.show_sums(self._sums[place])
        self.sums.show()

    def _take_example(self) -> None:
        for edit, word in zip(self.words, self.examples.currentData().split(), strict=True):
            edit.setText(word)


class PlaneView(_VectorView):
    title = tr_noop("Words on a plane")
    about = tr_noop(
        "Vectors have many dimensions, and a plane shows two. Type any words, and join two with a "
        "colon for an arrow: pairs with the same relation have arrows that point alike."
    )

    def __init__(self, active: ActiveModel, text: Callable[[], Text]) -> None:
        super().__init__(active, text)
        self.examples = choices(_PLANES)
        hint = tr("Up to {most} words", most=_MOST_WORDS)
        self.words = field(tr("Words"), hint, self.examples.currentData(), longest=1000)
        self.plane = PlaneChart(tr("Words on a plane"))
        self.examples.activated.connect(lambda: self.words.setText(self.examples.currentData()))
        self.words.textChanged.connect(self.changed)
        self.words.textEdited.connect(lambda: self.examples.setCurrentIndex(-1))
        examples = labelled(tr("Examp&le"), self.examples), self.examples
        words = row(labelled(tr("&Words"), self.words), self.words)
        self.hold(column(row(*examples, None, *self.source_controls), words), row(self.plane))

    def task(self, current: Loaded) -> Task:
        opened, text = self.source.opener(current), self.words.text()

        def work() -> Iterator[tuple[Plane, list[str]]]:
            vectors = opened()
            chains, left_out = _chains(text, vectors)
            yield project(vectors, chains), left_out

        return work

    def show_answer(self, answer: tuple[Plane, list[str]]) -> None:
        plane, left_out = answer
        if plane.arrows:
            how = tr("Upwards is the arrows’ mean direction.")
        else:
            how = tr("The first two principal components.")
        notes = [how, tr("The plane shows {share:.0%} of the variance.", share=plane.kept)]
        if not math.isnan(plane.agreement):
            notes.append(
                tr("In full, the arrows’ mean cosine is {cosine:.2f}.", cosine=plane.agreement)
            )
        marks = list(map(Marker, plane.words, plane.points.tolist()))
        self.plane.show_marks(marks, [Arrow(*ends) for ends in plane.arrows], " ".join(notes))
        if left_out:
            self.problem.setText(
                tr(
                    "Left out, as unknown to these vectors or past the first {most}: {words}",
                    most=_MOST_WORDS,
                    words=", ".join(left_out)[:100],
                )
            )
            self.problem.show()


def _chains(text: str, vectors: Vectors) -> tuple[list[list[str]], list[str]]:
    """Parse the text into runs of words joined by colons, and the words that are left out."""
    chains: list[list[str]] = []
    left_out = []
    taken: set[str] = set()
    for run in re.findall(r"[^\s,;]+", re.sub(r"\s*:\s*", ":", text)):
        chains.append([])
        for word in filter(None, run.split(":")):
            if word in vectors and len(taken | {word}) <= _MOST_WORDS:
                taken.add(word)
                chains[-1].append(word)
            else:
                left_out.append(word)
                chains.append([])
    return chains, left_out
