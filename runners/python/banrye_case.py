"""One case of a learner's Python program, from its top level to the interpreter's way out."""

from __future__ import annotations

import builtins
import marshal
import os
import sys
import time

import banrye_values

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import Any

MODE, CALL, HOME, *REST = sys.argv[1:]
ARGUMENTS, MODULES = (REST, []) if MODE == "once" else ([], REST)
NAME, PARAMETERS, RETURNS = (CALL or "::").split(":")
LEARNER = "learner.py"
LONGEST_LINE = 1000

replies = os.fdopen(os.open(os.environ.pop("BANRYE_REPLIES"), os.O_WRONLY), "wb")
pieces: list[tuple[CodeType, int]]
modes: list[str]
with open(os.path.join(sys.path[0], "learner.bin"), "rb") as compiled:
    pieces, modes = marshal.load(compiled)
location = os.path.abspath(LEARNER)


def say(line: str, rest: bytes = b"") -> None:
    replies.write(line[:LONGEST_LINE].replace("\n", " ").encode(errors="replace") + b"\n" + rest)
    replies.flush()


def other_threads() -> list[Any]:
    threading = sys.modules.get("threading")
    return threading.enumerate()[1:] if threading else []


def attempt(stream: object, action: str) -> None:
    """Flushes or closes what the program may have closed, detached or replaced."""
    try:
        getattr(stream, action)()
    except Exception:
        return


def flush() -> None:
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        attempt(stream, "flush")


class Module:
    """A new instance of the learner's file."""

    def __init__(self) -> None:
        module = type(sys)("learner" if CALL else "__main__")
        sys.modules[module.__name__] = module
        self.names = vars(module)
        self.names.update(__file__=location, __builtins__=builtins)
        # The first error of the top level that the function may do without.
        self.skipped: BaseException | None = None
        self.load_seconds = 0.0

    def load(self) -> None:
        """Runs the top level."""
        calls: list[int] = []
        errors: list[tuple[int, BaseException]] = []

        def stop_call() -> None:
            calls.append(line)
            raise SystemExit

        if CALL:
            self.names["__loading__"] = stop_call
        began = time.perf_counter()
        for code, line in tuple(pieces):
            try:
                # A plain call is specialised after some cases, and then costs less recursion depth.
                exec(*(code, self.names))
            except BaseException as error:
                if not line or isinstance(error, (ImportError, MemoryError)):
                    raise
                if NAME in code.co_names and NAME in self.names:
                    calls.append(line)  # It failed on its way to the call.
                elif line not in calls:
                    errors.append((line, error))
                    if isinstance(error, SystemExit) and not self.is_touched_by(code):
                        pieces.remove((code, line))
        if not CALL:
            return
        # A thread that the top level started may be about to call the function.
        for thread in other_threads():
            thread.join(0 if thread.daemon else 0.1)
        self.names["__loading__"] = None
        self.load_seconds = time.perf_counter() - began
        self.skipped = errors[0][1] if errors else None
        if MODE == "once" and calls:
            say(f"called {calls[0]} {NAME}")
        elif MODE == "once" and errors:
            say(f"skipped {errors[0][0]} {errors[0][1]!r}")

    def is_touched_by(self, code: CodeType) -> bool:
        """A statement such as `unittest.main()` names only modules, and need not exit twice."""
        return any(type(self.names.get(name, sys)) is not type(sys) for name in code.co_names)

    def call(self, request: bytes) -> None:
        arguments = banrye_values.read_arguments(request, PARAMETERS)
        try:
            value = self.names[NAME](*arguments)
        except (KeyError, TypeError) as error:
            if error.__traceback__ and not error.__traceback__.tb_next:
                say("absent")
            raise
        except NameError as error:
            raise (self.skipped or error) from None
        result = banrye_values.write(value, RETURNS).encode(errors="backslashreplace")
        say(f"result {len(result)}", result)

    def run(self, request: bytes, is_loaded: bool = False) -> int:
        """Gives the exit code that the interpreter would."""
        try:
            if not is_loaded:
                self.load()
            if CALL:
                self.call(request)
        except SystemExit as stop:
            if stop.code is None or isinstance(stop.code, int):
                return (stop.code or 0) & 0xFF
            print(stop.code, file=sys.stderr)
            return 1
        except BaseException as error:
            show(error)
            return 1
        return 0

    def finish(self) -> None:
        """What the interpreter does last, as far as a program can tell."""
        flush()
        self.names.clear()
        attempt(sys.stdout, "flush")


def show(error: BaseException) -> None:
    """Prints the traceback without the runner's frames."""
    trace = error.__traceback__
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.excepthook(type(error), error.with_traceback(trace), trace)


def hide_own_frames() -> int:
    """Gives the program as many levels of recursion as it has alone; returns that limit."""
    frame: FrameType | None = sys._getframe()
    # Still to come: `run`, `load` and `exec`, less this function.
    depth = 2
    while frame:
        frame, depth = frame.f_back, depth + 1
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    vars(sys).update(
        getrecursionlimit=lambda: get_limit() - depth,
        setrecursionlimit=lambda limit: set_limit(min(limit + depth, 2**31 - 1)),
    )
    sys.setrecursionlimit(get_limit())
    return sys.getrecursionlimit()
