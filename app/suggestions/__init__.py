"""Suggestions, picks and proofreading, for an editor or another program's field."""
