"""The questions that come before a text or a job is lost."""

from collections.abc import Iterable

from PySide6.QtWidgets import QWidget

from ...engine.base.translation import tr
from ..core.job import Job
from ..documents.document import Document
from ..documents.persistence import EditorPersistence
from ..widgets.controls import ask


def may_stop_jobs(parent: QWidget, jobs: Iterable[Job]) -> bool:
    """Ask about each of these jobs that is running. Return True if all may be stopped."""
    for job in jobs:
        question = tr(
            "{title} is not finished. If you quit now, that work is lost.", title=job.title
        )
        if job.busy and not ask(
            parent, question, tr("Quit anyway"), neither=tr("Keep working"), careful=True
        ):
            return False
    return True


def may_leave_texts(
    parent: QWidget,
    document: Document,
    write: EditorPersistence,
    talk: EditorPersistence | None = None,
) -> bool:
    """Return True if both pages' texts are kept or may go. An untitled one is kept as a draft."""
    if document.path or not write.is_keeping:
        if not document.may_discard():
            return False
    elif failure := write.flush():
        question = tr(
            "Foreword cannot keep your text for next time. Save it to a file?\n\n{failure}",
            failure=failure,
        )
        if not document.may_discard(question):
            return False
    if talk and (failure := talk.flush()):
        question = tr(
            "Foreword cannot keep your message on the Talk page.\n\n{failure}", failure=failure
        )
        return bool(ask(parent, question, tr("Discard it"), careful=True))
    return True
