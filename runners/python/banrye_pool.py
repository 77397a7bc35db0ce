"""Has `multiprocessing` work as it does on the site, which forks."""

from __future__ import annotations

import _multiprocessing
import ctypes
import mmap
import multiprocessing
import multiprocessing.heap
import os
import shutil
import sys
from typing import Any

LEARNER = "learner.py"
SEMAPHORE_BYTES = 64

NamedLock: Any = vars(_multiprocessing)["SemLock"]
memories: list[mmap.mmap] = []


class NamelessLock:
    """A semaphore in memory that forked children share. A named one needs /dev/shm."""

    SEM_VALUE_MAX = NamedLock.SEM_VALUE_MAX

    def __new__(cls, kind: int, value: int, most: int, *_: object) -> Any:
        memories.append(mmap.mmap(-1, SEMAPHORE_BYTES))
        address = ctypes.addressof(ctypes.c_char.from_buffer(memories[-1]))
        ctypes.CDLL(None).sem_init(ctypes.c_void_p(address), 1, value)
        return NamedLock._rebuild(address, kind, most, None)


def can_share_by_name() -> bool:
    try:
        multiprocessing.get_context("fork").Lock()
    except PermissionError:
        return False
    return True


def prepare() -> None:
    # A process that is not forked reads the program again, from where it seems to lie.
    shutil.copyfile(os.path.join(os.path.dirname(__file__), LEARNER), LEARNER)
    if "fork" not in multiprocessing.get_all_start_methods():
        return
    # As the default only, since the program may still set a method itself.
    default: Any = vars(multiprocessing.context)["_default_context"]
    default._default_context = multiprocessing.get_context("fork")
    if sys.platform == "linux" and not can_share_by_name():
        vars(_multiprocessing)["SemLock"] = NamelessLock
        arena: Any = multiprocessing.heap.Arena
        arena._dir_candidates = []
