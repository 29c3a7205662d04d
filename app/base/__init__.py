"""Limits, formatting and faults, for the window and the commands alike. No Qt."""
