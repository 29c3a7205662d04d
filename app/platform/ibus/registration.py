"""Registering Foreword as an IBus input method, and finding the IBus daemon."""

import shutil
import subprocess
from pathlib import Path

from jeepney.io.blocking import open_dbus_connection

from ....engine.base.storage import replacing, settings_folder


def _mark() -> Path:
    return settings_folder() / "use-ibus"


def is_registered() -> bool:
    return _mark().exists()


def set_registered(registered: bool) -> None:
    if registered:
        with replacing(_mark()) as scratch:
            scratch.touch()
    else:
        _mark().unlink(missing_ok=True)


def is_installed() -> bool:
    return shutil.which("ibus") is not None


def bus_address() -> str:
    """Return the address of IBus's own bus. It may be that of a daemon that has gone."""
    if not is_installed():
        return ""
    return subprocess.run(["ibus", "address"], capture_output=True, text=True).stdout.strip()


def is_running() -> bool:
    if ":" not in (address := bus_address()):
        return False
    try:
        open_dbus_connection(address).close()
    except OSError:
        return False
    return True
