"""Ranking on pairs and on scrambles of a text; rescoring, by halves; and surprisal's speed."""

import argparse
import time
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from foreword.engine.handle import ModelHandle
from foreword.engine.library import registry
from foreword.engine.ranking.lists import SentenceList
from foreword.engine.ranking.nbest import RescoreOptions, Rescoring
from foreword.engine.ranking.nbest_files import read_nbest
from foreword.engine.ranking.rank import LONG_SLICE, MEASURES, TIE, RankOptions, Scores, measure_for
from foreword.engine.ranking.surprisal import passages, surprisal_sheet
from foreword.engine.scoring import Scoring

from .measuring import read_lines, show
from .scrambles import PAIRS, Pair, halves, read_pairs, scrambles


def count_right(scoring: Scoring, pairs: Sequence[Pair]) -> None:
    """Show how often the good sentence wins in each condition: by default, and by each measure."""
    conditions = [pair.condition for pair in pairs]
    texts = [text for pair in pairs for text in (pair.good, pair.bad)]
    values = {by: scoring.score(texts, RankOptions(by=by)).values for by in MEASURES}
    right = {by: each[::2] > each[1::2] + TIE for by, each in values.items()}
    usual = [right[measure_for([pair.good, pair.bad])][at] for at, pair in enumerate(pairs)]
    for condition in dict.fromkeys(conditions):
        own = np.array(conditions) == condition
        counts = {
            by: int(np.sum(won, where=own)) for by, won in {"default": usual, **right}.items()
        }
        show(condition, pairs=int(own.sum()), **counts)


def rescoring(scoring: Scoring, path: Path) -> None:
    utterances = read_nbest(path)
    middle = len(utterances) // 2
    for name, half in ("first half", utterances[:middle]), ("second half", utterances[middle:]):
        *_, found = scoring.rescore(half, RescoreOptions(), LONG_SLICE)
        assert isinstance(found, Rescoring)
        rates = found.error_rates(found.usual)
        alone = found.error_rates(replace(found.usual, discount=0, vote=0))
        show(name, recogniser=rates["first_wer"], wer=rates["wer"], model_alone=alone["wer"])


def speed(scoring: Scoring, lines: list[str]) -> None:
    """Beside `score` on the whole list at once, which has no progress and makes no table."""
    scoring.score(["The weights are loaded first."], RankOptions())
    began = time.perf_counter()
    scoring.score(lines, RankOptions())
    middle = time.perf_counter()
    *_, scores = scoring.score_in_slices(lines, RankOptions(stop=False), LONG_SLICE)
    assert isinstance(scores, Scores)
    surprisal_sheet(["sentence"], passages(SentenceList.of(lines)), {"": scores})
    show(
        "sentences a second",
        score=len(lines) / (middle - began),
        surprisal=len(lines) / (time.perf_counter() - middle),
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("-m", "--model", default=registry.DEFAULT)
    parser.add_argument("--pairs", choices=["tuning", "test"])
    parser.add_argument("--table", type=Path, metavar="TSV", help="other pairs, such as BLiMP's")
    parser.add_argument("--scrambles", type=Path, metavar="FILE")
    parser.add_argument("--held-out", action="store_true", help="without the lines for tuning")
    parser.add_argument("--nbest", type=Path, metavar="FILE")
    parser.add_argument("--speed", type=Path, metavar="FILE")
    parser.add_argument("--lines", type=int, default=10_000)
    options = parser.parse_args()

    scoring = ModelHandle.open(registry.find(options.model), "auto").scoring
    tables = sorted(PAIRS.glob(f"*-{options.pairs}.tsv")) if options.pairs else []
    for path in filter(None, [*tables, options.table]):
        count_right(scoring, [replace(pair, condition=path.stem) for pair in read_pairs(path)])
    if options.scrambles:
        lines = read_lines(options.scrambles)
        count_right(scoring, list(scrambles(halves(lines)[1] if options.held_out else lines)))
    if options.nbest:
        rescoring(scoring, options.nbest)
    if options.speed:
        speed(scoring, read_lines(options.speed, options.lines))


if __name__ == "__main__":
    main()
