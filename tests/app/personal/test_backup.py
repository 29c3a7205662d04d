import json
import random
import shutil
import sqlite3
import zipfile
from contextlib import closing

import pytest
from PySide6.QtWidgets import QFileDialog, QMenu

from foreword.app.core.settings import Settings
from foreword.app.core.settings_file import SettingsFile
from foreword.app.personal.backup import making, restoring, undo_copy, unfinished_restore
from foreword.app.personal.backup.contents import LARGEST_BACKUP, OF_ONE_MACHINE, WAY_IN, portable
from foreword.app.personal.backup.unpacking import unpack
from foreword.app.personal.drafts import Change, Draft, DraftFile
from foreword.app.session import Session
from foreword.engine import ForewordError, load
from foreword.engine.base.storage import profile_folder
from foreword.engine.library import registry, store
from foreword.engine.personal import adapters, snapshot
from foreword.engine.personal.profile import Profile
from foreword.engine.personal.saved_phrase import Phrase
from tests.support import ROOT, foreword, words

STORED = ROOT / "tests" / "stored"
SAMPLE = STORED / "version-3" / "backup.foreword"


def settings():
    (file := SettingsFile()).read()
    return file


def begin(path):
    unpack(path, folder := restoring.scratch_folder())
    restoring.begin(folder, path)


def restore(path):
    begin(path)
    restoring.finish(settings())


def held():
    """All that a restore replaces."""
    with closing(Profile(profile_folder())) as profile:
        read = profile.words, profile.banned, profile.phrase_book, profile.messages, profile.said
        weights = {p.name: p.read_bytes() for p in profile_folder().glob("adapters/*/*.*")}
        return [each() for each in read], profile.followers(["ask"]), weights, settings().values


def live(name, **changes):
    with closing(Profile(profile_folder(), keep_text=True)) as profile:
        profile.learn(f"Ask {name}. Ask {name}.")
        profile.change_book(lambda book: book.with_phrase(f"Call {name}"))
        profile.note_said(f"Where is {name}?")
    with adapters.making(profile_folder()) as scratch:
        (scratch / "lora.safetensors").write_text(name)
        (scratch / "graph").mkdir()
        (scratch / "graph" / "model.onnx").write_text("for one machine")
        adapters.publish(scratch, "0123abcd", 1, [name])
    settings().change(**changes)


def altered(tmp_path, **members):
    """The sample, with these members changed or added."""
    with (
        zipfile.ZipFile(SAMPLE) as source,
        zipfile.ZipFile(path := tmp_path / "altered.foreword", "w") as target,
    ):
        for name, data in ({n: source.read(n) for n in source.namelist()} | members).items():
            if data is not None:
                target.writestr(name, data)
    return path


def test_everything_comes_to_another_machine(tmp_path, home, monkeypatch):
    shutil.copytree(STORED / "version-1", home)
    live("Zubrowski", theme="dark", geometry="AAAA", recent_files=("/a/b.txt",), device="cuda")
    draft = DraftFile(profile_folder() / "drafts", "talk")  # held, as by an open window
    draft.write(Draft("Half", path="/a/b.txt", digest="0f"))
    draft.append(Change(0, 4, 0, " a message"), 0)
    *there, _ = held()
    score = load("ngram").score(["The cat sat."])
    making.back_up(path := tmp_path / "all.foreword", settings().values)
    draft.release()
    with zipfile.ZipFile(path) as archive:
        assert not any(b"/a/b.txt" in archive.read(name) for name in archive.namelist())
        assert not any("onnx" in name for name in archive.namelist())

    monkeypatch.setenv("FOREWORD_HOME", str(tmp_path / "other"))
    settings().change(geometry="BBBB")
    restore(path)
    *here, values = held()
    assert here == there
    assert (values.theme, values.model, values.way_in) == ("dark", "mixture", "dwell")
    assert (values.geometry, values.recent_files, values.device) == ("BBBB", (), "auto")
    assert dict(making.all_drafts()) == {
        "write": Draft("Grüße, Ann", settled=((0, 6),)),
        "talk": Draft("Half a message", settled=((4, 14),)),
    }
    assert load("ngram").score(["The cat sat."]) == pytest.approx(score)
    parts = registry.find("mixture").manifest.parts
    assert [registry.find(part.model).name for part in parts] == ["ngram", "lstm"]


