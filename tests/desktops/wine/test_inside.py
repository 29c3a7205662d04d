import subprocess

import pytest

from tests.desktops.wine.session import WINE


@pytest.mark.parametrize(
    "tests",
    [
        "tests/desktops/wine/inside.py",
        "tests/app/core/test_job.py",
        "tests/engine/personal/test_importers.py",
        "tests/engine/personal/test_transfer.py",
    ],
)
def test_they_pass_in_python_for_windows(screen, tests):
    command = WINE, "python", "-m", "pytest", "-q", "-p", "no:cacheprovider", tests
    process = screen.start(*command, stdout=subprocess.PIPE)
    printed = process.stdout.read().decode(errors="replace")
    assert process.wait() == 0, printed
