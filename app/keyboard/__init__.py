"""The on-screen keys."""
