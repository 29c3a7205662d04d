"""The first start: how the person presses keys, a practice, and what they came for."""
