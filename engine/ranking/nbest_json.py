"""N-best lists in JSON, as Whisper and the tools around it write them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import Any

from ..base.errors import ForewordError
from ..base.translation import tr
from .lists import json_rows
from .utterance import Utterance, is_score

_LISTS = ("hypotheses", "hyps", "nbest", "n_best", "alternatives", "candidates", "texts", "input")
_SEGMENTS = ("segments", "transcription", "results", "utterances", "chunks")
_TEXTS = ("text", "transcript", "hypothesis", "sentence", "display")
REFERENCES = ("reference", "ref", "ground_truth", "output")
_TOTALS = ("scores", "score", "sum_logprobs", "sum_logprob", "logprobs", "logprob", "log_prob")
_AVERAGES = ("avg_logprobs", "avg_logprob", "sequences_scores")  # for each token
SCORES = (*_TOTALS, *_AVERAGES, "confidence")

Fields = dict[str, Any]


def from_json(text: str, source: str) -> Iterator[Utterance]:
    for line, row in json_rows(text, source):
        try:
            yield from _utterances(row)
        except ValueError as error:
            raise ForewordError(
                tr("{source}, line {line}: {cause}.", source=source, line=line, cause=error)
            ) from error


def _utterances(row: Any) -> Iterator[Utterance]:
    """Read a JSON row: a list of hypotheses, an object that holds one, or an object of many."""
    if isinstance(row, list):
        row = {"hypotheses": row}
    fields = _lowered(row)
    segments = _first(fields, _SEGMENTS)
    if _first(fields, _LISTS) is not None:
        yield _utterance(row, _first(fields, _LISTS))
    elif isinstance(segments, list):
        for segment in segments:
            yield _utterance(segment, _first(_lowered(segment), _LISTS) or [segment])
    elif fields and all(isinstance(held, list | dict) for held in fields.values()):
        for name, held in row.items():
            named = {"id": name} | (held if isinstance(held, dict) else {"hypotheses": held})
            yield _utterance(named, _first(_lowered(named), _LISTS))
    else:
        raise _not_a_list()


def _utterance(row: Fields, listed: Any) -> Utterance:
    if not listed or not isinstance(listed, list):
        raise _not_a_list()
    items = [{"text": item} if isinstance(item, str) else _lowered(item) for item in listed]
    texts = [_first(item, _TEXTS) for item in items]
    if not all(isinstance(text, str) for text in texts):
        raise ValueError(tr("each hypothesis must be a string, or an object with a “text”"))
    fields = _lowered(row)
    if not isinstance(fields.get("reference"), str | None):
        raise ValueError(tr("“reference” must be a string"))
    reference = _first({k: v for k, v in fields.items() if isinstance(v, str)}, REFERENCES)
    return Utterance.of(row, texts, _scores(fields, items, texts), reference)


def _scores(fields: Fields, items: Sequence[Fields], texts: Sequence[str]) -> list[float] | None:
    """Find ln P of each whole hypothesis, in a list beside them or in a field of each."""
    for name in SCORES:
        values = [item.get(name) for item in items]
        if isinstance(fields.get(name), list) or (
            name == "scores" and fields.get(name) is not None
        ):
            values = fields[name]
        elif not all(name in item for item in items) or values.count(None) == len(items):
            continue  # some recognisers score their best hypothesis alone
        if not isinstance(values, list) or len(values) != len(items):
            raise ValueError(
                tr(
                    "“{name}” must be a list of {count} numbers, one for each hypothesis",
                    name=name,
                    count=len(items),
                )
            )
        values = list(map(_unquoted, values))
        if not all(map(is_score, values)):
            raise ValueError(tr("“{name}” must hold only finite numbers", name=name))
        return log_probs(name, values, list(map(_steps, items, texts)))
    return None


def _unquoted(value: Any) -> Any:
    """Read a number that was written as a string. Any other value is left as it is."""
    with suppress(ValueError):
        return float(value) if isinstance(value, str) else value
    return value


def log_probs(name: str, scores: list[Any], steps: Sequence[int]) -> list[float]:
    """Turn the scores that go by this name into ln P of each whole hypothesis."""
    if name in _AVERAGES:
        return [mean * count for mean, count in zip(scores, steps, strict=True)]
    if name == "confidence" and all(0 <= value <= 1 for value in scores):
        return [math.log(max(value, 1e-30)) for value in scores]
    return scores


def _steps(item: Fields, text: str) -> int:
    """Count the steps that Whisper averages over: the tokens, or else the words, and the end."""
    tokens = item.get("tokens")
    return len(tokens if isinstance(tokens, list) else text.split()) + 1


def _lowered(row: Any) -> Fields:
    return {key.lower(): value for key, value in row.items()} if isinstance(row, dict) else {}


def _first(fields: Fields, names: Sequence[str]) -> Any:
    return next((fields[name] for name in names if name in fields), None)


def _not_a_list() -> ValueError:
    return ValueError(tr("“hypotheses” must be a list of one or more strings"))
