"""A backup to another disk, when Foreword's own has no room."""

import shutil
import subprocess
import sys
import zipfile
from contextlib import closing

import pytest

from foreword.app.core.settings import Settings
from foreword.app.personal.backup import making
from foreword.app.personal.drafts import Draft
from foreword.engine import ForewordError
from foreword.engine.base.storage import profile_folder
from foreword.engine.personal.profile import Profile
from tests.support import ROOT

ALONE = ["unshare", "--map-root-user", "--mount"]  # its mounts are its own, and end with it
FILL_AND_BACK_UP = """
mount -t tmpfs -o size=4m,nr_inodes=200 tmpfs "$FOREWORD_HOME"
cp -r "$1/." "$FOREWORD_HOME"
cat /dev/zero > "$FOREWORD_HOME/filling" || true
eval "$2"
exec "$3" -m foreword.app backup "$4"
"""


def words_in(backup, tmp_path):
    with zipfile.ZipFile(backup) as archive:
        archive.extract("profile.sqlite", tmp_path / "unpacked")
    with closing(Profile(tmp_path / "unpacked")) as profile:
        return {word.key for word in profile.words()}


@pytest.fixture
def killed(tmp_path):
    """A home whose latest word is in the profile's log alone."""
    with closing(Profile(tmp_path / "running" / "profile")) as profile:
        profile.learn("Ask")
        profile.learn("Zubrowski")
        return shutil.copytree(
            tmp_path / "running", tmp_path / "killed", ignore=shutil.ignore_patterns("*-shm")
        )


@pytest.mark.parametrize(
    ("worse", "has_profile"),
    [
        ("", True),
        ('for n in $(seq 200); do touch "$FOREWORD_HOME/$n" || break; done', True),
        ('mount -o remount,ro,bind "$FOREWORD_HOME"', True),
        ("", False),
    ],
    ids=["no bytes", "no files", "read-only", "no profile"],
)
def test_the_command_on_a_disk_that_is_really_full(tmp_path, home, killed, worse, has_profile):
    home.mkdir()
    mount = [*ALONE, "mount", "-t", "tmpfs", "tmpfs", home]
    if not shutil.which("unshare") or subprocess.run(mount, capture_output=True).returncode:
        pytest.skip("this user cannot mount a small disk")
    if not has_profile:
        shutil.rmtree(killed / "profile")
    backup = tmp_path / "other disk" / "mine.foreword"
    command = [*ALONE, "sh", "-ec", FILL_AND_BACK_UP, "sh", killed, worse, sys.executable, backup]
    done = subprocess.run(command, capture_output=True, text=True, cwd=ROOT)
    assert done.returncode == 0, done.stderr
    assert "not backed up" not in done.stderr
    assert list(backup.parent.iterdir()) == [backup]
    assert words_in(backup, tmp_path) == ({"ask", "zubrowski"} if has_profile else set())


@pytest.fixture
def unopenable(killed, home):
    """As on a full disk, SQLite cannot make the index of the profile's log."""
    shutil.copytree(killed, home)
    (profile_folder() / "profile.sqlite-shm").symlink_to(home / "nowhere" / "index")


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link")
def test_a_profile_that_cannot_be_opened_in_place_is_backed_up(tmp_path, unopenable):
    unwritten = [("write", Draft("Typed since the disk filled"))]
    contents = making.back_up(backup := tmp_path / "a.foreword", Settings(), unwritten=unwritten)
    assert (words_in(backup, tmp_path), contents.drafts) == ({"ask", "zubrowski"}, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="it makes a link")
def test_one_that_is_damaged_too_is_not_backed_up_as_empty(tmp_path, unopenable):
    (profile_folder() / "profile.sqlite").write_bytes(b"")
    (profile_folder() / "profile.lock").unlink()
    (profile_folder() / "profile.lock").mkdir()  # so that it cannot be restored either
    with pytest.raises(ForewordError, match="Could not use the profile"):
        making.back_up(tmp_path / "other disk" / "a.foreword", Settings())
    assert not list((tmp_path / "other disk").iterdir())
