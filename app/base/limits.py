"""Limits on the size of input. docs/limits.md has the same figures."""

LARGEST_DOCUMENT = 5_000_000  # characters pasted into an editor, or bytes on standard input
LARGEST_DOCUMENT_FILE = 4 * LARGEST_DOCUMENT  # bytes: so many characters fit, in any alphabet
LONGEST_SENTENCE = 1000  # characters in one line of Compare
