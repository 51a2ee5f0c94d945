"""Giving freed memory back to the system."""

import ctypes
import gc


def release_freed_memory() -> None:
    """glibc keeps what a large file's reading freed, and the next file's comes on top of it."""
    gc.collect()
    if trim := getattr(ctypes.CDLL(None), "malloc_trim", None):
        trim(0)
