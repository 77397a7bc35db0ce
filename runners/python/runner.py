"""Runs a learner's Python program for banrye. runners/README.md has the protocol.

Usage: runner.pyc MODE CALL HOME MODULE..., where MODE is

- once: one case, and the process ends as the program would end it;
- fork: each case in a child of this process;
- reuse: each case in a new module in this process, for as long as nothing else changes.
"""

from __future__ import annotations

import builtins
import marshal
import os
import sys

import banrye_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Mapping
    from types import CodeType, FrameType
    from typing import IO, Any

MODE, CALL, HOME, *MODULES = sys.argv[1:]
NAME, PARAMETERS, RETURNS = (CALL or "::").split(":")
LEARNER = "learner.py"
STREAMS = ("stdin", "stdout", "stderr")
LONGEST_LINE = 1000

# Holding the runner's module keeps its globals alive once the learner's has taken its name.
runner = sys.modules["__main__"]
replies = os.fdopen(os.open(os.environ.pop("BANRYE_REPLIES"), os.O_WRONLY), "wb")
requests = os.fdopen(os.open(os.environ.pop("BANRYE_REQUESTS"), os.O_RDONLY), "rb")
with open(os.path.join(sys.path[0], "learner.bin"), "rb") as compiled:
    pieces: list[tuple[CodeType, int]] = marshal.load(compiled)
location = os.path.abspath(LEARNER)


def say(line: str, rest: bytes = b"") -> None:
    replies.write(line[:LONGEST_LINE].replace("\n", " ").encode(errors="replace") + b"\n" + rest)
    replies.flush()


def load(namespace: dict[str, Any]) -> BaseException | None:
    """Runs the top level, and gives the first error that the function may do without."""
    calls: list[int] = []
    errors: list[tuple[int, BaseException]] = []

    def stop_call() -> None:
        calls.append(line)
        raise SystemExit

    if CALL:
        namespace["__loading__"] = stop_call
    for code, line in pieces:
        try:
            # A plain call is specialised after some cases, and then costs less recursion depth.
            exec(*(code, namespace))
        except BaseException as error:
            if not line or isinstance(error, (ImportError, MemoryError)):
                raise
            if NAME in code.co_names and NAME in namespace:
                calls.append(line)  # It failed on its way to the call.
            elif line not in calls:
                errors.append((line, error))
    if CALL:
        wait_for_threads()
        namespace["__loading__"] = None
    if MODE == "once" and calls:
        say(f"called {calls[0]} {NAME}")
    elif MODE == "once" and errors:
        say(f"skipped {errors[0][0]} {errors[0][1]!r}")
    return errors[0][1] if errors else None


def wait_for_threads() -> None:
    """A thread that the top level started may be about to call the function."""
    threading = sys.modules.get("threading")
    for thread in threading.enumerate()[1:] if threading else []:
        thread.join(0 if thread.daemon else 0.1)


def answer(namespace: dict[str, Any], request: bytes) -> None:
    skipped = load(namespace)
    if not CALL:
        return
    arguments = banrye_values.read_arguments(request, PARAMETERS)
    try:
        value = namespace[NAME](*arguments)
    except (KeyError, TypeError) as error:
        if error.__traceback__ and not error.__traceback__.tb_next:
            say("absent")
        raise
    except NameError as error:
        raise (skipped or error) from None
    result = banrye_values.write(value, RETURNS).encode(errors="backslashreplace")
    say(f"result {len(result)}", result)


def show(error: BaseException) -> None:
    """Prints the traceback without the runner's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def new_module() -> dict[str, Any]:
    module = type(sys)("learner" if CALL else "__main__")
    vars(module).update(__file__=location, __builtins__=builtins)
    sys.modules[module.__name__] = module
    return vars(module)


def run(namespace: dict[str, Any], request: bytes) -> int:
    """Runs one case, and gives the exit code that the interpreter would."""
    try:
        answer(namespace, request)
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
        return 1
    except BaseException as error:
        show(error)
        return 1
    return 0


def hide_own_frames() -> int:
    """Gives the program as many levels of recursion as it has alone; returns the true limit."""
    frame: FrameType | None = sys._getframe()
    # Still to come: `run`, `answer`, `load` and `exec`, less this function.
    depth = 3
    while frame:
        frame, depth = frame.f_back, depth + 1
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - depth,
        setrecursionlimit=lambda limit: set_limit(min(limit + depth, 2**31 - 1)),
    )
    sys.setrecursionlimit(get_limit())
    return sys.getrecursionlimit()


def attempt(stream: object, action: str) -> None:
    """Flushes or closes what the program may have closed, detached or replaced."""
    try:
        getattr(stream, action)()
    except Exception:
        return


def finish(namespace: dict[str, Any]) -> None:
    """What the interpreter does on its way out, as far as a program can tell."""
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        attempt(stream, "flush")
    namespace.clear()


def wind_down(namespace: dict[str, Any]) -> None:
    for module, hook in (("threading", "_shutdown"), ("atexit", "_run_exitfuncs")):
        if module in sys.modules and not CALL:
            getattr(sys.modules[module], hook)()
    finish(namespace)
    attempt(sys.stdout, "flush")


def serve_once() -> None:
    hide_own_frames()
    say("ready")
    namespace = new_module()
    code = run(namespace, requests.readline())
    if CALL:
        finish(namespace)
        os._exit(code)
    sys.exit(code)


def serve_by_forking() -> None:
    import gc

    hide_own_frames()
    # A collection in a child would touch, and so copy, every page of the parent's.
    gc.freeze()
    say("ready")
    for request in requests:
        child = os.fork()
        if child == 0:
            code = 1
            try:
                namespace = new_module()
                code = run(namespace, request)
                wind_down(namespace)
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
    say("ready")
    for request in requests:
        streams: list[IO[Any]] = [
            real_open(0, closefd=False),
            real_open(1, "w", closefd=False),
            real_open(2, "w", buffering=1, errors="backslashreplace", closefd=False),
        ]
        for name, stream in zip(STREAMS, streams):
            vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
        namespace = new_module()
        code = run(namespace, request)
        finish(namespace)
        vars(sys).update(idle)
        for stream in streams + opened:
            attempt(stream, "close")
        opened.clear()
        for descriptor, saved in enumerate(descriptors):
            os.dup2(saved, descriptor)
        sys.setrecursionlimit(recursion_limit)
        say(f"done {code}" if all(now == before for now, before in state) else "unfit")


def preload(module: str) -> None:
    try:
        __import__(module)
    except Exception:
        return  # The program's own import will say what is wrong.


def main() -> None:
    sys.argv[:] = [LEARNER]
    for module in MODULES + ([] if RETURNS in ("", "int0", "long0") else ["json"]):
        preload(module)
    # Last, so that a practice file named queue.py or copy.py hides no standard module.
    sys.path += [HOME] if HOME else []
    {"once": serve_once, "fork": serve_by_forking, "reuse": serve_by_reusing}[MODE]()


main()
