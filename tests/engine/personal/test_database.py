"""Nothing is lost: not to a kill, to damage, or to a second copy."""

import multiprocessing
import random
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

from foreword.engine import load
from foreword.engine.personal.profile import Profile

WORDS = "alpha bravo charlie delta echo foxtrot golf hotel".split()
# Each child is forked from one clean process, so fifty of them start in a moment.
START = "forkserver" if "forkserver" in multiprocessing.get_all_start_methods() else "spawn"


def learner(folder, times):
    """A process that has begun to learn."""
    context = multiprocessing.get_context(START)
    context.set_forkserver_preload(["foreword.engine"])
    ours, theirs = context.Pipe()
    code = "for _ in range(times): profile.learn(text); pipe.send(None)"
    given = {"profile": Profile(folder), "text": " ".join(WORDS), "times": times, "pipe": theirs}
    process = context.Process(target=exec, args=(code, given))
    process.start()
    ours.recv()
    return process, ours


def uses(folder):
    return [word.uses for word in Profile(folder).words()]


def test_fifty_kills_in_the_middle_of_learning_leave_the_profile_whole(tmp_path):
    chance, before = random.Random(0), 0
    for _ in range(50):
        process, pipe = learner(tmp_path, 10**9)
        time.sleep(chance.random() / 50)
        process.kill()
        process.join()
        pipe.close()
        with closing(sqlite3.connect(tmp_path / "profile.sqlite")) as database:
            assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        counts = uses(tmp_path)
        assert counts == [counts[0]] * len(WORDS)  # no text is half learned
        assert counts[0] > before
        before = counts[0]
    assert not list(tmp_path.glob("damaged*"))


def test_two_copies_at_once_lose_nothing(tmp_path):
    for process, pipe in [learner(tmp_path, 100) for _ in range(2)]:
        process.join()
        pipe.close()
    assert uses(tmp_path) == [200] * len(WORDS)


def test_a_damaged_profile_is_set_aside(tmp_path, caplog):
    (tmp_path / "profile.sqlite").write_bytes(b"not a database" * 100)
    load(profile=tmp_path).learn("alpha")
    assert uses(tmp_path) == [1]
    assert [path.read_bytes()[:14] for path in tmp_path.glob("damaged*")] == [b"not a database"]
    assert "was damaged" in caplog.text


def schema_of(folder):
    """Open a profile, and describe its tables and indexes as SQLite understands them."""
    with closing(Profile(folder)) as profile:
        profile.state()
    with closing(sqlite3.connect(folder / "profile.sqlite")) as db:
        found = {"version": db.execute("PRAGMA user_version").fetchall()}
        for name, table in db.execute("SELECT name, tbl_name FROM sqlite_master").fetchall():
            pragmas = "table_list", "table_xinfo", "index_xinfo"
            found[name, table] = [db.execute(f"PRAGMA {p}({name})").fetchall() for p in pragmas]
        return found


def test_a_new_profile_has_the_schema_of_a_migrated_one(tmp_path):
    sample = Path(__file__).parents[2] / "stored" / "version-1" / "profile"
    new = schema_of(tmp_path / "new")
    assert new == schema_of(shutil.copytree(sample, tmp_path / "old"))
    assert ("words", "words") in new
