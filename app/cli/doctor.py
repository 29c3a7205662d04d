"""The command `foreword doctor`."""

from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from ...engine.base import torch_support
from .options import Json
from .terminal import print_json
from .window import needing_qt

if TYPE_CHECKING:
    from ..platform.base import Check
    from ..platform.diagnosis import Diagnosis

_TRY = "Type into a small window of Foreword's own, read it back, and speak."


def doctor(
    json: Json = False,
    tries: Annotated[bool, typer.Option("--try", help=_TRY)] = False,
    is_form: Annotated[bool, typer.Option("--form", hidden=True)] = False,  # that window
) -> None:
    """Check how Foreword reaches other programs here.

    It lists what is missing. The exit status is 1 if it cannot type into them, or if a step of
    --try has failed.
    """
    with needing_qt():
        if is_form:
            from ..other_programs.trial_form import run_form

            run_form()
        from ..other_programs.trial import run_trial
        from ..platform.diagnosis import diagnose, line_of, this_copy
        from ..platform.routes import lacking
    found, steps = diagnose(), []
    if json:
        steps = run_trial(lambda step: None) if tries and found.route else []
        trial = {"trial": [asdict(step) for step in steps]} if tries else {}
        print_json(asdict(found) | {"torch": torch_support.is_installed()} | trial)
    else:
        print(this_copy())
        _print_diagnosis(found)
        if tries and found.route:
            print("\nTrial: press no key until the small window has closed", flush=True)
            steps = run_trial(lambda step: print(f"  {line_of(step)}", flush=True))
    if not found.route or lacking(steps):
        raise typer.Exit(1)


def _print_diagnosis(found: "Diagnosis") -> None:
    print(f"Desktop: {found.desktop}")
    print(f"Route in use: {found.route or 'none, so Foreword cannot type into other programs'}")
    if not found.routes:
        print("Run this in a terminal of the desktop on which you write.")
    for tried in found.routes:
        _print_checks(tried.title, tried.checks)
    _print_checks("Reading fields", found.reading)
    if not torch_support.is_installed():
        print(f"\n{torch_support.features_off()}")


def _print_checks(title: str, checks: list["Check"]) -> None:
    if checks:
        print(f"\n{title}")
    for check in checks:
        print(
            f"  ok       {check.name}" if check.ok else f"  missing  {check.name}. {check.remedy}"
        )
