import pytest


@pytest.fixture
def view(qtbot, window):
    """Show a view of Explore by its English title, wait for its answers, and return it."""
    window.show_page(window.explore)

    def shown(title):
        view = window.explore.show_view(title)
        qtbot.waitUntil(lambda: not view.busy, timeout=60_000)
        return view

    return shown
