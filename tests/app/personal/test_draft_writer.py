import os
import threading

from PySide6.QtCore import QObject

from foreword.app.personal.drafts import Draft, DraftFile, DraftWriter


def test_a_change_is_synced_without_waiting_for_a_snapshot(qtbot, tmp_path, monkeypatch):
    synced, snapshot_may_end, parent = set(), threading.Event(), QObject()

    def note(descriptor):
        found = os.fstat(descriptor)
        synced.add((found.st_ino, found.st_size))

    def is_synced():
        logs = [path for path in tmp_path.glob("*.log") if "last" in path.read_text()]
        return any((path.stat().st_ino, path.stat().st_size) in synced for path in logs)

    monkeypatch.setattr(os, "fsync", note)
    writer = DraftWriter(DraftFile(tmp_path, "write"), parent)
    writer.snapshot(lambda: snapshot_may_end.wait() and Draft())
    try:
        for text in "first", "next", "last":
            writer.append(0, 0, text)
        qtbot.waitUntil(is_synced)
    finally:
        snapshot_may_end.set()
        writer.close(erase=True)
