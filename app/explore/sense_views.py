"""WordNet, as a graph to walk."""

from collections.abc import Callable
from pathlib import Path

from ...engine.base.translation import tr, tr_noop
from ...engine.meaning import synsets
from ...engine.meaning.synsets import Surroundings, Synset
from ...engine.meaning.wordnet import BROADER, DERIVED, NARROWER, SIMILAR
from ..base.formatting import RELATIONS
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.graph import Centre, GraphChart, Group, Node
from ..widgets.controls import button, row
from .sense_choice import PARTS, SenseChoice
from .view import View

LINKS = RELATIONS | {SIMILAR: tr_noop("Similar"), DERIVED: tr_noop("Of the same root")}


class WordNetView(View):
    title = tr_noop("WordNet graph")
    about = tr_noop(
        "In WordNet, words with one sense form a set, and relations join the sets. A word has "
        "several senses, each in its own place. Choose any set to walk to it."
    )

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.choice = SenseChoice(self, "dog")
        self.graph = GraphChart(tr("WordNet graph"))
        self.back = button(tr("Back", "to the sense before"), self._go_back)
        self._trail: list[tuple[str, int]] = []
        self.choice.typed.connect(self.changed)
        self.choice.chosen.connect(self.refresh)
        self.graph.walked.connect(self._walk)
        self.choice.row.addWidget(self.back)
        self.hold(self.choice.row, row(self.graph))

    def task(self, current: Loaded) -> Task:
        word, number = self.choice.word.text().strip(), self.choice.number
        return (lambda: [synsets.surroundings(word, number)]) if word else list

    def show_answer(self, answer: Surroundings) -> None:
        synset = answer.sense.synset
        self.choice.show_senses(answer.senses, answer.sense)
        if self._trail[-1:] != [here := (answer.sense.lemma, synset.number)]:
            self._trail.append(here)
        self.back.setEnabled(len(self._trail) > 1)

        def group(link: str, ends: list[Synset]) -> Group:
            return Group(tr(LINKS[link]), [_node(end, synset) for end in ends])

        links = dict(answer.links)
        below = group(NARROWER, links.pop(NARROWER, []))
        links[BROADER] = [end for end in links.get(BROADER, []) if end not in answer.lineage[:1]]
        self.graph.show_graph(
            Centre(", ".join(synset.words), f"({tr(PARTS[synset.part])}) {synset.definition}"),
            group(BROADER, answer.lineage),
            below,
            [group(link, ends) for link, ends in links.items() if ends],
        )

    def _walk(self, end: Synset) -> None:
        self.choice.go_to(end.words[0], end.number)

    def _go_back(self) -> None:
        self._trail.pop()
        self.back.setEnabled(len(self._trail) > 1)
        self.choice.go_to(*self._trail[-1])


def _node(end: Synset, start: Synset) -> Node:
    """Another part of speech is named."""
    part = tr(PARTS[end.part])
    label = end.words[0] if end.part == start.part else f"{end.words[0]} ({part})"
    return Node(end, label, f"{', '.join(end.words)} ({part}): {end.definition}")
