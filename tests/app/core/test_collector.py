import threading
import weakref

from PySide6.QtCore import QObject


def test_a_busy_thread_never_destroys_a_qt_object(qtbot, window):
    destroyed_on = []
    garbage = QObject()
    garbage.cycle = garbage
    weakref.finalize(garbage, lambda: destroyed_on.append(threading.current_thread()))
    del garbage
    allocated = []
    busy = threading.Thread(target=lambda: allocated.extend([] for _ in range(100_000)))
    busy.start()
    busy.join()
    qtbot.waitUntil(lambda: bool(destroyed_on))
    assert destroyed_on == [threading.main_thread()]
