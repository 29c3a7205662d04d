import threading

import pytest
import shiboken6

from foreword.app.core.worker import Channel, Worker
from foreword.engine.base.interruption import abortable


@pytest.fixture
def worker(qapp):
    worker = Worker()
    yield worker
    assert worker.stop(5000)


@pytest.fixture
def release(worker):
    """The worker is held up until this is called."""
    entered, gate = threading.Event(), threading.Event()
    Channel(worker, worker).ask(lambda: [entered.set(), gate.wait(5)])
    entered.wait(5)
    return gate.set


def test_a_newer_request_replaces_one_that_waits(qtbot, worker, release):
    channel, ran = Channel(worker, worker), []
    for number in range(3):
        channel.ask(lambda number=number: [ran.append(number)])
    with qtbot.waitSignal(channel.finished):
        release()
    assert ran == [2]


def test_it_outlives_a_channel_that_is_deleted_while_it_waits(qtbot, worker, release):
    gone, channel = Channel(worker, worker), Channel(worker, worker)
    gone.ask(lambda: ["unheard"])
    channel.ask(lambda: ["heard"])
    shiboken6.delete(gone)
    with qtbot.waitSignal(channel.answered):
        release()


def test_a_late_answer_is_dropped(qtbot, worker):
    channel, entered, gate = Channel(worker, worker), threading.Event(), threading.Event()
    answers = []
    channel.answered.connect(answers.append)
    channel.ask(lambda: [entered.set() or (gate.wait(5) and "late")])
    entered.wait(5)
    channel.ask(lambda: ["current"])
    with qtbot.waitSignal(channel.finished):
        gate.set()
    assert answers == ["current"]


def test_urgent_requests_go_first(qtbot, worker, release):
    slow, urgent, ran = Channel(worker, worker), Channel(worker, worker, urgent=True), []
    slow.ask(lambda: [ran.append("slow")])
    urgent.ask(lambda: [ran.append("urgent")])
    with qtbot.waitSignal(slow.finished):
        release()
    assert ran == ["urgent", "slow"]


def test_an_unexpected_error_does_not_quote_the_users_text(qtbot, worker):
    channel = Channel(worker, worker)
    with qtbot.waitSignal(channel.failed) as failure:
        channel.ask(lambda: [int("my secret")])
    assert "ValueError" in failure.args[0]
    assert "secret" not in failure.args[0]


def test_cancelling_an_interruptible_task_aborts_its_pass_and_reports_nothing(qtbot):
    worker = Worker()
    channel, begun, aborted = Channel(worker, worker), threading.Event(), threading.Event()
    heard = []
    channel.failed.connect(heard.append)
    channel.answered.connect(heard.append)

    def long_pass():
        with abortable(aborted.set):
            begun.set()
            aborted.wait(10)
            raise RuntimeError("terminated")

    channel.ask(long_pass, interruptible=True)
    assert begun.wait(10)
    channel.cancel()
    assert aborted.is_set()
    channel.ask(lambda: ["next"])
    qtbot.waitUntil(lambda: heard == ["next"])
    assert worker.stop(10_000)


def test_a_patient_request_is_answered_before_it_returns(worker):
    channel, answers = Channel(worker, worker), []
    channel.answered.connect(answers.append)
    channel.ask(lambda: ["prompt"], patience=5)
    assert answers == ["prompt"]


def test_an_answer_that_outlasts_the_patience_comes_later(qtbot, worker, release):
    channel, answers = Channel(worker, worker), []
    channel.answered.connect(answers.append)
    channel.ask(lambda: ["slow"], patience=0.001)
    assert answers == []
    with qtbot.waitSignal(channel.finished):
        release()
    assert answers == ["slow"]
