"""The files that were opened or saved last."""

from pathlib import Path

from ..session import Session

_MOST = 8


def recent_files(session: Session) -> list[Path]:
    return list(map(Path, session.values.recent_files[:_MOST]))


def note_file(session: Session, path: Path) -> None:
    paths = dict.fromkeys([path.absolute(), *recent_files(session)])
    session.settings.change(recent_files=tuple(map(str, paths))[:_MOST])