def test_the_stored_sample_restores_and_a_second_time_adds_nothing():
    for _ in range(2):
        restore(SAMPLE)
    engine = load("ngram", profile=profile_folder())
    assert words(engine.suggest("omw"))[0] == "On my way!"
    assert Profile(profile_folder()).phrase_book().has("Café", "A scone")
    assert (settings().values.suggestions, len(making.all_drafts()), len(store.folders())) == (
        7,
        1,
        1,
    )


def test_each_restore_is_undone_in_turn_until_wipe_all(home):
    states = []
    for name in "Zubrowski", "Featherstone":
        live(name, theme="dark", suggestions=len(name) // 2)
        states.append(held())
        restore(SAMPLE)
        assert held() != states[-1]
    for state in reversed(states):
        restore(undo_copy())
        assert held() == state
    assert undo_copy() is None
    Profile(profile_folder()).wipe()
    assert list(home.rglob("*.foreword")) == []


def test_another_model_of_the_same_name_stays(home):
    shutil.copytree(STORED / "version-1" / "models" / "backoff", home / "models" / "NGRAM")
    restore(SAMPLE)
    assert [entry.name for entry in registry.entries() if entry.is_own] == ["NGRAM", "ngram-2"]


@pytest.mark.parametrize("languages", ["", "lang:de+"])
def test_the_model_in_use_is_followed_to_its_new_name(home, tmp_path, languages):
    shutil.copytree(STORED / "version-1" / "models" / "backoff", home / "models" / "ngram")
    stored = json.dumps({"version": 1, "model": f"{languages}ngram"})
    for _ in range(2):  # the second time it is here already
        restore(altered(tmp_path, **{"settings.json": stored}))
        assert settings().values.model == f"{languages}ngram-2"


def test_the_switch_in_use_goes_on_working():
    settings().change(way_in="scan", switch="F11")
    restore(SAMPLE)
    values = settings().values
    assert (values.way_in, values.switch, values.suggestions) == ("scan", "F11", 7)


@pytest.mark.parametrize(
    ("model", "is_carried"),
    [("lang:de+hf:a/b", True), ("/m/x.arpa", False), ("lang:de+C:\\m", False), ("mail", True)],
)
def test_a_model_is_carried_by_name_but_not_by_path(model, is_carried):
    assert ("model" in portable(Settings(model=model))) == is_carried
    assert all(hasattr(Settings, name) for name in OF_ONE_MACHINE | WAY_IN)


@pytest.mark.parametrize(
    "step", ["_replace_profile", "_replace_adapters", "_add_model", "restore_settings"]
)
def test_a_restore_that_is_killed_is_finished_at_the_next_start(qtbot, monkeypatch, step):
    def kill(*_):
        raise KeyboardInterrupt

    live("Zubrowski")
    before = held()
    with monkeypatch.context() as patch:
        patch.setattr(restoring, step, kill)
        with pytest.raises(KeyboardInterrupt):
            restore(SAMPLE)
    assert Session().stop(30_000)
    assert (settings().values.suggestions, len(store.folders()), held()[2]) == (7, 1, {})
    restore(undo_copy())
    assert held() == before


def test_a_full_disk_changes_nothing_now_or_later(monkeypatch):
    def fill(db, path):
        db.execute("DELETE FROM words")
        raise OSError(28, "No space left on device")

    live("Zubrowski")
    before = held()
    monkeypatch.setattr(snapshot, "replace", fill)
    with pytest.raises(ForewordError, match=r"not restored.*No space"):
        restore(SAMPLE)
    assert (held(), unfinished_restore().exists(), store.folders()) == (before, False, [])


def changed_profile(tmp_path, statement):
    path = shutil.copy(SAMPLE.with_name("profile") / "profile.sqlite", tmp_path)
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)
    return {"profile.sqlite": (tmp_path / "profile.sqlite").read_bytes()}


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (
            {"backup.json": json.dumps({"format": "foreword-backup", "version": 9})},
            "newer Foreword",
        ),
        ({"settings.json": '{"version": 9}'}, "newer Foreword"),
        ({"models/ngram/model.json": '{"version": 9}'}, "newer Foreword"),
        ("PRAGMA user_version = 9", "newer Foreword"),
        ({"backup.json": '{"app": "another"}'}, "not a Foreword backup"),
        ({"backup.json": None}, "not a Foreword backup"),
        ({"profile.sqlite": None}, "damaged"),
        ({"profile.sqlite": ""}, "damaged"),
        ({"settings.json": "["}, "damaged"),
        ("UPDATE book SET text = 'x'", "damaged"),
        ("DROP TABLE runs", "damaged"),
    ],
)
def test_a_backup_that_will_not_do_says_why(tmp_path, change, message):
    members = changed_profile(tmp_path, change) if isinstance(change, str) else change
    with pytest.raises(ForewordError, match=message):
        restore(altered(tmp_path, **members))
    assert not profile_folder().exists()


