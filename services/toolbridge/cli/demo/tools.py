"""The demo's two installs. Their tools really read this machine, and change nothing on it."""

import asyncio
import os
import platform
import shutil
from datetime import datetime
from pathlib import Path
from typing import NoReturn

from toolbridge import Call, ToolResult, Worker

_MOST_FILES = 12


def disk_space() -> ToolResult:
    """How much storage is free on the disk that holds the home folder."""
    usage = shutil.disk_usage(Path.home())
    free, total = round(usage.free / 1e9, 1), round(usage.total / 1e9, 1)
    return ToolResult({"free_gb": free, "total_gb": total}, f"{free} GB free of {total} GB")


def system_info() -> ToolResult:
    """The operating system (OS), processor and memory of this computer or machine."""
    memory_gb = round(os.sysconf("SC_PAGE_SIZE") * os.sysconf("SC_PHYS_PAGES") / 1e9, 1)
    system, cores = f"{platform.system()} on {platform.machine()}", os.cpu_count()
    output = {"system": system, "cores": cores, "memory_gb": memory_gb, "process": os.getpid()}
    return ToolResult(output, f"{system}, {cores} cores, {memory_gb} GB of memory")


def local_time() -> ToolResult:
    """The date, day and time on the clock, and the time zone."""
    now = datetime.now().astimezone()
    return ToolResult({"now": now.isoformat(timespec="seconds")}, f"{now:%A %H:%M %Z}")


def cpu_load() -> ToolResult:
    """How busy the processor has been in the last minute."""
    load = round(os.getloadavg()[0], 2)
    return ToolResult({"load": load}, f"A load of {load} on {os.cpu_count()} cores")


def list_files() -> ToolResult:
    """The names in the current folder or directory."""
    names = sorted(name for name in os.listdir() if name.isprintable() and not name.startswith("."))
    return ToolResult({"names": names[:_MOST_FILES]}, f"{len(names)} files and folders")


async def _leave_to_the_chat(call: Call) -> NoReturn:
    """The demo's terminal is another connection of the same install, and it asks instead."""
    await asyncio.Event().wait()
    raise AssertionError("a prompt is cancelled once another connection has answered it")


laptop, desktop = Worker(on_consent=_leave_to_the_chat), Worker()
for function in (disk_space, system_info, local_time):
    laptop.tool(function)
    desktop.tool(function)
laptop.tool(list_files, consent="Share the names of the files in this folder?")
desktop.tool(cpu_load)
