"""What a newcomer is told once."""

from ...engine.base.storage import profile_folder
from ...engine.base.translation import tr


def storage_notice() -> str:
    return tr(
        "Foreword keeps your draft and the words that it learns in {folder}, and "
        "nothing leaves this machine.",
        folder=profile_folder(),
    )
