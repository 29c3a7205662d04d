"""Write docs/keys.md from the table of actions."""

from foreword.app.base import manual
from foreword.app.core.settings import Settings
from foreword.app.shell.help import key_tables

PAGE = manual.FOLDER / "keys.md"
_OPENING = """\
# Keys

These are the keys on Linux and Windows, with the settings that Foreword starts with. Help ▸ Keys
shows them for your own settings and system. In the window on a Mac, ⌘ takes the place of Ctrl.

If you pick with F1, F2…, then in the text those keys only pick. Whatever else has one of them has
a second key. A key that is your [switch](switches.md) does nothing else.
"""


def page() -> str:
    return _OPENING + key_tables(Settings(), "linux")


if __name__ == "__main__":
    PAGE.write_bytes(page().encode())
