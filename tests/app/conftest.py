from dataclasses import replace
from itertools import count
from pathlib import Path

import pytest
from PySide6.QtCore import QCoreApplication, QEvent, QObject
from PySide6.QtGui import QCursor
from shiboken6 import isValid

from tests.support import skip_outside_ci

_NO_DEVICES = "This plugin does not support", "pipewire", "pa_context_connect"


def pytest_collection_modifyitems(items):
    """A warning from Qt fails the test, unless it is about having no screen or no sound."""
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.qt_log_level_fail("WARNING"))
            item.add_marker(pytest.mark.qt_log_ignore(*_NO_DEVICES))


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """A test's user has read every offer, however soon they pick it."""
    monkeypatch.setattr("foreword.app.suggestions.sight.monotonic", count(step=10).__next__)


@pytest.fixture(autouse=True)
def pointer_away(qapp):
    """The pointer starts outside every window, wherever the last test left it."""
    QCursor.setPos(-1000, -1000)


def delete_with_parts(owner):
    """Delete an object, and all that it holds with no parent, on the window's thread.

    Their connections would keep them for good, or else any thread's garbage collection frees them.
    """
    parts = [owner]
    for part in parts:
        part.deleteLater()
        held = (each for each in vars(part).values() if isinstance(each, QObject) and isValid(each))
        parts += [each for each in held if each.parent() is None and each not in parts]


@pytest.fixture
def open_windows(qtbot):
    from foreword.app.core.job import Job
    from foreword.app.session import Session
    from foreword.app.shell.coordinator import WindowCoordinator

    coordinators = []

    def opened(private=False):
        settings = (session := Session(private)).settings
        if "show_keyboard" not in settings.stored_names:  # many tests press the on-screen keys
            settings.values = replace(settings.values, show_keyboard=True)
        coordinators.append(WindowCoordinator(session))
        return coordinators[-1]

    yield opened
    for coordinator in coordinators:
        for window in filter(None, [coordinator.floating, coordinator.main]):
            if window is coordinator.main:
                for job in window.findChildren(Job):
                    job.cancel()
                for page in window.typing_pages:
                    page.editor.document().setModified(False)
            window.close()
        assert coordinator.session.stop(30_000)
        delete_with_parts(coordinator)
    QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)


@pytest.fixture
def open_window(qtbot, open_windows):
    def opened(model=None, private=False):
        window = open_windows(private).open_main(model)
        window.show_page(window.write)
        controller = window.write.panel.controller
        qtbot.waitUntil(lambda: window.isActiveWindow() and controller.offer.before is not None)
        return window

    return opened


@pytest.fixture
def window(open_window):
    return open_window()


@pytest.fixture
def single_words(window):
    window.session.settings.change(phrases=False)


@pytest.fixture
def type_in(qtbot, window):
    """Type into Write, wait for the suggestions, and return their words."""

    def typed(text=""):
        editor, panel = window.write.editor, window.write.panel
        qtbot.keyClicks(editor, text)
        qtbot.waitUntil(lambda: panel.controller.offer.before == editor.before_caret())
        qtbot.waitUntil(lambda: panel.controller.offer.is_final)
        return [button.word for button in panel.bar.buttons if button.word]

    return typed


@pytest.fixture
def answer(qapp, monkeypatch):
    """Press these buttons in the questions that come next. It returns the questions as asked."""
    from PySide6.QtWidgets import QMessageBox

    labels, asked = [], []

    def press(box):
        asked.append(box.text())
        label = labels.pop(0)
        next(button for button in box.buttons() if button.text() == label).click()

    def expect(*expected):
        labels.extend(expected)
        return asked

    monkeypatch.setattr(QMessageBox, "exec", press)
    yield expect
    assert labels == []


@pytest.fixture
def spoken(monkeypatch):
    """What Qt's own silent engine has been given to say."""
    from foreword.app.speech import voice

    try:
        from PySide6.QtTextToSpeech import QTextToSpeech

        from foreword.app.speech.qt_speaker import QtSpeaker
    except ImportError as error:
        skip_outside_ci(f"Qt's speech module lacks a system library: {error}")

    said = []

    class Listening(QTextToSpeech):
        def say(self, text):
            said.append(text)
            super().say(text)

    monkeypatch.setattr(voice, "open_engine", lambda: QtSpeaker(Listening("mock")))
    return said
