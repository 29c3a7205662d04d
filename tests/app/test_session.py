import gc
import logging
import subprocess
import sys
import weakref

from foreword.app.core.job import Job
from foreword.engine.explore import figures
from foreword.engine.library.training import train
from foreword.engine.models.training_config import TrainingConfig
from foreword.engine.personal.profile import Profile
from tests.support import on_disk


def test_a_warning_from_before_the_window_is_shown_in_it(open_windows):
    coordinator = open_windows()
    logging.getLogger("foreword").warning("It was <b>%s</b>.", "restored")
    assert "It was <b>restored</b>." in coordinator.open_main().notice.label.text()


def warn(report):
    logging.getLogger("foreword").warning("From another process.")


def test_a_jobs_warning_is_shown(qtbot, window):
    with qtbot.waitCallback(timeout=60_000) as done:
        Job(window).run("Warning", warn, done)
    assert "From another process." in window.notice.label.text()


def test_what_a_session_learned_survives_the_loss_of_the_profile(qtbot, open_window, home):
    window = open_window()
    for word in "Oyelaran", "Zwergziege":
        window.session.storage.change(lambda profile, word=word: profile.add_words([(word, 5)]))
    window.close()
    assert window.session.stop(30_000)
    for path in home.glob("profile/profile.sqlite*"):
        path.unlink()
    (home / "profile" / "profile.sqlite").write_bytes(b"\xff garbled" * 999)

    again = open_window()
    qtbot.waitUntil(lambda: "backup" in again.notice.label.text())
    assert {word.key for word in Profile(home / "profile").words()} == {"oyelaran", "zwergziege"}


def test_a_start_sweeps_what_a_kill_left(open_window, home):
    with subprocess.Popen([sys.executable, "-c", ""]) as gone:
        (folder := home / "profile" / "drafts").mkdir(parents=True)
    (folder / f".unfinished.{gone.pid}.0.write-0.json").write_text("half a draft")
    open_window(private=True).session.storage.wait()
    assert b"half a draft" not in on_disk(home)


def test_a_model_is_freed_after_a_switch(qtbot, window, type_in):
    active = window.session.active
    train([figures.TOY], "toy", TrainingConfig())
    window.session.wanted.choose("toy")
    qtbot.waitUntil(lambda: active.current.entry.name == "toy", timeout=30_000)
    type_in("The ")
    for page in *window.pages, window.write:
        window.show_page(page)
        qtbot.waitUntil(lambda page=page: not page.channel.busy, timeout=30_000)
    model = weakref.ref(active.current.handle._model)
    model().cycle = model()  # as torch's modules have
    gc.freeze()
    window.session.wanted.choose("english")
    qtbot.waitUntil(lambda: model() is None, timeout=10_000)


def test_a_page_that_is_about_to_be_deleted_cannot_take_the_focus(qtbot, window):
    """It would lose it again while it is half destroyed, and tell its bar so."""
    old = window.write.editor
    window.session.set_private(True)
    old.setFocus()
    with qtbot.waitSignal(old.destroyed):
        pass
    assert window.write.editor.hasFocus()
