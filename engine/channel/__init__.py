"""What the writer may have meant: P(word | typed) ∝ P(word | history) × P(typed | word)."""
