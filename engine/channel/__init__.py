"""The noisy channel of spelling: P(word | typed) ∝ P(word | history) × P(typed | word)."""
