"""Fetching a model from the Hugging Face hub: the only code in Foreword that uses the network."""

import hashlib
import json
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

import huggingface_hub
from filelock import FileLock
from huggingface_hub import constants, errors
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from ..base import checksums
from ..base.errors import ForewordError
from ..base.progress import Progress, Report
from ..base.translation import tr
from . import checkpoint

# Or else the client names this machine's torch in every request, and fetches a list of programs
# that it then looks for in the environment. It and transformers read this constant at each call,
# but the environment's variable of that name only as they are imported, which may have happened.
constants.HF_HUB_DISABLE_TELEMETRY = True

TIMEOUT = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)  # seconds of silence
_SHARD = re.compile(r"model-\d+-of-\d+\.safetensors")
_CHUNK = 1 << 18  # bytes between two reports


@dataclass(frozen=True)
class File:
    name: str
    url: str
    size: int
    checksum: str  # SHA-256 for a large file, and git's own for a small one


def listing(repository: str, revision: str = "") -> list[File]:
    """The files that Foreword needs, all of one commit: without a revision, the latest."""
    with _explained(repository):
        info = huggingface_hub.model_info(repository, revision=revision or None, timeout=TIMEOUT)
        names = [file.rfilename for file in info.siblings or []]
        if checkpoint.WEIGHTS in names:
            weights = [checkpoint.WEIGHTS]
        elif checkpoint.WEIGHTS_INDEX in names:
            weights = [checkpoint.WEIGHTS_INDEX, *filter(_SHARD.fullmatch, names)]
        else:
            raise checkpoint.no_safetensors(repository)
        files = []
        for name in checkpoint.CONFIG, checkpoint.TOKENIZER, *weights:
            if name not in names:
                raise ForewordError(
                    tr("{name} has no {file}, which Foreword needs.", name=repository, file=name)
                )
            url = huggingface_hub.hf_hub_url(repository, name, revision=info.sha)
            about = huggingface_hub.get_hf_file_metadata(url, timeout=TIMEOUT)
            files.append(File(name, url, about.size or 0, about.etag or ""))
        return files


def download(repository: str, revision: str, folder: Path, report: Report) -> bool:
    """Fetch what is missing or damaged, and note its checksums. Return True if anything was.

    `folder` appears only once it is whole. What an earlier try fetched is not fetched again.
    """
    try:
        files = listing(repository, revision)
    except ForewordError:
        if checkpoint.is_as_first_seen(folder):
            return False
        raise
    total = sum(file.size for file in files)
    partial = folder.with_name(f".partial-{folder.name}")
    with _explained(repository):
        folder.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(partial.with_name(".lock")):  # another copy of Foreword may be at it too
            partial.mkdir(exist_ok=True)
            done, paths = 0, []
            for file in files:
                path = folder / file.name
                if not _is_right(path, file):
                    path = partial / file.name
                    _fetch(file, path, _after(report, done, total))
                done += file.size
                paths.append(path)
                if file.name == checkpoint.CONFIG:  # refuse before the weights are fetched
                    checkpoint.require_causal(json.loads(path.read_bytes()), repository)
                    checkpoint.require_room(total // 4, repository, exact=False)
            checksums.note(paths, partial / checksums.RECORD)
            _move(partial, folder)
    return any(path.parent == partial for path in paths)


def download_file(
    repository: str, name: str, size: int, checksum: str, path: Path, report: Report
) -> None:
    """One file whose SHA-256 is known beforehand. It goes on from what `path` holds."""
    file = File(name, huggingface_hub.hf_hub_url(repository, name), size, checksum)
    with _explained(repository):
        path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(path.with_name(".lock")):
            _fetch(file, path, _after(report, 0, size))


@contextmanager
def offline() -> Iterator[None]:
    """transformers asks the hub for compiled kernels as it imports some architectures."""
    before, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, True
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = before


def _after(report: Report, done: int, total: int) -> Callable[[int], None]:
    return lambda size: report(Progress(tr("Downloading"), done + size, total))


def _fetch(file: File, path: Path, report: Callable[[int], None]) -> None:
    """The hub's own client starts a file afresh in each process."""
    held = path.stat().st_size if path.exists() else 0
    report(min(held, file.size))
    if held < file.size:
        headers = build_hf_headers() | {"Range": f"bytes={held}-", "Accept-Encoding": "identity"}
        client = huggingface_hub.get_session()
        with client.stream("GET", file.url, headers=headers, timeout=TIMEOUT) as response:
            hf_raise_for_status(response)
            with path.open(
                "ab" if response.status_code == HTTPStatus.PARTIAL_CONTENT else "wb"
            ) as out:
                for chunk in response.iter_bytes(_CHUNK):
                    out.write(chunk)
                    report(out.tell())
    if not _is_right(path, file):
        path.unlink()
        if not held:
            raise OSError(tr("{name} arrived damaged", name=file.name))
        _fetch(file, path, report)  # the part that was held is of another revision


def _is_right(path: Path, file: File) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    is_large = len(file.checksum) == 64
    start = hashlib.sha256() if is_large else hashlib.sha1(b"blob %d\0" % file.size)
    with path.open("rb") as held:
        return hashlib.file_digest(held, lambda: start).hexdigest() == file.checksum


def _move(partial: Path, folder: Path) -> None:
    if not folder.exists():
        partial.rename(folder)
    else:
        for path in partial.iterdir():
            path.replace(folder / path.name)
        partial.rmdir()


@contextmanager
def _explained(repository: str) -> Iterator[None]:
    try:
        yield
    except ForewordError:
        raise
    except errors.GatedRepoError as error:
        raise ForewordError(
            tr(
                "{repository} is gated. Accept its terms on its page on the Hugging Face hub, "
                "then sign in with `hf auth login`.",
                repository=repository,
            )
        ) from error
    except errors.RepositoryNotFoundError as error:
        raise ForewordError(
            tr(
                "The Hugging Face hub has no public model called {repository}. Check the spelling.",
                repository=repository,
            )
        ) from error
    except Exception as error:  # the hub client raises its HTTP library's errors, too
        cause = str(error).strip().partition("\n")[0].rstrip(".") or type(error).__name__
        raise ForewordError(
            tr(
                "Could not download {repository}: {cause}. Check the connection and the free disk "
                "space, then try again.",
                repository=repository,
                cause=cause,
            )
        ) from error
