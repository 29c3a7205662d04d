"""Work for a Job, whose process must be able to import it."""

import os
import time

from foreword.engine.base.progress import Progress, WrapUp


def die(report):
    os._exit(1)


def sleep(report):
    time.sleep(60)


def train_for_ever(report):
    try:
        while True:
            report(Progress("Training", 0, 1, curve=[(1.0, 1.0)]))
            time.sleep(0.01)
    except WrapUp:
        return "best so far"
