"""SyntaxGym's test suites: items in several conditions, judged by formulas over their regions."""

import json
import math
from bisect import bisect_right
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import PurePath
from typing import Any

import numpy as np

from ..base.arrays import Floats, Ints
from ..base.errors import ForewordError
from ..base.progress import Progress
from ..base.translation import tr
from ..models.language_model import LanguageModel, Opening
from ..models.token_trace import token_trace
from .alike import Alike, alike
from .formulas import Formula, Region
from .grouping import joined
from .lists import SentenceList
from .pairs import ALL, Accuracy
from .sheet import Sheet, column_of, distinct
from .surprisal import ends_in

GROUP = ("item", "condition")  # the columns of `Suite.regions` that make a sentence
_METRICS: dict[str, Callable[[list[float]], Any]] = {
    "sum": np.sum,
    "mean": np.mean,
    "median": np.median,
    "range": np.ptp,
    "max": np.max,
    "min": np.min,
}
_TIE = 1e-4  # bits: float32 sums are good to about this


@dataclass(frozen=True)
class Item:
    number: str
    conditions: dict[str, dict[int, str]]  # the text of each region, by its number, in order


@dataclass(frozen=True)
class Suite:
    name: str
    metric: str  # how a region's tokens make one number
    region_names: dict[str, str]  # by number
    formulas: list[Formula]
    items: list[Item]

    def regions(self) -> SentenceList:
        """List the regions that hold any text, one on each row."""
        rows = [
            (item.number, condition, number, self.region_names.get(str(number)), text)
            for item in self.items
            for condition, regions in item.conditions.items()
            for number, text in regions.items()
            if text
        ]
        sheet = Sheet([*GROUP, "region", "region_name", "content"], rows, range(1, len(rows) + 1))
        return SentenceList(sheet, [row[-1] for row in rows])


@dataclass(frozen=True)
class Judgement:
    """One model's outcomes on one suite."""

    suite: Suite
    outcomes: Ints  # (formulas, items): 1 where it holds, 0 where only a tie fails it, or −1
    alike: Alike


def is_suite(text: str) -> bool:
    return text.lstrip()[:1] == "{" and all(f'"{key}"' in text for key in ("items", "regions"))


def parse_suite(text: str, source: str) -> Suite:
    try:
        suite = _suite(json.loads(text), PurePath(source).stem)
    except (KeyError, ValueError, TypeError, AttributeError, RecursionError) as error:
        cause = tr("{field} is missing", field=error) if isinstance(error, KeyError) else error
        if not isinstance(error, KeyError | ValueError):
            cause = tr("a field holds the wrong kind of value")
        raise ForewordError(
            tr("{source} is not a SyntaxGym suite: {cause}.", source=source, cause=cause)
        ) from error
    return suite


def _suite(stored: dict[str, Any], name: str) -> Suite:
    meta = stored.get("meta") or {}
    metric = meta.get("metric") or "sum"
    if metric == "all" or isinstance(metric, list):  # SyntaxGym then judges by the sum
        metric = "sum"
    if metric not in _METRICS:
        raise ValueError(tr("its metric is not one of {names}", names=", ".join(_METRICS)))
    items = [_item(item) for item in stored["items"]]
    if not items:
        raise ValueError(tr("it has no items"))
    written = [each if isinstance(each, str) else each["formula"] for each in stored["predictions"]]
    formulas = []
    for number, text in enumerate(written or meta.get("string_predictions", ()), 1):
        try:
            formulas.append(Formula.parse(text))
            for region in set(formulas[-1].regions):
                _require_in_each(region, items)
        except ValueError as error:
            cause = tr("in prediction {number}, {cause}", number=number, cause=error)
            raise ValueError(cause) from error
    names = {str(number): str(title) for number, title in stored.get("region_meta", {}).items()}
    return Suite(str(meta.get("name") or name), metric, names, formulas, items)


