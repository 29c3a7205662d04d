import multiprocessing

import pytest
import shiboken6

from foreword.app.core.job import Job
from foreword.engine.base.torch_support import TorchMissingError
from tests import jobs


def test_a_job_whose_process_dies_fails_with_a_message(qtbot, qapp):
    job = Job(qapp)
    with qtbot.waitSignal(job.failed, timeout=60_000) as failure:
        job.run("Dying", jobs.die, pytest.fail)
    assert "stopped by the system" in failure.args[0]
    assert not job.busy


def test_a_job_can_be_cancelled_and_another_begun(qtbot, qapp):
    job, results = Job(qapp), []
    with qtbot.waitSignal(job.progressed, timeout=60_000):
        job.run("Training", jobs.train_for_ever, results.append)
    with qtbot.assertNotEmitted(job.failed, wait=100), qtbot.waitSignal(job.cancelled):
        job.cancel()
    with qtbot.waitSignal(job.progressed, timeout=60_000):
        job.run("Training", jobs.train_for_ever, results.append)
    with qtbot.assertNotEmitted(job.cancelled), qtbot.waitSignal(job.changed):
        job.wrap_up()
    assert results == ["best so far"]


def need_torch(report):
    raise TorchMissingError("It needs PyTorch.")


def test_a_job_that_lacks_torch_fails_if_nothing_installs_it(qtbot, qapp):
    job = Job(qapp)
    with qtbot.waitSignals([job.lacked_torch, job.failed], order="strict", timeout=60_000):
        job.run("Training", need_torch, pytest.fail)
    assert not job.busy


def test_the_work_ends_when_its_owner_is_deleted(qtbot, qapp):
    job, earlier = Job(qapp), set(multiprocessing.active_children())
    job.run("Sleeping", jobs.sleep, pytest.fail)
    (process,) = set(multiprocessing.active_children()) - earlier
    shiboken6.delete(job)
    qtbot.waitUntil(lambda: not process.is_alive())
