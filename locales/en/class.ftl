## Several files

check-skipped = Skipped
check-faulty-problem = Its problem could not be opened: see the error above.
check-guessed = The file's name gives no language, so it was judged as { $language }. Save it as .{ $ending }.
check-guess-failed = The file's name gives no language, and it does not compile as { $language }. Save it with its own extension, such as .{ $ending }.
check-summary-unchanged = Unchanged, and so not judged again: { $files }. Another --seed judges them anew.
check-summary-unknown = Skipped, since their problem is not known: { $files }, such as { $first }. --csv lists them. A number in a file's name tells its problem, and `banrye collection add` gets most of Baekjoon's.
check-time-left = Files left: { $files }, about { $minutes } min. Ctrl-C keeps what is done.
check-not-reached = The run was stopped before its turn.
check-stopped = Stopped. Files that were not reached: { $count }. The same command goes on from here.
check-cancelled = The check was cancelled.

skip-no-problem = Its path does not tell its problem. Put the number in its name, or name the problem first.
skip-unknown = { $problem } is not built in, and is in no collection. `banrye collection add` gets most Baekjoon problems.
skip-ambiguous = Its path fits several problems: { $problems }.
skip-other = Its path names another problem: { $problem }.
skip-guess =
    It fails every sample of { $problem }, which its path only hints at. If that is its problem, run:
    { $command }
skip-own = It is one of the problem's own programs.
skip-language = It is not in the language of --language.

class-title = Results
class-causes = Programs that fail alike, with a counterexample for each group
class-column-file = File
class-column-problem = Problem
class-column-verdict = Verdict
class-column-cases = Cases
class-column-cause = Cause
class-column-actual = The program's answer
class-column-untested = Not tried
class-column-warnings = Warnings
class-cause =
    { $id ->
        [compile_error] The program does not compile.
        [runtime_error] The program crashes.
        [time_limit] The program is too slow, or never ends.
        [memory_limit] The program takes too much memory.
        [output_limit] The program prints too much.
       *[wrong_answer] The answer is wrong.
    }
class-cause-crash = The program crashes with { $error }.
class-alike =
    { $cause } { $count ->
        [1] No other program fails in this way.
       *[other] These fail the same cases in the same way.
    }
class-repair = { $heading }{ $lines }

## The sandbox

sandbox-unavailable = --sandbox cannot be enforced here ({ $cause }), so nothing was run. It needs Linux 6.2 or later, with Landlock and seccomp. Check the files in a Linux virtual machine or on GitHub Actions, or leave out --sandbox for code that you trust.
sandbox-ask =
    This system has no sandbox, so the programs in { $folder } would run with your rights, and could read or delete your files.
    Do you trust that folder? A yes is remembered.
sandbox-ask-terminal = { $question } [y/N]
sandbox-not-allowed = This system has no sandbox, so the programs in { $folder } were not run. If you trust them, add --no-sandbox.
sandbox-link = It is a link, which is not followed in the sandbox. If you trust it, add --no-sandbox.
sandbox-refused = The program was refused something. In the sandbox it has no network, and can read no other solution and write only in its own folder. If you trust it, add --no-sandbox.
sandbox-withheld = It includes a file that the sandbox keeps from it: another solution, or a file from outside the folder. If you trust it, add --no-sandbox.
