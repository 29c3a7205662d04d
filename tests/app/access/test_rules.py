from PySide6.QtCore import QPoint, QRect

from foreword.app.access.dwell import Dwell, Spot
from foreword.app.access.scan import Scan
from foreword.app.access.switch import Switch

A, B = Spot("a", QRect(0, 0, 50, 50)), Spot("b", QRect(50, 0, 50, 50))


def dwelt(*stays):
    """What is pressed, as the pointer stays at each x for so many tenths of a second."""
    dwell = Dwell(seconds=1, tremor=10)
    xs = [x for x, tenths in stays for _ in range(tenths)]
    found = (dwell.update(n / 10, QPoint(x, 9), A if x < 50 else B) for n, x in enumerate(xs))
    return "".join(filter(None, found))


def test_resting_presses_once_however_long():
    assert dwelt((25, 9)) == ""
    assert dwelt((25, 100)) == "a"


def test_leaving_and_coming_back_presses_again():
    assert dwelt((25, 12), (90, 4), (25, 15)) == "aa"


def test_a_tremor_or_a_glance_does_not_lose_the_countdown():
    assert dwelt(*[(45, 2), (55, 2)] * 3) == "a"
    assert dwelt((25, 6), (90, 1), (25, 6)) == "a"


def test_a_scan_takes_rows_then_keys_and_skips_empty_rows():
    scan = Scan(lambda: [list("ab"), [], list("cde")])
    scan.step()
    assert (scan.lit, scan.select()) == (list("cde"), None)
    scan.step()
    assert (scan.select(), scan.lit) == ("d", list("cde"))


def test_there_are_two_ways_out_of_a_wrong_row():
    scan = Scan(lambda: [list("ab"), list("cd")])
    for steps, selects in (2, True), (6, False):
        scan.step()
        scan.select()
        for _ in range(steps):
            scan.step()
        assert not (selects and scan.select())
        assert scan.lit == list("ab")


def test_a_notice_that_comes_or_goes_leaves_the_light_where_it_is():
    tree = [[list("ab"), list("cd")]]
    scan = Scan(lambda: tree, starts_inside=True)
    for lit in list("ab"), list("cd"):
        tree.append(["dismiss"])
        assert scan.lit == lit
        tree.pop()
        assert scan.lit == lit
        scan.step()
    assert scan.lit == list("ab")  # with nothing else to go to, there is no way back


def test_once_the_last_notice_is_answered_the_scan_is_among_the_keys():
    tree = [[list("ab"), list("cd")], ["dismiss"]]
    scan = Scan(lambda: tree, starts_inside=True)
    scan.go_back()
    assert scan.select() == "dismiss"
    tree.pop()
    assert scan.lit == list("ab")


def test_a_switch_ignores_a_brush_and_a_bounce():
    switch, counted = Switch(hold=0.2, ignore=1), []
    for down, up in (0, 0.1), (1, 1.3), (1.5, 2), (3, 3.3):
        switch.down(down)
        counted.append(switch.up(up))
    assert counted == [False, True, False, True]
