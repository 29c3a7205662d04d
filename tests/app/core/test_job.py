from foreword.app.core.job import Job
from tests import jobs


def test_a_job_whose_process_dies_fails_with_a_message(qtbot, qapp):
    job = Job(qapp)
    with qtbot.waitSignal(job.failed, timeout=60_000) as failure:
        job.start(jobs.die)
    assert "stopped by the system" in failure.args[0]
    assert not job.busy


def test_a_job_can_be_cancelled_and_another_begun(qtbot, qapp):
    job = Job(qapp)
    with qtbot.waitSignal(job.progressed, timeout=60_000):
        job.start(jobs.train_for_ever)
    with qtbot.assertNotEmitted(job.failed, wait=100), qtbot.waitSignal(job.ended):
        job.cancel()
    with qtbot.waitSignal(job.progressed, timeout=60_000):
        job.start(jobs.train_for_ever)
    with qtbot.waitSignal(job.succeeded) as success:
        job.wrap_up()
    assert success.args == ["best so far"]
