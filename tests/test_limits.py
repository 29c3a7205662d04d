import gzip
import sys

import pytest

from foreword.app.base.limits import LARGEST_DOCUMENT
from foreword.engine.base.progress import file_size
from foreword.engine.ngram.arpa import LARGEST_ARPA
from foreword.engine.ranking.lists import LARGEST_LIST
from foreword.engine.text.corpus import LARGEST_CORPUS
from tests.support import ROOT, foreword

resource = pytest.importorskip("resource")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
COMMANDS = {
    "rank --file": LARGEST_LIST,
    "rank --nbest": LARGEST_LIST,
    "train --name big": LARGEST_CORPUS,
    "evaluate": LARGEST_CORPUS,
    "models import": LARGEST_ARPA,
}


def refusal(*arguments, memory=0, **options):
    def cap():
        resource.setrlimit(resource.RLIMIT_DATA, (memory + 400_000_000,) * 2)
        resource.setrlimit(resource.RLIMIT_CPU, (30, 30))

    done = foreword(*arguments, preexec_fn=cap, **options)
    assert done.returncode == 1
    return done.stderr


@pytest.fixture(autouse=True)
def _one_thread(monkeypatch):
    monkeypatch.setenv("OPENBLAS_NUM_THREADS", "1")  # each thread reserves memory under the cap


@pytest.mark.parametrize(("command", "limit"), COMMANDS.items())
def test_a_file_past_its_limit_is_refused_unread(tmp_path, command, limit):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(limit + 1)
    assert file_size(limit) in refusal(*command.split(), tmp_path / "big.txt")
    assert f"| {file_size(limit)} |" in (ROOT / "docs" / "limits.md").read_text("utf-8")


@pytest.mark.parametrize(("command", "limit"), COMMANDS.items())
def test_a_small_file_that_unpacks_to_20_gb_is_refused(tmp_path, command, limit):
    (tmp_path / "bomb.gz").write_bytes(gzip.compress(b"a " * 5_000_000) * 2000)
    assert file_size(limit) in refusal(*command.split(), tmp_path / "bomb.gz", memory=limit)


def test_standard_input_has_the_limit_of_a_document():
    assert "5 MB" in refusal("suggest", "-", stdin=b"a" * (LARGEST_DOCUMENT + 1))
