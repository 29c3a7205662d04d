"""The command `foreword doctor`."""

from dataclasses import asdict
from typing import TYPE_CHECKING

import typer

from ...engine.base import torch_support
from .options import Json
from .terminal import print_json
from .window import needing_qt

if TYPE_CHECKING:
    from ..platform.base import Check


def doctor(json: Json = False) -> None:
    """Say how Foreword reaches other programs on this desktop, and what is missing.

    The exit status is 1 if it cannot type into them.
    """
    with needing_qt():
        from ..platform.diagnosis import diagnose
    found = diagnose()
    if json:
        print_json(asdict(found) | {"torch": torch_support.is_installed()})
    else:
        print(f"Desktop: {found.desktop}")
        print(f"Route in use: {found.route or 'none, so Foreword cannot type into other programs'}")
        if not found.routes:
            print("Run this in a terminal of the desktop on which you write.")
        for tried in found.routes:
            _print_checks(tried.title, tried.checks)
        _print_checks("Reading fields", found.reading)
        if not torch_support.is_installed():
            print(f"\n{torch_support.features_off()}")
    if not found.route:
        raise typer.Exit(1)


def _print_checks(title: str, checks: list["Check"]) -> None:
    if checks:
        print(f"\n{title}")
    for check in checks:
        print(
            f"  ok       {check.name}" if check.ok else f"  missing  {check.name}. {check.remedy}"
        )
