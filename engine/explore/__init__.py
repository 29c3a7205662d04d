"""Figures about models: perplexity, keystrokes saved, and what Explore shows."""
