"""Fitting a model to the messages in a profile. What is learned stays in that profile."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from ..base.progress import Report, quietly
from ..models.language_model import HeldOut, LanguageModel
from ..personal import adapters
from ..personal.profile import Message, Profile
from .loading import open_model
from .registry import find

FEWEST_WORDS = 500  # with fewer, too little can be held out to judge the result
MOST_WORDS = 22_000  # the latest; two cores take about seven minutes over them


@dataclass(frozen=True)
class AdaptationStatus:
    """The state of a model's adaptation to a profile."""

    words: int  # in the kept messages, up to MOST_WORDS
    new_words: int  # of those, the ones that the adapter has not seen
    is_adapted: bool


def adaptation_status(
    model: LanguageModel, folder: Path, messages: Sequence[Message]
) -> AdaptationStatus | None:
    """Tell how far a model is adapted to the messages. Return None if it cannot be adapted."""
    if not model.adaptable:
        return None
    adapter, latest = adapters.find(folder, model.adaptable.identity), _latest(messages)
    new = [message for message in latest if not adapter or message.id > adapter.last_message]
    return AdaptationStatus(_words(latest), _words(new), adapter is not None)


def adapt(model: LanguageModel, profile: Profile, report: Report = quietly) -> HeldOut | None:
    """Train an adapter on the profile's messages, and keep it if the result `is_better`.

    The adapter is kept only if the result `is_better`.
    """
    messages = _latest(profile.messages())
    if not model.adaptable or _words(messages) < FEWEST_WORDS:
        return None
    texts = [message.text for message in messages]
    with adapters.making(profile.folder) as scratch:
        result = model.adaptable.train(texts, scratch, report)
        if not result.is_better:
            return result
        adapters.publish(scratch, model.adaptable.identity, messages[-1].id, texts)
    # A later erasure deletes the adapter. One that happened during training is caught here.
    is_whole = profile.messages(messages[0].id - 1)[: len(messages)] == messages
    if not is_whole:
        adapters.drop_those_of(profile.folder, model.adaptable.identity)
    profile.touch()
    return result if is_whole else None


def adapt_by_name(name: str, device: str, folder: Path, report: Report = quietly) -> HeldOut | None:
    """Open a model and a profile, and `adapt`. A process of its own can be given this call."""
    with closing(Profile(folder)) as profile:
        return adapt(open_model(find(name), device), profile, report)


def _latest(messages: Sequence[Message]) -> list[Message]:
    first, words = len(messages), 0
    while first and words < MOST_WORDS:
        first -= 1
        words += _words([messages[first]])
    return list(messages[first:])


def _words(messages: Sequence[Message]) -> int:
    return sum(len(message.text.split()) for message in messages)
