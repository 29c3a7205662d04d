"""Writing an n-gram model as an ARPA file that KenLM reads."""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from ..base.arrays import Floats
from ..base.errors import ForewordError
from ..base.progress import Progress, Report, quietly
from ..base.storage import replacing
from ..base.translation import tr
from ..text.files import opener
from .arpa import TOKENIZER_NOTE
from .model import NgramModel

_ZERO = -99  # how ARPA writes log₁₀ 0
_BATCH = 50_000


def write_arpa(model: NgramModel, path: Path, report: Report = quietly) -> None:
    """Compressed, if the name ends in .gz, .bz2 or .xz."""
    if not model.normalised:
        raise ForewordError(
            tr(
                "Stupid backoff gives scores, and an ARPA file holds only probabilities. Train "
                "the model with another smoothing to export it."
            )
        )
    with (
        replacing(path) as scratch,
        opener(path)(scratch, "wt", encoding="utf-8", newline="\n") as file,
    ):
        file.writelines(_parts(model, report))


def _parts(model: NgramModel, report: Report) -> Iterator[str]:
    table, vocabulary = model.table, model.vocabulary
    names = np.array([*vocabulary.ids, "</s>", "<unk>", "<s>"], object)
    sizes = [len(level.keys) for level in table.levels]
    if table.order == 1:
        sizes.append(0)  # KenLM reads no model without a section for bigrams
    yield f"{TOKENIZER_NOTE} {model.tokenizer.name}\n\n\\data\\\n"
    yield from (f"ngram {n}={size}\n" for n, size in enumerate(sizes, 1))
    for n, size in enumerate(sizes, 1):
        yield f"\n\\{n}-grams:\n"
        for first in range(0, size, _BATCH):
            report(Progress(tr("Writing"), sum(sizes[: n - 1]) + first, sum(sizes)))
            level = table.levels[n - 1]
            rows = np.arange(first, min(size, first + _BATCH))
            columns = [
                _base_ten(level.log_probs[rows].clip(max=0)),
                map(" ".join, names[table.ngrams(n, rows)].tolist()),
            ]
            if n < table.order:
                columns.append(_base_ten(level.log_backoffs[rows]))
            yield "\n".join(map("\t".join, zip(*columns, strict=True))) + "\n"
    yield "\n\\end\\\n"


def _base_ten(logs: Floats) -> Iterator[str]:
    values = np.where(np.isneginf(logs), _ZERO, logs.astype(np.float64) / math.log(10))
    return map("{:.7g}".format, values.tolist())
