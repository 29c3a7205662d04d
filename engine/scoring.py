"""What the window and the commands ask of a model to compare sentences. See handle.py."""

from collections.abc import Iterator, Sequence

from .base.progress import Progress
from .meaning.alternatives import Alternative, alternatives
from .models.language_model import LanguageModel, Opening
from .ranking import language, rank, variants
from .ranking.nbest import RescoreOptions, Rescoring, rescore
from .ranking.rank import RankOptions, Scores
from .ranking.suites import Judgement, Suite, judge
from .ranking.surprisal import Stimulus
from .ranking.utterance import Utterance


class Scoring:
    """Scores and ranks sentences exactly, by the bare model."""

    def __init__(self, model: LanguageModel) -> None:
        self._model = model

    def score(self, sentences: Sequence[str], terms: RankOptions) -> Scores:
        return rank.score(self._model, sentences, terms)

    def score_in_slices(
        self, sentences: Sequence[str], terms: RankOptions, seconds: float = rank.BRIEF_SLICE
    ) -> Iterator[Progress | Scores]:
        return rank.score_in_slices(self._model, sentences, terms, seconds)

    def score_passages(
        self, passages: Sequence[Stimulus], terms: RankOptions, seconds: float = rank.BRIEF_SLICE
    ) -> Iterator[Progress | Scores]:
        texts = [passage.text(self._model.tokenized) for passage in passages]
        return self.score_in_slices(texts, terms, seconds)

    def judge(self, suite: Suite, opening: Opening) -> Iterator[Progress | Judgement]:
        return judge(suite, self._model, opening)

    def is_rather_english(self, texts: Sequence[str]) -> bool:
        return language.is_rather_english(texts, self._model)

    def expand(self, line: str, terms: RankOptions) -> list[str]:
        return variants.expand(line, self._model, terms)

    def rescore(
        self,
        utterances: Sequence[Utterance],
        options: RescoreOptions,
        seconds: float = rank.BRIEF_SLICE,
    ) -> Iterator[Progress | Rescoring]:
        return rescore(utterances, self._model, options, seconds)

    def alternatives(self, sentence: str, start: int, end: int) -> list[Alternative]:
        return alternatives(self._model, sentence, start, end)
