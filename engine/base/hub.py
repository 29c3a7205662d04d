"""Fetching files from the Hugging Face hub: the only code in Foreword that uses the network."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http import HTTPStatus
from pathlib import Path

import huggingface_hub
from filelock import FileLock
from huggingface_hub import constants, errors
from huggingface_hub.utils import build_hf_headers, hf_raise_for_status  # type: ignore[attr-defined]

from .errors import ForewordError
from .progress import Progress, Report
from .translation import tr

# With telemetry, the client names this machine's torch in every request, and fetches a list of
# programs to look for in the environment. It and transformers read this constant at each call, but
# the environment's variable of that name only as they are imported, which may have happened.
constants.HF_HUB_DISABLE_TELEMETRY = True

TIMEOUT = max(30, constants.HF_HUB_DOWNLOAD_TIMEOUT)  # seconds of silence
_CHUNK = 1 << 18  # bytes between two reports


@dataclass(frozen=True)
class HubFile:
    name: str
    url: str
    size: int
    checksum: str  # SHA-256 for a large file, and git's own for a small one


def list_files(repository: str, revision: str) -> tuple[str | None, list[str]]:
    """Return a revision's commit and the names of its files. The revision "" is the latest."""
    info = huggingface_hub.model_info(repository, revision=revision or None, timeout=TIMEOUT)
    return info.sha, [file.rfilename for file in info.siblings or []]


def describe(repository: str, commit: str | None, name: str) -> HubFile:
    """Ask the hub for a file's size and checksum."""
    url = huggingface_hub.hf_hub_url(repository, name, revision=commit)
    about = huggingface_hub.get_hf_file_metadata(url, timeout=TIMEOUT)
    return HubFile(name, url, about.size or 0, about.etag or "")


def download_file(
    repository: str, name: str, size: int, checksum: str, path: Path, report: Report
) -> None:
    """Download one file whose SHA-256 is known beforehand, resuming from what `path` holds."""
    file = HubFile(name, huggingface_hub.hf_hub_url(repository, name), size, checksum)
    with explained(repository), locked(path.parent):
        fetch(file, path, report, 0, size)


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """Make a folder, and keep other copies of Foreword from downloading into it meanwhile."""
    folder.mkdir(parents=True, exist_ok=True)
    with FileLock(folder / ".lock"):
        yield


@contextmanager
def offline() -> Iterator[None]:
    """Keep transformers from asking the hub for compiled kernels as it imports an architecture."""
    before, constants.HF_HUB_OFFLINE = constants.HF_HUB_OFFLINE, True
    try:
        yield
    finally:
        constants.HF_HUB_OFFLINE = before


def fetch(file: HubFile, path: Path, report: Report, done: int, total: int) -> None:
    """Download and verify a file, which follows `done` bytes of a download of `total`.

    It resumes from what `path` holds, where the hub's own client would start afresh.
    """
    held = path.stat().st_size if path.exists() else 0
    report(Progress(tr("Downloading"), done + min(held, file.size), total))
    if held < file.size:
        headers = build_hf_headers() | {"Range": f"bytes={held}-", "Accept-Encoding": "identity"}
        client = huggingface_hub.get_session()
        with client.stream("GET", file.url, headers=headers, timeout=TIMEOUT) as response:
            hf_raise_for_status(response)
            is_resumed = response.status_code == HTTPStatus.PARTIAL_CONTENT
            with path.open("ab" if is_resumed else "wb") as out:
                for chunk in response.iter_bytes(_CHUNK):
                    out.write(chunk)
                    report(Progress(tr("Downloading"), done + out.tell(), total))
    if not is_intact(path, file):
        path.unlink()
        if not held:
            raise OSError(tr("{name} arrived damaged", name=file.name))
        fetch(file, path, report, done, total)  # the part that was held is of another revision


def is_intact(path: Path, file: HubFile) -> bool:
    if not path.is_file() or path.stat().st_size != file.size:
        return False
    is_large = len(file.checksum) == 64
    start = hashlib.sha256() if is_large else hashlib.sha1(b"blob %d\0" % file.size)
    with path.open("rb") as held:
        return hashlib.file_digest(held, lambda: start).hexdigest() == file.checksum


@contextmanager
def explained(repository: str) -> Iterator[None]:
    """Turn any failure of a download into a `ForewordError` that names the cause and the fix."""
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