def _item(stored: dict[str, Any]) -> Item:
    conditions = {}
    for condition in stored["conditions"]:
        regions = {
            _region_number(region): " ".join((region["content"] or "").split())
            for region in condition["regions"]
        }
        conditions[str(condition["condition_name"])] = dict(sorted(regions.items()))
    return Item(str(stored["item_number"]), conditions)


def _region_number(region: dict[str, Any]) -> int:
    written = str(region["region_number"]).strip().removesuffix(".0")  # as pandas may write it
    if not written.isdecimal():
        raise TypeError(written)
    return int(written)


def _require_in_each(region: Region, items: Sequence[Item]) -> None:
    for item in items:
        regions = item.conditions.get(region.condition)
        if regions is None or region.number not in (None, *regions):
            written = f"({'*' if region.number is None else region.number};%{region.condition}%)"
            raise ValueError(
                tr("item {number} has no {region}", number=item.number, region=written)
            )


def judge(suite: Suite, model: LanguageModel, opening: Opening) -> Iterator[Progress | Judgement]:
    """Judge each item by each formula. As in SyntaxGym, a region's bits are those of its tokens."""
    if not suite.formulas:
        raise ForewordError(tr("The suite {name} makes no predictions.", name=suite.name))
    sentences = [
        (at, condition, regions)
        for at, item in enumerate(suite.items)
        for condition, regions in item.conditions.items()
    ]
    texts = [joined(regions.values(), model.tokenized) for *_, regions in sentences]
    traced = yield from token_trace(model, texts, opening)
    bits: list[dict[Region, list[float]]] = [{} for _ in suite.items]
    for (at, condition, regions), text, tokens in zip(sentences, texts, traced, strict=True):
        numbers, ends = list(regions), ends_in(text, list(regions.values()))
        for token in tokens[:-1]:
            for number in numbers[bisect_right(ends, token.start)], None:
                own = bits[at].setdefault(Region(number, condition), [])
                own.append(-token.log_prob / math.log(2))

    @cache
    def of_each_item(region: Region) -> Floats:
        metric, empty = _METRICS[suite.metric], 0 if suite.metric == "sum" else math.nan
        return np.array([metric(each[region]) if region in each else empty for each in bits], float)

    outcomes = np.full((len(suite.formulas), len(suite.items)), -1)
    for row, formula in zip(outcomes, suite.formulas, strict=True):
        row += formula.holds(of_each_item, -_TIE)
        row += formula.holds(of_each_item, _TIE)
    yield Judgement(suite, outcomes, alike(model, texts))


def suite_accuracies(by_model: Mapping[str, Sequence[Judgement]]) -> Iterator[Accuracy]:
    """Count the items of each suite in which all its predictions hold, and then each prediction.

    Several suites are first counted together.
    """
    suites = [judgement.suite for judgement in next(iter(by_model.values()))]
    for model, judged in by_model.items() if len(suites) > 1 else ():
        yield Accuracy.of(model, ALL, np.concatenate([j.outcomes.min(axis=0) for j in judged]))
    for at, suite in enumerate(suites):
        for model, judged in by_model.items():
            yield Accuracy.of(model, suite.name, judged[at].outcomes.min(axis=0))
        for row in range(len(suite.formulas)) if len(suite.formulas) > 1 else ():
            for model, judged in by_model.items():
                yield Accuracy.of(model, f"{suite.name} #{row + 1}", judged[at].outcomes[row])


def item_sheet(by_model: Mapping[str, Sequence[Judgement]]) -> Sheet:
    """Make a row for each item and prediction, with whether it holds under each model."""
    rows = [
        (suite.name, item.number, row + 1, *(int(j.outcomes[row, at] > 0) for j in judged))
        for judged in zip(*by_model.values(), strict=True)
        for suite in [judged[0].suite]
        for at, item in enumerate(suite.items)
        for row in range(len(suite.formulas))
    ]
    rights = (column_of("right", model) for model in by_model)
    return Sheet(distinct(["suite", "item", "prediction", *rights]), rows)
