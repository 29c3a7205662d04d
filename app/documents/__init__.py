"""The editor, and the files and drafts behind it."""
