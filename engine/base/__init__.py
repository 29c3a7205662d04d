"""The foundations of every other package: errors, arrays, files, downloads and progress."""
