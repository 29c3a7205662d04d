"""The personal profile: the user's words, phrases and messages, kept in SQLite."""
