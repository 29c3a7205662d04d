"""Formatting of numbers, table rows and flags, for the window and the commands alike."""

import math
from dataclasses import asdict
from typing import TYPE_CHECKING

from ...engine.base.progress import file_size
from ...engine.base.translation import number, tr, tr_n, tr_noop
from ...engine.library.registry import ModelEntry

if TYPE_CHECKING:
    from ...engine.evaluation import Result
    from ...engine.ranking.nbest import RescoreOptions, Weighing

RELATIONS = {
    "synonym": tr_noop("Same meaning"),
    "antonym": tr_noop("Opposite"),
    "broader": tr_noop("Broader"),
    "narrower": tr_noop("Narrower"),
    "part of": tr_noop("Part of"),
    "has parts": tr_noop("Has parts"),
    "entails": tr_noop("Entails"),
    "attribute": tr_noop("Attribute"),
    "used alike": tr_noop("Used alike"),
}
LIBRARY_COLUMNS = (tr_noop("Model"), tr_noop("Kind"), tr_noop("Size"), tr_noop("Source"))
EVALUATION_COLUMNS = (
    tr_noop("Model"),
    tr_noop("Perplexity"),
    tr_noop("Tokens"),
    tr_noop("Unknown"),
    tr_noop("Next word right"),
    tr_noop("Keys saved"),
    tr_noop("Perplexity counts"),
)


def percent(share: float) -> str:
    """Format a share as a whole percentage, never rounding it to 0% or 100%."""
    if 0 < share < 0.005:
        return "<" + number(0.01, ".0%")
    return ">" + number(0.99, ".0%") if 0.995 <= share < 1 else number(share, ".0%")


def fine_percent(share: float) -> str:
    if share < 1e-4:
        return "<" + number(1e-4, ".2%")
    if share < 0.01:
        return number(share, ".2%")
    return number(share, ".1%" if share < 0.1 else ".0%")


def time_left(seconds: float) -> str:
    if seconds < 55:
        rounded = max(1, round(seconds / 5)) * 5
        return tr_n("about {n} second left", "about {n} seconds left", rounded)
    return tr_n("about {n:,} minute left", "about {n:,} minutes left", round(seconds / 60))


def chance(log_prob: float) -> str:
    """Format a log-probability as a percentage or, when it is small, as odds."""
    if log_prob == -math.inf:
        return tr("impossible for this model")
    if log_prob > math.log(0.01):
        return percent(min(1, math.exp(log_prob)))
    return tr("1 in {odds}", odds=large(-log_prob))


def power_of_ten(power: int) -> str:
    return "10" + str(power).translate(str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹"))


def large(log_number: float) -> str:
    """Format e to this power with two significant figures or, past 10⁹, as a power of ten."""
    if log_number > math.log(1e9):
        return power_of_ten(round(log_number / math.log(10)))
    rounded = float(f"{math.exp(log_number):.2g}")
    return number(rounded, ",.10g")


def library_row(entry: ModelEntry) -> list[str]:
    size = file_size(entry.size)
    if entry.needs_download:
        size = tr("{size} to download", size=size)
    return [entry.title, entry.description, size, entry.source]


def evaluation_row(result: "Result") -> list[str]:
    perplexity = "–" if result.perplexity is None else number(result.perplexity, ",.2f")
    shares = (
        "–" if share is None else number(share, ".1%")
        for share in (result.accuracy, result.savings)
    )
    counts = number(result.tokens, ","), number(result.unknown, ",")
    return [result.model, perplexity.replace("inf", "∞"), *counts, *shares, result.counts]


def rescoring_flags(how: "RescoreOptions", weighing: "Weighing") -> dict[str, str | bool]:
    """Return the flags with which `foreword rank --nbest` repeats a rescoring."""
    flags: dict[str, str | bool] = {name: f"{n:.15g}" for name, n in asdict(weighing).items()}
    flags["restore"] = how.restore
    if how.stop is not None:
        flags["stop"] = how.stop
    return flags | ({"keep-punctuation": True} if how.keep_punctuation else {})
