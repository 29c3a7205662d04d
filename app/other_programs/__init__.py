"""Typing into other programs: the bar at the caret, and the floating keyboard."""
