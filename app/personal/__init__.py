"""What Foreword keeps of its user: its owner, the profile, drafts, My words and backups."""
