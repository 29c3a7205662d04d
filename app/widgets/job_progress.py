"""A job's progress, with the time left and a way to cancel."""

import time

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar

from ...engine.base.progress import Progress
from ...engine.base.translation import tr
from ...engine.library import torch_install
from ..base.formatting import time_left
from ..core.job import Job
from .banner import Strip
from .controls import ask


class JobProgress(Strip):
    """A strip that shows while its job runs, and offers to install torch if the job lacks it."""

    def __init__(self, job: Job) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.row.addWidget(self.bar, 1)
        self.add_button(tr("Cancel"), self.cancel)
        self.job = job
        self._keepable = False  # whether it is a training that has a model so far
        self._first: tuple[float, Progress] | None = None
        job.progressed.connect(self._show_progress)
        job.changed.connect(self._follow)
        job.lacked_torch.connect(self._offer_torch)
        if job.busy:  # shown before it has a parent, it would be a window of its own
            QTimer.singleShot(0, self, self._follow)

    def cancel(self) -> None:
        if not self._keepable:
            self.job.cancel()
            return
        question = tr("Keep the best model so far?")
        keep = tr("Keep it")
        choice = ask(self, question, keep, tr("Discard it"), neither=tr("Go on training"))
        if choice == keep:
            self.job.wrap_up()
        elif choice:
            self.job.cancel()

    def _follow(self) -> None:
        self._first = None
        self._keepable = False
        self.label.setText(f"{self.job.title}…")
        self.bar.setRange(0, 0)
        self.setVisible(self.job.busy)

    def _offer_torch(self, message: str) -> None:
        builds = {build.describe(): build for build in torch_install.builds()}
        terms = tr("It is downloaded once, and then the work goes on. You can write meanwhile.")
        if choice := ask(self, f"{message}\n\n{terms}", *builds):
            self.job.install_torch(builds[choice])

    def _show_progress(self, progress: Progress) -> None:
        self._keepable = bool(progress.curve)
        if self._first is None or self._first[1].total != progress.total:
            self._first = time.monotonic(), progress
        elapsed, gained = time.monotonic() - self._first[0], progress.done - self._first[1].done
        parts = [progress.stage] if progress.stage not in self.job.title else []
        if elapsed > 1 and gained > 0:
            parts.append(time_left((progress.total - progress.done) * elapsed / gained))
        self.label.setText(" · ".join([self.job.title, *parts]))
        self.bar.setRange(0, 1000 if progress.total else 0)
        self.bar.setValue(round(1000 * progress.done / (progress.total or 1)))
