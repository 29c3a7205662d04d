import time


def work_for_ever(report):
    time.sleep(600)


def test_closing_asks_before_it_ends_a_training(window, answer):
    window.models.start("Training letter", work_for_ever)
    asked = answer("Keep working", "Quit anyway")
    assert not window.close()
    assert window.models.job.busy
    assert "Training letter is not finished" in asked[0]
    assert window.close()
    assert not window.models.job.busy
