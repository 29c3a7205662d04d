"""Write this sample: settings of version 2, with the profile's own, and a draft of version 3."""

import os
from pathlib import Path

from foreword.app.core.settings_file import SettingsFile
from foreword.app.personal.drafts import Draft, DraftFile

if __name__ == "__main__":
    folder = Path(__file__).parent
    os.environ["FOREWORD_HOME"] = str(folder)
    personal = {"pronunciations": ("Niamh\tneev",), "recent_files": ("/a/letter.txt",)}
    SettingsFile().change(suggestions=7, **personal)
    draft = DraftFile(folder / "profile" / "drafts", "write")
    draft.write(Draft("Grüße 😀, Anna", settled=((0, 9),)))
    draft.release()
