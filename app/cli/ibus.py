"""The command `foreword ibus`."""

import sys
from typing import Annotated

import typer

from ...engine import ForewordError


def ibus(
    remove: Annotated[bool, typer.Option("--remove", help="Stop using IBus.")] = False,
) -> None:
    """Register Foreword as an IBus input method (Linux)."""
    if sys.platform != "linux":
        raise ForewordError("IBus is for Linux. Here Foreword needs no input method.")
    from ..platform.ibus import registration

    if remove:
        registration.set_registered(False)
        print("Foreword is no longer registered with IBus.")
        return
    if not registration.is_installed():
        raise ForewordError("IBus is not installed. Install the package ibus, and log in again.")
    registration.set_registered(True)
    print(
        "Registered. Foreword is the input method while its bar or its floating keyboard is open."
    )
    if not registration.is_running():
        print("IBus is not running now: `foreword doctor` says how to start it.")
