"""The questions that come before a text or a job is lost."""

from typing import TYPE_CHECKING

from ...engine.base.translation import tr
from ..widgets.controls import ask
from ..widgets.job_progress import JobProgress

if TYPE_CHECKING:
    from .main import MainWindow


def may_stop_jobs(window: "MainWindow") -> bool:
    """A download is not asked about, since nothing of the user's is in it."""
    for progress in window.findChildren(JobProgress):
        if progress.job.busy and progress is not window.chooser.progress:
            question = tr(
                "{title} is not finished. If you quit now, that work is lost.", title=progress.title
            )
            if not ask(
                window, question, tr("Quit anyway"), neither=tr("Keep working"), careful=True
            ):
                return False
    return True


def may_leave_texts(window: "MainWindow") -> bool:
    """An untitled text waits as a draft, with no question asked, if that can be written."""
    write, talk = window.write.persistence, window.talk.persistence
    if window.document.path or not write.is_keeping:
        if not window.document.may_discard():
            return False
    elif failure := write.flush():
        question = tr(
            "Foreword cannot keep your text for next time. Save it to a file?\n\n{failure}",
            failure=failure,
        )
        if not window.document.may_discard(question):
            return False
    if failure := talk.flush():
        question = tr(
            "Foreword cannot keep your message on the Talk page.\n\n{failure}", failure=failure
        )
        return bool(ask(window, question, tr("Discard it"), careful=True))
    return True
