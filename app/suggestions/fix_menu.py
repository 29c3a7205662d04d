"""The fixes of an underlined word, at the top of its menu."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QMenu

from ...engine.base.translation import tr
from ...engine.proofreading.flag import Kind
from ..widgets.theme import scaled
from .checker import Finding
from .review import Review


def add_fixes(menu: QMenu, review: Review, finding: Finding, can_add: bool) -> None:
    first, doubt = menu.actions()[0], finding.doubt

    def insert(text: str, do: Callable[[], None]) -> QAction:
        action = QAction(text.replace("&", "&&"), menu)
        action.triggered.connect(lambda: do())
        menu.insertAction(first, action)
        return action

    for fix in doubt.fixes:
        text = f"{fix}  ({doubt.meanings[fix]})" if fix in doubt.meanings else fix
        action = insert(text, partial(review.apply, finding, fix))
        action.setFont(scaled(menu.font(), 1, bold=True))
    insert(tr("Ignore"), partial(review.checker.ignore, finding))
    if can_add and doubt.kind is Kind.SPELLING:
        insert(tr("Add to my words"), partial(review.checker.add_to_profile, finding))
    menu.insertSeparator(first)
