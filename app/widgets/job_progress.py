"""A job's progress, with the time left and a way to cancel."""

import time
from functools import partial

from PySide6.QtWidgets import QProgressBar

from ...engine.base.progress import Progress
from ...engine.base.translation import tr
from ...engine.library import torch_install
from ..base.formatting import time_left
from ..core.job import Job, Work
from .banner import Strip
from .controls import ask


class JobProgress(Strip):
    def __init__(self, job: Job) -> None:
        super().__init__()
        self.bar = QProgressBar(textVisible=False)
        self.bar.setAccessibleName(tr("Progress"))
        self.row.addWidget(self.bar, 1)
        self.add_button(tr("Cancel"), self.cancel)
        self.job = job
        self._keepable = False  # whether it is a training that has a model so far
        self.title = ""
        self._first: tuple[float, Progress] | None = None
        job.progressed.connect(self._show_progress)
        job.ended.connect(self.hide)
        job.lacked_torch.connect(self._offer_torch)

    def begin(self, title: str) -> None:
        self.title = title
        self._first = None
        self._keepable = False
        self.label.setText(f"{title}…")
        self.bar.setRange(0, 0)
        self.show()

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

    def _offer_torch(self, message: str, work: Work) -> None:
        builds = {build.describe(): build for build in torch_install.builds()}
        terms = tr("It is downloaded once, and then the work goes on. You can write meanwhile.")
        if choice := ask(self, f"{message}\n\n{terms}", *builds):
            self.job.start(partial(torch_install.install_and, builds[choice], work))
            self.begin(self.title)
        else:
            self.job.failed.emit(message)

    def _show_progress(self, progress: Progress) -> None:
        self._keepable = bool(progress.curve)
        if self._first is None or self._first[1].total != progress.total:
            self._first = time.monotonic(), progress
        elapsed, gained = time.monotonic() - self._first[0], progress.done - self._first[1].done
        parts = [progress.stage] if progress.stage not in self.title else []
        if elapsed > 1 and gained > 0:
            parts.append(time_left((progress.total - progress.done) * elapsed / gained))
        self.label.setText(" · ".join([self.title, *parts]))
        self.bar.setRange(0, 1000 if progress.total else 0)
        self.bar.setValue(round(1000 * progress.done / (progress.total or 1)))
