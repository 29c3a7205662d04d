"""The jobs that make a pretrained model ready for the window."""

from ...engine.base.progress import Progress, Report
from ...engine.base.translation import tr
from ...engine.handle import ModelHandle
from ...engine.library import loading
from ...engine.library.registry import ModelEntry


def prepare(entry: ModelEntry, device: str, report: Report) -> None:
    """The first opening builds the model's caches, which in the window would hold up typing."""
    report(Progress(tr("Preparing it for this computer")))
    ModelHandle.open(entry, device).typing.warm_up()


def download(entry: ModelEntry, device: str, report: Report) -> bool:
    """Fetch whatever is missing or damaged. Says whether anything was."""
    fetched = loading.download(entry, report)
    prepare(entry, device, report)
    return fetched
