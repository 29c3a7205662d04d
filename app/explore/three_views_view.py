"""One word as features, as relations and as contexts."""

from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ...engine.base.translation import tr, tr_noop
from ...engine.meaning import synsets
from ...engine.meaning.contexts import Contexts, contexts
from ...engine.meaning.features import Feature, features
from ...engine.meaning.synsets import Surroundings
from ...engine.meaning.wordnet import BROADER, SYNONYM
from ..core.active_model import Loaded
from ..core.worker import Task
from ..pages.page import Page
from ..widgets.charts.cards import FeatureCard, ListCard
from ..widgets.controls import row
from .sense_choice import SenseChoice
from .sense_views import LINKS
from .view import View

Answer = tuple[Surroundings, list[Feature], Contexts]
_LISTED = 6  # words under a heading, as many as fit on two lines


class ThreeViewsView(View):
    title = tr_noop("Three views of a word")
    about = tr_noop(
        "Three answers to “what does a word mean?” Choose another sense: the features and "
        "relations change, but the contexts mix all the senses, since a text does not mark them."
    )

    def __init__(self, page: Page, text: Callable[[], Path]) -> None:
        super().__init__(page, text)
        self.choice = SenseChoice(self, "king")
        self.features = FeatureCard(tr("Features"), tr("What is true of it"))
        self.relations = ListCard(tr("Relations"), tr("Its place among other words"))
        self.contexts = ListCard(tr("Contexts"), tr("The company it keeps"))
        self.choice.typed.connect(self.changed)
        self.choice.chosen.connect(self.refresh)
        self.hold(self.choice.row, row(self.features, self.relations, self.contexts))

    def task(self, current: Loaded) -> Task:
        word, number = self.choice.word.text().strip(), self.choice.number

        def work() -> Iterator[Answer]:
            found = synsets.surroundings(word, number)
            yield found, features(found.sense), contexts(word, _LISTED)

        return work if word else list

    def show_answer(self, answer: Answer) -> None:
        found, held, company = answer
        sense = found.sense
        self.choice.show_senses(found.senses, sense)
        self.features.show_features([(each.name, each.holds) for each in held])

        related = {SYNONYM: _listed(word for word in sense.synset.words if word != sense.lemma)}
        related |= {link: _listed(e.words[0] for e in ends) for link, ends in found.links.items()}
        related[BROADER] = " → ".join(each.words[0] for each in found.lineage[:_LISTED])
        self.relations.show_lists({tr(LINKS[link]): words for link, words in related.items()})

        lists = {
            tr("Just before it"): _listed(company.before),
            tr("Just after it"): _listed(company.after),
            tr("In similar company"): _listed(company.nearest),
        }
        self.contexts.show_lists(lists, company.vector.tolist())


def _listed(words: Iterable[str]) -> str:
    return ", ".join(list(dict.fromkeys(words))[:_LISTED])
