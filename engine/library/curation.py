"""Changing the library, short of training: mix, import, export, rename, remove."""

import math
import re
import shutil
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from ..base.errors import ForewordError
from ..base.progress import Progress, Report, quietly
from ..base.storage import require_separate
from ..base.translation import number, tr, tr_noop
from ..meaning import vector_files, vectors
from ..models.mixture import Mixture
from ..models.training_config import NETWORKS, require_weights
from ..ngram import npz
from ..ngram.arpa import read_arpa, write_arpa
from ..ngram.model import NgramModel
from ..text.corpus import read_corpus, sentences_of
from ..transformer import cache
from . import loading, registry, store, train_overlap
from .registry import ModelEntry, find
from .store import Manifest, MixtureComponent
from .training import Made

_FITTED_ON = 5000  # sentences: a few weights need no more
_FITTED_ON_SLOWLY = 200  # where a part is a pretrained network
_IMPORTED = tr_noop("imported")


def mix(
    names: Sequence[str],
    name: str,
    weights: Sequence[float] = (),
    valid: Path | None = None,
    report: Report = quietly,
) -> Made:
    """Store a mixture, with the weights given, or fitted on the text in `valid`, or else equal."""
    folder = store.require_free(name)
    parts = list(map(find, names))
    if len({part.path for part in parts}) < max(2, len(parts)):
        raise ForewordError(tr("A mixture needs two or more different models."))
    if weights and (valid or len(weights) != len(parts)):
        raise ForewordError(
            tr("Give {count} weights, or a text to fit them on, but not both.", count=len(parts))
        )
    weights = weights or [1] * len(parts)
    require_weights(weights)
    report(Progress(tr("Opening the models")))
    mixture = Mixture([loading.open_for_scores(part, "auto") for part in parts], weights)
    shares = mixture.weights.tolist()
    if valid:
        report(Progress(tr("Fitting the weights")))
        sentences = sentences_of(read_corpus([valid]), mixture.tokenized)
        most = _FITTED_ON_SLOWLY if any(p.kind == "pretrained" for p in parts) else _FITTED_ON
        shares = mixture.fit(sentences[:: math.ceil(len(sentences) / most)])

    pairs = list(zip(parts, shares, strict=True))
    source = ", ".join(f"{number(share, '.0%')} {part.title}" for part, share in pairs)
    with store.filling(folder) as scratch:
        held = tuple(MixtureComponent(part.reference, share) for part, share in pairs)
        Manifest("mixture", tr_noop("Mixture"), source, held).write(scratch)
        train_overlap.merge([part.path for part in parts], scratch)
    return Made(name, tr("a mixture of {source}", source=source))


def import_model(path: Path, name: str = "", report: Report = quietly) -> Made:
    """Import an ARPA file, a file of word vectors, or a folder that `export` wrote."""
    name = name or (path.resolve().name if path.is_dir() else path.name.partition(".")[0])
    folder = store.require_free(name)
    if path.is_dir():
        entry = find(path.resolve())
        if entry.kind == "pretrained":
            raise ForewordError(
                tr("A pretrained model needs no import: choose {path} as the model.", path=path)
            )
        report(Progress(tr("Checking the model")))
        if entry.predicts:
            loading.open_for_scores(entry, "cpu")
        else:
            loading.open_vectors(entry)
        with store.filling(folder) as scratch:
            _copy(entry.path, scratch)
            replace(Manifest.read(scratch), id=store.new_id()).write(scratch)
        return Made(name, entry.description)
    if vector_files.holds_vectors(path):
        return import_vectors(path, name, report)
    model = read_arpa(path, report)
    with store.filling(folder) as scratch:
        npz.save(model, scratch / npz.FILE)
        Manifest("ngram", f"{model.order}-gram, {_IMPORTED}", path.name).write(scratch)
    return Made(
        name,
        tr(
            "a {order}-gram model of {count:,} words",
            order=model.order,
            count=len(model.vocabulary),
        ),
    )


def import_vectors(path: Path, name: str = "", report: Report = quietly) -> Made:
    """Import word vectors. By default they take the file's name, with a number if that is taken."""
    folder = store.require_free(name or _free_name(path))
    found = vector_files.read_vectors(path, report)
    with store.filling(folder) as scratch:
        found.save(scratch / vectors.FILE)
        description = tr_noop("Word vectors, imported")
        Manifest(registry.IMPORTED_VECTORS, description, path.name).write(scratch)
    words, dimensions = found.matrix.shape
    if words == vector_files.MOST_WORDS:
        summary = tr_noop("vectors of {dimensions} numbers for the file's first {count:,} words")
    else:
        summary = tr_noop("vectors of {dimensions} numbers for {count:,} words")
    return Made(folder.name, tr(summary, dimensions=dimensions, count=words))


def _free_name(path: Path) -> str:
    words = re.findall(r"[^\W_]+", path.name.partition(".")[0])
    stem = "-".join(words)[:40].rstrip("-") or "vectors"
    taken = {entry.name.lower() for entry in registry.entries()}
    names = chain([stem], (f"{stem}-{n}" for n in count(2)))
    return next(name for name in names if name.lower() not in taken)


def is_exportable(entry: ModelEntry) -> bool:
    return entry.kind not in ("mixture", "pretrained")


def exports_as_folder(entry: ModelEntry) -> bool:
    return entry.kind in NETWORKS or entry.is_vectors


def export(name: str, path: Path, report: Report = quietly) -> None:
    """Export an n-gram model as an ARPA file, and a network or vectors as a folder."""
    entry = find(name)
    require_separate(path, [entry.path])
    if exports_as_folder(entry):
        if path.exists():
            raise ForewordError(
                tr("{path} exists already. Name a new folder for the model.", path=path)
            )
        with store.filling(path) as scratch:
            _copy(entry.path, scratch)
    elif entry.kind == "mixture":
        raise ForewordError(tr("{title} cannot be exported. Export its parts.", title=entry.title))
    elif not is_exportable(entry):
        raise ForewordError(
            tr(
                "{title} cannot be exported. Its files are in {path}.",
                title=entry.title,
                path=entry.path,
            )
        )
    else:
        model = loading.open_for_scores(entry, "cpu")
        if isinstance(model, NgramModel):
            write_arpa(model, path, report)


def rename(name: str, new_name: str) -> None:
    entry = find(name)
    if not entry.is_own:
        raise ForewordError(
            tr("Only your own models can be renamed, and {title} is not one.", title=entry.title)
        )
    store.move(entry.path, store.require_free(new_name, besides=entry.path))


def is_removable(entry: ModelEntry) -> bool:
    return entry.is_own or (bool(entry.repository) and not entry.needs_download)


def remove(name: str) -> None:
    entry = find(name)
    if not is_removable(entry):
        raise ForewordError(
            tr("Only your own and downloaded models can be removed, not {name}.", name=name)
        )
    for other in registry.entries():
        if other.manifest and any(part.model == entry.reference for part in other.manifest.parts):
            raise ForewordError(
                tr(
                    "{title} is part of {name}. Remove that one first.",
                    title=entry.title,
                    name=other.name,
                )
            )
    store.discard(entry.path)
    cache.discard(entry.path)


def _copy(folder: Path, target: Path) -> None:
    for path in folder.iterdir():
        if path.suffix in (".json", ".npz", ".npy", ".safetensors") and not path.is_symlink():
            shutil.copyfile(path, target / path.name)
