"""python.py PROGRAM CASES SECONDS: prints the number of the first case that fails, if any.

Each line of CASES is JSON: what the program is given, and the answer expected.
"""

import io
import json
import resource
import signal
import sys
from contextlib import redirect_stdout, suppress
from pathlib import Path
from types import CodeType
from typing import Any

MEMORY = 512 << 20


def answer(code: CodeType, given: str | list[object]) -> str:
    stdin = sys.stdin = io.StringIO(given if isinstance(given, str) else "")
    names: dict[str, Any] = {"__name__": "__main__", "exit": leave, "open": {0: stdin}.get}
    with redirect_stdout(io.StringIO()) as printed, suppress(SystemExit):
        exec(code, names)
        if not isinstance(given, str):
            return repr(names["solution"](*given))
    return printed.getvalue().strip()


def leave(status: int = 0) -> None:
    raise RuntimeError(status) if status else SystemExit


def main(program: str, cases: str, seconds: str) -> None:
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    signal.signal(signal.SIGPROF, lambda *_: leave(1))
    code = compile(Path(program).read_bytes(), program, "exec")
    with Path(cases).open(encoding="utf-8") as lines:
        for number, (given, expected) in enumerate(map(json.loads, lines)):
            signal.setitimer(signal.ITIMER_PROF, float(seconds))
            try:
                passed = answer(code, given) == str(expected)
            except Exception:
                passed = False
            signal.setitimer(signal.ITIMER_PROF, 0)
            if not passed:
                print(number)
                return


if __name__ == "__main__":
    main(*sys.argv[1:])
