"""Runs a learner's Python program for banrye. runners/README.md has the protocol.

Usage: runner.pyc MODE CALL HOME MODULE..., where MODE is

- once: one case, and the process ends as the program would end it. It has no modules to load,
  and the words in their place are the program's arguments;
- fork: each case in a child of this process;
- loaded: the same for a function, whose top level runs only once, before the first child;
- reuse: each case in a new module in this process, for as long as nothing else changes.
"""

from __future__ import annotations

import builtins
import gc
import os
import sys

from banrye_case import (
    ARGUMENTS,
    CALL,
    HOME,
    LEARNER,
    MODE,
    MODULES,
    RETURNS,
    Module,
    attempt,
    flush,
    hide_own_frames,
    modes,
    other_threads,
    say,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from typing import IO, Any

STREAMS = ("stdin", "stdout", "stderr")
# A top level that keeps taking longer than a fork is better run once.
FORK_SECONDS = 0.002
# As the interpreter opens its own.
NEWLINE = None if sys.platform == "win32" else "\n"

# Holding the runner's module keeps its globals alive once the learner's has taken its name.
runner = sys.modules["__main__"]
requests = os.fdopen(os.open(os.environ.pop("BANRYE_REQUESTS"), os.O_RDONLY), "rb")


def freeze() -> None:
    """Keeps the collector off all that exists: it takes time, and in a child copies every page."""
    if hasattr(gc, "freeze"):  # PyPy has none.
        gc.freeze()


def serve_once() -> None:
    hide_own_frames()
    say("ready")
    module = Module()
    code = module.run(requests.readline())
    if CALL:
        module.finish()
        os._exit(code)
    sys.exit(code)


def load_for_all() -> Module:
    """Runs the top level, or gives up if a child could not take over from there."""
    module = Module()
    module.load()
    flush()
    if other_threads() or os.lseek(0, 0, os.SEEK_CUR):
        say("unfit")
    freeze()
    return module


def serve_by_forking() -> None:
    hide_own_frames()
    freeze()
    say("ready")
    loaded = None
    for request in requests:
        if MODE == "loaded" and not loaded:
            loaded = load_for_all()
        child = os.fork()
        if child == 0:
            code = 1
            try:
                module = loaded or Module()
                code = module.run(request, bool(loaded))
                for name, hook in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
                    if name in sys.modules and not CALL:
                        getattr(sys.modules[name], hook)()
                if loaded:
                    flush()  # To free what the parent loaded would copy it.
                else:
                    module.finish()
            finally:
                os._exit(code)
        _, status, used = os.wait4(child, 0)
        code = -os.WTERMSIG(status) if os.WIFSIGNALED(status) else os.WEXITSTATUS(status)
        say(f"done {code} {used.ru_maxrss}")


def shared_state() -> list[tuple[Mapping[str, Any], dict[str, Any]]]:
    """The attributes of each module in reach, and of its classes, beside a copy of them."""
    heap_type, immutable_type = 1 << 9, 1 << 8
    names = {"sys", "builtins", *MODULES, *(name.partition(".")[0] for name in MODULES)}
    owners: list[Any] = [sys.modules[name] for name in names if name in sys.modules]
    for module in list(owners):
        classes = (value for value in vars(module).values() if isinstance(value, type))
        owners += (c for c in classes if c.__flags__ & (heap_type | immutable_type) == heap_type)
    return [(vars(owner), dict(vars(owner))) for owner in owners]


def has_only_imported(now: Mapping[str, Any], old: dict[str, Any]) -> bool:
    """Newer standard modules fill in some of their imports on first use, which changes nothing."""
    for name, value in old.items():
        if name in now and (value is None or type(value).__name__ == "lazy_import"):
            old[name] = now[name]
    return now == old


def reset_modules() -> None:
    """Puts back the state that lies in no attribute."""
    if "decimal" in MODULES:
        sys.modules["decimal"].setcontext(sys.modules["decimal"].Context())
    if "random" in MODULES:
        sys.modules["random"].seed()
    if "threading" in MODULES:
        sys.modules["threading"].stack_size(0)


def join_threads() -> None:
    """Waits for those that a process would."""
    while not CALL and (waited := [thread for thread in other_threads() if not thread.daemon]):
        waited[0].join()


def serve_by_reusing() -> None:
    real_open = open
    opened: list[IO[Any]] = []

    def open_and_note(*args: Any, **options: Any) -> IO[Any]:
        # Left to the collector, `open(0)` could close the stdin of a later case.
        opened.append(real_open(*args, **options))
        return opened[-1]

    vars(builtins)["open"] = open_and_note
    recursion_limit = hide_own_frames()
    descriptors = [os.dup(descriptor) for descriptor in range(3)]
    idle = {key: vars(sys)[key] for name in STREAMS for key in (name, f"__{name}__")}
    state = shared_state()
    slow_loads = 0
    freeze()
    say("ready")
    for request in requests:
        streams: list[IO[Any]] = [
            real_open(0, newline=NEWLINE, closefd=False),
            real_open(1, "w", closefd=False),
            real_open(2, "w", buffering=1, errors="backslashreplace", closefd=False),
        ]
        for name, stream in zip(STREAMS, streams):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
        module = Module()
        code = module.run(request)
        join_threads()
        slow_loads = slow_loads + 1 if module.load_seconds > FORK_SECONDS else 0
        is_fit = not other_threads() and not (slow_loads > 2 and "loaded" in modes)
        module.finish()
        vars(sys).update(idle)
        for stream in streams + opened:
            attempt(stream, "close")
        if opened:
            opened.clear()
            for descriptor, saved in enumerate(descriptors):
                os.dup2(saved, descriptor)
        sys.setrecursionlimit(recursion_limit)
        reset_modules()
        is_fit = is_fit and all(now == old or has_only_imported(now, old) for now, old in state)
        say(f"done {code}" if is_fit else "unfit")


def preload(module: str) -> None:
    try:
        __import__(module)
    except Exception:
        return  # The program's own import will say what is wrong.


def main() -> None:
    sys.argv[:] = [LEARNER, *ARGUMENTS]
    if os.environ.pop("BANRYE_POOL", ""):
        __import__("banrye_pool").prepare()
    for module in MODULES + ([] if RETURNS in ("", "int0", "long0") else ["json"]):
        preload(module)
    # Last, so that a practice file named queue.py or copy.py hides no standard module.
    sys.path += [HOME] if HOME else []
    {"once": serve_once, "reuse": serve_by_reusing}.get(MODE, serve_by_forking)()


main()
