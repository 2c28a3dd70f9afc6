"""Another process's CPU time, from its POSIX clock. psutil's figure moves in steps of 10 ms."""

import contextlib
import ctypes
import os
import time

import psutil

_libc = ctypes.CDLL(None)


def _own_seconds(pid):
    clock = ctypes.c_int()
    if error := _libc.clock_getcpuclockid(pid, ctypes.byref(clock)):
        raise OSError(error, os.strerror(error))
    return time.clock_gettime(clock.value)


def cpu_seconds(pid):
    """Of all its threads, and of its children, such as the one that rewrites Redis's file."""
    process = psutil.Process(pid)
    times = process.cpu_times()
    used = _own_seconds(pid) + times.children_user + times.children_system
    for child in process.children(recursive=True):
        with contextlib.suppress(OSError):  # It has just ended.
            used += _own_seconds(child.pid)
    return used
