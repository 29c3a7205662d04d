"""The `foreword` command. It imports Qt only for a window, and the commands only for arguments."""

import signal
import sys

from ...engine import ForewordError
from .terminal import checked_output, harmless
from .window import open_window


def main() -> None:
    try:
        with checked_output():
            if not sys.argv[1:]:
                open_window()
            from . import commands

            commands.run()
    except ForewordError as error:
        sys.exit(harmless(f"foreword: {error}"))
    except KeyboardInterrupt:  # before typer has taken over
        sys.exit(128 + signal.SIGINT)
    except MemoryError:
        sys.exit("foreword: There is not enough memory for this. Close other programs.")
