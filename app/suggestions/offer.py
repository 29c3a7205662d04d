"""The engine's offer at one place in the text, and the tasks that compute it."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace

from ...engine.handle import Typing
from ...engine.personal.calibration import Outcome
from ...engine.prediction.effort import KEYS, SCANNING
from ...engine.prediction.offers import Occasion, Offering, unwanted_words
from ...engine.prediction.passed_over import Passed
from ...engine.prediction.suggester import Preferences
from ..core.layouts import common_letters
from ..core.settings import Settings
from ..keyboard.likely_keys import likeliest_keys
from .candidate import Candidate, CandidateKind, only_appends, steps


@dataclass(frozen=True)
class Offer:
    """The engine's candidates for one text, and its guesses at the next key."""

    before: str | None = None  # the text that it answers
    candidates: Sequence[Candidate] = ()
    letters: Mapping[str, float] = field(default_factory=dict)
    keys: Sequence[str] = ()  # for a scan: the likeliest, should none of the words be the one
    offering: Offering = field(default_factory=Offering)  # the words, as the engine gave them

    @property
    def is_final(self) -> bool:
        """False while longer offers may yet take some of the words' places."""
        return self.offering.is_final

    @property
    def words(self) -> list[Candidate]:
        """The numbered offers, each of one word or several."""
        return [each for each in self.candidates if each.kind is CandidateKind.WORD]


@dataclass(frozen=True)
class OfferRequest:
    before: str
    settings: Settings
    passed: tuple[Passed, ...] = ()
    just_picked: bool = False
    can_erase: bool = True
    after: str = ""  # the text after the caret
    heard: str = ""  # what the other person said, which the text answers
    by_pointer: bool = False
    tapped: Preferences | None = None  # the settings' own, with the on-screen layout and taps

    @property
    def is_scanned(self) -> bool:
        return self.settings.way_in in ("scan", "step")

    @property
    def is_in_mid_sentence(self) -> bool:
        """True if the sentence goes on after the caret, so that a model's way on would not fit."""
        return self.after.lstrip(" ,;:")[:1].islower()

    @property
    def occasion(self) -> Occasion:
        settings = self.settings
        return Occasion(
            self.before,
            settings.suggestions,
            self.tapped or settings.preferences,
            self.passed,
            by_pointer=self.by_pointer and not self.is_scanned,
            effort=SCANNING if self.is_scanned else KEYS,
            longer=settings.phrases and not self.is_in_mid_sentence,
            heard=self.heard,
        )

    def allows(self, candidate: Candidate) -> bool:
        return self.can_erase or only_appends(candidate, self.before)


def offer_words(typing: Typing, request: OfferRequest) -> Iterator[Offer]:
    """Yield the words, and such longer offers as were worked out ahead."""
    yield _offer(typing, request, typing.offers.at_once(request.occasion))


def offer_in_full(typing: Typing, request: OfferRequest) -> Iterator[Offer | None]:
    """Yield the best offers, and before that None at the end of each slice."""
    for offering in typing.offers.search(request.occasion):
        yield _offer(typing, request, offering) if offering and offering.is_final else None


def think_ahead(typing: Typing, request: OfferRequest, shown: Offer) -> Iterator[Offer | None]:
    """Yield the offer with its longer ones if it lacks them, and then prepare for the next key."""
    occasion = request.occasion
    for offering in () if shown.is_final else typing.offers.search(occasion):
        if offering:
            words = in_place(shown.words, _words(request, offering))
            others = [each for each in shown.candidates if each.kind is not CandidateKind.WORD]
            shown = replace(shown, candidates=words + others, offering=offering)
        yield shown if offering else None
    yield from typing.offers.anticipate(occasion, shown.offering)


def learn_from(typing: Typing, outcomes: Sequence[Outcome]) -> Iterator[None]:
    """Correct later offers by how these turned out."""
    typing.offers.observe(outcomes)
    yield


def in_place(shown: Sequence[Candidate], fresh: Sequence[Candidate]) -> list[Candidate]:
    """Order fresh offers so that few of those on show move. The first may grow where it is.

    >>> def offers(*texts):
    ...     return [Candidate(CandidateKind.WORD, text, 0) for text in texts]
    >>> shown = offers("let", "look", "like", "love")
    >>> fresh = offers("let me", "like", "let", "look")
    >>> [each.text for each in in_place(shown, fresh)]
    ['let me', 'look', 'like', 'let']
    """
    waiting, placed = list(fresh), dict[int, Candidate]()

    def keep(places: int, among: int, key: Callable[[Candidate], str]) -> None:
        for place, old in enumerate(shown[:places]):
            alike = [each for each in waiting[:among] if key(each) == key(old)]
            if alike and place not in placed:
                placed[place] = alike[0]
                waiting.remove(alike[0])

    keep(1, 1, _first_word)
    keep(len(fresh), len(fresh), lambda each: each.text)
    keep(len(fresh), len(fresh), _first_word)
    return [placed.get(place) or waiting.pop(0) for place in range(len(fresh))]


def _first_word(candidate: Candidate) -> str:
    return steps(candidate)[0].text


def _offer(typing: Typing, request: OfferRequest, offering: Offering) -> Offer:
    occasion, settings = request.occasion, request.settings
    asked = occasion.text, occasion.pool, occasion.preferences
    wants_endings = settings.endings and request.just_picked
    forms = typing.endings(occasion.text, settings.polite) if wants_endings else {}
    endings = [
        Candidate(CandidateKind.ENDING, form.word, form.replaces, note=name)
        for name, form in forms.items()
    ]
    keys: Sequence[str] = ()
    if settings.scans_likely_first:
        chances = typing.next_keys(*asked, unwanted_words(occasion, offering), request.just_picked)
        keys = likeliest_keys(chances, common_letters(settings.language))
    candidates = [*_words(request, offering), *filter(request.allows, endings)]
    return Offer(request.before, candidates, typing.next_letters(*asked), keys, offering)


def _words(request: OfferRequest, offering: Offering) -> list[Candidate]:
    found = (
        Candidate(CandidateKind.WORD, each.word, each.replaces, each.probability)
        for each in offering.suggestions
    )
    return list(filter(request.allows, found))