def test_damage_anywhere_is_refused_or_harmless(tmp_path):
    data, chance = SAMPLE.read_bytes(), random.Random(0)
    unpack(SAMPLE, sound := tmp_path / "sound")
    cases = [data[: len(data) // 2], data[:-1]]
    for at in [*chance.sample(range(len(data)), 20), *range(len(data) - 600, len(data), 7)]:
        cases.append(data[:at] + bytes([data[at] ^ 0x55]) + data[at + 1 :])
    refused = 0
    for number, case in enumerate(cases):
        (path := tmp_path / "damaged.foreword").write_bytes(case)
        try:
            unpack(path, folder := tmp_path / str(number))
        except ForewordError:
            refused += 1
        else:
            for file in filter(lambda each: each.is_file(), sound.rglob("*")):
                assert (folder / file.relative_to(sound)).read_bytes() == file.read_bytes()
    assert refused > 20


def test_nothing_is_written_outside(tmp_path):
    with zipfile.ZipFile(SAMPLE) as archive:
        description = json.loads(archive.read("backup.json"))
    description["files"].append(name := "models/../../stray")
    with pytest.raises(ForewordError, match="not a Foreword backup"):
        restore(altered(tmp_path, **{name: "x", "backup.json": json.dumps(description)}))
    assert list(tmp_path.rglob("stray")) == []


def test_a_file_past_the_limit_is_refused_unread(tmp_path):
    with (path := tmp_path / "big.foreword").open("wb") as file:
        file.truncate(LARGEST_BACKUP + 1)
    with pytest.raises(ForewordError, match=r"larger than 8\.0 GB"):
        restore(path)


def test_the_commands(tmp_path):
    live("Zubrowski")
    before = held()
    assert "2 words" in foreword("backup", path := tmp_path / "a.foreword").stderr
    assert "--force" in foreword("backup", path).stderr
    restore(SAMPLE)
    assert foreword("restore", "--undo").returncode == 0
    assert held() == before


def test_pronunciations_go_from_an_earlier_backup_to_the_profile_and_on(home, tmp_path):
    stored = json.dumps({"version": 1, "pronunciations": ["Niamh\tneev"]})
    restore(altered(tmp_path, **{"settings.json": stored}))
    assert "Niamh" in (home / "profile" / "personal.json").read_text()
    making.back_up(path := tmp_path / "again.foreword", settings().values)
    settings().wipe()
    assert settings().values.name_sounds == {}
    restore(path)
    assert settings().values.name_sounds == {"Niamh": "neev"}


def test_in_the_open_window(qtbot, window, type_in, answer, tmp_path, monkeypatch):
    def choose(text, path, said):
        for picker in "getOpenFileName", "getSaveFileName":
            monkeypatch.setattr(QFileDialog, picker, lambda *_: (str(path), ""))
        menu = next(each for each in window.findChildren(QMenu) if each.title() == "&File")
        menu.aboutToShow.emit()
        next(a for a in menu.actions() if a.isVisible() and a.text() == text).trigger()
        qtbot.waitUntil(lambda: said in window.notice.label.text(), timeout=40_000)

    def first_phrase():
        for page in window.talk, window.write:
            window.show_page(page)
        return window.talk.phrases.grid.phrases.tiles[0].caption

    window.session.storage.change(lambda profile: profile.add_phrases([Phrase("Mine")]))
    type_in("Ask ")
    choose("&Back up everything…", tmp_path / "mine", "1 draft")
    assert (tmp_path / "mine.foreword").exists()
    asked = answer("Restore", "Restore")
    choose(
        "Res&tore a backup…",
        altered(tmp_path, **{"settings.json": '{"version": 1, "suggestions": 7}'}),
        "Restored",
    )
    assert "1 model of your own" in asked[0]
    qtbot.waitUntil(lambda: first_phrase() == "On my way!" and type_in()[:1] == ["Oyelaran"])
    assert (len(type_in()), window.write.editor.text()) == (7, "Ask ")
    assert window.write.other_drafts.isVisible()
    choose("&Undo the last restore", "", "as they were")
    qtbot.waitUntil(lambda: first_phrase() == "Mine" and len(type_in()) == 5)
