"""The user's private state: its owner, the profile, drafts, My words and backups."""
