"""What an accessible object is, and which of them has the focus."""

from contextlib import suppress
from enum import IntEnum, IntFlag

from .bus import DESKTOP, NoAnswerError, Node, Questions

ON_SCREEN, IN_WINDOW = 0, 1  # kinds of coordinates
_LABELLED_BY = 2  # an AtspiRelationType
_NAMING = "id", "html-input-name", "placeholder", "placeholder-text"  # attributes
_DOCUMENT_TEXT = 94  # an AtspiRole
GTK_3, GTK_4, QT = "gtk", "GTK", "Qt"  # as they name themselves
_TALLEST_MENU_BAR = 80  # pixels; by eye
_MOST_CHILDREN = 200  # an object with more is a list or a table; by eye


class Role(IntEnum):
    """The numbers of AtspiRole."""

    INVALID = 0
    CANVAS = 6
    DIALOG = 16
    DRAWING_AREA = 18
    FILLER = 20
    FRAME = 23
    PANEL = 39
    PASSWORD = 40
    ROOT_PANE = 46
    TERMINAL = 60
    UNKNOWN = 67
    WINDOW = 69
    APPLICATION = 75


OPAQUE = frozenset(Role) - {Role.PASSWORD, Role.TERMINAL}  # these may hide a text field


class State(IntFlag):
    """The first word of a set of AtspiStateType."""

    ACTIVE = 1 << 1
    EDITABLE = 1 << 7
    FOCUSED = 1 << 12
    MULTI_LINE = 1 << 17
    SHOWING = 1 << 25
    VISIBLE = 1 << 30


def state_of(ask: Questions, node: Node) -> State:
    return State(ask.call(node, "Accessible.GetState")[0])


def has_focus(ask: Questions, node: Node) -> bool:
    return State.FOCUSED in state_of(ask, node)


def children_of(ask: Questions, node: Node) -> list[Node]:
    if ask.get(node, "Accessible.ChildCount") > _MOST_CHILDREN:
        return []
    return [Node(*child) for child in ask.call(node, "Accessible.GetChildren")]


def programs(ask: Questions) -> list[Node]:
    return [Node(*child) for child in ask.call(DESKTOP, "Accessible.GetChildren")]


def active_window(ask: Questions, program: Node) -> Node | None:
    windows = children_of(ask, program)
    return next((window for window in windows if State.ACTIVE in state_of(ask, window)), None)


def wake(ask: Questions, window: Node) -> None:
    """Chromium lays open its pages once it is asked what only a screen reader would ask."""
    ask.call(window, "Accessible.GetAttributes")


def labels_of(ask: Questions, node: Node) -> list[str]:
    """Return the object's name, those of its labels, its placeholder and its identifiers."""
    labels = [ask.get(node, "Accessible.Name")]
    with suppress(NoAnswerError):
        attributes = ask.call(node, "Accessible.GetAttributes")
        labels += [attributes.get(name, "") for name in _NAMING]
        for relation, targets in ask.call(node, "Accessible.GetRelationSet"):
            if relation == _LABELLED_BY:
                labels += [ask.get(Node(*target), "Accessible.Name") for target in targets]
    return labels


def is_in_text_document(ask: Questions, node: Node) -> bool:
    """True in LibreOffice Writer's text. In a cell of Calc, Shift+Enter goes to another cell."""
    with suppress(NoAnswerError):
        while (role := ask.call(node, "Accessible.GetRole")) != Role.APPLICATION:
            if role == _DOCUMENT_TEXT:
                return True
            node = Node(*ask.get(node, "Accessible.Parent"))
    return False


def menu_bar_height(ask: Questions, node: Node) -> int:
    """LibreOffice places its root pane, and all in it, as if GTK's menu bar were not above it."""
    while ask.call(node, "Accessible.GetRole") != Role.ROOT_PANE:
        node = Node(*ask.get(node, "Accessible.Parent"))
    frame = Node(*ask.get(node, "Accessible.Parent"))
    boxes = [ask.call(each, "Component.GetExtents", "u", ON_SCREEN) for each in (frame, node)]
    outer, inner = (y + height for _, y, _, height in boxes)
    return int(min(max(0, outer - inner), _TALLEST_MENU_BAR))


def focus_within(ask: Questions, window: Node) -> Node | None:
    """The innermost object that has the focus, as far as there is time to look."""
    found = None
    unvisited = [window]
    while unvisited and not ask.is_late:
        node = unvisited.pop()
        with suppress(NoAnswerError):
            state = state_of(ask, node)
            if State.FOCUSED in state:
                found = node
                if State.EDITABLE in state:
                    break
            if state & (State.SHOWING | State.FOCUSED):
                unvisited += children_of(ask, node)
            elif State.VISIBLE in state:  # scrolled away, and so left to the last; or GTK 4
                unvisited[:0] = children_of(ask, node)
    return found
