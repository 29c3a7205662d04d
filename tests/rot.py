"""Damage of the kind that a failing disk or a power cut does."""

import os


def rot(path):
    """Change a tenth of the file, in its second half. Its size and its times stay."""
    status, data = path.stat(), bytearray(path.read_bytes())
    start, size = len(data) * 3 // 4, len(data) // 10
    part = data[start : start + size]
    data[start : start + size] = bytes(size) if any(part) else b"\1" * size
    path.write_bytes(data)
    os.utime(path, ns=(status.st_atime_ns, status.st_mtime_ns))
